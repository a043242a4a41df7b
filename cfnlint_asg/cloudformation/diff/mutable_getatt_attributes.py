"""Determines which `Fn::GetAtt` attributes of a resource can change without the resource being replaced."""

from cfnlint_asg.cloudformation.diff.resource_update_behavior import LAUNCH_TEMPLATE, resource_type

_NAME_SUFFIXES = ("Arn", "ARN", "Id", "FullName", "Name", "Url", "Uri")
# The addresses and keys that AWS assigns when it creates a resource, by the last part of the attribute name.
_ASSIGNED_AT_CREATION = frozenset(
    (
        *("Address", "Port", "Endpoint", "DNSName", "DomainName", "RegionalDomainName", "DomainEndpoint"),
        *("CanonicalHostedZoneID", "PrivateIp", "PrivateDnsName", "AllocationId", "CloneUrlHttp"),
        *("SecretAccessKey", "CertificateAuthorityData", "ClusterSecurityGroupId", "DefaultSecurityGroup"),
    )
)


def property_for_attribute(attribute: str) -> str:
    """Return the name of the property whose value an attribute may return: `Port` for `Endpoint.Port`."""
    return attribute.rpartition(".")[2]


def may_change_in_place(kind: str | None, attribute: str) -> bool:
    """Return whether an update that does not replace the resource may change this attribute.

    The provider schemas do not say, so every attribute may change except the resource's own names and the
    values that are assigned at creation. For example, a table's `StreamArn` changes with its view type, and
    an instance's `PublicIp` changes with its instance type.
    """
    schema = resource_type(kind)
    if not attribute or kind is None or kind == LAUNCH_TEMPLATE or schema is None:
        return False
    is_own_name = any(
        attribute.endswith(word) and kind.endswith(attribute[: -len(word)]) for word in _NAME_SUFFIXES
    )
    is_fixed = attribute == schema.identifier or (attribute,) in schema.replaces
    return not (is_own_name or is_fixed or property_for_attribute(attribute) in _ASSIGNED_AT_CREATION)
