"""What several rules about launch settings ask, and where their sources live."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.syntax import Path, if_arguments
from cfnlint_asg.cloudformation.values.unknowns import DynamicReference, PartialText
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource
from cfnlint_asg.rules.sources import USER_GUIDE

TEMPLATE_GUIDE = USER_GUIDE + "create-launch-template.html"
ADVANCED_SETTINGS_GUIDE = USER_GUIDE + "advanced-settings-for-your-launch-template.html"
TEMPLATE_DATA_PAGE = (
    "https://docs.aws.amazon.com/AWSEC2/latest/APIReference/API_RequestLaunchTemplateData.html"
)


def each_source(group: Group) -> Iterator[LaunchSource]:
    """The launch templates or the launch configuration, to be judged one by one."""
    yield from group.launch.templates()
    if configuration := group.launch.configuration:
        yield configuration


def is_given(value: Value) -> bool:
    """An empty text may leave a setting out."""
    return value.present and value.text != ""


def written_user_data(source: LaunchSource) -> tuple[Any, Path]:
    """The node that yields the user data. Resolving it would read every condition in the script."""
    data = source.data
    node, path = data.data.get("UserData") if data.is_map else None, (*data.path, "UserData")
    while (branches := if_arguments(node)) and (holds := source.scenario.condition(branches[0])) is not None:
        node, path = branches[1 if holds else 2], (*path, "Fn::If", 1 if holds else 2)
    return node, path


def known_text(data: object) -> str:
    """A value's text without its unknown parts, and without what `{{...}}` leaves to be filled in."""
    pieces = data.pieces if isinstance(data, PartialText) else (data,)
    texts = (piece.text if isinstance(piece, DynamicReference) else piece for piece in pieces)
    start, *rest = "".join(text for text in texts if isinstance(text, str)).split("{{")
    return start + "".join(part.partition("}}")[2] for part in rest)
