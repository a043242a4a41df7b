"""Finds the faults of a stack update, including those that only a comparison of both templates reveals.

Examples are a resource whose `Type` changes, and a replacement that a custom resource name prevents.
"""

from collections.abc import Iterator
from functools import partial

from cfnlint_asg.cloudformation.diff.resource_comparison import ResourceVersionDiffer
from cfnlint_asg.cloudformation.diff.unchanged_expressions import EquivalenceChecker
from cfnlint_asg.cloudformation.diff.value_differ import ListKeyAndOrderHints
from cfnlint_asg.cloudformation.faults.declared_template_names import TemplateDeclaredNames
from cfnlint_asg.cloudformation.faults.template_fault import TemplateFault
from cfnlint_asg.cloudformation.faults.template_validator import faults_of
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.cloudformation.values.parsed_template import Template

# For each type: the property that names the resource, then any properties within which the name is unique.
# https://docs.aws.amazon.com/AWSCloudFormation/latest/UserGuide/aws-properties-name.html
_NAME_KEYS = {
    "AWS::AutoScaling::LaunchConfiguration": ("LaunchConfigurationName",),
    "AWS::DynamoDB::Table": ("TableName",),
    "AWS::EC2::LaunchTemplate": ("LaunchTemplateName",),
    "AWS::EC2::SecurityGroup": ("GroupName", "VpcId"),
    "AWS::ECS::Cluster": ("ClusterName",),
    "AWS::ElasticLoadBalancing::LoadBalancer": ("LoadBalancerName",),
    "AWS::ElasticLoadBalancingV2::LoadBalancer": ("Name", "Type"),
    "AWS::ElasticLoadBalancingV2::TargetGroup": ("Name",),
    "AWS::IAM::InstanceProfile": ("InstanceProfileName",),
    "AWS::IAM::ManagedPolicy": ("ManagedPolicyName",),
    "AWS::IAM::Role": ("RoleName",),
    "AWS::Lambda::Function": ("FunctionName",),
    "AWS::Logs::LogGroup": ("LogGroupName",),
    "AWS::S3::Bucket": ("BucketName",),
    "AWS::SNS::Topic": ("TopicName",),
    "AWS::SQS::Queue": ("QueueName",),
}


def faults_of_update(old: Template | None, new: Template) -> Iterator[TemplateFault]:
    """Yield the new template's faults, marked as new or not, and a fault for each changed resource type."""
    faults = faults_of(new)
    known = {fault.identity for fault in faults_of(old)} if old and faults else set()
    for fault in faults:
        if not (fault.only_if_new and fault.identity in known):
            yield fault._replace(is_new=fault.identity not in known)
    if old and not (old.macros or new.macros):
        yield from _type_changes(old, new)


def _type_changes(old: Template, new: Template) -> Iterator[TemplateFault]:
    """Yield the changes that CloudFormation rejects with "Update of resource type is not permitted"."""
    for name, after in new.resources.items():
        before, condition = old.resources.get(name, after), after.get("Condition")
        if before["Type"] == after["Type"] or before.get("Condition") not in (None, condition):
            continue
        is_plain = not (
            TemplateDeclaredNames(old).is_expanded(before) or TemplateDeclaredNames(new).is_expanded(after)
        )
        if is_plain and (condition is None or (isinstance(condition, str) and condition in new.conditions)):
            guards = ((condition, True),) if condition else ()
            yield TemplateFault(("Resources", name, "Type"), "resource", name, "changes its Type", guards)


def name_collisions(space: ScenarioSpace, equivalence: EquivalenceChecker) -> Iterator[TemplateFault]:
    """Yield a fault for each new or replaced resource whose custom name is still in use.

    CloudFormation creates a resource before it deletes the resource that it replaces.
    """
    old, new = (session.template for session in space.sessions)
    for name in sorted(equivalence.affected):
        kind, properties = new.type_of(name) or "", new.properties_of(name)
        if kind not in _NAME_KEYS or (key := _NAME_KEYS[kind][0]) not in properties:
            continue
        for old_name in (one for one in old.of_type(kind) if one == name or name not in old.resources):
            before = old.properties_of(old_name)
            if all(equivalence.same(before.get(one), properties.get(one)) for one in _NAME_KEYS[kind]):
                problem = (
                    f"must be replaced, which its fixed {key} prevents"
                    if old_name == name
                    else f"is new, and its {key} is still taken by {old_name.rpartition('/')[2]}"
                )
                applies = partial(_collides, space, equivalence, old_name, name, key)
                path = ("Resources", name, "Properties", key)
                yield TemplateFault(path, "resource", name.rpartition("/")[2], problem, applies=applies)


def _collides(
    space: ScenarioSpace,
    equivalence: EquivalenceChecker,
    old_name: str,
    name: str,
    key: str,
    choices: Choices,
) -> bool:
    before, after = (session.scenario(choices) for session in space.sessions)
    if old_name == name:
        causes = ResourceVersionDiffer(before, after, equivalence, ListKeyAndOrderHints()).replacement(name)
        if all(cause.doubt or cause.caveat for cause in causes):
            return False
    is_named = after.evaluate(after.template.properties_of(name)[key], ()).present
    return bool(is_named and before.exists(old_name) and after.exists(name))
