"""Rewrites a template that `cfn-asg` can read but cfn-lint cannot, so that cfn-lint's rules can run on it."""

import json
from typing import Any

import yaml

from cfnlint_asg.inputs.template_file import TemplateFile


def rewrite_for_cfn_lint(template: TemplateFile) -> str:
    """Return the template's text without the `get-template` wrapper and without repeated keys.

    The last value of each repeated key is kept.
    """
    if template.is_downloaded:
        return json.dumps(template.body, default=str, indent=1)
    try:
        return json.dumps(json.loads(template.text), indent=1)
    except ValueError:
        return _yaml_without_repeats(template.text)


def _yaml_without_repeats(text: str) -> str:
    try:
        root: Any = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError:
        return text  # cfn-lint uses the same parser, so it will report the syntax error.
    pending, seen = [root], set()
    while pending:
        node = pending.pop()
        if node in seen or isinstance(node, yaml.ScalarNode):
            continue
        seen.add(node)
        if isinstance(node, yaml.MappingNode):
            node.value = list({str(key.value): (key, child) for key, child in node.value}.values())
            pending += (child for _, child in node.value)
        else:
            pending += node.value
    return str(yaml.serialize(root))
