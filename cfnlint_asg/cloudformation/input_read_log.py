"""Records which inputs a piece of work has read, so that the engine knows which other scenarios to try.

A cached result keeps the reads that went into it, and each use of the result records those reads again.
"""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")

Read = tuple[str, str]
"""How an input was read, and the input's name."""

DECIDES = "decides"  # read by a condition or as the key of a mapping lookup
VALUE = "value"  # used as a number or as text
MISSING_KEY = "missing key"  # used as a key that a mapping does not have
ENTRY = "entry"  # not an input: a mapping entry that was reached
CONDITION = "condition"  # not an input: a condition that was evaluated
LOOKUP = "lookup"  # not an input: an Fn::FindInMap call, by its key in `InputReadLog.lookups`
SECRET = "secret"  # not an input: one of `Template.secret_texts`, by the name of its kind
MISSING_ENTRY: Read = ("missing entry", "")  # a lookup failed, so CloudFormation rejects these inputs
ITEM_START: Read = ("item start", "")
ITEM_END: Read = ("item end", "")


class InputReadLog:
    """The list of the inputs, conditions and mapping entries that have been read during one run."""

    def __init__(self) -> None:
        self.reads: list[Read] = []
        self.lookups: dict[str, Any] = {}

    def look_up(self, arguments: list[Any]) -> None:
        self.lookups[key := str(id(arguments))] = arguments
        self.reads.append((LOOKUP, key))

    def since(self, start: int) -> tuple[Read, ...]:
        """Return the reads from position `start` onwards, without the repeats that carry no information."""
        reads = self.reads[start:]
        distinct = dict.fromkeys(reads)
        if ITEM_START in distinct:
            if any(how == DECIDES for how, _ in distinct):
                return tuple(reads)
            del distinct[ITEM_START]  # the boundaries of items matter only for inputs that decide
            distinct.pop(ITEM_END, None)
        return tuple(distinct)

    def remember(self, memo: dict[Any, Any], key: Any, compute: Callable[..., T], *arguments: Any) -> T:
        """Compute a result once. A later caller gets the result and is recorded as making the same reads."""
        entry = memo.get(key)
        if entry is None:
            start = len(self.reads)
            result = compute(*arguments)
            memo[key] = (result, self.since(start) if len(self.reads) > start else ())
            return result
        self.reads += entry[1]
        return entry[0]  # type: ignore[no-any-return]

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """Leave out of the log the reads that the engine makes for its own purposes."""
        start = len(self.reads)
        yield
        del self.reads[start:]

    @contextmanager
    def set_aside(self) -> Iterator[None]:
        """Preserve the reads so far during an exploration, which starts a new log for each run."""
        reads, self.reads = self.reads, []
        try:
            yield
        finally:
            self.reads = reads

    def keep_only_deciding(self, names: Container[str], start: int) -> None:
        """Forget that inputs other than these were read by a condition or a lookup since `start`."""
        reads = [read for read in self.reads[start:] if read[0] != DECIDES or read[1] in names]
        is_decided = any(how == DECIDES for how, _ in reads)
        self.reads[start:] = reads if is_decided else [read for read in reads if read[0] in (VALUE, SECRET)]

    def separately(self, items: Iterable[T]) -> Iterator[T]:
        """Mark the start and end of each item in the log. Use it through `Scenario.independently`."""
        for item in items:
            self.reads.append(ITEM_START)
            try:
                yield item
            finally:
                self.reads.append(ITEM_END)

    @contextmanager
    def as_one_more_item(self) -> Iterator[None]:
        """Read a whole list after `separately`, without making its items depend on each other."""
        for _ in self.separately([None]):
            yield


class _HasInputReadLog(Protocol):
    @property
    def read_log(self) -> InputReadLog: ...


class logged_property(Generic[T]):  # noqa: N801 (a decorator, like cached_property)
    """A `cached_property` that records the reads of its computation each time that it is used."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._key = compute.__qualname__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: _HasInputReadLog, owner: type) -> T:
        if (entry := instance.__dict__.get(self._key)) is not None:
            instance.read_log.reads += entry[1]
            return entry[0]  # type: ignore[no-any-return]
        return instance.read_log.remember(instance.__dict__, self._key, self._compute, instance)
