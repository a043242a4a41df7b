"""The new template looks up a mapping entry that is missing for every stack.

If `Fn::FindInMap` looks up a missing entry, CloudFormation rejects the update with "Template error: Unable to
get mapping for...". The rule reports a lookup that fails for every stack that can be deployed from the old
template, or for the one stack that `--region` and `--parameters` describe. If the lookup fails for only some
stacks, the lookup is reported as the warning W9580 instead.

## Failing

The old version of the template:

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

The new version of the template:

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

```diff
   Versions:
-    us-east-1: {Wbe: "2"}
+    us-east-1: {Web: "2"}
 Resources:
```

## When to ignore it

Ignore this error when the new template is meant only for creating new stacks, and not for updating existing
stacks.
"""

from cfnlint_asg.cloudformation.diff.property_change import UpdateRejectionReason
from cfnlint_asg.model.change import RejectedUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "E9581",
    source="https://github.com/aws-quickstart/quickstart-tableau-server/issues/77",
    evidence=Evidence.REPORTED,
)
def mapping_entry_missing(update: RejectedUpdate) -> Findings:
    if update.reason_kind is UpdateRejectionReason.ENTRY and update.affects_all_stacks:
        yield Finding(
            at=update.at,
            problem=f"is in a stack that needs an entry that {update.mapping} lacks, so CloudFormation "
            "refuses the update",
            fix="Add the entry, or correct the keys",
        )
