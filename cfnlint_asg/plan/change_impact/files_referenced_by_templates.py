"""Finds the changed files that a template refers to by path, such as includes and boot scripts.

The template of a nested stack that the planner follows does not count.
"""

import posixpath
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import values_by_key
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART
from cfnlint_asg.deployment.nested_stacks.template_urls import beside, files_at, is_relative
from cfnlint_asg.deployment.project.project_files_base_class import folders_above
from cfnlint_asg.deployment.stack import Stack, TemplateLocation
from cfnlint_asg.inputs.file_paths_in_templates import mentioned_paths
from cfnlint_asg.plan.change_impact.old_and_new_dependency_graphs import OldAndNewDependencyGraphs

_RAIN = "Rain::"


def nodes_by_referenced_file(graphs: OldAndNewDependencyGraphs) -> dict[str, list[TemplateLocation]]:
    """Map each changed file or submodule to the nodes that refer to it, its folder, or a file inside it."""
    sides = graphs.deployments.sides
    under = defaultdict(list)
    for name in (*sides.changed, *sides.unavailable):
        for folder in (name, *folders_above(name)[:-1]):
            under[folder].append(name)
    words = set(map(posixpath.basename, under))
    suffixes = tuple({posixpath.splitext(word)[1] for word in words} - {""})

    def may_name(path: str) -> bool:
        return not words.isdisjoint(path.split("/")) or (UNKNOWN_PART in path and path.endswith(suffixes))

    def files(path: str, stack: Stack) -> Iterator[str]:
        project = graphs.of(stack).project
        yield from files_at(path, stack, project)
        yield from (name for name in sides.unavailable if f"/{posixpath.basename(name)}/" in f"/{path}")
        if "/" in path and is_relative(path):
            yield from under.get(project.within("", beside(stack, path)) or "", ())

    is_of_interest = cache(lambda text: _RAIN in text or any(map(may_name, mentioned_paths(text))))
    found = defaultdict(list)
    # A deleted file can be found only from the old version of a stack.
    has_deleted = any(sides.new.peek(name) is None for name in sides.changed)
    for stack in (*graphs.stacks(), *(graphs.unedited if has_deleted else ())):
        for name in stack.nest.alternatives if stack.nest else ():
            found[name].append(TemplateLocation(stack, ()))
        if is_of_interest("\n".join((stack.file.text, *stack.supplied.values()))):
            graph = graphs.of(stack)
            followed = {member.location for member in graph.deployment.family(stack)}
            for site, node in graph.expressions(stack):
                for name in {
                    name for path in _paths(node) if may_name(path) for name in files(path, stack)
                } - followed:
                    found[name].append(site)
    return found


def _paths(node: Any) -> Iterator[str]:
    """Yield the paths in a node. The argument of a Rain directive is a path even without a dot or a slash."""
    texts = ((key, text) for key, text in values_by_key(node) if text and not key.endswith("Description"))
    return mentioned_paths("\n".join(f"./{text}" if _RAIN in key else text for key, text in texts))
