"""Recognises the edits to a group with a mixed instances policy that have no effect on its instances."""

from cfnlint_asg.cloudformation.diff.property_change import PropertyChange
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import OVERRIDDEN_BY
from cfnlint_asg.plan.update_effects.rebalancing_triggers import is_in_distribution
from cfnlint_asg.plan.update_effects.resource_edits import ResourceEdits

_OVERRIDES = ("MixedInstancesPolicy", "LaunchTemplate", "Overrides")


def all_instances_still_match(before: Group, after: Group, triggers: list[PropertyChange]) -> bool:
    """Return whether skip matching finds every instance up to date.

    Skip matching compares only launch templates and instance types.
    """
    others = [trigger for trigger in triggers if not is_in_distribution(trigger)]
    if not others:
        return True
    if any(trigger.keys != _OVERRIDES or trigger.doubt for trigger in others):
        return False
    old, new = (group.launch.overrides.items() for group in (before, after))
    if not old or not new or not all(item.keys() == ["InstanceType"] for item in old):
        return False
    # The expressions must match too, because a stack can override the default of a parameter.
    return all(any(item.data == other.data and item.same_as(other) for other in new) for item in old)


def overrides_keep_images(after: Group, triggers: list[PropertyChange]) -> bool:
    """Return whether only the images of launch templates change, and every override has its own image."""
    if not all(trigger.edited == "ImageId" and trigger.keys[-1:] == ("Version",) for trigger in triggers):
        return False
    return all(
        after.launch.is_always_overridden(template, "ImageId") for template in after.launch.templates()
    )


def hidden_by_overrides(
    before: Group, after: Group, edits: ResourceEdits, differences: list[PropertyChange]
) -> list[Value]:
    """Return the edited launch template settings that no instance gets, because every override sets them."""
    if not after.launch.is_mixed:
        return []
    in_overrides = [
        edit for edit in differences if edit.keys[: len(_OVERRIDES)] == _OVERRIDES[: len(edit.keys)]
    ]
    hidden = []
    for template in dict.fromkeys(after.launch.templates()):
        if template.name not in before.template.resources or not edits.is_affected(template.name):
            continue
        edited = {edit.keys[1:] for edit in edits.launch_data(template.name) if not edit.doubt}
        hidden += [
            template.data[key].key
            for key, own_keys in OVERRIDDEN_BY.items()
            if (key,) in edited
            and not any(_may_edit(edit, own_keys) for edit in in_overrides)
            and template.data[key].present
            and after.launch.is_always_overridden(template, key)
            and not any(own[key].same_as(template.data[key]) for own in after.launch.overrides.each(key))
        ]
    return hidden


def _may_edit(difference: PropertyChange, keys: tuple[str, ...]) -> bool:
    """Return whether a difference in the overrides may be a change to one of `keys`."""
    inside = difference.keys[len(_OVERRIDES) :]
    return not inside or inside[0] in keys or difference.edited in keys
