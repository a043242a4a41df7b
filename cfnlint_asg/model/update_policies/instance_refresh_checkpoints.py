"""Reads the `CheckpointPercentages` of an instance refresh, even if some of the values are unknown."""

from typing import Any

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind


class RefreshCheckpoints:
    """The checkpoints of an instance refresh, in the order in which the template lists them."""

    def __init__(self, written: Value) -> None:
        self._is_known = written.absent or written.kind is ValueKind.LIST
        slots = map(written.item, range(len(written.data) if written.kind is ValueKind.LIST else 0))
        # Another rule reports a checkpoint that is out of range, so the order ignores it.
        self._items = [item if _may_be_valid(item) else item.disregarded for item in slots if not item.absent]

    @property
    def first_out_of_order(self) -> tuple[Value, Value] | None:
        """Return the first two checkpoints that are not in ascending order, as (earlier, later)."""
        highest: Value | None = None
        unknowns: dict[Any, Value] = {}
        for item in self._items:
            if item.kind is ValueKind.UNKNOWN:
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
        """Return the final checkpoint, or None if there are no checkpoints or AWS may reject the list."""
        is_valid = self._items and all(item.present for item in self._items) and not self.first_out_of_order
        return self._items[-1] if is_valid else None

    @property
    def percentages(self) -> list[int] | None:
        """Return all the checkpoints, or None if any is unknown or AWS may reject the list."""
        known = [item.integer for item in self._items if item.integer is not None]
        return (
            known
            if self._is_known and len(known) == len(self._items) and not self.first_out_of_order
            else None
        )

    @property
    def pauses(self) -> int:
        """Return how many checkpoints are certainly below 100. AWS does not say whether it waits at 100."""
        last = self.last
        return 0 if last is None else len(self._items) - 1 + (last < 100)


def _may_be_valid(item: Value) -> bool:
    return item.kind is ValueKind.UNKNOWN or 1 <= item <= 100
