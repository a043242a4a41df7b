"""A property of a group, hook, schedule, warm pool or scaling policy is outside its format or range.

cfn-lint checks little more than the types of these values. Where your release of it does report one, this
rule stays quiet. Each limit in the table is documented by AWS, or
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw a deployment fail on it.

| Setting | Allowed |
|---|---|
| `AutoScalingGroupName` | no colon |
| `Cooldown`, `HealthCheckGracePeriod`, a schedule's `MinSize` and `DesiredCapacity` | not negative |
| `HealthCheckType` | `EC2` only by itself |
| `MaxInstanceLifetime` | 86400 to 31536000, or 0 to clear it |
| `Tags` | at most 50, and no key that starts with `aws:` |
| `InstanceMaintenancePolicy` | a minimum of 0 to 100 and a maximum of 100 to 200, or -1 to clear them |
| `DesiredCapacityType` | `units`; with `InstanceRequirements` also `vcpu` or `memory-mib` |
| `TerminationPolicies` | AWS's seven names; at most one Lambda function, first, and not `$LATEST` |
| `Granularity`, `NotificationTypes`, a traffic source's `Type`, allocation strategies | AWS's names |
| `CapacityReservationTarget` | not with the preference `none` |
| `WeightedCapacity` | a whole number from 1 to 999 |
| `Overrides` | at most 40 instance types, 4 sets of requirements and 20 launch templates |
| `OnDemandPercentageAboveBaseCapacity` | 0 to 100 |
| `SpotInstancePools` | 1 to 20 |
| `SpotMaxPrice` | at least 0.001, or empty to clear it |
| `LifecycleHookSpecificationList` | at most 5 hooks |
| `HeartbeatTimeout` | 30 to 7200 |
| `LifecycleTransition`, `DefaultResult` | AWS's two names each |
| `Recurrence` | five cron fields with their numbers in range; not EventBridge's `?` or `cron()` |
| `StartTime`, `EndTime` | an ISO 8601 date and time |
| `TimeZone` | the shape of an IANA name: not `PST`, `UTC+2` or `Eastern Standard Time` |
| Hooks, scaling policies, Classic Load Balancers, target groups | at most 50 each |
| Scheduled actions, SNS topics, VPC Lattice target groups | at most 125, 10 and 5 |
| `StepAdjustments` | at most 20 |
| `MinAdjustmentMagnitude` | at least 1 |
| A target tracking policy's `TargetValue` | 8.51592e-12 to 1.174271e17, so above 0 |
| The `Period` of a tracked metric | at most 60 |
| A predictive policy's `MetricSpecifications` | exactly one item |
| A warm pool's `PoolState` | `Stopped`, `Running` or `Hibernated` |

The limits on `MinAdjustmentMagnitude`, `TargetValue`, `Period` and `MetricSpecifications` come from the
errors that cdk-preflight's authors recorded.

That AWS refuses the following is only inferred, so they give the warning W9504:

- A negative `OnDemandBaseCapacity` or scheduled `MaxSize`, or a `DefaultInstanceWarmup` below -1.
- A warm pool's negative `MinSize`, or a `MaxGroupPreparedCapacity` below -1.
- More than one family in `BaselinePerformanceFactors`.
- A `CapacityReservationTarget` with the preference `default`. AWS's error message rules that out, yet its
  guide shows it with `DistributionSegments`, where the rule is quiet.

A misspelt key would keep other rules quiet, so `cfn-asg check` also reports a near miss of a schedule's
sizes and times, a hook's target or role, and an override's image or weight. Under cfn-lint that is E3002.

These are left alone:

- Letter case in a name from a list: an AWS sample has had the termination policy `DEFAULT` since 2020.
- The city in a time zone, since that list keeps growing. Metric names are judged by E9509.
- Spaces and other characters outside ASCII 33 to 126 in a name. AWS's documentation leaves them out, but
  groups with spaces in their names exist.
- Empty strings, which may clear a setting.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      MaxInstanceLifetime: 86399
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
-      MaxInstanceLifetime: 86399
+      MaxInstanceLifetime: 86400
```

## When to ignore it

When AWS has raised a limit or added a name since this release. Otherwise, correct the value.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from cfnlint_asg.cloudformation.syntax import objects_in
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.arns import service_of
from cfnlint_asg.model.attachments import (
    ACTION_KEYS,
    HOOK_KEYS,
    Attached,
    LifecycleHook,
    ScalingPolicy,
    ScheduledAction,
    WarmPool,
)
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.references import TemplateReference
from cfnlint_asg.model.launch.settings import OVERRIDE_KEYS
from cfnlint_asg.model.limits.breaches import Breach, breaches
from cfnlint_asg.model.limits.mistakes import misspellings, stray_like
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Findings, rule
from cfnlint_asg.rules._breaches import finding_of
from cfnlint_asg.rules.sources import GROUP_PAGE
from cfnlint_asg.schemas import load_schema

_SCHEMAS = {
    LifecycleHook.TYPE: "hook_limits",
    ScheduledAction.TYPE: "scheduled_action_limits",
    ScalingPolicy.TYPE: "scaling_policy_limits",
    WarmPool.TYPE: "warm_pool_limits",
}

# The property, what it lists, the most allowed, and the key that tells one item from another.
_LIST_QUOTAS = (
    ("LoadBalancerNames", "Classic Load Balancers", 50, None),
    ("TargetGroupARNs", "target groups", 50, None),
    ("NotificationConfigurations", "SNS topics", 10, "TopicARN"),
    ("Tags", "tags", 50, "Key"),
)
_TRAFFIC_QUOTAS = {"elb": 50, "elbv2": 50, "vpc-lattice": 5}


@rule(
    "E9504",
    source=GROUP_PAGE,
    evidence=Evidence.DOCUMENTED,
    milder_evidence=Evidence.INFERRED,
    defers_to_host=True,
    graded=True,
    needs="AutoScalingGroupName|CapacityReservationSpecification|Cooldown|DefaultInstanceWarmup|DesiredCapacityType|HealthCheckGracePeriod|HealthCheckType|InstanceMaintenancePolicy|LifecycleHookSpecificationList|LoadBalancerNames|MaxInstanceLifetime|MetricsCollection|MixedInstancesPolicy|NotificationConfiguration|NotificationConfigurations|Tags|TargetGroupARNs|TerminationPolicies|TrafficSources|AWS::AutoScaling::LifecycleHook|AWS::AutoScaling::ScalingPolicy|AWS::AutoScaling::ScheduledAction|AWS::AutoScaling::WarmPool",
)
def invalid_property_value(
    resource: Group | LifecycleHook | ScheduledAction | ScalingPolicy | WarmPool,
) -> Findings:
    if isinstance(resource, Group):
        breached = _group_breaches(resource)
    else:
        breached = _attachment_breaches(resource.properties, resource.TYPE)
    yield from map(finding_of, breached)


def _attachment_breaches(settings: Value, kind: str) -> Iterator[Breach]:
    yield from breaches(settings, load_schema(_SCHEMAS[kind]))
    if kind == LifecycleHook.TYPE:
        yield from misspellings(settings, ("NotificationTargetARN", "RoleARN"), HOOK_KEYS)
    elif kind == ScheduledAction.TYPE:
        meant = ("MinSize", "MaxSize", "DesiredCapacity", "Recurrence", "StartTime")
        yield from misspellings(settings, meant, ACTION_KEYS)


def _group_breaches(group: Group) -> Iterator[Breach]:
    """Every breach of a limit on the group and the hooks that it lists. Each check stands alone."""
    checks = (_values, _override_keys, _capacity_unit, _termination_order, _reservation_target)
    quotas = (_override_quotas, _list_quotas, _traffic_quotas, _attachment_quotas)
    for check in group.independently(checks + quotas):
        yield from check(group)


def _values(group: Group) -> Iterator[Breach]:
    yield from breaches(group.properties, load_schema("group_limits"))
    for hook in group.inline_hooks.each():
        yield from _attachment_breaches(hook, LifecycleHook.TYPE)


def _override_keys(group: Group) -> Iterator[Breach]:
    overrides = group.launch.overrides
    # Looking at an override reads its condition, so only those with a key that may be stray are looked at.
    strays = {str(key) for node in objects_in(overrides.data) for key in node} - set(OVERRIDE_KEYS)
    meant = ("ImageId", "WeightedCapacity")
    suspects = [stray for key in meant if (stray := stray_like(sorted(strays), key, ()))]
    for override in overrides.each(*suspects) if suspects else ():
        yield from misspellings(override, meant, OVERRIDE_KEYS)


def _capacity_unit(group: Group) -> Iterator[Breach]:
    unit = group.properties["DesiredCapacityType"]
    if name_among(unit, "vcpu", "memory-mib") and group.launch.selects_by_attributes is False:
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
    keys = ("CapacityReservationIds", "CapacityReservationResourceGroupArns")
    if not any(target[key].has_items for key in keys):
        return
    preference = name_among(settings["CapacityReservationPreference"], "none", "default")
    is_default = preference == "default" and group.launch.distribution["DistributionSegments"].absent
    if preference == "none" or is_default:
        found = f"has a CapacityReservationTarget although its preference is {preference}"
        allowed = "capacity-reservations-first or capacity-reservations-only, or no target"
        yield Breach(target.key, found, allowed, is_inferred=is_default)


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
    for key, what, most, inner in group.independently(_LIST_QUOTAS):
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
    return (source.identity for source in _items(sources) if name_among(source["Type"], kind))


def _hooks(group: Group) -> Iterator[Any]:
    yield from _identities(group.inline_hooks, "LifecycleHookName")
    yield from group.standalone_hooks


def _names(attached: Attached[Any]) -> Iterator[str]:
    for attachment in attached:
        yield attachment.name
