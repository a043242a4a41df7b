"""Describes an EC2 placement group."""

from cfnlint_asg.model.limits.enum_values import matching_name
from cfnlint_asg.model.resource import Resource


class PlacementGroup(Resource):
    TYPE = "AWS::EC2::PlacementGroup"

    @property
    def strategy(self) -> str | None:
        """Return the strategy in lower case, or None if it is unknown."""
        return matching_name(self.properties["Strategy"], "cluster", "spread", "partition")
