"""Traces secrets across stacks.

A value that any stack uses as a NoEcho parameter or as a script is also secret in the stacks it comes from.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import Enum
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import attribute_arguments, function_of, text_of
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.possible_source_expressions import (
    contributing_expressions,
    entries_for,
    whole_values,
)
from cfnlint_asg.cloudformation.values.secret_text_detection import (
    SHORTEST_DISTINCT_TEXT,
    RedactionReason,
    declared_texts,
    is_script_text,
    no_echo_texts,
    parameters_and_entries,
    whole_scripts,
)
from cfnlint_asg.deployment.stack import Deployment, Stack, TemplateLocation
from cfnlint_asg.deployment.stack_linking.export_resolution import ExportResolver
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import StackOutput, outputs_of
from cfnlint_asg.deployment.stack_linking.output_identifiers import CROSS_REFERENCES


class _SecretDestinationKind(Enum):
    """How a secret value is finally used."""

    NO_ECHO = "a NoEcho value, or an item of a NoEcho list"
    WHOLE_SCRIPT = "all of the user data, of a command or of a file"
    SCRIPT_PART = "any part of a script"


class CrossStackSecretTracer:
    """Follows each NoEcho parameter and each script back to the place where its value is written.

    A value that is only part of a NoEcho value, such as the host name in a database URL, is not secret
    itself.
    """

    def __init__(self, deployment: Deployment, exports: ExportResolver, linked: Iterable[Stack]) -> None:
        """`linked` has the stacks that may take a value from another stack."""
        self._deployment, self._exports = deployment, exports
        self.parameters: set[TemplateLocation] = set()
        self.sources: set[Stack] = set()
        """The stacks that give a value to a NoEcho parameter or a script of another stack."""
        self._texts: defaultdict[tuple[Stack, RedactionReason], set[str]] = defaultdict(set)
        pending = [(stack, use, node) for stack in linked for use, node in _uses_in(stack)]
        followed: set[tuple[Stack, _SecretDestinationKind, int]] = set()
        for stack, use, node in pending:
            for part in _parts_of(node, use):
                self._mark(stack, use, part)
                source, written = self._source_of(stack, part)
                if source and (source, use, id(written)) not in followed:
                    followed.add((source, use, id(written)))
                    self.sources.add(source)
                    pending.append((source, use, written))

    def texts_of(self, stacks: Iterable[Stack]) -> dict[str, RedactionReason]:
        """Return the secret strings that are written in the files of these stacks."""
        found: list[tuple[str, RedactionReason]] = []
        for stack in stacks:
            found += stack.template.secret_texts.items()
            found += ((text, kind) for kind in RedactionReason for text in self._texts.get((stack, kind), ()))
        return dict(found) | {text: kind for text, kind in found if kind is RedactionReason.NO_ECHO}

    def _mark(self, stack: Stack, use: _SecretDestinationKind, part: Any) -> None:
        if use is _SecretDestinationKind.NO_ECHO:
            self._mark_no_echo(stack, part)
            return
        text, is_whole = text_of(part), use is _SecretDestinationKind.WHOLE_SCRIPT
        texts = [text] if text else parameters_and_entries(part, stack.template.body, stack.supplied)
        is_aliased = text in stack.file.aliased_texts
        self._texts[stack, RedactionReason.SCRIPT].update(
            candidate
            for candidate in texts
            if is_script_text(candidate, is_whole=is_whole, is_aliased=is_aliased)
        )

    def _mark_no_echo(self, stack: Stack, part: Any) -> None:
        template, aliased = stack.template, stack.file.aliased_texts
        function, argument = function_of(part)
        written = [part]
        if function == "Fn::FindInMap":
            written = [*whole_values(entries_for(argument, template.body))]
        elif function == "Ref" and isinstance(argument, str) and argument in template.parameters:
            self.parameters.add(TemplateLocation(stack, ("Parameters", argument)))
            written = [text for text in declared_texts(template.parameters[argument]) if text in aliased]
        for text in filter(None, map(text_of, written)):
            if len(text) >= SHORTEST_DISTINCT_TEXT or text in aliased:
                self._texts[stack, RedactionReason.NO_ECHO].update(no_echo_texts(text))

    def _source_of(self, stack: Stack, part: Any) -> tuple[Stack | None, Any]:
        """Return the other stack that a reference leads to, and the expression that is written there."""
        function, argument = function_of(part)
        if function == "Ref" and stack.nest and text_of(argument) in stack.template.parameters:
            return stack.nest.parent, stack.nest.passed.get(argument)
        output = self._output(stack, function, argument)
        return (output.stack, output.node.get("Value")) if output else (None, None)

    def _output(self, stack: Stack, function: str | None, argument: Any) -> StackOutput | None:
        if function in CROSS_REFERENCES:
            return self._exports.find(stack, self._exports.wanted(stack, str(function), argument))
        parts = attribute_arguments(argument) if function == "Fn::GetAtt" else None
        resource, _, name = ".".join(text_of(part) or "" for part in parts or ()).partition(".Outputs.")
        child = self._deployment.children(stack).get(resource)
        return StackOutput(child, name) if child and name in outputs_of(child) else None


def _uses_in(stack: Stack) -> Iterator[tuple[_SecretDestinationKind, Any]]:
    """Yield the expressions that a stack uses as secrets. `Template.secret_texts` covers literal scripts."""
    for name, declaration in stack.template.parameters.items():
        if is_no_echo(declaration):
            yield _SecretDestinationKind.NO_ECHO, {"Ref": name}
    scripts = stack.template.scripts
    for use, nodes in (
        (_SecretDestinationKind.SCRIPT_PART, scripts),
        (_SecretDestinationKind.WHOLE_SCRIPT, whole_scripts(scripts)),
    ):
        yield from ((use, part) for part in _parts_of(nodes, use) if isinstance(part, dict))


def _parts_of(node: Any, use: _SecretDestinationKind) -> Iterator[Any]:
    return (
        contributing_expressions(node)
        if use is _SecretDestinationKind.SCRIPT_PART
        else whole_values(node, as_list=use is _SecretDestinationKind.NO_ECHO)
    )
