"""What an ARN points to, whether it is written out, built from parts or taken from a resource."""

from cfnlint_asg.cloudformation.values.partly_known import outline
from cfnlint_asg.cloudformation.values.value import Kind, Value

# By resource type and attribute, where None stands for `Ref`.
_SERVICES = {
    ("AWS::IAM::Role", "Arn"): "iam",
    ("AWS::Lambda::Alias", None): "lambda",
    ("AWS::Lambda::Alias", "AliasArn"): "lambda",
    ("AWS::Lambda::Function", "Arn"): "lambda",
    ("AWS::Lambda::Version", None): "lambda",
    ("AWS::Lambda::Version", "FunctionArn"): "lambda",
    ("AWS::Serverless::Function", "Arn"): "lambda",
    ("AWS::SNS::Topic", None): "sns",
    ("AWS::SNS::Topic", "TopicArn"): "sns",
    ("AWS::SQS::Queue", "Arn"): "sqs",
}


def _resource_and_service(value: Value) -> tuple[str, str] | None:
    name, attribute = value.attribute or (value.reference or "", None)
    service = _SERVICES.get((value.scenario.template.type_of(name) or "", attribute))
    return (name, service) if service else None


def service_of(value: Value) -> str | None:
    """`sns`, `sqs`, `lambda` and so on. None if the value is not certainly an ARN."""
    if local := _resource_and_service(value):
        return local[1]
    fields = (outline(value) or "").split(":", 3)
    return fields[2] if len(fields) == 4 and fields[0] == "arn" and fields[2].isalnum() else None


def certainly_differ(one: Value, other: Value) -> bool:
    if one.text and other.text:
        return one.text != other.text
    if (mine := _resource_and_service(one)) and (theirs := _resource_and_service(other)):
        return mine != theirs
    if one.kind is other.kind is Kind.SYMBOL and outline(one) and outline(other):
        endings = (one.data[-1], other.data[-1])
        if one.data[:-1] == other.data[:-1] and all(isinstance(ending, str) for ending in endings):
            return bool(endings[0] != endings[1])
    services = {service_of(one), service_of(other)}
    return None not in services and len(services) == 2
