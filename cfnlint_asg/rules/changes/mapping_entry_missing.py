"""The new version looks up an entry that its mapping lacks, in every stack.

CloudFormation refuses the update with "Template error: Unable to get mapping for...". The rule reports a
lookup that fails for every stack of the old version, or for the one that `--region` and `--parameters`
describe. If only some stacks are refused, that is W9580.

## Failing

Before:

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

After:

```yaml
Mappings:
  Versions:
    us-east-1: {Wbe: "2"}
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
   Versions:
-    us-east-1: {Wbe: "2"}
+    us-east-1: {Web: "2"}
 Resources:
```

## When to ignore it

When the new version is meant for new stacks only.
"""

from cfnlint_asg.cloudformation.diff.difference import Obstruction
from cfnlint_asg.model.change import RefusedUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_REPORT = "https://github.com/aws-quickstart/quickstart-tableau-server/issues/77"


@rule("E9581", source=_REPORT, evidence=Evidence.REPORTED)
def mapping_entry_missing(update: RefusedUpdate) -> Findings:
    if update.obstruction is Obstruction.ENTRY and update.is_total:
        yield Finding(
            at=update.at,
            problem=f"is in a stack that needs an entry that {update.mapping} lacks, so CloudFormation "
            "refuses the update",
            fix="Add the entry, or correct the keys",
        )
