"""Parses and compares ARNs that are written out, built from parts or taken from a resource."""

from typing import NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import end_differently, text_with_placeholders

# The service in a resource's ARN, by resource type and attribute. The attribute None means `Ref`.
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


class Arn(NamedTuple):
    """The fields of an ARN.

    A field is empty if the string is not an ARN, or if the string ends before the field is known to be
    complete.
    """

    service: str = ""
    region: str = ""
    account: str = ""
    resource: str = ""

    @classmethod
    def parse(cls, text: object) -> "Arn":
        fields = text.split(":", 5) if isinstance(text, str) else []
        if len(fields) < 4 or fields[0] != "arn":
            return cls()
        return cls(*fields[2:]) if len(fields) == 6 else cls(fields[2])

    def is_in_other_region_or_account(self, other: "Arn") -> bool:
        differs = self.region != other.region or self.account != other.account
        return differs and bool(self.region and other.region)


def service_of(value: Value) -> str | None:
    """Return an ARN's service, such as `sns` or `lambda`, or None unless the value is certainly an ARN."""
    if local := _resource_and_service(value):
        return local[1]
    service = Arn.parse(text_with_placeholders(value)).service
    return service if service.isalnum() else None


def starts_as_arn(value: Value) -> bool:
    # If the partition is a reference, the known prefix is only "arn:".
    return value.prefix.startswith("arn:aws") or (value.prefix == "arn:" and value.text is None)


def certainly_differ(one: Value, other: Value) -> bool:
    """Return whether two values certainly are different ARNs."""
    if one.text and other.text:
        return one.text != other.text
    if (mine := _resource_and_service(one)) and (theirs := _resource_and_service(other)):
        return mine != theirs
    if end_differently(one, other):
        return True
    services = {service_of(one), service_of(other)}
    return None not in services and len(services) == 2
