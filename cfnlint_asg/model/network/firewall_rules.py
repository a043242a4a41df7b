"""Works out which traffic security groups and network ACLs allow.

An answer of False means that the traffic is certainly blocked. None means that the template does not
determine the answer.
"""

from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.network_resource_types import (
    ACL_ASSOCIATION,
    ACL_ENTRY,
    EGRESS,
    INGRESS,
    NETWORK_ACL,
    SECURITY_GROUP,
)
from cfnlint_asg.cloudformation.values.condition_functions import all_of, any_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.deployment.stack_linking.route_and_firewall_completeness import RouteAndFirewallCompleteness
from cfnlint_asg.model.network.network_resource_base_class import NetworkResource
from cfnlint_asg.model.network.resource_id_resolution import list_items, resource_at
from cfnlint_asg.model.network.subnets import Subnet
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.model.resource_base_class import Resource

TCP, UDP = "tcp", "udp"
_RULE_LISTS = ("SecurityGroupIngress", "SecurityGroupEgress")
_ANY_PROTOCOL = "-1"
_PROTOCOLS = {"6": TCP, "17": UDP, "1": "icmp", "58": "icmpv6", "all": _ANY_PROTOCOL}

PeerTest = Callable[[Value], bool | None]
"""Takes the properties of a security group rule, and returns whether its source or destination matches."""


class PortRange(NamedTuple):
    """A protocol and a range of ports. A firewall rule matches if it covers any port of the range."""

    protocol: str
    first: int
    last: int

    @classmethod
    def single(cls, protocol: str, number: int) -> "PortRange":
        return cls(protocol, number, number)

    def overlaps_rule(self, protocol: Value, lowest: Value, highest: Value) -> bool | None:
        written = (protocol.text or "").lower()
        name = _PROTOCOLS.get(written, written)
        if name != self.protocol:
            is_other = name.isdecimal() or name in _PROTOCOLS.values()
            return name == _ANY_PROTOCOL or (False if is_other else None)
        if lowest > self.last or (highest >= 0 and highest < self.first):
            return False
        return (lowest <= self.last and highest >= self.first) or None


class SecurityGroup(NetworkResource):
    TYPE = SECURITY_GROUP

    def allows_inbound(self, ports: PortRange, is_peer: PeerTest = lambda _: True) -> bool | None:
        return self._has_rule("SecurityGroupIngress", INGRESS, ports, is_peer)

    def allows_outbound(self, ports: PortRange, is_peer: PeerTest = lambda _: True) -> bool | None:
        """Return None if there is no egress rule, because the default rule then allows all traffic."""
        if not self.properties["SecurityGroupEgress"].has_items and not self.any_attachment(EGRESS):
            return None
        return self._has_rule("SecurityGroupEgress", EGRESS, ports, is_peer)

    def _has_rule(self, key: str, kind: str, ports: PortRange, is_peer: PeerTest) -> bool | None:
        def matches(rule: Value) -> bool | None:
            overlaps = ports.overlaps_rule(rule["IpProtocol"], rule["FromPort"], rule["ToPort"])
            return overlaps is not False and all_of((overlaps, is_peer(rule)))

        def answers() -> Iterator[bool | None]:
            yield from map(matches, list_items(unless_misspelt(self.properties, key, _RULE_LISTS)))
            yield self.any_attachment(kind, lambda rule: matches(rule.properties))

        # The visibility is read last, because finding it is slow and most security groups have the rule.
        answer = any_of(answers())
        return (
            None if answer is False and self.visibility is not RouteAndFirewallCompleteness.WHOLE else answer
        )


def security_groups_at(resource: Resource, ids: Iterable[Value]) -> list[SecurityGroup] | None:
    """Return the security groups with these ids, or None unless the stack defines all of them."""
    groups = []
    for one in ids:
        group = resource_at(resource, SecurityGroup, one)
        if group is None:
            return None
        groups.append(group)
    return list(dict.fromkeys(groups))


class NetworkAcl(NetworkResource):
    TYPE = NETWORK_ACL

    def allows(self, ports: PortRange, *, outbound: bool) -> bool | None:
        """Return whether any entry allows the traffic. Entries that deny traffic are ignored."""

        def matches(entry: Resource) -> bool | None:
            settings, span = entry.properties, entry.properties["PortRange"]
            if settings["Egress"].or_default(False).is_known(not outbound):
                return False
            is_denial = matching_name(settings["RuleAction"], "deny")
            return not is_denial and ports.overlaps_rule(settings["Protocol"], span["From"], span["To"])

        return (
            self.any_attachment(ACL_ENTRY, matches)
            if self.visibility is RouteAndFirewallCompleteness.WHOLE
            else None
        )


def network_acl_of(subnet: Subnet) -> NetworkAcl | None:
    for association in subnet.possible_attachments(ACL_ASSOCIATION):
        if subnet.is_attached(association):
            return resource_at(subnet, NetworkAcl, association.properties["NetworkAclId"])
    return None
