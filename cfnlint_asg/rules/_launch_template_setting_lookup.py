"""Helper functions for the rules that read a launch template or a launch configuration."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import Path, if_arguments
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.unknown_values import DynamicReference, PartlyKnownText
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplateOrConfig


def launch_sources_of(group: Group) -> Iterator[LaunchTemplateOrConfig]:
    """Yield, independently, the group's launch templates or its launch configuration."""
    yield from group.launch.templates()
    if configuration := group.launch.configuration:
        yield configuration


def is_given(value: Value) -> bool:
    """Return whether a setting is present and is not an empty string, which may mean that it is unset."""
    return value.present and value.text != ""


def written_user_data(source: LaunchTemplateOrConfig) -> tuple[Any, Path]:
    """Return the template node that gives the user data, and its path.

    The node is not resolved, because that would read every condition inside the script.
    """
    data = source.data
    node, path = data.data.get("UserData") if data.is_map else None, (*data.path, "UserData")
    while (branches := if_arguments(node)) and (holds := source.scenario.condition(branches[0])) is not None:
        node, path = branches[1 if holds else 2], (*path, "Fn::If", 1 if holds else 2)
    return node, path


def known_text(data: object) -> str:
    """Return the text of a value without its unknown parts and without any `{{...}}` placeholders."""
    pieces = data.pieces if isinstance(data, PartlyKnownText) else (data,)
    texts = (piece.text if isinstance(piece, DynamicReference) else piece for piece in pieces)
    start, *rest = "".join(text for text in texts if isinstance(text, str)).split("{{")
    return start + "".join(part.partition("}}")[2] for part in rest)
