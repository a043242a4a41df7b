"""A tag key is not allowed in the instance metadata.

With `InstanceMetadataTags: enabled`, an instance's tag keys may contain only letters, digits and the
characters `+ - = . , _ : @`. A key also may not be `.`, `..` or `_index`. Any other key, such as
`kubernetes.io/cluster/main` or a key with a space, makes every launch fail with "is not a valid tag key".

The rule checks the group's tags that have `PropagateAtLaunch` set, and the launch template's tags for the
resource type `instance`.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        MetadataOptions: {InstanceMetadataTags: enabled}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
      Tags:
        - {Key: team/name, Value: web, PropagateAtLaunch: true}
```

## Passing

```diff
       Tags:
-        - {Key: team/name, Value: web, PropagateAtLaunch: true}
+        - {Key: team/name, Value: web, PropagateAtLaunch: false}
```

## When to ignore it

Ignore the finding if the group is pinned to an earlier launch template version that does not enable
`InstanceMetadataTags`.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import text_with_placeholders
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import known_text


@rule(
    "E9942",
    source="https://github.com/eksctl-io/eksctl/issues/8383",
    evidence=Evidence.REPORTED,
    fix_removes_setting=True,
    needs="InstanceMetadataTags Tags",
)
def tag_key_invalid_for_metadata(group: Group) -> Findings:
    for template in group.launch.templates():
        setting = template.data["MetadataOptions"]["InstanceMetadataTags"]
        key = next(_invalid_keys(group, template), None) if matching_name(setting, "enabled") else None
        if key:
            yield Finding(
                at=setting,
                problem=f"gives its instances the tag key "
                f"{quoted(text_with_placeholders(key) or known_text(key.data))}, "
                f"which {template.name} cannot show in their metadata, so every launch fails",
                fix="Disable InstanceMetadataTags, or keep all keys to letters, digits and + - = . , _ : @",
            )


def _invalid_keys(group: Group, template: LaunchTemplate) -> Iterator[Value]:
    for tag in group.properties["Tags"].each():
        if _is_invalid(tag["Key"]) and tag["PropagateAtLaunch"].is_known(True):
            yield tag["Key"]
    for specification in template.data["TagSpecifications"].each():
        if matching_name(specification["ResourceType"], "instance"):
            yield from filter(_is_invalid, (tag["Key"] for tag in specification["Tags"].each()))


def _is_invalid(key: Value) -> bool:
    has_valid_characters = all(letter.isalnum() or letter in "+-=.,_:@" for letter in known_text(key.data))
    return not has_valid_characters or key.text in (".", "..", "_index")
