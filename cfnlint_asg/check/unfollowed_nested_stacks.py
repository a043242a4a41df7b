"""Lists the nested stacks whose template `check` could not follow, in projects that use Auto Scaling."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.cloudformation.safe_quoting import first_few, quoted
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.project.cfn_asg_toml import is_excluded
from cfnlint_asg.deployment.project.file_role_detection import may_matter
from cfnlint_asg.deployment.project.project_files_base_class import Project, is_in
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_detection import SERVICE_PREFIX, is_template

_ProjectFolder = tuple[Project, str]
"""A project, and the folder within it in which a stack's nested templates are looked up."""


@dataclass(frozen=True)
class NestedStacksNotExaminedEntry(NotExamined):
    """A not-examined entry for the nested stacks of one template that are not followed for the same cause."""

    logical_ids: tuple[str, ...]
    cause: str

    @classmethod
    def of(cls, file: str, logical_ids: Iterable[str], cause: str) -> "NestedStacksNotExaminedEntry":
        names = tuple(dict.fromkeys(logical_ids))
        listed = first_few([quoted(name) for name in names])
        reason = (
            f"the nested stacks {listed} are not followed; for each, {cause}"
            if names[1:]
            else f"the nested stack {listed} is not followed: {cause}"
        )
        return cls(file, SkipReason.NESTED_STACK, reason, names, cause)


class UnfollowedChildrenOfStack(NamedTuple):
    """The facts about one checked stack that decide which unfollowed nested stacks are listed."""

    file: str
    folder: str
    has_auto_scaling: bool
    unfollowed: list[tuple[str, str, bool]]
    """For each unfollowed nested stack: its logical id, the cause, and whether the cause is a cycle."""

    @classmethod
    def of(cls, stack: Stack, deployment: Deployment, project: Project) -> "UnfollowedChildrenOfStack":
        unfollowed = [(name, one.reason, one.is_cycle) for name, one in deployment.unfollowed(stack).items()]
        return cls(stack.file.path, project.scope(stack.root.location), stack.has_auto_scaling, unfollowed)


class UnfollowedNestedStackCollector:
    """Collects the unfollowed nested stacks of one run, and turns them into not-examined entries."""

    def __init__(self) -> None:
        self._folder_of_parent: dict[str, _ProjectFolder] = {}
        self._logical_ids: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
        """Keyed by the parent's template and the cause."""
        self._folders_with_auto_scaling: set[_ProjectFolder] = set()
        self._cycle_causes: set[str] = set()

    def add(self, project: Project, stacks: Iterable[UnfollowedChildrenOfStack]) -> None:
        for stack in stacks:
            if stack.has_auto_scaling:
                self._folders_with_auto_scaling.add((project, stack.folder))
            for logical_id, cause, is_cycle in stack.unfollowed:
                self._folder_of_parent[stack.file] = project, stack.folder
                self._logical_ids[stack.file, cause].append(logical_id)
                if is_cycle:
                    self._cycle_causes.add(cause)

    def entries(self) -> Iterator[NestedStacksNotExaminedEntry]:
        """Yield an entry for each parent and cause. A cycle is listed even without Auto Scaling resources."""
        has_auto_scaling = cache(_has_auto_scaling)
        for (file, cause), logical_ids in self._logical_ids.items():
            folder = self._folder_of_parent[file]
            if (
                cause in self._cycle_causes
                or folder in self._folders_with_auto_scaling
                or has_auto_scaling(*folder)
            ):
                yield NestedStacksNotExaminedEntry.of(file, logical_ids, cause)


def _has_auto_scaling(project: Project, folder: str) -> bool:
    """Return whether any template in the folder, checked or not, has an Auto Scaling resource."""
    names = (name for name in project.names if is_in(name, [folder]) and may_matter(name))
    try:
        return any(
            Stack(project.template(name)).has_auto_scaling
            for name in names
            if SERVICE_PREFIX in project.text(name)
            if is_template(project.text(name)) and not is_excluded(project, name)
        )
    except InputError:
        return True  # a template mentions an Auto Scaling resource type, but cannot be parsed
