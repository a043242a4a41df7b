"""Settings of a mixed instances policy contradict each other.

AWS documents each of these as not allowed:

- `WeightedCapacity` on some instance types but not on all.
- `InstanceType` and `InstanceRequirements` in one override.
- `InstanceRequirements` with the strategy `prioritized` or `capacity-optimized-prioritized`.
- `InstanceRequirements` with a launch template whose `ImageId` is a `resolve:ssm:` alias. The dynamic
  reference `{{resolve:ssm:...}}` is fine, since EC2 sees only the image's id.
- `AllowedInstanceTypes` with `ExcludedInstanceTypes`.
- `SpotMaxPricePercentageOverLowestPrice` with `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`.
- `SpotInstancePools` with a Spot strategy other than `lowest-price`, which is the default.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - {InstanceType: m6i.large}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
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
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: "1"}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
```

## When to ignore it

When AWS has allowed the combination since this release.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.mixed_policy import conflicts
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-launchtemplateoverrides.html"


@rule("E9564", source=_SOURCE, evidence=Evidence.DOCUMENTED, defers_to_host=True)
def mixed_policy_conflict(group: Group) -> Findings:
    for at, found, remedy in conflicts(group.launch) if group.launch.is_mixed else ():
        yield Finding(at, f"{found}, so AWS rejects the group", remedy)
