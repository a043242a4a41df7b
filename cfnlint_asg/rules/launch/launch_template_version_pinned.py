"""The group's version does not follow a launch template of the same stack.

Each edit of an `AWS::EC2::LaunchTemplate` adds a version. A group that names a fixed number does not change
with it, so the update succeeds, no update policy runs, and even new instances launch from the old version.
`DefaultVersionNumber` does the same, because CloudFormation cannot move the default. So does a version
attribute of a different launch template, which moves only when that one is edited. AWS documents the
attributes; the effect is inferred from them.

The rule is quiet when the launch template is defined elsewhere, and when the version comes from a parameter
or another kind of resource: then something outside the template chooses it.

A group with no rolling, replacing or refresh policy has not asked CloudFormation to roll edits out, and
another tool often moves it to a new version. That is the milder case.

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

When you publish a version in one deployment and move the group to it in another, on purpose. The fix moves
the group to the latest version, so it starts the update policy if the launch template was ever edited.
"""

from cfnlint_asg.cloudformation.values.value import Origin, Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.references import TemplateReference
from cfnlint_asg.model.launch.sources import LaunchTemplate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._remedies import is_chosen_apart
from cfnlint_asg.rules.sources import TEMPLATE_SPECIFICATION_PAGE


@rule(
    "W9561",
    source=TEMPLATE_SPECIFICATION_PAGE,
    evidence=Evidence.INFERRED,
    graded=True,
    needs="AWS::EC2::LaunchTemplate",
)
def launch_template_version_pinned(group: Group) -> Findings:
    for reference in group.launch.references():
        if reference.is_pinned and not _is_parameter(reference.version) and (target := reference.target):
            version, owner = reference.version, reference.version_owner
            if group.template.is_borrowed(target.name):
                continue  # between stacks, that is how a version is promoted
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
                is_milder=not _asks_for_rollouts(group),
            )


def _asks_for_rollouts(group: Group) -> bool:
    return (
        group.rolling_settings.present or group.refresh_settings.present or group.will_replace.is_known(True)
    )


def _is_parameter(version: Value) -> bool:
    return version.origin in (Origin.PARAMETER, Origin.PARAMETER_DEFAULT)


def _fix(reference: TemplateReference, target: LaunchTemplate) -> str:
    latest = f"!GetAtt {target.name}.LatestVersionNumber"
    given = reference.settings["LaunchTemplateId"]
    if given.absent:
        given = reference.settings["LaunchTemplateName"]
    # A parameter that names the launch template itself leads to it whatever its value.
    follows = given.source and given.source == target.properties["LaunchTemplateName"].source
    if is_chosen_apart(given, reference.version) and (given.conditions or not follows):
        return f"Choose Version as the launch template is chosen, with Fn::If, and give this case {latest}"
    return f"Use {latest}"
