"""Describes an EC2 placement group."""

from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.resource_base_class import Resource


class PlacementGroup(Resource):
    TYPE = "AWS::EC2::PlacementGroup"

    @property
    def strategy(self) -> str | None:
        """Return the strategy in lower case, or None if it is unknown."""
        return matching_name(self.properties["Strategy"], "cluster", "spread", "partition")
