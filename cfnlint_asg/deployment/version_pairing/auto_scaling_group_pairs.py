"""Matches each Auto Scaling group with its old version, even if its logical id has changed."""

import difflib
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import names_in, values_by_key
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.deployment.version_pairing.renamed_files import set_similarity
from cfnlint_asg.inputs.template_detection import GROUP_TYPE, LAUNCH_SOURCE_TYPES

_MIN_SIMILARITY = 0.5


def pair_groups(before: Template, after: Template) -> list[tuple[str | None, str | None]]:
    """Return pairs of old and new logical ids, in the order of the new template, with deleted groups last."""
    old, new = before.of_type(GROUP_TYPE), after.of_type(GROUP_TYPE)
    gone = {name: _traits(before, name) for name in old if name not in new}
    added = {name: _traits(after, name) for name in new if name not in old}
    scored = [
        (similarity, difflib.SequenceMatcher(None, old_name, new_name).quick_ratio(), old_name, new_name)
        for old_name, old_traits in gone.items()
        for new_name, new_traits in added.items()
        if (similarity := set_similarity(old_traits, new_traits)) >= _MIN_SIMILARITY
    ]
    former = {name: name for name in new if name not in added}
    for _, _, old_name, new_name in sorted(scored, key=lambda entry: entry[:2], reverse=True):
        if old_name in gone and new_name not in former:
            former[new_name] = old_name
            del gone[old_name]
    return [*((former.get(name), name) for name in new), *((name, None) for name in gone)]


def _traits(template: Template, name: str) -> set[Any]:
    """Return the settings of a group and of its launch template or launch configuration."""
    sources = [
        source
        for source in names_in(template.properties_of(name))
        if template.type_of(source) in LAUNCH_SOURCE_TYPES
    ]
    return set(values_by_key([*map(template.properties_of, (name, *sources))]))
