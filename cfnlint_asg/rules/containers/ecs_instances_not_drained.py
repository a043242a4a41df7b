"""An update terminates ECS container instances without draining them.

Auto Scaling does not notify ECS before it terminates a container instance, so the instance's tasks are
stopped before other tasks replace them. Two features keep the instance running until its tasks have moved: a
termination lifecycle hook, and the managed draining of a capacity provider, which is on by default.

The rule applies to a group whose update policy replaces instances, and which has no termination lifecycle
hook. The finding is a warning if the group's capacity provider has `ManagedDraining: DISABLED`. If the
scripts set `ECS_CLUSTER` and the template has no capacity provider, the finding is the suggestion I9965. The
rule does not make that suggestion if the group is passed to another stack or to a custom resource, because
either may set up the draining.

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

Ignore the finding if the ECS tasks may be stopped abruptly, or if something outside the template drains the
container instances.
"""

from cfnlint_asg.model.boot.script_command_search import documents_containing
from cfnlint_asg.model.effective_update_policy import POLICY_KEYS, POLICY_NAMES, update_mechanism_of
from cfnlint_asg.model.external_reference_detection import may_be_used_externally
from cfnlint_asg.model.group import Group, is_launch_hook
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

SOURCE = "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/managed-instance-draining.html"

_CLUSTER_SETTINGS = ("ecs_cluster=", "[settings.ecs]", "initialize-ecsagent")


@rule(
    "W9965",
    source=SOURCE,
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    needs="UpdatePolicy AWS::ECS::CapacityProvider|~ecs",
)
def ecs_instances_not_drained(group: Group) -> Findings:
    providers = group.capacity_providers
    if not providers.possible_count and not documents_containing(group, *_CLUSTER_SETTINGS):
        return
    action = update_mechanism_of(group).action
    if not action.replaces_instances or not _lacks_termination_hook(group):
        return
    consequence = f"so its {POLICY_NAMES[action]} terminates ECS hosts while their tasks still run"
    for provider in providers:
        draining = provider.properties["AutoScalingGroupProvider"]["ManagedDraining"]
        if draining.is_known("DISABLED"):
            problem = (
                f"has neither managed draining from {provider.name} nor a termination hook, {consequence}"
            )
            yield Finding(draining, problem, "Set ManagedDraining to ENABLED")
    if providers.any() is False and not may_be_used_externally(group, group.name):
        yield Finding(
            at=group.update_policy[POLICY_KEYS[action]].key,
            problem=f"has neither a capacity provider nor a termination hook, {consequence}",
            fix="Add a capacity provider, whose managed draining is on by default",
            is_less_severe=True,
        )


def _lacks_termination_hook(group: Group) -> bool:
    inline = group.inline_hooks.items()
    standalone = group.standalone_hooks.any(lambda hook: not is_launch_hook(hook.properties))
    return standalone is False and inline is not None and all(map(is_launch_hook, inline))
