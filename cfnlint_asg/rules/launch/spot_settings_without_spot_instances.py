"""A mixed instances policy says how to buy Spot Instances, but never buys one.

`OnDemandPercentageAboveBaseCapacity` defaults to 100, which means On-Demand Instances only. A Spot strategy,
price or number of pools does not change that, so the group runs at the On-Demand price.

The rule is quiet when the percentage is written, even as 100, or is left out only by a condition.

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

When On-Demand is what you want. Writing 100 says so, and clears the finding.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-instancesdistribution.html"

_SHARE = "OnDemandPercentageAboveBaseCapacity"


@rule(
    "W9926",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    needs="InstancesDistribution SpotAllocationStrategy|SpotMaxPrice|SpotInstancePools",
)
def spot_settings_without_spot_instances(group: Group) -> Findings:
    distribution = group.launch.distribution
    written = distribution.keys()
    if _SHARE in written or not distribution[_SHARE].absent or "DistributionSegments" in written:
        return
    for key in ("SpotAllocationStrategy", "SpotMaxPrice", "SpotInstancePools"):
        if distribution[key].present and distribution[key].text != "":
            yield Finding(
                at=distribution[key].key,
                problem=f"sets {key} but leaves {_SHARE} at its default of 100, so it never uses Spot",
                fix=f"Set {_SHARE}: below 100 for Spot, or 100 to stay On-Demand",
            )
            return
