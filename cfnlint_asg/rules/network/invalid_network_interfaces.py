"""The network interfaces of the launch template cannot be attached as they are written.

The rule checks the `NetworkInterfaces` of the group's launch templates. An error in the table means that no
instance launches. A warning means that AWS documents the configuration as unsupported.

| Fault | Level |
|---|---|
| No `DeviceIndex`, or the same `DeviceIndex` twice on one network card | error |
| A fixed private IPv4 address | error |
| `AssociatePublicIpAddress: true` with several interfaces, or on an interface not at index 0 | error |
| Both `Ipv6AddressCount` and `Ipv6Addresses` | error |
| No interface at index 0 of network card 0 | warning |
| Both a count of prefixes and a list of prefixes | warning |
| An IP address on an `efa-only` interface | warning |
| ENA Express is enabled for UDP, but ENA Express itself is not enabled | warning |
| An existing interface or a fixed IPv6 address, in a group with a `MaxSize` above 1 | warning |

Users report that a group fails with "Incompatible launch template" for a wrong `DeviceIndex` and for a fixed
private address. The [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project reproduced the
errors for `AssociatePublicIpAddress` and `Ipv6AddressCount` with standalone instances.

A public IP address cannot be combined with a second network interface. However, the rule does not report that
combination if the template offers the address and the second interface as separate options, because the
person who deploys the template need not choose both.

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

Ignore the warning about an existing interface or a fixed IPv6 address if the group never runs a second
instance, not even during an update.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.sources import LAUNCH_TEMPLATE_GUIDE

_COUNTED_OR_LISTED = {
    "Ipv6AddressCount": "Ipv6Addresses",
    "Ipv4PrefixCount": "Ipv4Prefixes",
    "Ipv6PrefixCount": "Ipv6Prefixes",
}
_ADDRESS_COUNTS = (*_COUNTED_OR_LISTED, "SecondaryPrivateIpAddressCount")
_PUBLIC = "AssociatePublicIpAddress"


class _NetworkInterfaceFault(NamedTuple):
    at: Value
    found: str
    """What the launch template has, such as "a fixed private address"."""
    fix: str
    is_observed: bool = False
    """Whether a deployment is known to have failed for this reason."""


@rule(
    "E9945",
    source=LAUNCH_TEMPLATE_GUIDE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="NetworkInterfaces",
)
def invalid_network_interfaces(group: Group) -> Findings:
    for template in group.launch.templates():
        for at, found, fix, is_observed in _faults(group, template.data["NetworkInterfaces"]):
            effect = "so no instance launches" if is_observed else "which AWS does not support"
            problem = f"launches from {template.name} with {found}, {effect}"
            yield Finding(at, problem, fix, is_less_severe=not is_observed)


def _faults(group: Group, listed: Value) -> Iterator[_NetworkInterfaceFault]:
    checks = (_missing_index, _count_with_list, _address_on_efa_only, _private_address, _udp_without_express)
    for interface in listed.each():
        for check in group.independently(checks):
            yield from check(interface)
        yield from _single_instance_settings(group, interface)
    for check_all in group.independently((_repeated_index, _no_primary, _public_address_with_several)):
        yield from check_all(listed)


def _single_instance_settings(group: Group, interface: Value) -> Iterator[_NetworkInterfaceFault]:
    existing, addresses = interface["NetworkInterfaceId"], interface["Ipv6Addresses"]
    # If the group has subnets, even the first instance fails to launch, which E9994 reports.
    is_attached = is_given(existing) and group.properties["VPCZoneIdentifier"].has_items is False
    if (is_attached or addresses.has_items) and group.max_size > 1:
        fixed = existing if is_attached else addresses
        found = f"a fixed {fixed.name} for up to {group.max_size} instances"
        yield _NetworkInterfaceFault(fixed, found, f"Remove {fixed.name}, or keep the group to one instance")


def _missing_index(interface: Value) -> Iterator[_NetworkInterfaceFault]:
    is_missing = unless_misspelt(interface, "DeviceIndex", ()).absent
    if is_missing and matching_name(interface["InterfaceType"].or_default("interface"), "interface"):
        fix = "Give each interface a DeviceIndex, starting at 0"
        yield _NetworkInterfaceFault(interface, "an interface that has no DeviceIndex", fix, is_observed=True)


def _count_with_list(interface: Value) -> Iterator[_NetworkInterfaceFault]:
    for count, listed in _COUNTED_OR_LISTED.items():
        if interface[listed].has_items and interface[count] > 0:
            found = f"both {count} and {listed}"
            yield _NetworkInterfaceFault(
                interface[count], found, "Keep one of the two", listed == "Ipv6Addresses"
            )


def _address_on_efa_only(interface: Value) -> Iterator[_NetworkInterfaceFault]:
    if matching_name(interface["InterfaceType"], "efa-only"):
        for key in (key for key in _ADDRESS_COUNTS if interface[key] > 0):
            yield _NetworkInterfaceFault(interface[key], f"{key} on an efa-only interface", f"Remove {key}")


def _private_address(interface: Value) -> Iterator[_NetworkInterfaceFault]:
    single, listed = interface["PrivateIpAddress"], interface["PrivateIpAddresses"]
    if is_given(single) or listed.has_items:
        fixed = single if is_given(single) else listed
        fix = f"Remove {fixed.name}; for a lasting address, attach an AWS::EC2::NetworkInterface"
        yield _NetworkInterfaceFault(fixed, "a fixed private address", fix, is_observed=True)


def _udp_without_express(interface: Value) -> Iterator[_NetworkInterfaceFault]:
    express = interface["EnaSrdSpecification"]
    udp = express["EnaSrdUdpSpecification"]["EnaSrdUdpEnabled"]
    if udp.is_known(True) and express["EnaSrdEnabled"].or_default(False).is_known(False):
        yield _NetworkInterfaceFault(
            udp, "ENA Express for UDP alone", "Set EnaSrdEnabled to true, or remove this setting"
        )


def _card(interface: Value) -> Value:
    return interface["NetworkCardIndex"].or_default(0)


def _repeated_index(listed: Value) -> Iterator[_NetworkInterfaceFault]:
    taken = set()
    for interface in listed.items() or []:
        index = interface["DeviceIndex"]
        place = (_card(interface).integer, index.integer)
        if place in taken and None not in place:
            yield _NetworkInterfaceFault(
                index, f"two interfaces at DeviceIndex {index}", "Give each its own index", True
            )
            return
        taken.add(place)


def _no_primary(listed: Value) -> Iterator[_NetworkInterfaceFault]:
    interfaces = listed.items() or []
    if interfaces and all(one["DeviceIndex"] > 0 or _card(one) > 0 for one in interfaces):
        index = interfaces[0]["DeviceIndex"]
        at = index if index > 0 else _card(interfaces[0])
        is_public = len(interfaces) == 1 and index > 0 and interfaces[0][_PUBLIC].is_known(True)
        fix = "Put one interface at DeviceIndex 0 of network card 0"
        yield _NetworkInterfaceFault(at, "no primary interface", fix, is_observed=is_public)


def _public_address_with_several(listed: Value) -> Iterator[_NetworkInterfaceFault]:
    for interface in listed.each(_PUBLIC) if len(listed.indexes()) > 1 else ():
        public = interface[_PUBLIC]
        if (
            public.is_known(True)
            and sum(_counts_as_interface(public, one) for one in listed.items() or []) > 1
        ):
            fix = f"Keep one interface, or remove {_PUBLIC} and attach an Elastic IP address"
            yield _NetworkInterfaceFault(
                public, f"{_PUBLIC} beside a second interface", fix, is_observed=True
            )
            return


def _counts_as_interface(public: Value, interface: Value) -> bool:
    """Return whether an interface conflicts with the public address, and is not chosen separately."""
    is_choice = not public.is_literal or not set(public.conditions) <= set(interface.conditions)
    if is_choice and not set(interface.conditions) <= set(public.conditions):
        return False
    # No source says whether an efa-only interface, which has no IP address, counts.
    return bool(matching_name(interface["InterfaceType"].or_default("interface"), "interface", "efa"))
