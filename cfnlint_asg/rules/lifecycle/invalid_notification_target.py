"""Auto Scaling cannot send messages to the target of a lifecycle hook or a notification.

Auto Scaling sends a test message to the target when it creates a lifecycle hook or a notification. The
authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw deployments fail for each of
these targets:

- A hook's `NotificationTargetARN` that is not an ARN. Note that `Ref` does not return an ARN for a queue or a
  function: it returns the queue's URL or the function's name.
- A FIFO queue as the target of a hook.
- An SNS topic in another region, either for a hook or in `NotificationConfigurations`. As the group's region,
  the rule uses the region that you check the template for, or otherwise the region of the group's
  Availability Zones.

These notification targets are reported as the warning W9576, because no failed deployment is known:

- A FIFO topic, a `TopicARN` that is not the ARN of a topic, or a hook's target that is not a topic, queue or
  function. The rule only infers that AWS rejects these targets.
- A hook's queue or function in a different region from the group. AWS's documentation rules this out.

## Failing

```yaml
Resources:
  Events:
    Type: AWS::SQS::Queue
  Drain:
    Type: AWS::AutoScaling::LifecycleHook
    Properties:
      AutoScalingGroupName: web
      LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
      NotificationTargetARN: !Ref Events
      RoleARN: arn:aws:iam::111122223333:role/publish
```

## Passing

```diff
       LifecycleTransition: autoscaling:EC2_INSTANCE_TERMINATING
-      NotificationTargetARN: !Ref Events
+      NotificationTargetARN: !GetAtt Events.Arn
       RoleARN: arn:aws:iam::111122223333:role/publish
```

## When to ignore it

Ignore a finding about a target in another region when you check the template for a different region from the
one that you deploy to.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART, text_with_placeholders
from cfnlint_asg.model.arns import service_of
from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.group_availability_zones import differing_regions
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

# Maps a resource type and attribute (None means `Ref`) to what it returns and the attribute that has the ARN.
_NOT_ARNS = {
    ("AWS::Lambda::Function", None): ("name", "Arn"),
    ("AWS::Serverless::Function", None): ("name", "Arn"),
    ("AWS::SNS::Topic", "TopicName"): ("name", "TopicArn"),
    ("AWS::SQS::Queue", None): ("URL", "Arn"),
    ("AWS::SQS::Queue", "QueueName"): ("name", "Arn"),
    ("AWS::SQS::Queue", "QueueUrl"): ("URL", "Arn"),
}
_FIFO = {"sqs": ("queue", "FifoQueue"), "sns": ("topic", "FifoTopic")}


@rule(
    "E9576",
    source=USER_GUIDE + "prepare-for-lifecycle-notifications.html",
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    needs="NotificationTargetARN|TopicARN",
)
def invalid_notification_target(owner: Group | LifecycleHook) -> Findings:
    for target in _targets(owner):
        if target.present and (
            finding := _wrong_kind(target) or _fifo(owner, target) or _other_region(owner, target)
        ):
            yield finding


def _targets(owner: Group | LifecycleHook) -> Iterator[Value]:
    if isinstance(owner, LifecycleHook):
        yield owner.properties["NotificationTargetARN"]
        return
    yield from (hook["NotificationTargetARN"] for hook in owner.inline_hooks.each("NotificationTargetARN"))
    yield from (one["TopicARN"] for one in owner.properties["NotificationConfigurations"].each())
    yield owner.properties["NotificationConfiguration"]["TopicARN"]


def _rejection(target: Value, found: str, fix: str, is_inferred: bool) -> Finding:
    problem = f"has a {target.name} that {found}, so AWS {'probably ' * is_inferred}rejects it"
    return Finding(target, problem, fix, is_less_severe=is_inferred)


def _wrong_kind(target: Value) -> Finding | None:
    is_for_hook = target.name != "TopicARN"
    wanted = "Use the ARN of a topic, queue or function" if is_for_hook else "Use the ARN of an SNS topic"
    name, attribute = target.attribute or (target.reference, None)
    if given := _NOT_ARNS.get((target.scenario.template.type_of(name) or "", attribute)):
        fix = f"Use !GetAtt {name}.{given[1]}" if is_for_hook else wanted
        return _rejection(target, f"is the {given[0]} of {name} and no ARN", fix, not is_for_hook)
    start = (text_with_placeholders(target) or "").partition(UNKNOWN_PART)[0].strip().lower()
    if not "arn:".startswith(start[:4]):
        return _rejection(target, "is no ARN", wanted, not is_for_hook)
    if (service := service_of(target)) and service.lower() not in (
        ("sns", "sqs", "lambda") if is_for_hook else ("sns",)
    ):
        return _rejection(target, f"belongs to the service {service}", wanted, True)
    return None


def _fifo(owner: Resource, target: Value) -> Finding | None:
    if not (fifo := _FIFO.get(service_of(target) or "")):
        return None
    kind, key = fifo
    if target.target:
        is_fifo = owner.scenario.view(Resource, target.target).properties[key].is_known(True)
    else:
        is_fifo = (text_with_placeholders(target) or "").endswith(".fifo")
    return (
        _rejection(target, f"is a FIFO {kind}", f"Use a standard {kind}", kind == "topic")
        if is_fifo
        else None
    )


def _other_region(owner: Group | LifecycleHook, target: Value) -> Finding | None:
    group = owner if isinstance(owner, Group) else owner.follow(Group, owner.group_name)
    if not (regions := differing_regions(target, owner, group)):
        return None
    found = "is in {} while the group is in {}".format(*regions)
    return _rejection(target, found, "Use one in the group's region", service_of(target) != "sns")
