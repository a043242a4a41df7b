"""The record of which inputs a piece of work has read, and caching that keeps the record true."""

from collections.abc import Callable, Container, Iterable, Iterator
from contextlib import contextmanager
from typing import Any, Generic, Protocol, TypeVar

T = TypeVar("T")

Read = tuple[str, str]
"""How an input was read, and its name."""

DECIDES = "decides"  # by a condition or a mapping key
VALUE = "value"  # as a number or text
BLAMED = "blamed"  # as a key that a mapping lacks
ENTRY = "entry"  # not an input: a mapping entry that was reached
CONDITION = "condition"  # not an input: a condition that was asked
LOOKUP = "lookup"  # not an input: an Fn::FindInMap that was made, by its key in `Trail.lookups`
SECRET = "secret"  # not an input: one of `Template.secret_texts`, by the name of its kind
DEAD_END: Read = ("dead end", "")  # CloudFormation would refuse these inputs
ENTER: Read = ("enter", "")
LEAVE: Read = ("leave", "")


class Trail:
    def __init__(self) -> None:
        self.reads: list[Read] = []
        self.lookups: dict[str, Any] = {}

    def look_up(self, arguments: list[Any]) -> None:
        self.lookups[key := str(id(arguments))] = arguments
        self.reads.append((LOOKUP, key))

    def since(self, start: int) -> tuple[Read, ...]:
        reads = self.reads[start:]
        return tuple(reads if not reads or ENTER in reads else dict.fromkeys(reads))

    def remember(self, memo: dict[Any, Any], key: Any, compute: Callable[[], T]) -> T:
        """Compute once. Later callers get the result and are recorded as having made the same reads."""
        entry = memo.get(key)
        if entry is None:
            start = len(self.reads)
            result = compute()
            memo[key] = (result, self.since(start) if len(self.reads) > start else ())
            return result
        self.reads += entry[1]
        return entry[0]  # type: ignore[no-any-return]

    @contextmanager
    def unrecorded(self) -> Iterator[None]:
        """For the engine's own look at inputs, which no rule has asked for."""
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
        """Loop over items that are judged one by one, so that their conditions need not be combined."""
        for item in items:
            self.reads.append(ENTER)
            try:
                yield item
            finally:
                self.reads.append(LEAVE)

    @contextmanager
    def as_one_more_item(self) -> Iterator[None]:
        """For a look at a whole list after `separately`, which would otherwise tie its items together."""
        for _ in self.separately([None]):
            yield


class _Traced(Protocol):
    @property
    def trail(self) -> Trail: ...


class derived(Generic[T]):  # noqa: N801 (a decorator, like cached_property)
    """`cached_property` for objects that live in a scenario and are shared between rules."""

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute = compute
        self._key = compute.__qualname__
        self.__doc__ = compute.__doc__

    def __get__(self, instance: _Traced, owner: type) -> T:
        if (entry := instance.__dict__.get(self._key)) is not None and not entry[1]:
            return entry[0]  # type: ignore[no-any-return]  # the usual case: known, and rests on no input
        return instance.trail.remember(instance.__dict__, self._key, lambda: self._compute(instance))
