"""`MinSize` is above `MaxSize`.

Auto Scaling refuses a group whose limits cross. cfn-lint's own E3706, from release 1.48.0, compares sizes
that are written in place, and where it reports them this rule stays quiet. This rule also compares the sizes
that come from parameters, mappings and other functions.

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

Ignore the twin, W9551, when your deployment tool always overrides the default that it names.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE


@rule("E9551", source=GROUP_PAGE, evidence=Evidence.DOCUMENTED, defers_to_host=True, needs="MinSize MaxSize")
def min_size_above_max_size(group: Group) -> Findings:
    least, most = group.min_size, group.max_size
    if least > most:
        yield Finding(
            at=most,  # where E3706 points, which sees through a transform's inlined values
            problem=f"has a MinSize of {least}, above its MaxSize of {most}, so AWS rejects the group",
            fix=f"Raise MaxSize to at least {least} or lower MinSize to at most {most}",
        )
