"""The limits on a group that take more than one value to judge, and so are not in its schema."""

from collections.abc import Iterable, Iterator
from typing import Any

from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.arns import service_of
from cfnlint_asg.model.attachments import Attached
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.settings import TemplateReference
from cfnlint_asg.model.limits.breaches import Breach, breaches
from cfnlint_asg.schemas import load_schema

# The property, what it lists, the most allowed, and the key that tells one item from another.
_LIST_QUOTAS = (
    ("LoadBalancerNames", "Classic Load Balancers", 50, None),
    ("TargetGroupARNs", "target groups", 50, None),
    ("NotificationConfigurations", "SNS topics", 10, "TopicARN"),
)
_TRAFFIC_QUOTAS = {"elb": 50, "elbv2": 50, "vpc-lattice": 5}


def group_breaches(group: Group) -> Iterator[Breach]:
    """Every breach of a limit on the group and the hooks that it lists. Each check stands alone."""
    checks = (_values, _capacity_unit, _termination_order, _reservation_target)
    quotas = (_override_quotas, _list_quotas, _traffic_quotas, _attachment_quotas)
    for check in group.trail.separately(checks + quotas):
        yield from check(group)


def _values(group: Group) -> Iterator[Breach]:
    yield from breaches(group.properties, load_schema("group_limits"))
    for hook in group.inline_hooks.each():
        yield from breaches(hook, load_schema("hook_limits"))


def _capacity_unit(group: Group) -> Iterator[Breach]:
    unit = group.properties["DesiredCapacityType"]
    if unit.text in ("vcpu", "memory-mib") and group.launch.selects_by_attributes is False:
        found = f"sets DesiredCapacityType to {unit} without InstanceRequirements"
        yield Breach(unit, found, "units, or select instance types by their attributes")


def _termination_order(group: Group) -> Iterator[Breach]:
    policies = group.properties["TerminationPolicies"]
    if any(service_of(policy) == "lambda" for policy in policies.each()):
        for policy in (policies.items() or [])[1:]:
            if service_of(policy) == "lambda":
                found = "lists a Lambda function after another termination policy"
                yield Breach(policy, found, "at most one function, as the first policy")


def _reservation_target(group: Group) -> Iterator[Breach]:
    settings = group.properties["CapacityReservationSpecification"]
    target = settings["CapacityReservationTarget"]
    if target.is_map and settings["CapacityReservationPreference"].is_known("none"):
        keys = ("CapacityReservationIds", "CapacityReservationResourceGroupArns")
        if any(target[key].has_items for key in keys):
            found = "has a CapacityReservationTarget although its preference is none"
            yield Breach(target.key, found, "another preference, or no target")


def _over(at: Value, what: str, most: int, written: int, members: Iterable[Any]) -> Iterator[Breach]:
    # Counting reads the condition of every member, so it waits until enough of them are written.
    if written > most and (count := len(set(members))) > most:
        yield Breach(at.key, f"has {count} {what}", f"at most {most}")


def _override_quotas(group: Group) -> Iterator[Breach]:
    overrides = group.launch.overrides
    if written := _length(overrides):
        sets = (item.path for item in _items(overrides) if item["InstanceRequirements"].present)
        templates = map(_template_identity, group.launch.references())
        yield from _over(overrides, "instance types", 40, written, _identities(overrides, "InstanceType"))
        with_sets, with_templates = (
            len(overrides.indexes(key)) for key in ("InstanceRequirements", "LaunchTemplateSpecification")
        )
        yield from _over(overrides, "sets of InstanceRequirements", 4, with_sets, sets)
        yield from _over(overrides, "launch templates", 20, with_templates + 1, templates)


def _list_quotas(group: Group) -> Iterator[Breach]:
    for key, what, most, inner in group.trail.separately(_LIST_QUOTAS):
        listed = group.properties[key]
        yield from _over(listed, what, most, _length(listed), _identities(listed, inner))


def _traffic_quotas(group: Group) -> Iterator[Breach]:
    sources = group.properties["TrafficSources"]
    for kind, most in _TRAFFIC_QUOTAS.items() if sources.present else ():
        yield from _over(sources, f"{kind} traffic sources", most, _length(sources), _sources(sources, kind))


def _attachment_quotas(group: Group) -> Iterator[Breach]:
    kinds = (group.standalone_hooks, group.scaling_policies, group.scheduled_actions)
    hooks, policies, actions = (attached.at_most for attached in kinds)
    inline = group.inline_hooks
    yield from _over(inline, "lifecycle hooks", 50, hooks + _length(inline), _hooks(group))
    yield from _over(group.properties, "scaling policies", 50, policies, _names(group.scaling_policies))
    yield from _over(group.node, "scheduled actions", 125, actions, _names(group.scheduled_actions))


def _length(value: Value) -> int:
    return len(value.data) if value.kind is Kind.LIST else 0


def _items(value: Value) -> Iterator[Value]:
    yield from value.items() or []


def _identities(listed: Value, key: str | None) -> Iterator[Any]:
    for item in _items(listed):
        member = item[key] if key else item
        if member.present and member.text != "":
            yield member.identity


def _template_identity(reference: TemplateReference) -> Any:
    if target := reference.target:
        return target
    return tuple(reference.settings[key].identity for key in ("LaunchTemplateId", "LaunchTemplateName"))


def _sources(sources: Value, kind: str) -> Iterator[Any]:
    return (source.identity for source in _items(sources) if source["Type"].is_known(kind))


def _hooks(group: Group) -> Iterator[Any]:
    yield from _identities(group.inline_hooks, "LifecycleHookName")
    yield from group.standalone_hooks


def _names(attached: Attached[Any]) -> Iterator[str]:
    for attachment in attached:
        yield attachment.name
