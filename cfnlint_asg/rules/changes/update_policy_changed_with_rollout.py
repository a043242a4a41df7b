"""The update policy changes in the same update that replaces instances.

A stack update follows the new update policy, but a rollback follows the update policy of the old template. If
the old template has no update policy, a rollback replaces no instances, and the instances that were already
replaced keep the failed configuration. AWS advises changing the update policy in a separate update.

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
```

The new version of the template:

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

Add only the update policy in this update, and change the launch template version in the next update:

```diff
       VPCZoneIdentifier: [subnet-0123456789abcdef0]
-      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "2"}
+      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## When to ignore it

Ignore this warning when the old update policy is good enough for a rollback.
"""

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change
from cfnlint_asg.model.effective_update_policy import POLICY_NAMES, update_mechanism_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import UPDATE_POLICY_PAGE


@rule("W9593", source=UPDATE_POLICY_PAGE, evidence=Evidence.DOCUMENTED)
def update_policy_changed_with_rollout(change: Change) -> Findings:
    if not change.update_policy or not change.action.replaces_instances or change.renames_group:
        return
    old = update_mechanism_of(change.before)
    if old.action is change.action and not change.changes_policy_settings:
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
