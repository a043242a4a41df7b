"""Finds contradictory settings inside the `InstanceRequirements` of an override or a launch template."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value

_PRICE_LIMITS = ("SpotMaxPricePercentageOverLowestPrice", "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice")


def contradictions_in(requirements: Value) -> Iterator[tuple[Value, str, str]]:
    """Yield the location, a description and a fix for each contradiction."""
    for key in requirements.scenario.independently(requirements.keys()):
        least, most = requirements[key]["Min"], requirements[key]["Max"]
        if least.number is not None and most.number is not None and least.number > most.number >= 0:
            found = f"requires a {key} of at least {least} and at most {most}"
            yield most, found, "Raise Max to Min or above, or leave Max out"
    excluded = requirements["ExcludedInstanceTypes"]
    if excluded.has_items and requirements["AllowedInstanceTypes"].has_items:
        yield excluded.key, "sets both AllowedInstanceTypes and ExcludedInstanceTypes", "Keep one of the two"
    if all(requirements[key].present for key in _PRICE_LIMITS):
        found = f"sets both {' and '.join(_PRICE_LIMITS)}"
        yield requirements[_PRICE_LIMITS[0]].key, found, "Keep one of the two"
