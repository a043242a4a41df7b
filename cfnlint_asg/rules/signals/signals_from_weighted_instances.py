"""The group waits for signals from instances with a weight above 1.

With instance weights, a group's sizes are measured in capacity units, and one instance may supply several
units. Users report that a rolling update still expects one signal for each unit. Each instance sends only one
signal, so the update times out. The users' bug report dates from 2020, and was still open when this rule was
written.

For the creation of a group with instance weights, you choose the number of signals yourself, as the `Count`
in the `CreationPolicy`. The rule reports that `Count` only if the instance type with the highest weight would
fill the group's starting capacity with fewer instances than `Count` requires. For example, two instances of
weight 4 fill a capacity of 8, and cannot meet a `Count` of 8. This failure is only inferred, so the finding
is the suggestion I9547.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx
            cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT15M, WaitOnResourceSignals: true}
    Properties:
      MinSize: "4"
      MaxSize: "8"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref Launch
            Version: !GetAtt Launch.LatestVersionNumber
          Overrides:
            - {InstanceType: m6i.large, WeightedCapacity: "1"}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
```

## Passing

```diff
           Overrides:
-            - {InstanceType: m6i.large, WeightedCapacity: "1"}
-            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
+            - {InstanceType: m6i.large}
+            - {InstanceType: m5.large}
```

## When to ignore it

Ignore the finding if you have seen rolling updates succeed with the instance types that have a weight above
1.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._signal_wait_descriptions import signals_needed_for_creation

_REPORT = "https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/406"


@rule(
    "W9547",
    source=_REPORT,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.INFERRED,
    needs="WeightedCapacity ResourceSignal|WaitOnResourceSignals",
)
def signals_from_weighted_instances(group: Group) -> Findings:
    if not group.launch.mixed_policy.is_map or not group.waits_for_signals:
        return
    weight = group.launch.weights.largest_known
    if weight is None or weight.integer is None:
        return
    rolling = group.rolling_update
    if rolling and rolling.waits_for_signals.boolean:
        yield Finding(
            at=weight,
            problem=f"gives an instance type a WeightedCapacity of {weight}, and a rolling update is "
            "reported to wait for one signal per unit while each instance sends one, so it can time out",
            fix="Use instance types of one size without weights, or let a launch lifecycle hook gate updates",
        )
    elif (capacity := group.starting_capacity.integer) and capacity > 0:
        instances = -(-capacity // weight.integer)
        if instances < (signals_needed_for_creation(group) or 0):
            yield Finding(
                at=weight,
                problem=f"waits for a signal Count of {group.creation.count}, but at a WeightedCapacity of "
                f"{weight} it fills its {capacity} units with fewer instances, so creation can time out",
                fix=f"Lower Count to {instances}, the fewest instances that can supply those units",
                is_less_severe=True,
            )
