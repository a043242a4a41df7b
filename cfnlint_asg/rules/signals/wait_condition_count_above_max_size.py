"""A wait condition expects more signals than the group can have instances.

CloudFormation distinguishes signals by their id, which is the instance id unless `cfn-signal` is given
`--id`. Each instance therefore counts once. A wait condition that needs more signals than the group has
instances times out and fails the stack. The rule compares the wait condition's `Count` with the group's
`MaxSize`, or with the group's starting capacity if nothing in the template scales the group.

The rule recognises a `cfn-signal` call that names either a wait condition's handle or its logical id. The
rule reports nothing if the wait condition could get more than one signal for each of the group's instances.
That is possible if a call has `--id`, if instances outside the group run the same script, or if the handle or
the logical id is passed anywhere else, such as to another command, another resource or a stack output.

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

Ignore the finding if something outside the template sends the remaining signals, or scales out the group
before the wait condition times out.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import names_in, strings_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.boot.boot_scripts import CfnHelperCallSite, boot_scripts_of
from cfnlint_asg.model.boot.wait_condition_handles import WAIT_CONDITION_TYPE, handle_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.update_policies.cloudformation_defaults import or_default
from cfnlint_asg.model.update_policies.creation_policy import CreationPolicy
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.signals._other_signal_senders import others_may_signal, shares_launch_source
from cfnlint_asg.userdata.script_syntax_nodes import SIGNAL, has_word, mentions_signal


@rule(
    "W9998",
    source="https://github.com/adobe-platform/porter/issues/176",
    evidence=Evidence.REPORTED,
    needs="AWS::CloudFormation::WaitCondition",
)
def wait_condition_count_above_max_size(group: Group) -> Findings:
    for name in group.independently(group.template.of_type(WAIT_CONDITION_TYPE)):
        wait_condition = group.scenario.view(Resource, name)
        has_policy = not wait_condition.node["CreationPolicy"].absent
        count = (
            CreationPolicy(wait_condition.node["CreationPolicy"]).count
            if has_policy
            else or_default(wait_condition.properties["Count"])
        )
        limit = _exceeded_size(group, count)
        if limit is None or not wait_condition.exists or group.template.is_copied(name):
            continue
        if _signals_id(group, name) if has_policy else _signals_handle(group, wait_condition):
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


def _signals_handle(group: Group, wait_condition: Resource) -> bool:
    """Return whether the wait condition's handle is used only by the group's `cfn-signal` calls."""
    handle, scripts, template = (
        wait_condition.properties["Handle"].reference,
        boot_scripts_of(group),
        group.template,
    )
    calls = [found for found in scripts.helper_calls(SIGNAL) if handle and handle_of(found) == handle]
    if not _count_once_per_instance(group, calls):
        return False
    own = {wait_condition.name, *_group_and_sources(group)}
    others = [resource for name, resource in template.resources.items() if name not in own]
    if handle in names_in([others, template.body.get("Outputs")]):
        return False
    # A base64-encoded handle also forms a one-character document, which must not be counted again.
    documents = scripts.all_documents()
    holes = [hole for document in documents if len(document.text) > 1 for hole in document.holes]
    return sum(handle in names_in(hole.node) for hole in holes) == len(calls)


def _signals_id(group: Group, name: str) -> bool:
    """Return whether only the group's `cfn-signal` calls signal the wait condition's logical id."""
    scripts, template = boot_scripts_of(group), group.template
    calls = [found for found in scripts.helper_calls(SIGNAL) if found.option("--resource") in (name, None)]
    if not _count_once_per_instance(group, calls) or others_may_signal(group):
        return False
    if not all(found.resource_in_this_stack for found in calls):
        return False
    own = {name, *_group_and_sources(group)}
    texts = (strings_in(resource) for other, resource in template.resources.items() if other not in own)
    return not scripts.may_signal_without_helper and not any(
        mentions_signal(text) and has_word(text, name) for text in texts
    )


def _group_and_sources(group: Group) -> list[str]:
    """Return the resources whose scripts only this group runs."""
    return [group.name, *(source.name for source in boot_scripts_of(group).sources)]


def _count_once_per_instance(group: Group, calls: list[CfnHelperCallSite]) -> bool:
    # The handle is one operand. Any further operand may be a variable that contains --id.
    if not calls or any(
        "--id" in found.call.options or len(found.call.operands) > bool(handle_of(found)) for found in calls
    ):
        return False
    return (
        group.template.shows_all_resources
        and boot_scripts_of(group).shows_all_user_data
        and not shares_launch_source(group)
    )
