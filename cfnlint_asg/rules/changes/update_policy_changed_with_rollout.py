"""The update policy changes in the same update that replaces instances.

The update obeys the new policy, but a rollback obeys the policy of the template that it returns to. If that
one had none, a rollback replaces nothing, and the instances that were already replaced keep the failed
configuration. AWS advises changing the policy in an update of its own.

## Failing

Before:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

After:

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "2"}
```

## Passing

The policy alone, with the new version in the next update:

```diff
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
-      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "2"}
+      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## When to ignore it

When the old policy is good enough for a rollback.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change
from cfnlint_asg.model.mechanism import POLICY_NAMES, mechanism_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import UPDATE_POLICY_PAGE


@rule("W9593", source=UPDATE_POLICY_PAGE, evidence=Evidence.DOCUMENTED)
def update_policy_changed_with_rollout(change: Change) -> Findings:
    if not change.update_policy or not change.action.replaces_instances or change.renames_group:
        return
    old = mechanism_of(change.before)
    if old.action is change.action and not change.retunes_policy:
        return
    effect = f"obeys the old {POLICY_NAMES.get(old.action, 'policy')}"
    if old.action is Action.NOT_ROLLED_OUT:
        effect = "has no policy to obey"
    yield Finding(
        at=change.after.update_policy.key,
        problem="changes its update policy in the same update that replaces instances, so a rollback "
        f"{effect}",
        fix="Deploy the policy first, in an update of its own",
    )
