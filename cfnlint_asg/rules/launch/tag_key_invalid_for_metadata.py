"""A tag key cannot be shown in the instance metadata.

With `InstanceMetadataTags: enabled`, the keys of an instance's tags may hold only letters, digits and
`+ - = . , _ : @`, and may not be `.`, `..` or `_index`. Any other, such as `kubernetes.io/cluster/main` or
one with a space, fails every launch with "is not a valid tag key".

The rule reads the group's tags with `PropagateAtLaunch`, and the launch template's tags for `instance`.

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

When the group is pinned to an earlier version of the launch template, without tags in the metadata.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.partly_known import outline
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchTemplate
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_settings import known_text


@rule(
    "E9942",
    source="https://github.com/eksctl-io/eksctl/issues/8383",
    evidence=Evidence.REPORTED,
    fix_takes_away=True,
    needs="InstanceMetadataTags Tags",
)
def tag_key_invalid_for_metadata(group: Group) -> Findings:
    for template in group.launch.templates():
        setting = template.data["MetadataOptions"]["InstanceMetadataTags"]
        key = next(_refused_keys(group, template), None) if name_among(setting, "enabled") else None
        if key:
            yield Finding(
                at=setting,
                problem=f"gives its instances the tag key {quoted(outline(key) or known_text(key.data))}, "
                f"which {template.name} cannot show in their metadata, so every launch fails",
                fix="Disable InstanceMetadataTags, or keep all keys to letters, digits and + - = . , _ : @",
            )


def _refused_keys(group: Group, template: LaunchTemplate) -> Iterator[Value]:
    for tag in group.properties["Tags"].each():
        if _is_refused(tag["Key"]) and tag["PropagateAtLaunch"].is_known(True):
            yield tag["Key"]
    for specification in template.data["TagSpecifications"].each():
        if name_among(specification["ResourceType"], "instance"):
            yield from filter(_is_refused, (tag["Key"] for tag in specification["Tags"].each()))


def _is_refused(key: Value) -> bool:
    is_plain = all(letter.isalnum() or letter in "+-=.,_:@" for letter in known_text(key.data))
    return not is_plain or key.text in (".", "..", "_index")
