"""Compares two versions of a value by meaning, in one scenario."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.diff.causes import (
    Leaf,
    has_unresolved_lookup,
    is_hidden,
    item_changes,
    item_name,
    leaf_difference,
    references_in,
)
from cfnlint_asg.cloudformation.diff.sameness import Sameness
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import function_of, is_list_of
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.change import Difference

ABSENT = {"Ref": "AWS::NoValue"}
_UNORDERED = {
    "Alarms",
    "AllowedInstanceTypes",
    "AvailabilityZoneIds",
    "AvailabilityZones",
    "BlockDeviceMappings",
    "CpuManufacturers",
    "ExcludedInstanceTypes",
    "Groups",
    "LifecycleHookSpecificationList",
    "Metrics",
    "NotificationTypes",
    "SecurityGroupIds",
    "SecurityGroups",
    "SuspendProcesses",
    "TagSpecifications",
    "Tags",
    "TargetGroupARNs",
    "TrafficSources",
    "VPCZoneIdentifier",
}

Follow = Callable[[str, str | None], list[Difference]]
"""Why a `Ref` to a resource, or one of its attributes, gets a new value; empty if it does not."""


class Place(NamedTuple):
    resource: str
    keys: tuple[str, ...] = ()
    condition: str = ""
    """A condition that has flipped between the versions on the way here."""
    item: str = ""
    """The name of the list item that holds the value."""


class Differ:
    def __init__(self, before: Scenario, after: Scenario, sameness: Sameness, follow: Follow) -> None:
        self._before, self._after, self._sameness, self._follow = before, after, sameness, follow

    def compare(self, old: Any, new: Any, place: Place) -> Iterator[Difference]:
        """`old` and `new` are nodes as written."""
        if self._sameness.same(old, new):
            return
        (old, old_turns), (new, new_turns) = _peel(self._before, old), _peel(self._after, new)
        flipped = next((name for name, holds in new_turns.items() if old_turns.get(name, holds) != holds), "")
        place = place._replace(condition=flipped or place.condition)
        if (old_turns or new_turns) and self._sameness.same(old, new):
            return
        plain_old, plain_new = (
            self._sameness.without_shared_branches(old, new) if _are_calls(old, new) else (old, new)
        )
        before, after = self._before.evaluate(plain_old, ()), self._after.evaluate(plain_new, ())
        kinds = {before.kind, after.kind}
        if kinds == {Kind.MAP}:
            yield from self._compare_maps(before, after, place)
        elif kinds == {Kind.LIST}:
            yield from self._compare_lists(Leaf(old, new, before, after), place)
        elif not (_is_nothing(before) and _is_nothing(after)):
            yield from self._compare_leaves(Leaf(old, new, before, after), place)

    def _compare_maps(self, before: Value, after: Value, place: Place) -> Iterator[Difference]:
        for key in dict.fromkeys([*after.data, *before.data]):
            old, new = before.data.get(key, ABSENT), after.data.get(key, ABSENT)
            if not str(key).startswith("Fn::"):
                yield from self.compare(old, new, place._replace(keys=(*place.keys, str(key))))
            elif not self._sameness.same(old, new):
                doubt = f"{key} in {place.resource} has changed, and only CloudFormation can expand it"
                yield Difference(place.keys, (f"{place.resource}.{key}",), str(key), doubt=doubt)

    def _compare_lists(self, leaf: Leaf, place: Place) -> Iterator[Difference]:
        old, new = list(leaf.before.data), list(leaf.after.data)
        ordered = not place.keys or place.keys[-1] not in _UNORDERED
        old, new = _unmatched(old, new, self._sameness.same, ordered)
        old = [item for item in old if _peel(self._before, item)[0] != ABSENT]
        new = [item for item in new if _peel(self._after, item)[0] != ABSENT]
        if not ordered:
            old, new = _unmatched(old, new, lambda a, b: not list(self.compare(a, b, place)), ordered)
        before = [self._before.evaluate(item, ()) for item in old]
        after = [self._after.evaluate(item, ()) for item in new]
        # The items of a computed list no longer tell where they come from, nor that it is NoEcho.
        is_computed = function_of(leaf.old)[0] or function_of(leaf.new)[0]
        if len(old) == len(new) and not is_computed:
            for old_item, new_item, value in zip(old, new, after, strict=True):
                name = item_name(value) if value.is_map and not leaf.is_secret else ""
                yield from self.compare(old_item, new_item, place._replace(item=name or place.item))
        elif len(old) != len(new) or any(
            list(self.compare(a, b, place)) for a, b in zip(old, new, strict=True)
        ):
            difference = leaf_difference(leaf, *place)
            may_show = not (leaf.is_secret or is_hidden(place.keys))
            yield difference._replace(values=item_changes(before, after)) if may_show else difference

    def _compare_leaves(self, leaf: Leaf, place: Place) -> Iterator[Difference]:
        if not leaf.is_equal(place.keys[-1] if place.keys else ""):
            yield leaf_difference(leaf, *place)
            return
        if has_unresolved_lookup(leaf.after) and not self._sameness.has_same_lookups(leaf.old, leaf.new):
            doubt = "a mapping has changed, and the template does not tell what the lookup gives"
            yield leaf_difference(leaf, *place)._replace(values="", note="", doubt=doubt)
        for resource, attribute in references_in(leaf.after):
            for cause in self._follow(resource, attribute):
                # A launch template's version needs no further word on where it is used.
                step = () if attribute == "LatestVersionNumber" else leaf_difference(leaf, *place).chain[-1:]
                values = "changed" if cause.values and is_hidden(place.keys) else cause.values
                yield cause._replace(keys=place.keys, chain=(*cause.chain, *step), values=values)


def _are_calls(old: Any, new: Any) -> bool:
    return bool(function_of(old)[0] and function_of(new)[0])


def _is_nothing(value: Value) -> bool:
    return value.absent or (value.kind is Kind.LIST and value.has_items is False)


def _peel(scenario: Scenario, node: Any) -> tuple[Any, dict[str, bool]]:
    """The branch that `Fn::If` takes, and the conditions on the way."""
    turns: dict[str, bool] = {}
    while True:
        function, argument = function_of(node)
        holds = scenario.condition(argument[0]) if function == "Fn::If" and is_list_of(argument, 3) else None
        if holds is None:
            return node, turns
        turns[str(argument[0])] = holds
        node = argument[1 if holds else 2]


def _unmatched(
    old: list[Any], new: list[Any], same: Callable[[Any, Any], bool], ordered: bool
) -> tuple[list[Any], list[Any]]:
    """The items that are left when those in both lists are taken out."""
    if ordered:
        start = end = 0
        shorter = min(len(old), len(new))
        while start < shorter and same(old[start], new[start]):
            start += 1
        while start + end < shorter and same(old[-1 - end], new[-1 - end]):
            end += 1
        return old[start : len(old) - end], new[start : len(new) - end]
    left, rest = [], list(new)
    for item in old:
        match = next((index for index, other in enumerate(rest) if same(item, other)), None)
        if match is None:
            left.append(item)
        else:
            del rest[match]
    return left, rest
