"""`WillReplace` is set on a group whose name does not change.

A replacing update creates the new group while the old group still exists, and two groups cannot have the same
name. CloudFormation creates the stack, but its first replacing update is expected to fail with
"CloudFormation cannot update a stack when a custom-named resource requires replacing". The known reports of
this error are about other resource types, and the rule infers that it also applies to groups.

The rule treats an `AutoScalingGroupName` as fixed if it consists only of literal text, mapping entries,
parameters with known values, and the stack's name, id, account or region. The rule does not report a group
name that uses anything else, such as a launch template's `LatestVersionNumber`. Nor does the rule report a
group name that uses a parameter which the launch template or launch configuration also uses, because the name
may then change whenever the launch settings change.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      AutoScalingGroupName: !Sub ${AWS::StackName}-web
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       MaxSize: "4"
-      AutoScalingGroupName: !Sub ${AWS::StackName}-web
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

Ignore this warning when every deployment changes the group's name, for example through a build number that
you pass as a parameter.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import names_in
from cfnlint_asg.cloudformation.values.deployment_inputs import DERIVED_FROM_REGION, PSEUDO_PARAMETERS
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.unknown_values import references_behind
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import LAUNCH_PROPERTIES
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE

_STACK_CONSTANTS = (*PSEUDO_PARAMETERS, *DERIVED_FROM_REGION)


@rule(
    "W9507",
    source=GROUP_PAGE,
    evidence=Evidence.INFERRED,
    fix_removes_setting=True,
    needs="WillReplace AutoScalingGroupName",
)
def will_replace_with_fixed_name(group: Group) -> Findings:
    if group.is_replaced_on_update and (name := _fixed_name(group)) is not None:
        shown = "a name that never changes" if name.text is None else f"the fixed name {name}"
        yield Finding(
            at=name,
            problem=f"sets WillReplace but has {shown}, so an update cannot create the new group "
            "beside the old one",
            fix="Remove AutoScalingGroupName, or make the launch template's version part of it; both "
            "replace the group of an existing stack",
        )


def _fixed_name(group: Group) -> Value | None:
    """Return `AutoScalingGroupName` if it certainly stays the same when the launch settings change."""
    properties = group.properties
    name = properties["AutoScalingGroupName"]
    used = group.scenario.inputs_used_by(lambda: properties["AutoScalingGroupName"])
    parameters = used.as_values.difference(_STACK_CONSTANTS)
    references = references_behind(name.data)
    if not name.present or name.text == "" or references is None or references.difference(_STACK_CONSTANTS):
        return None
    return None if parameters and parameters & _launch_inputs(group) else name


def _launch_inputs(group: Group) -> set[str]:
    """Return the names that the group's launch settings refer to, directly or through a resource."""
    direct = names_in([group.properties.data.get(key) for key in LAUNCH_PROPERTIES])
    sources = {*direct, *(source.name for source in (group.launch.source,) if source)}
    return direct | names_in([group.template.resources.get(name) for name in sources])
