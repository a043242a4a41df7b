"""The signal `Count` is above the number of instances that the group starts with.

CloudFormation distinguishes signals by instance id, so each instance counts once. A group starts with
`DesiredCapacity` instances, or with `MinSize` instances if `DesiredCapacity` is not set. If the
`CreationPolicy` waits for more signals than that, creation is likely to time out. The finding is only a
suggestion, because the timeout is inferred rather than observed, and one of AWS's own examples has a `Count`
above the group's size.

The rule takes `MinSuccessfulInstancesPercent` into account when it compares `Count` with the group's size. It
reports nothing if a `cfn-signal` call passes its own `--id` (which lets one instance count several times), if
something else in the template may send signals, or if the group's sizes are measured in capacity units
instead of instances. A group that starts with no instances is reported by the rule W9544 instead.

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

Ignore the finding if each instance sends several signals with different ids, or if something else sends the
remaining signals.
"""

from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._constant_value_detection import is_constant
from cfnlint_asg.rules.signals._other_signal_senders import others_may_signal
from cfnlint_asg.rules.signals._signal_wait_descriptions import or_raise_capacity, signals_needed_for_creation
from cfnlint_asg.rules.sources import CREATION_POLICY_PAGE


@rule("I9545", source=CREATION_POLICY_PAGE, evidence=Evidence.INFERRED, needs="ResourceSignal")
def signal_count_above_capacity(group: Group) -> Findings:
    needed = signals_needed_for_creation(group)
    if needed is None:
        return
    count, capacity = group.creation.count, group.starting_capacity
    if not (capacity > 0 and capacity < needed and group.launch.weights.sizes_count_instances):
        return
    has_own_ids = any("--id" in found.call.options for found in boot_scripts_of(group).helper_calls())
    if not has_own_ids and not others_may_signal(group):
        yield Finding(
            at=count,
            problem=f"waits for a signal Count of {count} but its {capacity.name} is {capacity}, "
            "so creation is likely to time out",
            fix=f"Lower Count to {capacity}{or_raise_capacity(group)}"
            if is_constant(capacity)
            else f"Give Count the same expression as {capacity.name}",
        )
