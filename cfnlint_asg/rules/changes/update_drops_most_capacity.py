"""The update shrinks a group to zero, or to less than half of its current size.

An update can set the size of a group in three ways, no matter how far the group has scaled out:

- A group that is replaced, because of `WillReplace` or a new name, starts at `DesiredCapacity`, or at
  `MinSize` if that is not set.
- A declared `DesiredCapacity` is applied again, unless `IgnoreUnmodifiedGroupSizeProperties` prevents that.
- A lower `MaxSize` terminates the instances above the new maximum.

If you give the group's current size with `--capacity` or `--groups`, the rule reports an update that leaves
less than half of that size. Without the current size, the rule reports only an update to a size of 0, and
only if the old template gives the group instances or has something that scales the group out.

The rule does not report the replacement of a group if a `DeletionPolicy` or `UpdateReplacePolicy` retains the
old group, because the old instances then keep running.

## Failing

The old version of the template:

```yaml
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
        Version: "1"
```

The new version of the template:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate: {WillReplace: true}
    Properties:
      MinSize: "0"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: lt-0123456789abcdef0
        Version: "2"
```

## Passing

```diff
     UpdatePolicy:
-      AutoScalingReplacingUpdate: {WillReplace: true}
+      AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M}
     Properties:
```

## When to ignore it

Ignore this warning when you intend to shrink or stop the group, or when the group's work can wait until the
group has scaled out again.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change, retaining_policy
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.changes._replacement_cause_and_fix import how_to_keep_group
from cfnlint_asg.rules.sources import LOST_CAPACITY_REPORT


@rule("W9583", source=LOST_CAPACITY_REPORT, evidence=Evidence.REPORTED)
def update_drops_most_capacity(change: Change) -> Findings:
    after, is_new = change.after, change.action is Action.REPLACE_GROUP
    if is_new:
        size = None if retaining_policy(change.before, after) else after.starting_capacity.integer
    else:
        size = change.sizes.updated if change.properties and change.keeps_group else None
    if size is None or size < 0 or not (former := _far_larger_size(change, size)):
        return
    if is_new:
        at = after.starting_capacity
        problem = f"is replaced by a group that starts at its {at.name} of {size}, from {former}"
        fix = f"{how_to_keep_group(change)}, or raise {at.name} for this update"
    else:
        at = after.max_size if after.max_size.is_known(size) else after.desired_capacity
        problem = f"is taken to its {at.name} of {size} by this update, from {former}"
        fix = (
            "Raise MaxSize"
            if at.name == "MaxSize"
            else "Leave DesiredCapacity out, which keeps the live size"
        )
    yield Finding(at, problem, fix)


def _far_larger_size(change: Change, size: int) -> str | None:
    """Describe the group's size before the update, if it is much larger than `size`."""
    live, old, before = change.sizes.live, change.sizes.old, change.before
    if live is not None:
        return f"a live size of {live}" if 2 * size < live else None
    if size or before.max_size.is_known(0):
        return None
    if old:
        return f"{old}"
    scaler = before.scaled_out_by
    return f"wherever {scaler.name} has scaled it" if scaler else None
