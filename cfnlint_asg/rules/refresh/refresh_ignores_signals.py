"""The group's creation waits for signals, but its instance refresh ignores them.

A `CreationPolicy` shows that the group's instances are not ready until they run `cfn-signal`. An instance
refresh ignores `cfn-signal`. The refresh continues as soon as a new instance has passed the group's health
checks and finished its warmup. If the group has only EC2 status checks, an instance whose bootstrap failed
counts as healthy, and the refresh goes on to replace the working instances.

For an instance refresh, AWS recommends a launch lifecycle hook in place of a signal. Each instance completes
the hook with `aws autoscaling complete-lifecycle-action`. Keep the `cfn-signal` call as well, because the
creation of the group still waits for it.

The rule reports nothing if the instance refresh has another way to tell whether new instances work: a launch
lifecycle hook, `ELB` or `VPC_LATTICE` health checks, or an alarm on the refresh. A warmup time does not
prevent the finding, because the warmup ends whether or not the application has started.

A launch hook that nothing completes does not show that an instance is ready. This rule still reports nothing
for a group with such a hook, because [W9579](W9579.md) reports the hook.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    UpdatePolicy:
      AutoScalingInstanceRefresh:
        Strategy: Rolling
        Preferences:
          InstanceWarmup: 300
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
+      LifecycleHookSpecificationList:
+        - LifecycleHookName: ready
+          LifecycleTransition: autoscaling:EC2_INSTANCE_LAUNCHING
+          HeartbeatTimeout: 900
```

## When to ignore it

Ignore this warning when something outside the template checks that new instances are ready, such as a
lifecycle hook from another stack, a custom health check or an EC2 application status check.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.refresh._warmup_and_override_checks import relies_on_warmup
from cfnlint_asg.rules.sources import INSTANCE_REFRESH_PAGE


@rule(
    "W9527",
    source=INSTANCE_REFRESH_PAGE + "-readiness",
    evidence=Evidence.DOCUMENTED,
    needs="AutoScalingInstanceRefresh CreationPolicy",
)
def refresh_ignores_signals(group: Group) -> Findings:
    refresh = group.instance_refresh
    if refresh and group.creation.expects_signals and relies_on_warmup(group, refresh):
        yield Finding(
            at=refresh.settings.key,
            problem="waits for a signal at creation, but its instance refresh ignores signals, "
            "so instances that fail to bootstrap still replace working ones",
            fix="Keep the signal for creation, and add a launch lifecycle hook that each instance completes "
            "when ready, load balancer health checks or an alarm",
        )
