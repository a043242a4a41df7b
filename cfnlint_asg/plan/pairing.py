"""Matches each group with its former self, also when its logical id has changed."""

import difflib
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.syntax import function_of, names_in, text_of
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import SOURCE_TYPES

_LEAST_LIKENESS = 0.5


def pair_groups(before: Template, after: Template) -> list[tuple[str | None, str | None]]:
    """Old and new logical ids, in the order of the new template, with deleted groups last."""
    old, new = before.of_type(Group.TYPE), after.of_type(Group.TYPE)
    gone = {name: _traits(before, name) for name in old if name not in new}
    added = {name: _traits(after, name) for name in new if name not in old}
    scored = [
        (likeness, difflib.SequenceMatcher(None, old_name, new_name).quick_ratio(), old_name, new_name)
        for old_name, old_traits in gone.items()
        for new_name, new_traits in added.items()
        if (likeness := _likeness(old_traits, new_traits)) >= _LEAST_LIKENESS
    ]
    former = {name: name for name in new if name not in added}
    for _, _, old_name, new_name in sorted(scored, key=lambda entry: entry[:2], reverse=True):
        if old_name in gone and new_name not in former:
            former[new_name] = old_name
            del gone[old_name]
    return [*((former.get(name), name) for name in new), *((name, None) for name in gone)]


def _likeness(old: set[Any], new: set[Any]) -> float:
    return 2 * len(old & new) / max(len(old) + len(new), 1)


def _traits(template: Template, name: str) -> set[Any]:
    """The group's settings, and those of what it launches from."""
    properties = template.resources[name].get("Properties")
    traits = set(_leaves(properties, ""))
    for other in names_in(properties):
        if template.type_of(other) in SOURCE_TYPES:
            traits.update(_leaves(template.resources[other].get("Properties"), ""))
    return traits


def _leaves(node: Any, key: str) -> Iterator[tuple[str, str | None]]:
    if isinstance(node, dict):
        for inner, child in node.items():
            yield from _leaves(child, key if function_of(node)[0] else str(inner))
    elif isinstance(node, list):
        for child in node:
            yield from _leaves(child, key)
    else:
        yield key, text_of(node)
