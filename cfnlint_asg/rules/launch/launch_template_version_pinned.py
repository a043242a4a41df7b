"""The group does not use the latest version of a launch template in the same stack.

Each edit of an `AWS::EC2::LaunchTemplate` creates a new version. If the group names a fixed version number,
the edit does not change the group. The stack update succeeds, no update policy runs, and even new instances
launch from the old version.

`DefaultVersionNumber` has the same effect as a fixed number, because CloudFormation cannot change a launch
template's default version. The group also misses edits if it launches from one launch template but takes its
version number from an attribute of a second launch template, because that number changes only when the second
one is edited. AWS documents the version attributes, and the rule infers their effect on the group.

The rule reports nothing if the launch template is defined outside the stack, or if the version comes from a
parameter or from a resource that is not a launch template. In those cases something outside the template
chooses the version.

If the group has no rolling update, replacing update or instance refresh policy, the finding is lowered to the
suggestion I9561. CloudFormation has not been asked to roll out edits to such a group, and another tool often
moves the group to a new version.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: "1"
```

## Passing

```diff
         LaunchTemplateId: !Ref Launch
-        Version: "1"
+        Version: !GetAtt Launch.LatestVersionNumber
```

## When to ignore it

Ignore the finding if you deliberately create a launch template version in one deployment and move the group
to that version in another.

Fixing the finding can replace instances. The fix, `LatestVersionNumber`, moves the group to the latest
version of the launch template, which starts the group's update policy if the launch template was ever edited.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueOrigin
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.model.launch.launch_template_reference import LaunchTemplateReference
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._fix_wording import varies_independently
from cfnlint_asg.rules.sources import TEMPLATE_SPECIFICATION_PAGE


@rule(
    "W9561",
    source=TEMPLATE_SPECIFICATION_PAGE,
    evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="AWS::EC2::LaunchTemplate",
)
def launch_template_version_pinned(group: Group) -> Findings:
    for reference in group.launch.references():
        if reference.is_pinned and not _is_parameter(reference.version) and (target := reference.target):
            version, owner = reference.version, reference.version_owner
            if group.template.is_copied(target.name):
                continue  # a fixed number is the normal way to promote a version from another stack
            if owner is None:
                pinned = f"is pinned to version {version} of {target.name}"
            elif owner is target:
                pinned = f"uses the default version of {target.name}, which CloudFormation never moves"
            else:
                pinned = f"launches from {target.name} but takes its version number from {owner.name}"
            yield Finding(
                at=version,
                problem=f"{pinned}, so an edit of {target.name} reaches neither running nor new instances",
                fix=_fix(reference, target),
                is_less_severe=not _has_update_policy(group),
            )


def _has_update_policy(group: Group) -> bool:
    return (
        group.rolling_settings.present or group.refresh_settings.present or group.will_replace.is_known(True)
    )


def _is_parameter(version: Value) -> bool:
    return version.origin in (ValueOrigin.PARAMETER, ValueOrigin.PARAMETER_DEFAULT)


def _fix(reference: LaunchTemplateReference, target: LaunchTemplate) -> str:
    latest = f"!GetAtt {target.name}.LatestVersionNumber"
    given = reference.settings["LaunchTemplateId"]
    if given.absent:
        given = reference.settings["LaunchTemplateName"]
    # If one parameter gives both the launch template's name and the reference, they match for every value.
    shares_parameter = given.source and given.source == target.properties["LaunchTemplateName"].source
    if varies_independently(given, reference.version) and (given.conditions or not shares_parameter):
        return f"Choose Version as the launch template is chosen, with Fn::If, and give this case {latest}"
    return f"Use {latest}"
