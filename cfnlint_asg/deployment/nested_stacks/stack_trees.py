"""Builds a deployment by separating root stacks from nested templates, and following nesting to any depth."""

import posixpath
from collections.abc import Collection

from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.deployment.stack import Deployment, Stack, UnfollowedNestedStack
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_detection import NESTING_TYPES
from cfnlint_asg.inputs.template_loader import rejecting_deep_recursion

# CloudFormation handles 2,500 resources of nested stacks in one operation, and each stack is a resource.
MAX_STACKS = 2_600
MAX_LEVELS = 128

_Nested = dict[Stack, dict[str, Stack | UnfollowedNestedStack]]


def deployment_of(stacks: list[Stack], project: Project, kept: Collection[Stack] = ()) -> Deployment:
    """Build the deployment of these stacks and their nested stacks.

    An undeclared template becomes a root stack only if no other template nests it, or if it is in `kept`.
    """
    children = {
        stack: [child for child in _children(stack, project).values() if isinstance(child, Stack)]
        for stack in stacks
    }
    nested = {
        child.location for stack in stacks for child in children[stack] if child.location != stack.location
    }

    def priority(stack: Stack) -> int:
        """Sort nested templates last. They become roots only if they are in a cycle or beyond a limit."""
        return 0 if stack.declaration or stack.location not in nested else 1 if children[stack] else 2

    deployment, followed, cut_off = Deployment(), set[str](), set[str]()
    for stack in sorted(stacks, key=priority):
        if not stack.declaration and stack not in kept and stack.location in followed:
            continue
        tree = {stack: {}} if stack.location in cut_off else _tree(stack, project)
        if len(tree) > MAX_STACKS:
            cut_off |= nested | {member.location for member in tree}
            texts = tuple(
                {member.file.text: None for member in [*tree, *stacks] if member.location in cut_off}
            )
            too_many = UnfollowedNestedStack(
                f"following it would exceed the limit of {MAX_STACKS:,} stacks", texts
            )
            tree = {stack: dict.fromkeys(tree[stack], too_many)}
        deployment.stacks += tree
        deployment.nested |= tree
        followed.update(member.location for member in tree if member.nest)
    return deployment


def ancestors_of(templates: list[str], project: Project) -> list[str]:
    """Return the other templates of the project that nest one of these templates, at any depth."""
    found = list(templates)
    others = set(project.having(DeploymentFileRole.NESTS)) - set(found) if found else set()
    for child in found:
        parents = sorted(name for name in others if _nests(name, child, project))
        found += parents
        others.difference_update(parents)
    return found[len(templates) :]


def _nests(parent: str, child: str, project: Project) -> bool:
    if posixpath.basename(child) not in project.text(parent):
        return False  # avoids parsing the template
    try:
        children = _children(Stack(project.template(parent), location=parent, key=parent), project)
    except InputError:
        return False  # the error is reported when that template is checked
    return any(isinstance(nested, Stack) and nested.location == child for nested in children.values())


def _children(stack: Stack, project: Project) -> dict[str, Stack | UnfollowedNestedStack]:
    if NESTING_TYPES.keys().isdisjoint(stack.template.names_by_type):
        return {}
    from cfnlint_asg.deployment.nested_stacks.nested_templates import (
        children_of,  # most runs have no nested stacks
    )

    with rejecting_deep_recursion(stack.file.path):
        return dict(children_of(stack, project))


def _tree(root: Stack, project: Project) -> _Nested:
    """Return the nested stacks of a root, by parent and logical id. Stop once there are too many."""
    tree: _Nested = {root: {}}
    members = [root]
    for parent in members:
        ancestors = [stack.location for stack in parent.lineage()]
        for name, child in _children(parent, project).items():
            if isinstance(child, Stack) and child.location in ancestors:
                child = UnfollowedNestedStack(
                    f"it leads back to {child.file.path}, in a cycle", is_cycle=True
                )
            elif isinstance(child, Stack) and len(ancestors) > MAX_LEVELS:
                child = UnfollowedNestedStack(
                    f"it is deeper than the limit of {MAX_LEVELS} levels", (child.file.text,)
                )
            elif isinstance(child, Stack):
                members.append(child)
                tree[child] = {}
            tree[parent][name] = child
        if len(tree) > MAX_STACKS:
            break
    return tree
