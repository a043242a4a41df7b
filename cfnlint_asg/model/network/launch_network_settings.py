"""Reads the security groups and network interfaces of a launch template or launch configuration."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.condition_functions import any_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate, LaunchTemplateOrConfig
from cfnlint_asg.model.network.resource_id_resolution import list_items
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt

_PUBLIC = "AssociatePublicIpAddress"
_GROUP_LISTS = ("SecurityGroups", "SecurityGroupIds")


def network_sources_of(group: Group) -> Iterator[LaunchTemplateOrConfig]:
    """Yield the group's launch templates or launch configuration, as far as the stack defines them.

    A launch configuration with an `InstanceId` is skipped, because it inherits settings from that instance.
    """
    launch = group.launch
    sources: list[LaunchTemplateOrConfig | None] = [*launch.templates(), launch.configuration]
    return (source for source in dict.fromkeys(sources) if source and source.data["InstanceId"].absent)


def security_group_ids(source: LaunchTemplateOrConfig) -> Iterator[Value]:
    """Yield the security groups of all network interfaces. An opaque value represents unknown ones."""
    yield from list_items(unless_misspelt(source.data, "SecurityGroups", _GROUP_LISTS))
    if isinstance(source, LaunchTemplate):
        yield from list_items(unless_misspelt(source.data, "SecurityGroupIds", _GROUP_LISTS))
        for interface in list_items(source.data["NetworkInterfaces"]):
            is_new = interface["NetworkInterfaceId"].absent
            yield from list_items(interface["Groups"]) if is_new else [interface.disregarded]


def chooses_its_subnet(source: LaunchTemplateOrConfig) -> bool | None:
    """Return whether a network interface has a `SubnetId` or is an existing interface."""
    return any_of(
        None if not interface.is_map else not interface[key].absent
        for interface in list_items(source.data["NetworkInterfaces"])
        for key in ("SubnetId", "NetworkInterfaceId")
    )


def public_address_setting(source: LaunchTemplateOrConfig) -> Value:
    """Return the setting that decides whether an instance gets a public IP address.

    The result is absent if the subnet decides. It is opaque if something else, such as a second network
    interface, may give the instance outbound access.
    """
    if not isinstance(source, LaunchTemplate):
        return unless_misspelt(source.data, _PUBLIC, ())
    listed = unless_misspelt(source.data, "NetworkInterfaces", ())
    interfaces = listed.items()
    if interfaces == []:
        return listed if listed.absent else source.data[_PUBLIC]
    if interfaces is None or len(interfaces) > 1:
        return listed.disregarded
    is_plain = all(interfaces[0][key].absent for key in ("NetworkInterfaceId", "AssociateCarrierIpAddress"))
    return unless_misspelt(interfaces[0], _PUBLIC, ()) if is_plain else listed.disregarded
