"""Lists the names through which another file can pass a value to a stack.

These are parameters, exports, SSM parameters, included mappings and placeholders that a build fills in.
"""

import posixpath
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from cfnlint_asg.cloudformation.expression_dependencies import dependencies_of, names_in_raw_text
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, values_by_key
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole
from cfnlint_asg.deployment.stack import Stack, TemplateLocation
from cfnlint_asg.plan.change_impact.old_and_new_dependency_graphs import OldAndNewDependencyGraphs

TEMPLATE = "template "
"""The prefix for a template's base name. A template is treated as one more input that a script gives a stack.
"""
_PLACEHOLDER = r"__(\w+)__|\$\{?([A-Z][A-Z0-9_]+)\}?|\{\{ ?\.?(\w+) ?\}\}"
_WHOLE_VALUE = rf"""[-:,\[] ["']?(?:{_PLACEHOLDER})["']? *[,}}\]\n]"""


class StacksByInputName:
    """The named inputs of the stacks in both versions of a deployment."""

    def __init__(self, graphs: OldAndNewDependencyGraphs) -> None:
        self._graphs = graphs

    @cached_property
    def readers(self) -> dict[str, list[TemplateLocation]]:
        """Map each name to the nodes that receive its value."""
        graphs, pairs = self._graphs, []
        has_edits = len(graphs.unedited) < len(graphs.old.deployment.stacks)
        for shared in (graphs.new.shared, *[graphs.old.shared] * has_edits):
            pairs += [(use.name, use.reader) for use in shared.ssm_lookups]
            pairs += [(name, use.reader) for use in shared.imports for name in use.names]
        for stack in self._graphs.stacks():
            pairs += self._inputs_of(stack)
        found = defaultdict(list)
        for name, site in pairs:
            if name.isalnum() or re.search(r"\w{2}", name.replace(UNKNOWN_PART, "")):
                found[name].append(site)
        return dict(found)

    @cached_property
    def unparsed(self) -> dict[str, str]:
        """Map each name that an unrendered template with a group refers to, to that template."""
        sides, unusable = self._graphs.deployments.sides, self._graphs.deployments.unusable
        with_groups = (name for name in unusable if DeploymentFileRole.REACHES_GROUP in sides.new.kind(name))
        templates = (name for name in with_groups if sides.asks_about([name]))
        return {word: name for name in templates for word in names_in_raw_text(sides.new.text(name))}

    def is_parameter(self, name: str) -> bool:
        return any(site.path == ("Parameters", name) for site in self.readers.get(name, ()))

    def _inputs_of(self, stack: Stack) -> Iterator[tuple[str, TemplateLocation]]:
        """Yield the parameters that no parent passes, the included mappings, and the build placeholders."""
        passed = stack.nest.passed if stack.nest else {}
        if not stack.nest:
            yield TEMPLATE + posixpath.basename(stack.location), TemplateLocation(stack, ())
        for name in (name for name in stack.template.parameters if name not in passed):
            yield str(name), TemplateLocation(stack, ("Parameters", name))
        written, text = as_dict(stack.template.body.get("Mappings")), stack.file.text
        is_preprocessed = re.search("(Fn::|!)Transform|AWS::Include|Rain::Env", text) or re.search(
            _WHOLE_VALUE, text
        )
        for site, node in self._graphs.of(stack).expressions(stack) if is_preprocessed else ():
            mappings = (path[1] for path in dependencies_of(node, stack.template) if path[0] == "Mappings")
            yield from ((str(name), site) for name in mappings if name not in written)
            for key, value in values_by_key(node):
                match = None if key in ("Fn::Sub", "Fn::Join") else re.fullmatch(_PLACEHOLDER, value or "")
                if value and (match or key == "Fn::Rain::Env"):
                    yield "".join(match.groups("")) if match else value, site
