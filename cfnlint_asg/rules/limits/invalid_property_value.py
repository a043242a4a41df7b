"""A property of a group, hook, schedule, warm pool or scaling policy is outside its format or range.

cfn-lint checks little more than the types of the properties of Auto Scaling resources. If your version of
cfn-lint does report an invalid value, this rule does not report it again. Each limit in the table is either
documented by AWS or known from a deployment that the
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project saw fail.

| Setting | Allowed |
|---|---|
| `AutoScalingGroupName` | no colon |
| `Cooldown`, `HealthCheckGracePeriod`, a schedule's `MinSize` and `DesiredCapacity` | not negative |
| `HealthCheckType` | `EC2` may not be combined with another type |
| `MaxInstanceLifetime` | 86400 to 31536000, or 0 to clear it |
| `Tags` | at most 50, and no key that starts with `aws:` |
| `InstanceMaintenancePolicy` | a minimum of 0 to 100 and a maximum of 100 to 200, or -1 to clear them |
| `DesiredCapacityType` | `units`; with `InstanceRequirements` also `vcpu` or `memory-mib` |
| `TerminationPolicies` | AWS's seven policies; at most one Lambda function, listed first, not `$LATEST` |
| `Granularity`, `NotificationTypes`, a traffic source's `Type`, allocation strategies | documented names |
| `CapacityReservationTarget` | not with the preference `none` |
| `WeightedCapacity` | a whole number from 1 to 999 |
| `Overrides` | at most 40 instance types, 4 sets of requirements and 20 launch templates |
| `OnDemandPercentageAboveBaseCapacity` | 0 to 100 |
| `SpotInstancePools` | 1 to 20 |
| `SpotMaxPrice` | at least 0.001, or empty to clear it |
| `LifecycleHookSpecificationList` | at most 5 hooks |
| `HeartbeatTimeout` | 30 to 7200 |
| `LifecycleTransition`, `DefaultResult` | one of the two documented values |
| `Recurrence` | five cron fields with their numbers in range; not EventBridge's `?` or `cron()` |
| `StartTime`, `EndTime` | an ISO 8601 date and time |
| `TimeZone` | a name in IANA format, so not `PST`, `UTC+2` or `Eastern Standard Time` |
| Hooks, scaling policies, Classic Load Balancers, target groups | at most 50 each |
| Scheduled actions, SNS topics, VPC Lattice target groups | at most 125, 10 and 5 |
| `StepAdjustments` | at most 20 |
| `MinAdjustmentMagnitude` | at least 1 |
| A target tracking policy's `TargetValue` | 8.51592e-12 to 1.174271e17, so above 0 |
| The `Period` of a tracked metric | at most 60 |
| A predictive policy's `MetricSpecifications` | exactly one item |
| A warm pool's `PoolState` | `Stopped`, `Running` or `Hibernated` |

The limits on `MinAdjustmentMagnitude`, `TargetValue`, `Period` and `MetricSpecifications` come from error
messages that the authors of cdk-preflight recorded.

The following values are reported as the warning W9504, because it is only inferred that AWS rejects them:

- A negative `OnDemandBaseCapacity`, a negative `MaxSize` in a scheduled action, or a `DefaultInstanceWarmup`
  below -1.
- A negative `MinSize` in a warm pool, or a `MaxGroupPreparedCapacity` below -1.
- More than one instance family in `BaselinePerformanceFactors`.
- A `CapacityReservationTarget` with the preference `default`. AWS's error message rules out this combination.
  AWS's guide does show it together with `DistributionSegments`, so the rule allows it there.

A misspelt property name can hide a problem from other rules, which then treat the property as not set. The
standalone command `cfn-asg check` therefore also reports likely misspellings of a scheduled action's sizes
and times, a lifecycle hook's target and role, and the image and weight in the `Overrides` of a mixed
instances policy. When you run cfn-lint instead, its own rule E3002 reports such misspellings.

The rule deliberately does not check the following:

- The letter case of a value that comes from a fixed list, such as a termination policy. The reason is that an
  AWS sample has used the termination policy `DEFAULT`, in capitals, since 2020.
- The city in a time zone name, because the list of cities keeps growing.
- The metric names in `MetricsCollection`, which [E9509](E9509.md) checks.
- Spaces and other characters outside ASCII 33 to 126 in the name of a group or another Auto Scaling resource.
  AWS's documentation excludes them, but groups with spaces in their names exist.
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

Ignore the finding if AWS has raised the limit or allowed the value since this version of cfn-asg was
released. Otherwise, correct the value.
"""

from collections.abc import Iterable, Iterator
from typing import Any

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.model.arns import service_of
from cfnlint_asg.model.attachments import (
    ACTION_KEYS,
    HOOK_KEYS,
    AttachedResources,
    LifecycleHook,
    ScalingPolicy,
    ScheduledAction,
    WarmPool,
)
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import OVERRIDE_KEYS
from cfnlint_asg.model.launch.launch_template_reference import LaunchTemplateReference
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import misspellings, misspellings_in_items
from cfnlint_asg.model.property_limits.schema_violations import AwsValueLimitViolation, limit_violations
from cfnlint_asg.rules import Evidence, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.limits._schema_violation_findings import violation_finding
from cfnlint_asg.rules.sources import GROUP_PAGE
from cfnlint_asg.schemas import load_schema

_SCHEMAS = {
    LifecycleHook.TYPE: "hook_limits",
    ScheduledAction.TYPE: "scheduled_action_limits",
    ScalingPolicy.TYPE: "scaling_policy_limits",
    WarmPool.TYPE: "warm_pool_limits",
}

# Each row has the property, a description of its items, the quota, and the key that identifies an item.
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
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    needs="AutoScalingGroupName|CapacityReservationSpecification|Cooldown|DefaultInstanceWarmup|DesiredCapacityType|HealthCheckGracePeriod|HealthCheckType|InstanceMaintenancePolicy|LifecycleHookSpecificationList|LoadBalancerNames|MaxInstanceLifetime|MetricsCollection|MixedInstancesPolicy|NotificationConfiguration|NotificationConfigurations|Tags|TargetGroupARNs|TerminationPolicies|TrafficSources|AWS::AutoScaling::LifecycleHook|AWS::AutoScaling::ScalingPolicy|AWS::AutoScaling::ScheduledAction|AWS::AutoScaling::WarmPool",
)
def invalid_property_value(
    resource: Group | LifecycleHook | ScheduledAction | ScalingPolicy | WarmPool,
) -> Findings:
    if isinstance(resource, Group):
        violations = _group_violations(resource)
    else:
        violations = _attachment_violations(resource.properties, resource.TYPE)
    yield from map(violation_finding, violations)


def _attachment_violations(settings: Value, kind: str) -> Iterator[AwsValueLimitViolation]:
    yield from limit_violations(settings, load_schema(_SCHEMAS[kind]))
    if kind == LifecycleHook.TYPE:
        yield from misspellings(settings, ("NotificationTargetARN", "RoleARN"), HOOK_KEYS)
    elif kind == ScheduledAction.TYPE:
        meant = ("MinSize", "MaxSize", "DesiredCapacity", "Recurrence", "StartTime")
        yield from misspellings(settings, meant, ACTION_KEYS)


def _group_violations(group: Group) -> Iterator[AwsValueLimitViolation]:
    """Yield the violations in the group's properties, including its inline lifecycle hooks."""
    checks = (_single_values, _override_keys, _capacity_unit, _termination_order, _reservation_target)
    quotas = (_override_quotas, _list_quotas, _traffic_quotas, _attachment_quotas)
    for check in group.independently(checks + quotas):
        yield from check(group)


def _single_values(group: Group) -> Iterator[AwsValueLimitViolation]:
    yield from limit_violations(group.properties, load_schema("group_limits"))
    for hook in group.inline_hooks.each():
        yield from _attachment_violations(hook, LifecycleHook.TYPE)


def _override_keys(group: Group) -> Iterator[AwsValueLimitViolation]:
    return misspellings_in_items(group.launch.overrides, ("ImageId", "WeightedCapacity"), OVERRIDE_KEYS)


def _capacity_unit(group: Group) -> Iterator[AwsValueLimitViolation]:
    unit = group.properties["DesiredCapacityType"]
    if matching_name(unit, "vcpu", "memory-mib") and group.launch.selects_by_attributes is False:
        found = f"sets DesiredCapacityType to {unit} without InstanceRequirements"
        yield AwsValueLimitViolation(unit, found, "units, or select instance types by their attributes")


def _termination_order(group: Group) -> Iterator[AwsValueLimitViolation]:
    policies = group.properties["TerminationPolicies"]
    if any(service_of(policy) == "lambda" for policy in policies.each()):
        for policy in (policies.items() or [])[1:]:
            if service_of(policy) == "lambda":
                found = "lists a Lambda function after another termination policy"
                yield AwsValueLimitViolation(policy, found, "at most one function, as the first policy")


def _reservation_target(group: Group) -> Iterator[AwsValueLimitViolation]:
    settings = group.properties["CapacityReservationSpecification"]
    target = settings["CapacityReservationTarget"]
    keys = ("CapacityReservationIds", "CapacityReservationResourceGroupArns")
    if not any(target[key].has_items for key in keys):
        return
    preference = matching_name(settings["CapacityReservationPreference"], "none", "default")
    is_default = preference == "default" and group.launch.distribution["DistributionSegments"].absent
    if preference == "none" or is_default:
        found = f"has a CapacityReservationTarget although its preference is {preference}"
        allowed = "capacity-reservations-first or capacity-reservations-only, or no target"
        yield AwsValueLimitViolation(target.key, found, allowed, is_inferred=is_default)


def _over_quota(
    at: Value, what: str, most: int, written: int, members: Iterable[Any]
) -> Iterator[AwsValueLimitViolation]:
    """Yield a violation if there are more than `most` distinct members.

    Counting reads the condition of every member, so it is skipped unless more than `most` items are written.
    """
    if written > most and (count := len(set(members))) > most:
        yield AwsValueLimitViolation(at.key, f"has {count} {what}", f"at most {most}")


def _override_quotas(group: Group) -> Iterator[AwsValueLimitViolation]:
    overrides = group.launch.overrides
    if written := _length(overrides):
        sets = (item.path for item in _items(overrides) if item["InstanceRequirements"].present)
        templates = map(_template_identity, group.launch.references())
        yield from _over_quota(
            overrides, "instance types", 40, written, _identities(overrides, "InstanceType")
        )
        with_sets, with_templates = (
            len(overrides.indexes(key)) for key in ("InstanceRequirements", "LaunchTemplateSpecification")
        )
        yield from _over_quota(overrides, "sets of InstanceRequirements", 4, with_sets, sets)
        yield from _over_quota(overrides, "launch templates", 20, with_templates + 1, templates)


def _list_quotas(group: Group) -> Iterator[AwsValueLimitViolation]:
    for key, what, most, inner in group.independently(_LIST_QUOTAS):
        listed = group.properties[key]
        yield from _over_quota(listed, what, most, _length(listed), _identities(listed, inner))


def _traffic_quotas(group: Group) -> Iterator[AwsValueLimitViolation]:
    sources = group.properties["TrafficSources"]
    for kind, most in _TRAFFIC_QUOTAS.items() if sources.present else ():
        yield from _over_quota(
            sources,
            f"{kind} traffic sources",
            most,
            _length(sources),
            _traffic_sources_of_type(sources, kind),
        )


def _attachment_quotas(group: Group) -> Iterator[AwsValueLimitViolation]:
    kinds = (group.standalone_hooks, group.scaling_policies, group.scheduled_actions)
    hooks, policies, actions = (attached.possible_count for attached in kinds)
    inline = group.inline_hooks
    yield from _over_quota(inline, "lifecycle hooks", 50, hooks + _length(inline), _hooks(group))
    yield from _over_quota(group.properties, "scaling policies", 50, policies, _names(group.scaling_policies))
    yield from _over_quota(group.node, "scheduled actions", 125, actions, _names(group.scheduled_actions))


def _length(value: Value) -> int:
    return len(value.data) if value.kind is ValueKind.LIST else 0


def _items(value: Value) -> Iterator[Value]:
    yield from value.items() or []


def _identities(listed: Value, key: str | None) -> Iterator[Any]:
    for item in _items(listed):
        member = item[key] if key else item
        if is_given(member):
            yield member.identity


def _template_identity(reference: LaunchTemplateReference) -> Any:
    if target := reference.target:
        return target
    return tuple(reference.settings[key].identity for key in ("LaunchTemplateId", "LaunchTemplateName"))


def _traffic_sources_of_type(sources: Value, kind: str) -> Iterator[Any]:
    return (source.identity for source in _items(sources) if matching_name(source["Type"], kind))


def _hooks(group: Group) -> Iterator[Any]:
    yield from _identities(group.inline_hooks, "LifecycleHookName")
    yield from group.standalone_hooks


def _names(attached: AttachedResources[Any]) -> Iterator[str]:
    for attachment in attached:
        yield attachment.name
