"""Finds the parameters, mappings, conditions and resources that a template expression refers to.

Only names are followed. Nothing is evaluated, so the result covers every branch of every `Fn::If`.
"""

import re
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    COMPUTED_NAME,
    Path,
    as_dict,
    function_of,
    mentions_in,
    objects_in,
    text_of,
)
from cfnlint_asg.cloudformation.values.parsed_template import Template

SECTIONS = ("Parameters", "Mappings", "Conditions", "Resources", "Outputs")
_REFERENCE = r"(?:\b(?:Ref|GetAtt|FindInMap|If|Condition)\W{1,64}?|\$\{)([A-Za-z0-9]+)"


def entries_of(template: Template) -> dict[Path, Any]:
    """Return every parameter, mapping, condition, resource and output, keyed by its section and name."""
    return {
        (section, str(name)): node
        for section in SECTIONS
        for name, node in as_dict(template.body.get(section)).items()
    }


def dependencies_of(node: Any, template: Template) -> Iterator[Path]:
    """Yield the section and name of each template entry that the node refers to, declared or not.

    For `Fn::GetAtt`, the attribute follows the name of the resource.
    """
    for name, attribute in mentions_in(node):
        if name == COMPUTED_NAME:
            yield from (
                ("Resources", one, attribute) if attribute else ("Resources", one)
                for one in template.resources
            )
            yield from (("Parameters", str(one)) for one in template.parameters if not attribute)
        elif attribute:
            yield "Resources", name, attribute
        elif not name.startswith("AWS::"):
            yield ("Parameters" if name in template.parameters else "Resources"), name
    for part in objects_in(node):
        condition = part.get("Condition")
        if isinstance(condition, str) or function_of(condition)[0] not in (None, "Fn::If"):
            yield from _entries_named(condition, "Conditions", template)
        for function, section in (("Fn::If", "Conditions"), ("Fn::FindInMap", "Mappings")):
            if isinstance(part.get(function), list) and part[function]:
                yield from _entries_named(part[function][0], section, template)


def _entries_named(name: Any, section: str, template: Template) -> list[Path]:
    """Return the entry with this name, or all entries of the section if a function computes the name."""
    names = as_dict(template.body.get(section)) if text_of(name) is None else [name]
    return [(section, str(one)) for one in names]


def names_in_raw_text(text: str) -> set[str]:
    """Return the names that raw text seems to refer to. This is for templates that cannot be parsed."""
    return set(re.findall(_REFERENCE, text))
