"""The user data is not encoded with base64, or is encoded twice.

CloudFormation passes `UserData` on as it is written, and EC2 answers a plain script with "Invalid BASE64
encoding of user data". The rule is quiet for any text that could be base64, and for a placeholder such as
`%USER_DATA%`. For a launch configuration, where the same is only documented, it gives a warning.

A script that is encoded twice reaches the instance still encoded. Amazon Linux and cloud-init since
[a change of 2023](https://github.com/canonical/cloud-init/pull/4276) decode it again; older cloud-init runs
nothing. That is a warning, and the rule is quiet for the public images of Amazon Linux and Ubuntu.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: |
          #!/bin/bash
          systemctl enable --now web
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
         InstanceType: m6i.large
-        UserData: |
+        UserData: !Base64 |
           #!/bin/bash
```

## When to ignore it

When a tool encodes the text after the template is linted, or your image is known to decode a second time.
"""

from typing import Any

from cfnlint_asg.cloudformation.syntax import function_of, text_of
from cfnlint_asg.cloudformation.values.text_parts import decode_base64
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource, LaunchTemplate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_settings import each_source, known_text, written_user_data

_SCRIPT_STARTS = ("#!", "#cloud-", "content-type:", "mime-version:", "<powershell>", "<script>")
_PLACEHOLDER_STARTS = tuple("$%@<{[")


@rule(
    "E9940",
    source="https://github.com/hashicorp/terraform/issues/18665",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    defers_to_host=True,
    needs="UserData",
)
def user_data_wrongly_encoded(group: Group) -> Findings:
    for source in each_source(group):
        node, path = written_user_data(source)
        function, argument = function_of(node)
        at = Value(group.scenario, path, Kind.OPAQUE)
        if function != "Fn::Base64":
            if _is_plain(known_text(group.scenario.evaluate(node, path).data).strip()):
                is_milder = not isinstance(source, LaunchTemplate)
                yield Finding(
                    at=at,
                    problem=f"launches from {source.name}, whose UserData is not base64, so AWS "
                    f"{'probably ' * is_milder}rejects it",
                    fix="Wrap the plain text in Fn::Base64",
                    is_milder=is_milder,
                )
        elif _is_encoded_script(argument) and not _decodes_again(source):
            yield Finding(
                at=at,
                problem=f"launches from {source.name}, whose UserData is encoded twice, so it runs only "
                "on an image that decodes it again",
                fix="Remove the outer Fn::Base64",
                is_milder=True,
            )


def _is_plain(text: str) -> bool:
    is_placeholder = "\n" not in text and text.startswith(_PLACEHOLDER_STARTS) and not _is_script(text)
    return not (is_placeholder or all(map(_may_be_base64, text)))


def _is_script(text: str) -> bool:
    return text.lstrip().lower().startswith(_SCRIPT_STARTS)


def _may_be_base64(letter: str) -> bool:
    return (letter.isascii() and letter.isalnum()) or letter.isspace() or letter in "+/=-_"


def _is_encoded_script(node: Any) -> bool:
    """Other encoded data may be meant for a program that decodes it."""
    if function_of(node)[0] == "Fn::Base64":
        return True
    return _is_script(decode_base64(text_of(node) or "") or "")


def _decodes_again(source: LaunchSource) -> bool:
    from cfnlint_asg.model.machine.image import System, public_image  # few templates get this far

    image = public_image(source.image)
    systems = (System.AMAZON_LINUX_1, System.AMAZON_LINUX_2, System.AMAZON_LINUX_2023, System.UBUNTU)
    return image is not None and image.system in systems
