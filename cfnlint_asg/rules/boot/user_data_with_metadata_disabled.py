"""The instances cannot fetch their user data, because the metadata service is off.

An instance reads its user data from the metadata service. With `HttpEndpoint: disabled` it runs none of it,
and enters service without being set up. It is an error where the group waits for a signal that the user data
is meant to send, and otherwise W9957.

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

When something turns the endpoint on before the instance boots.
"""

from cfnlint_asg.model.boot.startup import startups_on_any_image
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.boot._shared import NO_SIGNAL, needs_signals
from cfnlint_asg.userdata.words import mentions_signal

SOURCE = "https://github.com/Guimove/terraform-aws-bastion/issues/167"


@rule("E9957", source=SOURCE, evidence=Evidence.REPORTED, graded=True, needs="UserData HttpEndpoint")
def user_data_with_metadata_disabled(group: Group) -> Findings:
    for startup in startups_on_any_image(group):
        endpoint = startup.source.data["MetadataOptions"]["HttpEndpoint"]
        text = "\n".join(one.text for one in startup.user_data) if endpoint.is_known("disabled") else ""
        # The CDK writes a #! line where there is nothing to run.
        if any(line[:1] not in "#" and line[0].isascii() for line in map(str.strip, text.split("\n"))):
            is_fatal = mentions_signal(text) and needs_signals(group)
            harm = NO_SIGNAL if is_fatal else ""
            yield Finding(
                at=endpoint,
                problem=f"disables the metadata service, so its user data is never run{harm}",
                fix="Set HttpEndpoint to enabled",
                is_milder=not is_fatal,
            )
