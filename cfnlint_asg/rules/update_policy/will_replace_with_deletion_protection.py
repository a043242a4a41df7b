"""`WillReplace` is set on a group that is protected from deletion.

A replacing update ends by deleting the old group. Two settings can block the deletion, and the old instances
then keep running:

- `NewInstancesProtectedFromScaleIn: true`. Users report that the deletion hangs until the scale-in protection
  is removed.
- `DeletionProtection: prevent-all-deletion`. AWS documents that such a group cannot be deleted, and the rule
  infers that the cleanup phase of the update fails.

A protected group is not reported if it has `UpdateReplacePolicy: Retain`, because CloudFormation then does
not try to delete the old group.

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
      NewInstancesProtectedFromScaleIn: true
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       MaxSize: "4"
-      NewInstancesProtectedFromScaleIn: true
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
```

## When to ignore it

Ignore this rule when something removes the scale-in protection from the old instances. For example, ECS
managed termination protection may remove it, or each instance may remove its own protection when it becomes
idle.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "I9508",
    source="https://github.com/aws/aws-cdk/issues/18179",
    evidence=Evidence.REPORTED,
    fix_removes_setting=True,
    needs="WillReplace NewInstancesProtectedFromScaleIn|DeletionProtection",
)
def will_replace_with_deletion_protection(group: Group) -> Findings:
    if not group.is_replaced_on_update or group.is_retained("UpdateReplacePolicy") is not False:
        return
    if group.protects_instances.is_known(True):
        yield Finding(
            at=group.protects_instances,
            problem="sets WillReplace and protects its instances from scale-in, so deleting the old group "
            "can hang after an update",
            fix="Have something lift the protection from the old instances, or turn it off",
        )
    if matching_name(protection := group.properties["DeletionProtection"], "prevent-all-deletion"):
        refresh = " or an instance refresh" * group.launch.can_be_refreshed
        yield Finding(
            at=protection,
            problem="sets WillReplace and a DeletionProtection of prevent-all-deletion, so an update "
            "cannot delete the old group",
            fix=f"Use a rolling update{refresh} instead, or set DeletionProtection to none",
        )
