"""Identifies and looks up the output that `Fn::ImportValue` or `Fn::GetStackOutput` refers to."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Generic, NamedTuple, TypeVar

from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART

IMPORT, STACK_OUTPUT = CROSS_REFERENCES = ("Fn::ImportValue", "Fn::GetStackOutput")

T = TypeVar("T")


class StackOutputIdentifier(NamedTuple):
    """The names by which a stack output is read. A name has a `UNKNOWN_PART` for each unknown part."""

    function: str
    name: str
    stack: str = ""
    region: str | None = None
    account: str | None = None

    @property
    def is_certain(self) -> bool:
        return UNKNOWN_PART not in self.name + self.stack

    def may_be(self, other: "StackOutputIdentifier") -> bool:
        places = zip((self.region, self.account), (other.region, other.account), strict=True)
        return (
            self.function == other.function
            and all(None in pair or pair[0] == pair[1] for pair in places)
            and may_be_equal(self.name, other.name)
            and may_be_equal(self.stack, other.stack)
        )


class StackOutputIndex(Generic[T]):
    """An index of the outputs of many stacks by identifier. A fully known name is found without a search."""

    def __init__(self, offers: Iterable[tuple[StackOutputIdentifier, T]]) -> None:
        self._by_function: defaultdict[str, list[tuple[StackOutputIdentifier, T]]] = defaultdict(list)
        self._by_name: defaultdict[tuple[str, ...], list[tuple[StackOutputIdentifier, T]]] = defaultdict(list)
        self._uncertain: defaultdict[str, list[tuple[StackOutputIdentifier, T]]] = defaultdict(list)
        self._possible: dict[StackOutputIdentifier, list[T]] = {}
        for offer, output in offers:
            self._by_function[offer.function].append((offer, output))
            bucket = self._by_name[offer[:3]] if offer.is_certain else self._uncertain[offer.function]
            bucket.append((offer, output))

    def certain(self, wanted: StackOutputIdentifier) -> list[T]:
        """Return the outputs that have exactly the wanted names."""
        return [output for offer, output in self._by_name[wanted[:3]] if offer.may_be(wanted)]

    def possible(self, wanted: StackOutputIdentifier) -> list[T]:
        """Return the outputs that may have the wanted names."""
        if wanted not in self._possible:
            others = (self._uncertain if wanted.is_certain else self._by_function)[wanted.function]
            matching = (output for offer, output in others if offer.may_be(wanted))
            self._possible[wanted] = [*self.certain(wanted), *matching]
        return self._possible[wanted]


def may_be_equal(first: str, other: str) -> bool:
    """Return whether two partly known strings may be equal.

    Only the text before the first `UNKNOWN_PART` and the text after the last are compared.
    """
    if UNKNOWN_PART not in first + other:
        return first == other
    starts = [text.partition(UNKNOWN_PART)[0] for text in (first, other)]
    ends = [text.rpartition(UNKNOWN_PART)[2][::-1] for text in (first, other)]
    for mine, theirs in (starts, ends):
        if not (
            (mine.startswith(theirs) and UNKNOWN_PART in other)
            or (theirs.startswith(mine) and UNKNOWN_PART in first)
        ):
            return False
    return True
