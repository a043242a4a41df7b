"""Finds the output that a stack reads with `Fn::ImportValue` or `Fn::GetStackOutput`."""

from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.cloudformation.input_read_log import DECIDES
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, text_of
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART, text_with_placeholders
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.deployment.stack_linking.expression_linker import CrossStackExpressionInliner
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import StackOutput, outputs_of
from cfnlint_asg.deployment.stack_linking.output_identifiers import (
    IMPORT,
    STACK_OUTPUT,
    StackOutputIdentifier,
    StackOutputIndex,
)


class ExportResolver:
    """Resolves cross-stack references to the outputs of one deployment."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._texts: dict[Any, str] = {}

    def wanted(self, stack: Stack, function: str, argument: Any) -> StackOutputIdentifier:
        region, account = _place(stack)
        if function == IMPORT:
            return StackOutputIdentifier(function, self._text(stack, argument), "", region, account)
        given = as_dict(argument)
        name, owner = (self._text(stack, given.get(key)) for key in ("OutputName", "StackName"))
        if "Region" in given:
            region = None if UNKNOWN_PART in (text := self._text(stack, given["Region"])) else text
        return StackOutputIdentifier(function, name, owner, region, None if "RoleArn" in given else account)

    def offers(self, stack: Stack) -> Iterator[tuple[StackOutputIdentifier, StackOutput]]:
        """Yield each output of a stack with each identifier by which another stack can read it."""
        place = _place(stack)
        for name, node in outputs_of(stack).items():
            output = StackOutput(stack, str(name))
            if "Export" in as_dict(node):
                yield (
                    StackOutputIdentifier(
                        IMPORT, self._text(stack, as_dict(node["Export"]).get("Name")), "", *place
                    ),
                    output,
                )
            if stack.nest is None:
                yield (
                    StackOutputIdentifier(
                        STACK_OUTPUT, str(name), stack.deployed_name or UNKNOWN_PART, *place
                    ),
                    output,
                )

    def find(self, stack: Stack, wanted: StackOutputIdentifier) -> StackOutput | None:
        """Return the referenced output if its names are fully known and exactly one output matches."""
        outputs = self._index.certain(wanted) if wanted.is_certain else []
        found = [output for output in outputs if output.stack is not stack]
        found = [output for output in found if output.stack.root is stack.root] or found
        return found[0] if len(found) == 1 and not found[0].stack.template.macros else None

    def may_have_output(self, wanted: StackOutputIdentifier) -> bool:
        """Return whether any output may match, including an output that a macro or an include may add."""
        return self._has_hidden_outputs or bool(self._index.possible(wanted))

    @cached_property
    def _has_hidden_outputs(self) -> bool:
        stacks = self._deployment.stacks
        return any(
            stack.template.macros or "Fn::" in " ".join(map(str, outputs_of(stack))) for stack in stacks
        )

    @cached_property
    def _index(self) -> StackOutputIndex[StackOutput]:
        return StackOutputIndex(offer for stack in self._deployment.stacks for offer in self.offers(stack))

    def _text(self, stack: Stack, node: Any) -> str:
        if not isinstance(node, dict):
            return text_of(node) or UNKNOWN_PART
        key = (stack, repr(node))
        if key not in self._texts:
            self._texts[key] = self._evaluated(stack, node)
        return self._texts[key]

    def _evaluated(self, stack: Stack, node: Any) -> str:
        """Evaluate a name, with a `UNKNOWN_PART` for each unknown part.

        A parameter's default counts as unknown, because the stack may have another value.
        """
        linker = CrossStackExpressionInliner(self._deployment, stack)
        linked = linker.rewrite(stack, node)
        linker.finish()
        entries = linker.entries
        values = {name: value for name, value in entries.values.items() if value is not None}
        for member in stack.lineage():
            if member.deployed_name:
                values[f"{member.key}/AWS::StackName".removeprefix(f"{stack.key}/")] = member.deployed_name
        session = StackEvaluationSession(Template.of(entries.sections), values, stack.regions)
        hidden = (entries.sections["Parameters"].keys() - values.keys()) | entries.secrets
        value = session.scenario(hidden=frozenset(hidden)).evaluate(linked, ())
        is_chosen = any(how == DECIDES for how, _ in session.read_log.reads)
        return UNKNOWN_PART if is_chosen or value.secret else text_with_placeholders(value) or UNKNOWN_PART


def _place(stack: Stack) -> tuple[str | None, str | None]:
    region = stack.regions[0] if len(stack.regions) == 1 else None
    return region, stack.declaration.account if stack.declaration else None
