"""A wait condition expects more signals than the group can have instances.

Signals are told apart by their id, which is the instance's unless `--id` says otherwise. So each instance
counts once, and a wait condition that needs more times out and fails the stack. The limit is `MaxSize`, or
the starting capacity where nothing in the template scales the group.

The rule follows `cfn-signal` calls to a wait condition's handle, and to its logical id. It is quiet if a call
has `--id`, if other machines run the same script, or if the handle or the id goes anywhere else, such as to
another command, another resource or an output.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            dnf install -y nginx
            cfn-signal -e $? '${Handle}'
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
  Handle:
    Type: AWS::CloudFormation::WaitConditionHandle
  Ready:
    Type: AWS::CloudFormation::WaitCondition
    DependsOn: Web
    Properties: {Handle: !Ref Handle, Count: 3, Timeout: "900"}
```

## Passing

```diff
     DependsOn: Web
-    Properties: {Handle: !Ref Handle, Count: 3, Timeout: "900"}
+    Properties: {Handle: !Ref Handle, Count: 2, Timeout: "900"}
```

## When to ignore it

Ignore it if something outside the template sends the other signals, or scales the group in time.
"""

from cfnlint_asg.cloudformation.syntax import names_in, strings_in
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.boot.scripts import Sighting, boot_of
from cfnlint_asg.model.boot.wait_handles import WAIT_CONDITION_TYPE, handle_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.creation import CreationPolicy
from cfnlint_asg.model.policies.defaults import or_default
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._senders import others_may_signal, shares_source
from cfnlint_asg.userdata.words import SIGNAL, STACK, has_word, mentions_signal


@rule(
    "W9998",
    source="https://github.com/adobe-platform/porter/issues/176",
    evidence=Evidence.REPORTED,
    needs="AWS::CloudFormation::WaitCondition",
)
def wait_condition_count_above_max_size(group: Group) -> Findings:
    for name in group.independently(group.template.of_type(WAIT_CONDITION_TYPE)):
        waiter = group.scenario.view(Resource, name)
        has_policy = not waiter.node["CreationPolicy"].absent
        count = (
            CreationPolicy(waiter.node["CreationPolicy"]).count
            if has_policy
            else or_default(waiter.properties["Count"])
        )
        limit = _exceeded_size(group, count)
        if limit is None or not waiter.exists or group.template.is_borrowed(name):
            continue
        if _signals_id(group, name) if has_policy else _signals_handle(group, waiter):
            yield Finding(
                at=count,
                problem=f"has a {limit.name} of {limit}, but wait condition {name} expects a Count of "
                f"{count} from its instances, which signal once each, so it times out",
                fix=f"Lower Count to the group's {group.starting_capacity.name}",
            )


def _exceeded_size(group: Group, count: Value) -> Value | None:
    if count > group.max_size:
        return group.max_size
    return group.starting_capacity if count > group.starting_capacity and group.is_scaled is False else None


def _signals_handle(group: Group, waiter: Resource) -> bool:
    """Whether the group's calls are all that the handle is given to."""
    handle, boot, template = waiter.properties["Handle"].reference, boot_of(group), group.template
    calls = [found for found in boot.sightings(SIGNAL) if handle and handle_of(found) == handle]
    if not _are_once_each(group, calls):
        return False
    own = {waiter.name, *_script_owners(group)}
    others = [resource for name, resource in template.resources.items() if name not in own]
    if handle in names_in([others, template.body.get("Outputs")]):
        return False
    # An encoded handle is a document of its own, as well as a hole in the one around it.
    documents = boot.all_documents()
    holes = [hole for document in documents if len(document.text) > 1 for hole in document.holes]
    return sum(handle in names_in(hole.node) for hole in holes) == len(calls)


def _signals_id(group: Group, name: str) -> bool:
    boot, template = boot_of(group), group.template
    sightings = boot.sightings(SIGNAL)
    calls = [found for found in sightings if found.option("--resource") in (name, None)]
    if not _are_once_each(group, calls) or others_may_signal(group):
        return False
    if not all(found.call.options.get("--stack") == STACK and found.option("--resource") for found in calls):
        return False
    own = {name, *_script_owners(group)}
    texts = (strings_in(resource) for other, resource in template.resources.items() if other not in own)
    return not any(document.reading.may_signal_otherwise for document in boot.documents) and not any(
        mentions_signal(text) and has_word(text, name) for text in texts
    )


def _script_owners(group: Group) -> list[str]:
    """The group and its sources. Other machines may run the metadata of any other resource."""
    return [group.name, *(source.name for source in boot_of(group).sources)]


def _are_once_each(group: Group, calls: list[Sighting]) -> bool:
    # A handle is one operand, and any other may hold more options.
    if not calls or any(
        "--id" in found.call.options or len(found.call.operands) > bool(handle_of(found)) for found in calls
    ):
        return False
    return (
        group.template.shows_all_resources and boot_of(group).shows_all_sources and not shares_source(group)
    )
