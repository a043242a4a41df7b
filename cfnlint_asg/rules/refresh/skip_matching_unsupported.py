"""Skip matching is on for a group that does not support it.

CloudFormation turns `SkipMatching` on by default, unlike the API. Auto Scaling does not support it with:

- an `ImageId` of `resolve:ssm:...`, without braces, which EC2 looks up at each launch;
- `InstanceRequirements` in a mixed instances policy.

Both limits are documented for the API; that they fail a CloudFormation update is inferred. The API also
refuses a desired configuration in both cases, and AWS does not say whether CloudFormation sends one. So
`SkipMatching: false` quiets this rule but may not be enough: try it on a test stack.

`{{resolve:ssm:...}}` and a parameter of type `AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>` are fine,
since EC2 receives a plain image id. The rule is also quiet about an alias that every override replaces, with
an image or a launch template of its own.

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

When you have seen CloudFormation refresh this group as it is.
"""

from collections.abc import Iterable

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.references import TemplateReference
from cfnlint_asg.model.launch.settings import Launch
from cfnlint_asg.model.launch.sources import LaunchTemplate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._shared import overrides_without_image
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9530",
    source=USER_GUIDE + "instance-refresh-overview.html",
    evidence=Evidence.INFERRED,
    fix_takes_away=True,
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
    """A launch template whose `resolve:ssm:` image some instances certainly launch from."""
    launch = group.launch
    if launch.overrides.has_items is False:
        references: Iterable[TemplateReference | None] = [launch.main_reference]
    else:
        references = map(launch.reference_of, overrides_without_image(launch))
    targets = (reference.target for reference in references if reference)
    return next((target for target in targets if target and target.has_image_alias), None)


def _has_requirements_override(launch: Launch) -> bool:
    """One that has an `InstanceType` as well is a fault of its own, and may be meant as either."""
    overrides = launch.overrides.each("InstanceRequirements")
    return any(one["InstanceRequirements"].is_map and one["InstanceType"].absent for one in overrides)
