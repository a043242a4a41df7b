"""The user data is larger than 16,384 bytes.

EC2 measures user data after CloudFormation has filled in the variables, and before the text is encoded in
base64. The project [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced the error
"User data is limited to 16384 bytes".

The rule counts the parts of the user data that are not known until deployment as empty, so the size that it
reports is a minimum. A non-ASCII character takes several bytes in UTF-8. If the user data exceeds the limit
only because of those extra bytes, the finding is a warning instead of an error.

The examples below reach the size limit by repeating one string 256 times.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData: !Base64
          Fn::Sub:
            - "#!/bin/bash\\n#${K}${K}${K}${K}"
            - K: !Sub
                - ${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}${H}
                - H: !Sub
                    - ${L}${L}${L}${L}
                    - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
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
                     - ${L}${L}${L}${L}
-                    - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
+                    - L: xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx
   Web:
```

## When to ignore it

Ignore the finding if a tool shortens or compresses the user data after the template is linted.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import function_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.unknown_values import PartlyKnownText, UnknownFunctionResult
from cfnlint_asg.model.boot.script_size_limit import text_if_large
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import known_text, launch_sources_of, written_user_data

_MAX_BYTES = 16_384


@rule(
    "E9941",
    source="https://docs.aws.amazon.com/AWSEC2/latest/UserGuide/instancedata-add-user-data.html",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    needs="UserData",
)
def user_data_too_large(group: Group) -> Findings:
    for source in launch_sources_of(group):
        node, path = written_user_data(source)
        function, argument = function_of(node)
        if function != "Fn::Base64":
            encoded = known_text(group.scenario.evaluate(node, path).data)
            digits = "".join(encoded.split()).rstrip("=")
            is_base64 = digits.replace("+", "").replace("/", "").isalnum()  # If not, E9940 reports the text.
            size = ascii_size = len(digits) * 3 // 4 if is_base64 else 0
        else:
            text = text_if_large(group, argument, (*path, function), _MAX_BYTES)
            size, ascii_size = _minimum_size(text, "utf-8"), _minimum_size(text, "ascii")
        if size > _MAX_BYTES:
            yield Finding(
                at=Value(group.scenario, path, ValueKind.OPAQUE),
                problem=f"launches from {source.name}, whose UserData has at least {size} bytes where EC2 "
                f"takes {_MAX_BYTES}, so AWS rejects it",
                fix="Move files and long scripts to AWS::CloudFormation::Init, to S3 or into the image",
                is_less_severe=ascii_size <= _MAX_BYTES,
            )


def _minimum_size(text: object, encoding: str) -> int:
    pieces = text.pieces if isinstance(text, PartlyKnownText) else (text,)
    encoded = (
        one for one in pieces if isinstance(one, UnknownFunctionResult) and one.function == "Fn::Base64"
    )
    inner = sum(_minimum_size(one.arguments[0], encoding) * 4 // 3 for one in encoded)
    return len(known_text(text).encode(encoding, errors="replace")) + inner
