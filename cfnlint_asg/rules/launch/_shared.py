"""Whose fault it is when two settings clash and parameters choose them."""

from collections.abc import Callable, Sequence

from cfnlint_asg.cloudformation.syntax import names_in
from cfnlint_asg.cloudformation.trail import DECIDES, VALUE
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.value import Origin, Value
from cfnlint_asg.model.group import Group

EC2_GUIDE = "https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/"
EC2_API = "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/"

Reader = Callable[[], object]
"""Reads one setting, which shows on the trail what parameters go into it."""


def _parameters_behind(group: Group, read: Reader) -> tuple[set[str], set[str]]:
    """Those that give the value, and those that decide between values."""
    start = len(group.trail.reads)
    read()
    reads = [(how, name) for how, name in group.trail.since(start) if name in group.template.parameters]
    return {name for how, name in reads if how == VALUE}, {name for how, name in reads if how == DECIDES}


def is_up_to_deployer(group: Group, one: Reader, other: Reader) -> bool:
    """The scenario changes one parameter, and whoever does that can set another to match."""
    changed = group.scenario.choices.keys() & group.template.parameters.keys()
    if not changed:
        return False
    (my_values, my_deciders), (their_values, their_deciders) = (
        _parameters_behind(group, read) for read in (one, other)
    )
    mine, theirs = my_values | my_deciders, their_values | their_deciders
    if mine & theirs:
        return False
    # A parameter that picks the group or its launch template picks what is written there too.
    pickers = _parameters_behind(group, lambda: (group.exists, list(group.launch.templates())))[1]
    if changed.isdisjoint(mine | theirs | pickers):
        return False
    for values, own, others in ((my_values, mine, theirs), (their_values, theirs, mine)):
        if any(_is_free(group, name) for name in values) and (others or changed & pickers - own):
            return True
    return bool(my_deciders and their_deciders)


def is_switched(group: Group, read: Reader) -> bool:
    """Whether a parameter decides between several values of the setting."""
    return bool(_parameters_behind(group, read)[1])


def _is_free(group: Group, name: str) -> bool:
    """Few deployers override the name that an SSM-typed parameter looks up."""
    declared = group.scenario.inputs.get(name)
    return declared is not None and not declared.from_ssm


def types_on_offer(group: Group, instance_type: Value, other: Reader) -> Sequence[str]:
    """The `AllowedValues` of the type's parameter, if no parameter can change the other setting."""
    is_chosen = instance_type.origin in (Origin.PARAMETER, Origin.PARAMETER_DEFAULT)
    declared = group.scenario.inputs.get(instance_type.source[0]) if is_chosen else None
    if declared is None or not declared.allowed or declared.fixed is not None or declared.secret:
        return ()
    if declared.is_list or "Condition" in group.template.resources[group.name]:
        return ()
    is_guarded = declared.name in group.cached(_tested_names, group.template)
    if is_guarded or instance_type.conditions or any(_parameters_behind(group, other)):
        return ()
    return () if any(_parameters_behind(group, lambda: list(group.launch.templates()))) else declared.allowed


def _tested_names(template: Template) -> set[str]:
    return names_in([template.conditions, template.body.get("Rules")])


def offer_of(instance_type: Value, names: Sequence[str]) -> str:
    more = f" and {len(names) - 1} more" if len(names) > 1 else ""
    return f"lets parameter {instance_type.source[0]} be {names[0]}{more}"
