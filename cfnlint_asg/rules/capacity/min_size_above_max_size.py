"""`MinSize` is above `MaxSize`.

Auto Scaling rejects a group whose `MinSize` is greater than its `MaxSize`. From version 1.48.0, cfn-lint's
own rule E3706 compares sizes that are written as literal values, and this rule does not repeat those
findings. This rule also compares sizes that come from parameters, mappings and other functions.

## Failing

```yaml
Mappings:
  Sizes:
    Web: {Min: "6"}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: !FindInMap [Sizes, Web, Min]
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
   Sizes:
-    Web: {Min: "6"}
+    Web: {Min: "2"}
 Resources:
```

## When to ignore it

If this error depends on the default value of a parameter, it is reported as the warning W9551. Ignore that
warning when your deployment tool always overrides the default.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule(
    "E9551", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED, defers_to_cfn_lint=True, needs="MinSize MaxSize"
)
def min_size_above_max_size(group: Group) -> Findings:
    least, most = group.min_size, group.max_size
    if least > most:
        yield Finding(
            at=most,  # the same place as cfn-lint's E3706, which also sees values that a transform inlines
            problem=f"has a MinSize of {least}, above its MaxSize of {most}, so AWS rejects the group",
            fix=f"Raise MaxSize to at least {least} or lower MinSize to at most {most}",
        )
