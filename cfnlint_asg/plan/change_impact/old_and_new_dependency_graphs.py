"""Combines the dependency graphs of the old and the new version, to find the groups that a change affects."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.deployment.stack import Stack, TemplateLocation
from cfnlint_asg.deployment.version_pairing.old_and_new_deployments import OldAndNewDeployment
from cfnlint_asg.deployment.version_pairing.stack_pairs import OldAndNewStack
from cfnlint_asg.plan.change_impact.resource_dependency_graph import DeploymentDependencyGraph


class UnexaminedChange(NamedTuple):
    """A change that was not examined, with the groups that it may affect as far as they are known."""

    entry: NotExamined
    groups: Iterable[TemplateLocation] = ()


class OldAndNewDependencyGraphs:
    """The dependency graphs of the old and the new version of a deployment."""

    def __init__(
        self,
        deployments: OldAndNewDeployment,
        pairs: list[OldAndNewStack],
        old: DeploymentDependencyGraph,
        new: DeploymentDependencyGraph,
    ) -> None:
        self.unedited = dict.fromkeys(pair.old for pair in pairs if pair.old and not pair.is_edited).keys()
        """The old stacks that are identical to their new version."""
        self.deployments, self.old, self.new = deployments, old, new
        self._graph_of = {stack: graph for graph in (old, new) for stack in graph.deployment.stacks}

    def of(self, stack: Stack) -> DeploymentDependencyGraph:
        """Return the graph of the version that the stack belongs to."""
        return self._graph_of[stack]

    def stacks(self) -> Iterator[Stack]:
        """Yield the stacks of the new version, and then the old versions of the edited stacks."""
        yield from self.new.deployment.stacks
        yield from (stack for stack in self.old.deployment.stacks if stack not in self.unedited)

    def groups_reached(
        self, sites: list[TemplateLocation], include_unselected: bool = False
    ) -> list[TemplateLocation]:
        """Return the selected groups that depend on these nodes, which may be of either version.

        With `include_unselected`, also return the groups of stacks that the user has not selected.
        """
        found = (
            graph.groups_reached(site for site in sites if self.of(site.stack) is graph)
            for graph in (self.new, self.old)
        )
        return [
            site
            for groups in found
            for site in groups
            if include_unselected or self.deployments.is_wanted([site.stack])
        ]

    def file_of(self, stack: Stack) -> str:
        """Return the path to show for a stack's template, even if only the old version has the template."""
        return stack.file.path if self.of(stack) is self.new else self.deployments.sides.file(stack.location)

    def name_of(self, groups: list[TemplateLocation]) -> str:
        """Describe groups for a message: the first group by name, and the number of others."""
        stack, path = groups[0]
        name = quoted(str(path[1])) if path[0] == "Resources" else "the macro or include"
        others = len({(site.stack.key, site.path) for site in groups}) - 1
        return f"{name} in {self.file_of(stack)}" + f" and {others} more" * bool(others)
