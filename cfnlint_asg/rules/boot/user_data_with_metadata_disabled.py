"""The instances cannot fetch their user data, because the metadata service is off.

An instance reads its user data from the instance metadata service. With `HttpEndpoint: disabled`, the
instance runs none of the user data, and enters service without being set up. The finding is an error if the
group waits for a signal that the user data is meant to send. Otherwise it is the warning W9957.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {HttpEndpoint: disabled}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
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

```diff
         InstanceType: m6i.large
-        MetadataOptions: {HttpEndpoint: disabled}
+        MetadataOptions: {HttpEndpoint: enabled}
         UserData:
```

## When to ignore it

Ignore the finding if something enables the metadata endpoint before the instance boots.
"""

from cfnlint_asg.model.boot.instance_boot_sequence import boot_sequences
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._required_signal_detection import NO_SIGNAL, needs_signals
from cfnlint_asg.userdata.script_syntax_nodes import mentions_signal

SOURCE = "https://github.com/Guimove/terraform-aws-bastion/issues/167"


@rule(
    "E9957",
    source=SOURCE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    needs="UserData HttpEndpoint",
)
def user_data_with_metadata_disabled(group: Group) -> Findings:
    for sequence in boot_sequences(group):
        endpoint = sequence.source.data["MetadataOptions"]["HttpEndpoint"]
        text = "\n".join(one.text for one in sequence.user_data) if endpoint.is_known("disabled") else ""
        # Look for a line of code, because the CDK writes a #! line even if there is nothing to run.
        if any(line[:1] not in "#" and line[0].isascii() for line in map(str.strip, text.split("\n"))):
            is_fatal = mentions_signal(text) and needs_signals(group)
            consequence = NO_SIGNAL if is_fatal else ""
            yield Finding(
                at=endpoint,
                problem=f"disables the metadata service, so its user data is never run{consequence}",
                fix="Set HttpEndpoint to enabled",
                is_less_severe=not is_fatal,
            )
