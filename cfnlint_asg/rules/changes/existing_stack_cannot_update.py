"""Some stacks that were deployed from the old template cannot be updated to the new template.

CloudFormation checks parameter values, `Rules`, mapping lookups and references before it changes any
resource. CloudFormation rejects the update of an existing stack if the new version of the template does any
of the following:

- The new template removes the stack's region, or another key, from a mapping that a resource or output reads.
- The new template refers to a resource whose `Condition` is false in that stack.
- The new template has a basic mistake that the old template does not have, such as an undeclared name, a
  malformed function, an unknown key next to `Properties`, or a map where a list is required.
- The new template changes the `Type` of a resource, or needs a second resource with the same fixed name as an
  existing resource.
- The new template no longer allows the value that the stack has for a parameter, and that parameter affects
  the Auto Scaling group.
- The new template has an assertion in `Rules` that the stack's parameter values fail.

When the new template rejects a stack's current parameter values, whoever deploys the stack has to choose
other values. `cfn-asg plan` does not know those values, so it cannot tell what happens to the stack's
instances.

The rule reports a change to a parameter's `AllowedPattern` only if the new pattern rejects a value that
appears in the template.

This rule reports a missing mapping entry only if some stacks do not need the entry. A mapping lookup that
fails for every stack is reported as the error E9581 instead.

## Failing

The old version of the template:

```yaml
Mappings:
  Versions:
    us-east-1: {Web: "1"}
    eu-west-1: {Web: "3"}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: !FindInMap [Versions, !Ref AWS::Region, Web]
```

The new version of the template:

```yaml
Mappings:
  Versions:
    us-east-1: {Web: "1"}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: !FindInMap [Versions, !Ref AWS::Region, Web]
```

## Passing

```diff
     us-east-1: {Web: "1"}
+    eu-west-1: {Web: "3"}
 Resources:
```

## When to ignore it

Ignore this warning when none of your stacks has the region or parameter values that the new template rejects.
Pass `--region` and `--parameters` to make the plan consider only your stack.
"""

from cfnlint_asg.cloudformation.diff.property_change import UpdateRejectionReason
from cfnlint_asg.cloudformation.safe_quoting import quoted_name
from cfnlint_asg.model.change import RejectedUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "W9580",
    source="https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/rules-section-structure.html",
    evidence=Evidence.DOCUMENTED,
)
def existing_stack_cannot_update(update: RejectedUpdate) -> Findings:
    name = _as_written(str(update.at.path[1])) if update.at.path[1:] else ""
    # Linking turns the AllowedValues of a nested stack's parameter into an assertion in Rules.
    if update.reason_kind is UpdateRejectionReason.VALUE and update.at.path[0] == "Rules":
        cause = (
            f"is deployed with a nested stack whose parameter {name} "
            "does not admit a value that its parent passes"
        )
        fix = "Pass one of its AllowedValues, or add the value to them"
    elif update.reason_kind is UpdateRejectionReason.VALUE:
        cause = f"depends on parameter {name}, which no longer admits a value that a stack may have"
        fix = "Keep that value, or give such a stack a new one"
    elif update.reason_kind is UpdateRejectionReason.ASSERTION:
        cause = f"may be in a stack whose values now fail the rule {name}"
        fix = "Relax the rule, or give such a stack new values"
    elif update.reason_kind is UpdateRejectionReason.REFERENCE:
        cause = f"is in a stack that refers to {_as_written(update.name)} where that no longer exists"
        fix = "Remove the reference, or put it under the same condition"
    elif update.reason_kind is UpdateRejectionReason.FAULT and update.name:
        cause = f"is in a stack in which {update.name}"
        fix = "Correct the template, and run cfn-lint to find other mistakes"
    elif update.reason_kind is UpdateRejectionReason.ENTRY and not update.affects_all_stacks:
        cause = f"is in a stack that needs an entry that {update.mapping} lacks"
        fix = "Add the entry, unless no stack needs it"
    else:
        return
    yield Finding(update.at, f"{cause}, so CloudFormation refuses to update such a stack", fix)


def _as_written(name: str) -> str:
    """Return the name without the stack prefix that linking adds. The finding already points to that file."""
    return quoted_name(name.rpartition("/")[2])
