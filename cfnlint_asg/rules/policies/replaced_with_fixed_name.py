"""`WillReplace` is set on a group whose name does not change.

A replacing update creates the new group while the old one still exists, and two groups cannot share a name.
The stack is created, and its first replacing update is expected to fail with "CloudFormation cannot update
a stack when a custom-named resource requires replacing". That is inferred: the reports of this error
concern other resource types.

A name counts as fixed when it is made of literal text, mappings, the stack's name, id, account or region,
and parameters whose value is known. The rule is quiet when the name uses anything else, such as a launch
template's `LatestVersionNumber`, or a parameter that the launch template or launch configuration also
reads.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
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

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## When to ignore it

When every deployment changes the name, for example through a build number that you pass as a parameter.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.naming import fixed_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule("W9507", source=GROUP_PAGE, evidence=Evidence.INFERRED)
def replaced_with_fixed_name(group: Group) -> Findings:
    if group.is_replaced_on_update and (name := fixed_name(group)) is not None:
        shown = "a name that never changes" if name.text is None else f"the fixed name {name}"
        yield Finding(
            at=name,
            problem=f"sets WillReplace but has {shown}, so an update cannot create the new group "
            "beside the old one",
            fix="Remove AutoScalingGroupName, or make the launch template's version part of it",
        )
