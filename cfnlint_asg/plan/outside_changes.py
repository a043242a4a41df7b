"""What can change a group although its own properties have not."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import functions_in, names_in
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.model.launch.sources import LaunchConfiguration, LaunchTemplate

_ATTACHED = [
    f"AWS::AutoScaling::{kind}" for kind in ("LifecycleHook", "ScalingPolicy", "ScheduledAction", "WarmPool")
]


def attachment_notes(before: Template, after: Template, edited: set[str], group: str) -> list[str]:
    changed = {
        name
        for template in (before, after)
        for kind in _ATTACHED
        for name in template.of_type(kind)
        if name in edited and group in names_in(template.resources[name].get("Properties"))
    }
    listed = ", ".join(
        name
        + (" (added)" if name not in before.resources else "" if name in after.resources else " (removed)")
        for name in sorted(changed)
    )
    return [f"These attached resources change: {listed}."] if changed else []


def moving_parts(session: Session, name: str, loose: set[str]) -> Iterator[str]:
    """Read from the template as written, so that it adds no scenario."""
    template = session.template
    properties = template.resources[name].get("Properties")
    kinds = (LaunchTemplate.TYPE, LaunchConfiguration.TYPE)
    sources = [other for other in sorted(names_in(properties)) if template.type_of(other) in kinds]
    nodes = [properties, *(template.resources[source].get("Properties") for source in sources)]
    declarations = filter(None, map(session.inputs.get, sorted(names_in(nodes))))
    if from_ssm := [declared.name for declared in declarations if declared.from_ssm]:
        subject = f"{' and '.join(from_ssm)} {'are' if from_ssm[1:] else 'is'}"
        yield f"{subject} read from SSM again at each update, and a new value there changes the group."
    for parameter in sorted(loose & names_in(nodes)):
        yield f"{parameter} has a Default in one version only, and is taken to have that value in both."
    texts = list(_texts(nodes))
    if any("{{resolve:" in text for text in texts):
        yield "A dynamic reference is looked up at deployment, and may hold a new value."
    if any(text.startswith("resolve:ssm:") for text in texts):
        yield "EC2 looks up the image alias at each launch; a new image there starts no update."
    if template.macros or any(function == "Fn::Transform" for function, _ in functions_in(nodes)):
        yield "A macro or include may give another result at each deployment."


def _texts(node: Any) -> Iterator[str]:
    if isinstance(node, str):
        yield node
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _texts(child)
