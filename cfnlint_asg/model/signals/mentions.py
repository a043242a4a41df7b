"""What the template says anywhere, in any branch. This is the same in all scenarios."""

from typing import Any

from cfnlint_asg.resolve.template import Template


def text_in(node: Any) -> str:
    return strings_in(node).lower()


def strings_in(node: Any) -> str:
    """Every key and string. A node shared by YAML aliases is visited once."""
    pending, seen, strings = [node], set(), []
    while pending:
        node = pending.pop()
        if id(node) not in seen:
            seen.add(id(node))
            if isinstance(node, str):
                strings.append(node)
            elif isinstance(node, dict | list):
                pending += [*node, *node.values()] if isinstance(node, dict) else node
    return "\n".join(strings)


def resource_text(template: Template, name: str) -> str:
    return strings_in(template.resources[name])
