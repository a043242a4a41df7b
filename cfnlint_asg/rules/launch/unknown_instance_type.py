"""The instance type does not exist.

AWS rejects an unknown instance type with "The specified instance type ... is not valid". cfn-lint already
checks the instance type of a launch template, so this rule checks launch configurations and the overrides of
a mixed instances policy.

AWS often adds instance families and larger sizes, so the rule reports an unknown instance type only if the
name cannot be a new type. Three kinds of name qualify: a name that lacks its dot (`t3micro`), the name of a
database or cache node type (`db.t3.micro`), and a known family with a size that is misspelt (`t3.mirco`) or
is smaller than the family's smallest size (`m5.micro`).

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - InstanceType: m6i.medium
```

## Passing

```diff
           Overrides:
-            - InstanceType: m6i.medium
+            - InstanceType: m6i.large
```

## When to ignore it

Ignore the finding if AWS has added this size to the instance family since this version of cfn-asg was
released.
"""

import re

from cfnlint_asg.model.ec2_instances.image_and_type_combinations import launches_of
from cfnlint_asg.model.ec2_instances.instance_types import architecture_of, is_listed
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SMALL_SIZES = ("nano", "micro", "small", "medium", "large", "xlarge")
_LARGE_SIZE = r"[0-9]+xlarge|metal.*"
_OTHER_SERVICES = ("db", "cache")


@rule(
    "W9990",
    source="https://github.com/aws/aws-cdk/issues/28459",
    evidence=Evidence.INFERRED,
    needs="InstanceType Overrides|AWS::AutoScaling::LaunchConfiguration",
)
def unknown_instance_type(group: Group) -> Findings:
    for launch in launches_of(group):
        chosen = launch.instance_type if group.launch.configuration else launch.override["InstanceType"]
        if chosen.text and not is_listed(chosen.text) and (fix := _fix_for(chosen.text.lower())):
            yield Finding(chosen, f"launches {chosen}, which is no EC2 instance type", fix)


def _fix_for(name: str) -> str | None:
    """Return the fix, or None for a placeholder and for a name that AWS may have added recently."""
    family, dot, size = name.partition(".")
    if family in _OTHER_SERVICES and is_listed(size):
        return f"Write {size}"
    if not dot:
        match = re.fullmatch(r"([a-z]+[0-9][a-z]*?)[-_, ]?([0-9]*x?large|nano|micro|small|medium)", name)
        return f"Write {match[1]}.{match[2]}" if match and is_listed(f"{match[1]}.{match[2]}") else None
    is_placeholder = not re.fullmatch(r"[a-z0-9. -]+", size)
    if is_placeholder or architecture_of(name) is None or re.fullmatch(_LARGE_SIZE, size):
        return None
    if size not in _SMALL_SIZES:
        return "Correct the size"
    smallest = next((known for known in _SMALL_SIZES if is_listed(f"{family}.{known}")), None)
    is_below = smallest is not None and _SMALL_SIZES.index(size) < _SMALL_SIZES.index(smallest)
    return f"Use {family}.{smallest}, the family's smallest, or another family" if is_below else None
