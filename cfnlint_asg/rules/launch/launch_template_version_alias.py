"""A launch template version is `$Latest` or `$Default`.

The Auto Scaling API takes both, but CloudFormation fails with "CloudFormation does not support using $Latest
or $Default for LaunchTemplate version". This holds on the group, in a mixed instances policy and in each of
its overrides.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData: {ImageId: ami-0123456789abcdef0, InstanceType: m6i.large}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: $Latest
```

## Passing

```diff
         LaunchTemplateId: !Ref Launch
-        Version: $Latest
+        Version: !GetAtt Launch.LatestVersionNumber
```

## When to ignore it

Ignore the twin, W9560, when your deployment tool always supplies a version number.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_SPECIFICATION_PAGE


@rule("E9560", source=TEMPLATE_SPECIFICATION_PAGE, evidence=Evidence.DOCUMENTED, needs="Version")
def launch_template_version_alias(group: Group) -> Findings:
    for reference in group.launch.references():
        if reference.version.text in ("$Latest", "$Default"):
            target = reference.target
            yield Finding(
                at=reference.version,
                problem=f"uses launch template version {reference.version}, which CloudFormation rejects",
                fix=f"Use !GetAtt {target.name}.LatestVersionNumber"
                if target and not group.template.is_borrowed(target.name)
                else "Use a version number",
            )
