r"""A failed step ends the script before it can signal the failure.

Under `set -e` or `#!/bin/bash -e`, the shell exits at the first command that fails. A `cfn-signal -e $?`
after it is never reached, so it can only ever report success. The deployment still fails, but only after the
whole timeout, and its error says that no signal came. That follows from how the shell works.

The rule looks at the step just before the signal in a shell script of the user data. It is quiet if that step
is guarded by `||` or `if`, if `set +e` comes before it, or if a trap may signal.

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
            #!/bin/bash -e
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
            #!/bin/bash -e
            trap 'cfn-signal -e $? --stack ${AWS::StackName} --resource Web \
              --region ${AWS::Region}' EXIT
            dnf install -y nginx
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

Ignore it if the timeout is short enough to wait for.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.signals.early_exit import skipped_signals
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import SIGNAL_PAGE


@rule("I9546", source=SIGNAL_PAGE, evidence=Evidence.INFERRED)
def signal_skipped_on_failure(group: Group) -> Findings:
    for found in skipped_signals(group) if group.waits_for_signals else ():
        yield Finding(
            at=found.at,
            text_line=found.text_line,
            problem="runs its user data with the shell's -e option, so a failed step exits before cfn-signal "
            "and the failure shows only after the whole timeout",
            fix="Send the signal from a trap on EXIT, or put set +e before the step that it reports on",
        )
