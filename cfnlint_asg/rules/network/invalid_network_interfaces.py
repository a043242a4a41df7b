"""The network interfaces of the launch template cannot be attached as they are written.

| Fault | Level |
|---|---|
| No `DeviceIndex`, or the same twice on one card | error |
| A fixed private IPv4 address | error |
| `AssociatePublicIpAddress: true` with several interfaces, or on one that is not at index 0 | error |
| `Ipv6AddressCount` beside `Ipv6Addresses` | error |
| No interface at index 0 of card 0 | warning |
| A count of prefixes beside a list of them | warning |
| An address on an `efa-only` interface | warning |
| ENA Express for UDP without ENA Express | warning |
| An existing interface or a fixed IPv6 address, with a `MaxSize` above 1 | warning |

Users report the first two for groups, as "Incompatible launch template".
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced the next two on single instances.

The rule is quiet where the public address and the second interface are separate choices of the deployer.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        NetworkInterfaces:
          - {DeviceIndex: 0}
          - {DeviceIndex: 0}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
           - {DeviceIndex: 0}
-          - {DeviceIndex: 0}
+          - {DeviceIndex: 1}
   Web:
```

## When to ignore it

Ignore the warning about `MaxSize` when the group never runs a second instance, not even in an update.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_settings import TEMPLATE_GUIDE, is_given

_COUNTED_OR_LISTED = {
    "Ipv6AddressCount": "Ipv6Addresses",
    "Ipv4PrefixCount": "Ipv4Prefixes",
    "Ipv6PrefixCount": "Ipv6Prefixes",
}
_ADDRESS_COUNTS = (*_COUNTED_OR_LISTED, "SecondaryPrivateIpAddressCount")
_PUBLIC = "AssociatePublicIpAddress"


class _Fault(NamedTuple):
    at: Value
    found: str
    """What the launch template has."""
    fix: str
    is_observed: bool = False


@rule(
    "E9945",
    source=TEMPLATE_GUIDE,
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    defers_to_host=True,
    fix_takes_away=True,
    needs="NetworkInterfaces",
)
def invalid_network_interfaces(group: Group) -> Findings:
    for template in group.launch.templates():
        for at, found, fix, is_observed in _faults(group, template.data["NetworkInterfaces"]):
            effect = "so no instance launches" if is_observed else "which AWS does not support"
            problem = f"launches from {template.name} with {found}, {effect}"
            yield Finding(at, problem, fix, is_milder=not is_observed)


def _faults(group: Group, listed: Value) -> Iterator[_Fault]:
    checks = (_missing_index, _count_beside_list, _address_on_fabric, _private_address, _udp_without_express)
    for interface in listed.each():
        for check in group.independently(checks):
            yield from check(interface)
        yield from _made_for_one_instance(group, interface)
    for check_all in group.independently((_index_clash, _no_primary, _public_among_several)):
        yield from check_all(listed)


def _made_for_one_instance(group: Group, interface: Value) -> Iterator[_Fault]:
    existing, addresses = interface["NetworkInterfaceId"], interface["Ipv6Addresses"]
    # Beside subnets, an existing interface fails for the first instance too.
    is_attached = is_given(existing) and group.properties["VPCZoneIdentifier"].has_items is False
    if (is_attached or addresses.has_items) and group.max_size > 1:
        fixed = existing if is_attached else addresses
        found = f"a fixed {fixed.name} for up to {group.max_size} instances"
        yield _Fault(fixed, found, f"Remove {fixed.name}, or keep the group to one instance")


def _missing_index(interface: Value) -> Iterator[_Fault]:
    is_missing = interface.is_map and unless_misspelt(interface, "DeviceIndex", ()).absent
    if is_missing and name_among(interface["InterfaceType"].or_default("interface"), "interface"):
        fix = "Give each interface a DeviceIndex, starting at 0"
        yield _Fault(interface, "an interface that has no DeviceIndex", fix, is_observed=True)


def _count_beside_list(interface: Value) -> Iterator[_Fault]:
    for count, listed in _COUNTED_OR_LISTED.items():
        if interface[listed].has_items and interface[count] > 0:
            found = f"both {count} and {listed}"
            yield _Fault(interface[count], found, "Keep one of the two", listed == "Ipv6Addresses")


def _address_on_fabric(interface: Value) -> Iterator[_Fault]:
    if name_among(interface["InterfaceType"], "efa-only"):
        for key in (key for key in _ADDRESS_COUNTS if interface[key] > 0):
            yield _Fault(interface[key], f"{key} on an efa-only interface", f"Remove {key}")


def _private_address(interface: Value) -> Iterator[_Fault]:
    single, listed = interface["PrivateIpAddress"], interface["PrivateIpAddresses"]
    if is_given(single) or listed.has_items:
        fixed = single if is_given(single) else listed
        fix = f"Remove {fixed.name}; for a lasting address, attach an AWS::EC2::NetworkInterface"
        yield _Fault(fixed, "a fixed private address", fix, is_observed=True)


def _udp_without_express(interface: Value) -> Iterator[_Fault]:
    express = interface["EnaSrdSpecification"]
    udp = express["EnaSrdUdpSpecification"]["EnaSrdUdpEnabled"]
    if udp.is_known(True) and express["EnaSrdEnabled"].or_default(False).is_known(False):
        yield _Fault(udp, "ENA Express for UDP alone", "Set EnaSrdEnabled to true, or remove this setting")


def _card(interface: Value) -> Value:
    return interface["NetworkCardIndex"].or_default(0)


def _index_clash(listed: Value) -> Iterator[_Fault]:
    taken = set()
    for interface in listed.items() or []:
        index = interface["DeviceIndex"]
        place = (_card(interface).integer, index.integer)
        if place in taken and None not in place:
            yield _Fault(index, f"two interfaces at DeviceIndex {index}", "Give each its own index", True)
            return
        taken.add(place)


def _no_primary(listed: Value) -> Iterator[_Fault]:
    interfaces = listed.items() or []
    if interfaces and all(one["DeviceIndex"] > 0 or _card(one) > 0 for one in interfaces):
        index = interfaces[0]["DeviceIndex"]
        at = index if index > 0 else _card(interfaces[0])
        is_public = len(interfaces) == 1 and index > 0 and interfaces[0][_PUBLIC].is_known(True)
        fix = "Put one interface at DeviceIndex 0 of network card 0"
        yield _Fault(at, "no primary interface", fix, is_observed=is_public)


def _public_among_several(listed: Value) -> Iterator[_Fault]:
    for interface in listed.each(_PUBLIC) if len(listed.indexes()) > 1 else ():
        public = interface[_PUBLIC]
        if public.is_known(True) and sum(_counts_beside(public, one) for one in listed.items() or []) > 1:
            fix = f"Keep one interface, or remove {_PUBLIC} and attach an Elastic IP address"
            yield _Fault(public, f"{_PUBLIC} beside a second interface", fix, is_observed=True)
            return


def _counts_beside(public: Value, interface: Value) -> bool:
    is_choice = not public.is_literal or not set(public.conditions) <= set(interface.conditions)
    if is_choice and not set(interface.conditions) <= set(public.conditions):
        return False
    # No source says whether an interface that takes no address counts.
    return bool(name_among(interface["InterfaceType"].or_default("interface"), "interface", "efa"))
