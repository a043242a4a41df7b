"""Capacity is lowered while instances are protected from scale-in.

Auto Scaling does not terminate an instance that has scale-in protection in order to reach a lower capacity.
Users report that the stack update then keeps waiting. Turning off `NewInstancesProtectedFromScaleIn` does not
remove the protection from instances that are already running.

## Failing

The old version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      DesiredCapacity: "4"
      NewInstancesProtectedFromScaleIn: true
```

The new version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      DesiredCapacity: "2"
      NewInstancesProtectedFromScaleIn: true
```

## Passing

Keep the old capacity until you have removed the scale-in protection from the surplus instances:

```diff
-      DesiredCapacity: "2"
+      DesiredCapacity: "4"
       NewInstancesProtectedFromScaleIn: true
```

## When to ignore it

Ignore this warning when something removes the scale-in protection in time, as ECS does for an instance that
runs no tasks.
"""

from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "W9597",
    source="https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/692",
    evidence=Evidence.REPORTED,
)
def capacity_lowered_with_protected_instances(change: Change) -> Findings:
    old, new = change.resize or (0, 0)
    if new < old and change.before.protects_instances.is_known(True):
        after = change.after
        yield Finding(
            at=after.desired_capacity if after.desired_capacity.present else after.max_size,
            problem=f"shrinks from {old} to {new} while its instances are protected from scale-in, so "
            "the update can hang",
            fix=f"First lift the protection of {old - new} of them with aws autoscaling "
            "set-instance-protection",
        )
