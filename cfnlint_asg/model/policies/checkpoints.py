"""The `CheckpointPercentages` of an instance refresh, of which only some may be known."""

from typing import Any

from cfnlint_asg.cloudformation.values.value import Kind, Value


class Checkpoints:
    def __init__(self, written: Value) -> None:
        self._is_known = written.absent or written.kind is Kind.LIST
        slots = map(written.item, range(len(written.data) if written.kind is Kind.LIST else 0))
        # A checkpoint out of range is reported as such, and says nothing about the order.
        self._items = [item if _may_be_valid(item) else item.disregarded for item in slots if not item.absent]

    @property
    def disorder(self) -> tuple[Value, Value] | None:
        """The first checkpoint that fails to exceed an earlier one, as (earlier, later)."""
        highest: Value | None = None
        unknowns: dict[Any, Value] = {}
        for item in self._items:
            if item.kind is Kind.UNKNOWN:
                if item.identity in unknowns:
                    return unknowns[item.identity], item
                unknowns[item.identity] = item
            elif item.present:
                if highest is not None and item <= highest:
                    return highest, item
                highest = item
        return None

    @property
    def last(self) -> Value | None:
        """Where the refresh ends. None without checkpoints, and for a list that AWS may refuse."""
        is_sound = self._items and all(item.present for item in self._items) and not self.disorder
        return self._items[-1] if is_sound else None

    @property
    def percentages(self) -> list[int] | None:
        """Empty without checkpoints. None if one is unknown, and for a list that AWS may refuse."""
        known = [item.integer for item in self._items if item.integer is not None]
        return known if self._is_known and len(known) == len(self._items) and not self.disorder else None

    @property
    def pauses(self) -> int:
        """How many are certainly below 100. AWS does not say whether it also waits at 100."""
        last = self.last
        return 0 if last is None else len(self._items) - 1 + (last < 100)


def _may_be_valid(item: Value) -> bool:
    return item.kind is Kind.UNKNOWN or 1 <= item <= 100
