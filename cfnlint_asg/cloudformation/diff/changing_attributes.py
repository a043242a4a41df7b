"""Which attributes of a resource can get a new value while the resource stays."""

from cfnlint_asg.cloudformation.diff.resource_types import LAUNCH_TEMPLATE, resource_type

_NAMES = ("Arn", "ARN", "Id", "FullName", "Name", "Url", "Uri")
# The addresses and keys that are handed out with a resource, by the last part of the attribute's name.
_HANDED_OUT = frozenset(
    (
        *("Address", "Port", "Endpoint", "DNSName", "DomainName", "RegionalDomainName", "DomainEndpoint"),
        *("CanonicalHostedZoneID", "PrivateIp", "PrivateDnsName", "AllocationId", "CloneUrlHttp"),
        *("SecretAccessKey", "CertificateAuthorityData", "ClusterSecurityGroupId", "DefaultSecurityGroup"),
    )
)


def echoed_property(attribute: str) -> str:
    """An attribute may echo the property of its name: an SSM parameter's `Value`, or `Endpoint.Port`."""
    return attribute.rpartition(".")[2]


def may_move_in_place(kind: str | None, attribute: str) -> bool:
    """No schema tells, so this holds for all but a resource's own names and what is handed out with it.

    A table's `StreamArn` moves with its view type, and an instance's `PublicIp` with its size.
    """
    schema = resource_type(kind)
    if not attribute or kind is None or kind == LAUNCH_TEMPLATE or schema is None:
        return False
    is_own_name = any(attribute.endswith(word) and kind.endswith(attribute[: -len(word)]) for word in _NAMES)
    is_fixed = attribute == schema.identifier or (attribute,) in schema.replaces
    return not (is_own_name or is_fixed or echoed_property(attribute) in _HANDED_OUT)
