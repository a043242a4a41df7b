"""A mixed instances policy has Spot settings, but never launches a Spot Instance.

`OnDemandPercentageAboveBaseCapacity` defaults to 100, which means that the group launches only On-Demand
Instances. Setting `SpotAllocationStrategy`, `SpotMaxPrice` or `SpotInstancePools` does not change that
default, so the whole group runs at the On-Demand price.

The rule reports nothing if the template sets `OnDemandPercentageAboveBaseCapacity`, even to 100, or if an
`Fn::If` omits the property in only some deployments. In both cases the template's author has chosen the
percentage.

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
          Overrides: [{InstanceType: m6i.large}, {InstanceType: m6a.large}]
        InstancesDistribution:
          SpotAllocationStrategy: price-capacity-optimized
```

## Passing

```diff
           SpotAllocationStrategy: price-capacity-optimized
+          OnDemandPercentageAboveBaseCapacity: 0
```

## When to ignore it

Ignore the finding if you want only On-Demand Instances. Setting `OnDemandPercentageAboveBaseCapacity` to 100
makes that intention explicit and clears the finding.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-instancesdistribution.html"

_PERCENTAGE = "OnDemandPercentageAboveBaseCapacity"


@rule(
    "W9926",
    source=_SOURCE,
    evidence=Evidence.DOCUMENTED,
    needs="InstancesDistribution SpotAllocationStrategy|SpotMaxPrice|SpotInstancePools",
)
def spot_settings_without_spot_instances(group: Group) -> Findings:
    distribution = group.launch.distribution
    written = distribution.keys()
    if _PERCENTAGE in written or not distribution[_PERCENTAGE].absent or "DistributionSegments" in written:
        return
    for key in ("SpotAllocationStrategy", "SpotMaxPrice", "SpotInstancePools"):
        if is_given(distribution[key]):
            yield Finding(
                at=distribution[key].key,
                problem=f"sets {key} but leaves {_PERCENTAGE} at its default of 100, so it never uses Spot",
                fix=f"Set {_PERCENTAGE}: below 100 for Spot, or 100 to stay On-Demand",
            )
            return
