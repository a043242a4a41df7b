"""`SkipMatching` is on for a group that does not support it.

CloudFormation turns on `SkipMatching` for an instance refresh by default, although the Auto Scaling API does
not. Auto Scaling does not support skip matching for a group that has either of these:

- An `ImageId` of the form `resolve:ssm:...`, without braces, which EC2 looks up at each launch.
- `InstanceRequirements` in a mixed instances policy.

AWS documents that the Auto Scaling API does not support skip matching with a `resolve:ssm:` image or with
`InstanceRequirements`. The rule infers that a CloudFormation update of such a group fails too.

Setting `SkipMatching: false` clears this warning but may not make the update succeed, so try it on a test
stack. The reason is that, for a group with a `resolve:ssm:` image or `InstanceRequirements`, the API also
rejects a refresh request that includes a desired configuration (the launch settings to move to). AWS does not
say whether CloudFormation's request includes one.

Skip matching works with the dynamic reference `{{resolve:ssm:...}}` and with a parameter of type
`AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>`, because EC2 then receives a plain image id. The rule
reports neither form. The rule also does not report a launch template's `resolve:ssm:` image if no instance
uses it, because every override of the mixed instances policy has its own image or launch template.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: 300
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Servers
        Version: !GetAtt Servers.LatestVersionNumber
  Servers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: resolve:ssm:/images/web
        InstanceType: m6i.large
```

## Passing

```diff
+Parameters:
+  Image:
+    Type: AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>
+    Default: /images/web
 Resources:
@@
       LaunchTemplateData:
-        ImageId: resolve:ssm:/images/web
+        ImageId: !Ref Image
         InstanceType: m6i.large
```

## When to ignore it

Ignore this warning when you have seen CloudFormation refresh the instances of this group with its current
settings.
"""

from collections.abc import Iterable

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import GroupLaunchProperties
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.model.launch.launch_template_reference import LaunchTemplateReference
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._warmup_and_override_checks import overrides_without_image
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9530",
    source=USER_GUIDE + "instance-refresh-overview.html",
    evidence=Evidence.INFERRED,
    fix_removes_setting=True,
    needs="AutoScalingInstanceRefresh",
)
def skip_matching_unsupported(group: Group) -> Findings:
    refresh = group.instance_refresh
    if not refresh or not refresh.skip_matching.is_known(True):
        return
    if _has_requirements_override(group.launch):
        obstacle, remedy = "InstanceRequirements", "List instance types instead"
    elif template := _template_with_image_alias(group):
        obstacle = f"the resolve:ssm: image alias in {template.name}"
        remedy = "Take the image from an SSM-typed parameter instead"
    else:
        return
    default = "" if refresh.skip_matching.is_written else " by default"
    yield Finding(
        at=refresh.skip_matching,
        problem=f"has SkipMatching on{default}, which Auto Scaling does not support with {obstacle}, "
        "so its instance refresh is likely to fail",
        fix=f"{remedy}, or set SkipMatching to false and test whether that is enough",
    )


def _template_with_image_alias(group: Group) -> LaunchTemplate | None:
    """Return a launch template with a `resolve:ssm:` image that some instances certainly use."""
    launch = group.launch
    if launch.overrides.has_items is False:
        references: Iterable[LaunchTemplateReference | None] = [launch.main_reference]
    else:
        references = map(launch.reference_of, overrides_without_image(launch))
    targets = (reference.target for reference in references if reference)
    return next((target for target in targets if target and target.has_image_alias), None)


def _has_requirements_override(launch: GroupLaunchProperties) -> bool:
    """Ignore an override that also has an `InstanceType`, because another rule reports that conflict."""
    overrides = launch.overrides.each("InstanceRequirements")
    return any(one["InstanceRequirements"].is_map and one["InstanceType"].absent for one in overrides)
