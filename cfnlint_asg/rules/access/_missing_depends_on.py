"""Checks the order in which CloudFormation creates two resources, and words the fix for a wrong order."""

from collections.abc import Iterable

from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.resource_creation_order import depends_on


def waits_for_none(user: Resource, others: Iterable[str]) -> bool:
    return all(depends_on(user, other) is False for other in others)


def could_wait_for(user: Resource, other: str) -> bool:
    """Return whether a dependency on the other resource would certainly not create a cycle."""
    return depends_on(user.scenario.view(Resource, other), user.name) is False


def dependency_fix(user: Resource, *others: str) -> str:
    """Return how to add the dependencies. `DependsOn` cannot name a resource that may not be created."""
    resources = user.template.resources
    shared = (None, resources[user.name].get("Condition"))
    optional = [other for other in others if resources[other].get("Condition") not in shared]
    if not optional:
        return f"Add {others[0] if len(others) == 1 else 'them'} to the DependsOn of {user.name}"
    if len(others) > 1:
        return f"Refer to them in the Metadata of {user.name}, inside an Fn::If where one has a Condition"
    condition = resources[others[0]]["Condition"]
    return f"Refer to {others[0]} in the Metadata of {user.name}, inside an Fn::If on {condition}"
