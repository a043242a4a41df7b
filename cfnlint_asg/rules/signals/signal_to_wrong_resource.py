"""`cfn-signal` names a resource that does not exist or waits for nothing.

`--resource` takes the logical id of the resource that holds the policy: the group, not its launch template.
With any other id the group receives nothing, waits out its timeout, and fails. It often happens when a group
is renamed or a script is copied from another template.

The rule speaks only if every signal in the user data and the `AWS::CloudFormation::Init` metadata is lost in
this way. It is quiet if one of them goes to the group, to another resource that waits, to a wait condition's
URL or to another stack, or takes its stack or resource from a shell variable. It is also quiet if

- anything else in the template may signal, such as `aws cloudformation signal-resource` or a function;
- a script is given the stack and the group's id, or is run beside calls that only ever report failure;
- the id looks like a placeholder, such as `__GROUP__`;
- an include or a module may add resources.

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
            cfn-signal -e $? --stack ${AWS::StackName} --resource Launch --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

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
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## When to ignore it

If the image or a downloaded script sends the right signal, the deployment succeeds. The reported call is
still lost, so correct it or take it out.
"""

from cfnlint_asg.cloudformation.syntax import quoted
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.signals.targets import lost_signals
from cfnlint_asg.model.signals.waiting import fails_without_signals, timeout_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SIGNAL_PAGE


@rule("E9540", source=SIGNAL_PAGE, evidence=Evidence.DOCUMENTED)
def signal_to_wrong_resource(group: Group) -> Findings:
    for sighting, target, exists in lost_signals(group) if fails_without_signals(group) else ():
        why = "waits for no signal" if exists else "this stack does not create"
        yield Finding(
            at=sighting.at,
            text_line=sighting.text_line,
            problem=f"waits for signals but cfn-signal sends them to {quoted(target)}, which {why}, "
            f"so {timeout_of(group)}",
            fix=f"Pass --resource {group.name}",
        )
