"""A value that any nested stack takes as NoEcho is a secret in all the other stacks too."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.syntax import (
    as_dict,
    attribute_arguments,
    function_of,
    if_arguments,
    is_list_of,
    text_of,
)
from cfnlint_asg.cloudformation.values.ingredients import entries_for
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.cloudformation.values.secrets import (
    SHORTEST_DISTINCT_TEXT,
    Secret,
    declared_texts,
    no_echo_texts,
)
from cfnlint_asg.deployment.linking.entries import Output, outputs_of
from cfnlint_asg.deployment.linking.exports import Exports
from cfnlint_asg.deployment.linking.wanted import CROSS_REFERENCES
from cfnlint_asg.deployment.stack import Deployment, Site, Stack


class SharedSecrets:
    """Follows each NoEcho parameter back to where its value is written, for as long as that stays whole.

    What is only a part of a secret, such as the host in a database's address, is not secret itself.
    """

    def __init__(self, deployment: Deployment, exports: Exports) -> None:
        self._deployment, self._exports = deployment, exports
        self.parameters: set[Site] = set()
        self._texts: defaultdict[Stack, dict[str, Secret]] = defaultdict(dict)
        pending: list[tuple[Stack, Any]] = [
            (stack, {"Ref": name})
            for stack in deployment.stacks
            for name, declaration in stack.template.parameters.items()
            if is_no_echo(declaration)
        ]
        followed: dict[tuple[Stack, int], Any] = {}  # holds the node, so that its id is not reused
        while pending:
            stack, node = pending.pop()
            if (stack, id(node)) not in followed:
                followed[stack, id(node)] = node
                pending += self._sources(stack, node)

    def texts_of(self, stack: Stack) -> dict[str, Secret]:
        """The secret texts that are written in a stack's file."""
        return {**stack.template.secret_texts, **self._texts.get(stack, {})}

    def _sources(self, stack: Stack, node: Any) -> Iterator[tuple[Stack, Any]]:
        function, argument = function_of(node)
        if (text := text_of(node)) is not None:
            if len(text) >= SHORTEST_DISTINCT_TEXT or text in stack.file.aliased_texts:
                self._texts[stack] |= no_echo_texts(text)
        elif branches := if_arguments(node):
            yield from ((stack, branch) for branch in branches[1:])
        elif function == "Fn::FindInMap" and is_list_of(argument, 3, 4):
            defaults = [as_dict(option).get("DefaultValue") for option in argument[3:]]
            yield from ((stack, entry) for entry in entries_for(argument, stack.template.body) + defaults)
        elif function == "Ref" and isinstance(argument, str) and argument in stack.template.parameters:
            self.parameters.add(Site(stack, ("Parameters", argument)))
            aliased = declared_texts(stack.template.parameters[argument]) & stack.file.aliased_texts
            yield from ((stack, text) for text in aliased)
            if stack.nest:
                yield stack.nest.parent, stack.nest.passed.get(argument)
        elif output := self._output(stack, function, argument):
            yield output.stack, output.node.get("Value")

    def _output(self, stack: Stack, function: str | None, argument: Any) -> Output | None:
        if function in CROSS_REFERENCES:
            return self._exports.find(stack, self._exports.wanted(stack, str(function), argument))
        parts = attribute_arguments(argument) if function == "Fn::GetAtt" else None
        resource, _, name = ".".join(text_of(part) or "" for part in parts or ()).partition(".Outputs.")
        child = self._deployment.children(stack).get(resource)
        return Output(child, name) if child and name in outputs_of(child) else None
