"""An update terminates ECS hosts without draining them.

Auto Scaling does not tell ECS that it is about to terminate a host, so its tasks are cut off before others
take their place. A capacity provider's managed draining, which is on by default, or a termination hook
holds the instance until they have moved.

The rule applies to a group whose update policy replaces instances, and which has no termination hook. It
warns if the provider has `ManagedDraining: DISABLED`. If the scripts set `ECS_CLUSTER` and the template has
no provider, it advises, as I9965, unless the group is handed to another stack or to a custom resource.

## Failing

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
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Provider:
    Type: AWS::ECS::CapacityProvider
    Properties:
      AutoScalingGroupProvider:
        AutoScalingGroupArn: !Ref Web
        ManagedDraining: DISABLED
```

## Passing

```diff
         AutoScalingGroupArn: !Ref Web
-        ManagedDraining: DISABLED
+        ManagedDraining: ENABLED
```

## When to ignore it

When the tasks can be cut off, or something outside the template drains the hosts.
"""

from cfnlint_asg.model.boot.commands import mentions
from cfnlint_asg.model.exposure import is_handed_out
from cfnlint_asg.model.group import Group, is_launch_hook
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

SOURCE = "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/managed-instance-draining.html"


@rule(
    "W9965",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    graded=True,
    needs="UpdatePolicy AWS::ECS::CapacityProvider|~ecs",
)
def ecs_instances_not_drained(group: Group) -> Findings:
    providers = group.capacity_providers
    if not providers.at_most and not mentions(group, "ecs_cluster=", "[settings.ecs]", "initialize-ecsagent"):
        return
    from cfnlint_asg.model.mechanism import POLICY_KEYS, POLICY_NAMES, mechanism_of

    action = mechanism_of(group).action
    if not action.replaces_instances or not _lacks_termination_hook(group):
        return
    harm = f"so its {POLICY_NAMES[action]} terminates ECS hosts while their tasks still run"
    for provider in providers:
        draining = provider.properties["AutoScalingGroupProvider"]["ManagedDraining"]
        if draining.is_known("DISABLED"):
            problem = f"has neither managed draining from {provider.name} nor a termination hook, {harm}"
            yield Finding(draining, problem, "Set ManagedDraining to ENABLED")
    if providers.any() is False and not is_handed_out(group, group.name):
        yield Finding(
            at=group.update_policy[POLICY_KEYS[action]].key,
            problem=f"has neither a capacity provider nor a termination hook, {harm}",
            fix="Add a capacity provider, whose managed draining is on by default",
            is_milder=True,
        )


def _lacks_termination_hook(group: Group) -> bool:
    inline = group.inline_hooks.items()
    standalone = group.standalone_hooks.any(lambda hook: not is_launch_hook(hook.properties))
    return standalone is False and inline is not None and all(map(is_launch_hook, inline))
