"""Decides whether anything other than a group's own boot scripts may send signals to the group."""

from cfnlint_asg.cloudformation.raw_template_inspection import (
    as_dict,
    has_unanalyzable_parts,
    names_in,
    strings_in,
    text_in,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import StackParameterLookup
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.inputs.template_detection import LAUNCH_SOURCE_TYPES
from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of, metadata_text
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.script_syntax_nodes import has_word, mentions_signal

_LAUNCHING_TYPES = (*LAUNCH_SOURCE_TYPES, Group.TYPE, "AWS::EC2::Instance")
_NESTED_STACK = "AWS::CloudFormation::Stack"
# Resources of the following types may run code that the template does not contain.
_RUN_CODE_WITH_OWN_ROLE = (
    "AWS::Lambda::Function",
    "AWS::Serverless::",
    "AWS::StepFunctions::StateMachine",
    "AWS::CodeBuild::Project",
    "AWS::CloudFormation::CustomResource",
    "Custom::",
)
_RUN_CODE_ON_INSTANCES = (
    "AWS::ECS::TaskDefinition",
    "AWS::CodeDeploy::DeploymentGroup",
    "AWS::SSM::Association",
)
# A nested stack that is given one of these resources can run code on the instances, or signal for them.
_ACCESS_TO_INSTANCES = (*_LAUNCHING_TYPES, "AWS::IAM::", "AWS::ECS::", "AWS::EKS::", "AWS::CodeDeploy::")


def _possible_senders(template: Template) -> dict[str, str]:
    """Return the text of each resource that mentions a signal.

    An IAM resource counts only if the template has code that could use the permission.
    """
    kinds = {resource["Type"] for resource in template.resources.values()}
    runs_on_instances, runs_elsewhere = (
        any(kind.startswith(runners) for kind in kinds)
        for runners in (_RUN_CODE_ON_INSTANCES, _RUN_CODE_WITH_OWN_ROLE)
    )
    runs_on_instances = runs_on_instances or any(
        _is_given_access_to_instances(template, name) for name in template.of_type(_NESTED_STACK)
    )
    return {
        name: text
        for name, resource in template.resources.items()
        if mentions_signal(text := strings_in(resource))
        and (
            not resource["Type"].startswith("AWS::IAM::")
            or runs_on_instances
            or (runs_elsewhere and not _is_only_for_ec2(template, name))
        )
    }


def _is_given_access_to_instances(template: Template, stack: str) -> bool:
    given = template.properties_of(stack).get("Parameters")
    return (
        any(
            name in ("AWS::StackName", "AWS::StackId")
            or (template.type_of(name) or "").startswith(_ACCESS_TO_INSTANCES)
            for name in names_in(given)
        )
        or any(has_word(strings_in(given), name) for name in template.of_type(Group.TYPE))
        or has_unanalyzable_parts(text_in(given))
    )


def _is_only_for_ec2(template: Template, name: str) -> bool:
    """Return whether only EC2 can assume a role, or each of the roles of an `AWS::IAM::Policy`."""
    roles = [name]
    if template.type_of(name) == "AWS::IAM::Policy":
        listed = template.properties_of(name).get("Roles")
        roles = [str(as_dict(role).get("Ref")) for role in listed] if isinstance(listed, list) else []
    trusts = [text_in(template.properties_of(role).get("AssumeRolePolicyDocument")).split() for role in roles]
    services = [{word.partition(".")[0] for word in words if "." in word} - {""} for words in trusts]
    return bool(roles) and all(found == {"ec2"} for found in services) and not any("aws" in t for t in trusts)


def _inputs_mention_signal(template: Template, inputs: StackParameterLookup) -> bool:
    defaults = [entry.get("Default") for entry in template.parameters.values() if isinstance(entry, dict)]
    return mentions_signal(text_in([defaults, list(inputs.supplied.values()), template.body.get("Mappings")]))


def others_may_signal(group: Group) -> bool:
    """Return whether something other than the group's boot scripts may signal the group.

    The scripts of other instances count only if they name the group, because a signal carries an instance id.
    """
    template, scripts = group.template, boot_scripts_of(group)
    if not template.shows_all_resources or group.cached(
        _inputs_mention_signal, template, group.scenario.inputs
    ):
        return True
    own = {group.name, *(source.name for source in scripts.sources), *scripts.init_resources}
    if any(has_unanalyzable_parts(metadata_text(group, name)) for name in own):
        return True
    return any(
        template.type_of(name) not in _LAUNCHING_TYPES or has_word(text, group.name)
        for name, text in group.cached(_possible_senders, template).items()
        if name not in own
    )


def shares_launch_source(group: Group) -> bool:
    """Return whether another group or instance uses the group's launch template, and so runs its scripts."""
    template, sources = group.template, {source.name for source in boot_scripts_of(group).sources}
    return any(
        name != group.name and not sources.isdisjoint(names_in(template.properties_of(name)))
        for kind in (Group.TYPE, "AWS::EC2::Instance")
        for name in template.of_type(kind)
    )
