"""A stack that the old version allows can no longer be updated.

CloudFormation checks parameter values, `Rules`, lookups and references before it touches a resource. A
stack that was deployed with the old version is refused when the new one:

- drops the stack's region, or another key, from a mapping that any resource or output reads;
- refers to a resource whose `Condition` is false there;
- has a plain mistake that the old version does not have, such as a name that is not declared, a malformed
  function, a key beside `Properties`, or a map in the place of a list;
- changes the `Type` of a resource, or needs a second resource with the fixed name of an existing one;
- no longer admits the stack's value of a parameter that reaches the group;
- has an assertion in `Rules` that the stack's values fail.

The deployer then has to choose other values, so the plan cannot tell what becomes of the instances. A
changed `AllowedPattern` is reported only if it refuses a value that the template names. A lookup that fails
for every stack is E9581.

## Failing

Before:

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

After:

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

Deployed over the same old version:

```diff
     us-east-1: {Web: "1"}
+    eu-west-1: {Web: "3"}
+    eu-west-2: {Web: "1"}
 Resources:
```

## When to ignore it

When no stack has such values. With `--region` and `--parameters`, the plan judges your stack alone.
"""

from cfnlint_asg.cloudformation.diff.difference import Obstruction
from cfnlint_asg.cloudformation.text import quoted_name
from cfnlint_asg.model.change import RefusedUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = "https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/rules-section-structure.html"


@rule("W9580", source=_SOURCE, evidence=Evidence.DOCUMENTED)
def existing_stack_cannot_update(update: RefusedUpdate) -> Findings:
    name = _as_written(str(update.at.path[1])) if update.at.path[1:] else ""
    if update.obstruction is Obstruction.VALUE and update.at.path[0] == "Rules":  # see `limit_on`
        cause = (
            f"is deployed with a nested stack whose parameter {name} "
            "does not admit a value that its parent passes"
        )
        fix = "Pass one of its AllowedValues, or add the value to them"
    elif update.obstruction is Obstruction.VALUE:
        cause = f"depends on parameter {name}, which no longer admits a value that a stack may have"
        fix = "Keep that value, or give such a stack a new one"
    elif update.obstruction is Obstruction.ASSERTION:
        cause = f"may be in a stack whose values now fail the rule {name}"
        fix = "Relax the rule, or give such a stack new values"
    elif update.obstruction is Obstruction.REFERENCE:
        cause = f"is in a stack that refers to {_as_written(update.name)} where that no longer exists"
        fix = "Remove the reference, or put it under the same condition"
    elif update.obstruction is Obstruction.FAULT and update.name:
        cause = f"is in a stack in which {update.name}"
        fix = "Correct the template, and run cfn-lint to find other mistakes"
    elif update.obstruction is Obstruction.ENTRY and not update.is_total:
        cause = f"is in a stack that needs an entry that {update.mapping} lacks"
        fix = "Add the entry, unless no stack needs it"
    else:
        return
    yield Finding(update.at, f"{cause}, so CloudFormation refuses to update such a stack", fix)


def _as_written(name: str) -> str:
    """Without the key of its stack, which linking puts before it. The finding points at that stack's file."""
    return quoted_name(name.rpartition("/")[2])
