"""A launch template version is `$Latest` or `$Default`.

The Auto Scaling API accepts both aliases, but CloudFormation fails with "CloudFormation does not support
using $Latest or $Default for LaunchTemplate version". The restriction applies to the group's
`LaunchTemplate`, to the launch template of a mixed instances policy, and to each override of that policy.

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

Ignore the warning W9560, which reports an alias in a parameter's default, if your deployment tool always
supplies a version number for that parameter.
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
                if target and not group.template.is_copied(target.name)
                else "Use a version number",
            )
