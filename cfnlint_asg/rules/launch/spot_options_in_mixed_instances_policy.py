"""The launch template of a mixed instances policy requests Spot Instances.

A mixed instances policy chooses between On-Demand and Spot Instances itself, so its launch template must not
request Spot Instances. Auto Scaling rejects the group with "Incompatible launch template: You cannot use a
launch template that is set to request Spot Instances (InstanceMarketOptions)". The rule checks the policy's
main launch template and the launch templates of its overrides.

The rule does not report a `MarketType` other than `spot`, or a group that uses the launch template without a
mixed instances policy.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions: {MarketType: spot}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref Launch
            Version: !GetAtt Launch.LatestVersionNumber
          Overrides:
            - InstanceType: m6i.large
            - InstanceType: m6a.large
```

## Passing

```diff
         InstanceType: m6i.large
-        InstanceMarketOptions: {MarketType: spot}
   Web:
@@
             - InstanceType: m6a.large
+        InstancesDistribution: {OnDemandPercentageAboveBaseCapacity: 0}
```

## When to ignore it

Ignore the finding if the group of an existing stack is pinned to an earlier launch template version that does
not request Spot Instances.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "E9563",
    source=USER_GUIDE + "start-instance-refresh.html",
    evidence=Evidence.DOCUMENTED,
    fix_removes_setting=True,
    needs="MixedInstancesPolicy InstanceMarketOptions",
)
def spot_options_in_mixed_instances_policy(group: Group) -> Findings:
    for template in group.launch.templates() if group.launch.is_mixed else ():
        if request := template.spot_request:
            yield Finding(
                at=request,
                problem=f"has a mixed instances policy but its launch template {template.name} requests "
                "Spot, so AWS rejects the group",
                fix="Give this group a launch template without InstanceMarketOptions, and ask for Spot with "
                "OnDemandPercentageAboveBaseCapacity in InstancesDistribution",
            )
