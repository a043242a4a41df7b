"""Creation waits for a signal from a group that starts empty.

The `ResourceSignal` of a `CreationPolicy` waits for `Count` signals, and `Count` is 1 by default. A group
launches no instance that could send a signal if its `DesiredCapacity` is 0, or if it has no `DesiredCapacity`
and its `MinSize` is 0. Scaling policies and scheduled actions cannot add instances in time, because they are
created after the group. Creation therefore waits for the whole timeout and fails. Users have reported this
failure, but AWS does not document it.

The rule does not report an empty group if `Count` or `MinSuccessfulInstancesPercent` is 0, or if something
else in the template may send the signal.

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
      ResourceSignal: {Timeout: PT15M}
    Properties:
      MinSize: "0"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
     Properties:
-      MinSize: "0"
+      MinSize: "1"
       MaxSize: "4"
```

## When to ignore it

Ignore the finding if something outside the template signals or scales the group while the group is being
created, or if the group is empty only because of a parameter's default value, which the finding then names,
and you always override that default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._other_signal_senders import others_may_signal
from cfnlint_asg.rules.signals._signal_wait_descriptions import describe_timeout, or_raise_capacity
from cfnlint_asg.rules.sources import CREATION_POLICY_PAGE


@rule("W9544", source=CREATION_POLICY_PAGE, evidence=Evidence.REPORTED, needs="ResourceSignal")
def signal_expected_from_empty_group(group: Group) -> Findings:
    creation = group.creation
    if creation.waits_for_signals and group.starting_capacity.is_known(0) and not others_may_signal(group):
        size = group.starting_capacity.name
        yield Finding(
            at=creation.count,
            problem=f"starts with no instances, as its {size} is 0, but waits for a signal Count of "
            f"{creation.count}, so {describe_timeout(group)}",
            fix=f"Set Count to 0 while the group starts empty{or_raise_capacity(group)}",
        )
