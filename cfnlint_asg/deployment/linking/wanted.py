"""What `Fn::ImportValue` or `Fn::GetStackOutput` asks for, as far as that is certain."""

from typing import NamedTuple

from cfnlint_asg.cloudformation.values.partly_known import HOLE

IMPORT, STACK_OUTPUT = CROSS_REFERENCES = ("Fn::ImportValue", "Fn::GetStackOutput")


class Wanted(NamedTuple):
    """Texts have a `HOLE` for each part that is not certain."""

    function: str
    name: str
    stack: str = ""
    region: str | None = None
    account: str | None = None

    @property
    def is_certain(self) -> bool:
        return HOLE not in self.name + self.stack

    def may_be(self, other: "Wanted") -> bool:
        places = zip((self.region, self.account), (other.region, other.account), strict=True)
        return (
            self.function == other.function
            and all(None in pair or pair[0] == pair[1] for pair in places)
            and _may_agree(self.name, other.name)
            and _may_agree(self.stack, other.stack)
        )


def _may_agree(one: str, other: str) -> bool:
    """Judged by the text before the first hole and after the last."""
    if HOLE not in one + other:
        return one == other
    starts = [text.partition(HOLE)[0] for text in (one, other)]
    ends = [text.rpartition(HOLE)[2][::-1] for text in (one, other)]
    for mine, theirs in (starts, ends):
        if not ((mine.startswith(theirs) and HOLE in other) or (theirs.startswith(mine) and HOLE in one)):
            return False
    return True
