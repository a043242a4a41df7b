"""`Count` is above the number of instances that the group starts with.

Signals are told apart by instance id, so each instance counts once. If creation waits for more signals than
`DesiredCapacity`, or else `MinSize`, gives instances, it looks bound to time out. This is inferred, and one
of AWS's own examples has such a `Count`, which is why this is only advice.

The rule allows for `MinSuccessfulInstancesPercent`. It is quiet if a `cfn-signal` call passes its own `--id`,
if something else in the template may signal, or if the sizes are not counted in instances. A group that
starts empty is W9544.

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
    CreationPolicy:
      ResourceSignal: {Count: 3, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
     CreationPolicy:
-      ResourceSignal: {Count: 3, Timeout: PT15M}
+      ResourceSignal: {Count: 2, Timeout: PT15M}
     Properties:
```

## When to ignore it

Ignore it if each instance sends several signals with different ids, or if something else sends the rest.
"""

from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._literals import is_fixed
from cfnlint_asg.rules.signals._senders import others_may_signal
from cfnlint_asg.rules.signals._waiting import fewest_signals_for_creation, or_raise_capacity
from cfnlint_asg.rules.sources import CREATION_POLICY_PAGE


@rule("I9545", source=CREATION_POLICY_PAGE, evidence=Evidence.INFERRED, needs="ResourceSignal")
def signal_count_above_capacity(group: Group) -> Findings:
    needed = fewest_signals_for_creation(group)
    if needed is None:
        return
    count, capacity = group.creation.count, group.starting_capacity
    if not (capacity > 0 and capacity < needed and group.launch.weights.sizes_count_instances):
        return
    if not any(
        "--id" in found.call.options for found in boot_of(group).sightings()
    ) and not others_may_signal(group):
        yield Finding(
            at=count,
            problem=f"waits for a signal Count of {count} but its {capacity.name} is {capacity}, "
            "so creation is likely to time out",
            fix=f"Lower Count to {capacity}{or_raise_capacity(group)}"
            if is_fixed(capacity)
            else f"Give Count the same expression as {capacity.name}",
        )
