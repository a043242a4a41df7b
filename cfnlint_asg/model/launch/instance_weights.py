"""Works out whether a group's sizes count instances or other units.

With `WeightedCapacity` or `DesiredCapacityType`, one instance can count as several units of capacity.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name

_KEY = "WeightedCapacity"


class InstanceWeights:
    """The instance weights of a group's overrides. Iterating yields the weights that are certainly set."""

    def __init__(self, overrides: Value, group_properties: Value) -> None:
        self._overrides, self._group = overrides, group_properties

    def __iter__(self) -> Iterator[Value]:
        weights = (override[_KEY] for override in self._overrides.each(_KEY))
        return (weight for weight in weights if weight.present)

    @property
    def _counts_units(self) -> bool:
        return matching_name(self._group["DesiredCapacityType"].or_default("units"), "units") is not None

    @property
    def sizes_count_instances(self) -> bool:
        """Return whether every instance certainly counts as one unit of the group's sizes."""
        return self._counts_units and all(weight.is_known(1) for weight in self)

    @property
    def largest_known(self) -> Value | None:
        """Return the largest known weight above 1. An unknown weight may be larger still."""
        return max(
            (weight for weight in self if weight > 1), key=lambda weight: weight.integer or 0, default=None
        )

    @property
    def limit(self) -> int | None:
        """Return the most units that one instance can count as: 1 without weights, or None if unknown."""
        is_unweighted = self._overrides.kind is ValueKind.LIST and not self._overrides.indexes(_KEY)
        overrides = [] if is_unweighted else self._overrides.items()
        if overrides is None or not self._counts_units:
            return None
        weights = [override[_KEY].or_default(1).integer or 0 for override in overrides]
        return max(weights, default=1) if all(weight > 0 for weight in weights) else None
