"""Finds the resource that a template refers to by its physical name or ARN, without `Ref` or `Fn::GetAtt`."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.unknown_values import PartlyKnownText, UnknownValue, UnresolvedRef
from cfnlint_asg.model.arns import starts_as_arn
from cfnlint_asg.model.resource_base_class import Resource

_NAME_PROPERTIES = {
    "AWS::AutoScaling::AutoScalingGroup": "AutoScalingGroupName",
    "AWS::AutoScaling::LaunchConfiguration": "LaunchConfigurationName",
    "AWS::EC2::KeyPair": "KeyName",
    "AWS::EC2::LaunchTemplate": "LaunchTemplateName",
    "AWS::EC2::SecurityGroup": "GroupName",
    "AWS::ElasticLoadBalancing::LoadBalancer": "LoadBalancerName",
    "AWS::IAM::InstanceProfile": "InstanceProfileName",
    "AWS::IAM::Role": "RoleName",
    "AWS::Lambda::Function": "FunctionName",
    "AWS::SNS::Topic": "TopicName",
    "AWS::SQS::Queue": "QueueName",
}


def find_by_physical_name(user: Resource, given: Value, resource_type: str) -> str | None:
    """Return the logical id of the resource of this type whose name or ARN is `given`."""
    scenario, key = user.scenario, _NAME_PROPERTIES[resource_type]
    for name in scenario.independently(scenario.template.of_type(resource_type) if given.present else ()):
        if key in scenario.template.properties_of(name):
            resource = scenario.view(Resource, name)
            own = resource.properties[key]
            if (given.same_as(own) or _is_arn_of(given, own, resource_type)) and resource.exists:
                return name if own.text != "" else None
    return None


def _is_arn_of(arn: Value, name: Value, resource_type: str) -> bool:
    if not starts_as_arn(arn) or not (end := _characters(name)):
        return False
    characters, service = _characters(arn), resource_type.split("::")[1].lower()
    start = "".join(char if isinstance(char, str) else "*" for char in characters[: -len(end)])
    # A topic or queue of the same name may be in another account. A role or instance profile cannot be.
    is_local = service == "iam" or UnresolvedRef("AWS::AccountId") in characters
    return (
        characters[-len(end) :] == end and start.endswith(("/", ":")) and f":{service}:" in start and is_local
    )


def _characters(value: Value) -> list[str | UnknownValue]:
    """Return the characters of a string value. Each unknown part counts as one character."""
    if value.kind not in (ValueKind.SCALAR, ValueKind.UNKNOWN):
        return []
    pieces = value.data.pieces if isinstance(value.data, PartlyKnownText) else (value.data,)
    return [char for piece in pieces for char in (piece if isinstance(piece, str) else (piece,))]
