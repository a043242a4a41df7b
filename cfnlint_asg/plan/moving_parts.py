"""What can change a group although its template has not."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.model.launch import LaunchConfiguration, LaunchTemplate
from cfnlint_asg.resolve.syntax import functions_in, names_in
from cfnlint_asg.resolve.template import Template


def moving_parts(template: Template, name: str) -> Iterator[str]:
    """Read from the template as written, so that it adds no scenario."""
    properties = template.resources[name].get("Properties")
    kinds = (LaunchTemplate.TYPE, LaunchConfiguration.TYPE)
    sources = [other for other in sorted(names_in(properties)) if template.type_of(other) in kinds]
    nodes = [properties, *(template.resources[source].get("Properties") for source in sources)]
    for parameter in sorted(names_in(nodes)):
        if (declared := template.input(parameter)) and declared.type.startswith("AWS::SSM::Parameter::Value"):
            yield (
                f"{parameter} is read from SSM again at each update, so it can change the group although the "
                "template has not."
            )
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
