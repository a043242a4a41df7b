"""A property of a group, hook, schedule or scaling policy is outside its format or range.

cfn-lint checks little more than the types of these values. Where your release of it does report one, this
rule stays quiet. AWS documents the limits; that it refuses a value outside them is inferred for the quotas
and for negative numbers.

| Setting | Allowed |
|---|---|
| `AutoScalingGroupName` | no colon |
| `DefaultInstanceWarmup` | not negative, or -1 to clear it |
| `HealthCheckGracePeriod`, `OnDemandBaseCapacity`, a schedule's sizes | not negative |
| `MaxInstanceLifetime` | at least 86400, or 0 to clear it |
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
| `HeartbeatTimeout` | 30 to 7200 |
| `LifecycleTransition`, `DefaultResult` | AWS's two names each |
| `Recurrence` | five cron fields with their numbers in range; EventBridge's `?` is reported to be refused |
| `StartTime`, `EndTime` | an ISO 8601 date and time |
| `TimeZone` | the shape of an IANA name: not `PST`, `UTC+2` or `Eastern Standard Time` |
| Hooks, scaling policies, Classic Load Balancers, target groups | at most 50 each |
| Scheduled actions, SNS topics, VPC Lattice target groups | at most 125, 10 and 5 |
| `StepAdjustments` | at most 20 |

These are left alone:

- Metric names and the city in a time zone, since both lists keep growing.
- A lifetime above one year, which the CDK refuses but AWS does not document as a limit.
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
      MaxInstanceLifetime: 3600
```

## Passing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      MaxInstanceLifetime: 86400
```

## When to ignore it

When AWS has raised a limit or added a name since this release. Otherwise, correct the value.
"""

from cfnlint_asg.model.attachments import LifecycleHook, ScalingPolicy, ScheduledAction
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.group_limits import group_breaches
from cfnlint_asg.model.limits.breaches import breaches
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE
from cfnlint_asg.schemas import load_schema

_SCHEMAS = {
    LifecycleHook.TYPE: "hook_limits",
    ScheduledAction.TYPE: "scheduled_action_limits",
    ScalingPolicy.TYPE: "scaling_policy_limits",
}


@rule("E9504", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED, defers_to_host=True)
def property_out_of_range(resource: Group | LifecycleHook | ScheduledAction | ScalingPolicy) -> Findings:
    if isinstance(resource, Group):
        breached = group_breaches(resource)
    else:
        breached = breaches(resource.properties, load_schema(_SCHEMAS[resource.TYPE]))
    for at, found, allowed in breached:
        yield Finding(at, f"{found}, which AWS does not allow", f"Use {allowed}")
