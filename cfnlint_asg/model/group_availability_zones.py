"""Finds the Availability Zones and the region that a group is certainly in."""

import re
from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.deployment_inputs import PSEUDO_PARAMETERS, REGION, is_region
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import text_with_placeholders
from cfnlint_asg.model.arns import Arn
from cfnlint_asg.model.resource_base_class import Resource


def known_zones(group: Resource) -> Iterator[Value]:
    """Yield the zones of the group's subnets that the stack defines, or else its `AvailabilityZones`."""
    subnets = group.properties["VPCZoneIdentifier"]
    if subnets.absent:
        yield from group.properties["AvailabilityZones"].each()
    for subnet in subnets.each():
        if subnet.reference and group.template.type_of(subnet.reference) == "AWS::EC2::Subnet":
            yield group.scenario.view(Resource, subnet.reference).properties["AvailabilityZone"]


def differing_regions(arn: Value, owner: Resource, group: Resource | None) -> tuple[str, str] | None:
    """Return the ARN's region and the stack's region, if they differ.

    If no region was given for the stack, the region is taken from the names of the group's zones.
    """
    arn_region = Arn.parse(text_with_placeholders(arn)).region
    if not is_region(arn_region):
        return None
    stack_region = owner.scenario.evaluate({"Ref": REGION}, arn.path).text or (
        group and _region_of_zones(group)
    )
    return (arn_region, stack_region) if stack_region and stack_region != arn_region else None


def _region_of_zones(group: Resource) -> str | None:
    matches = (re.match(PSEUDO_PARAMETERS[REGION], zone.text or "") for zone in known_zones(group))
    return next((match[0] for match in matches if match), None)
