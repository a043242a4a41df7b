"""Rewrites the expressions of several stacks so that they use the names of one linked template."""

from collections.abc import Callable, Collection, Mapping
from functools import cache
from hashlib import sha256
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    InlinedCrossStackExpression,
    RepeatedKeyValues,
    as_dict,
    attribute_arguments,
    function_of,
    if_arguments,
    is_list_of,
    split_sub,
    sub_arguments,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import REGION, is_no_echo
from cfnlint_asg.deployment.nested_stacks.nested_templates import default_of
from cfnlint_asg.deployment.nested_stacks.template_urls import with_normalised_url
from cfnlint_asg.deployment.stack import Deployment, Stack, TemplateLocation, UnfollowedNestedStack
from cfnlint_asg.deployment.stack_linking.deploy_time_value_placeholders import (
    DeployTimePlaceholderParameter,
    deploy_time_input_for,
)
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import (
    LinkedTemplateSectionBuilder,
    RewrittenConditionName,
    StackOutput,
    outputs_of,
)
from cfnlint_asg.deployment.stack_linking.output_identifiers import CROSS_REFERENCES, StackOutputIdentifier
from cfnlint_asg.deployment.stack_linking.passed_parameter_conversion import (
    allowed_values_rule,
    as_parameter,
    declaration_for,
    with_default,
)
from cfnlint_asg.inputs.template_detection import NESTING_TYPES

_PER_STACK_PSEUDO_PARAMETERS = ("AWS::StackName", "AWS::StackId")
# If each stack passes a value on twice, the size of the value doubles at each level.
_MAX_NODES = 20_000
_MAX_DEPTH = 140
_UNFOLLOWED = {"Fn::Unfollowed": None}


class CrossStackReference(NamedTuple):
    """One use of `Fn::ImportValue` or `Fn::GetStackOutput`."""

    wanted: StackOutputIdentifier
    output: StackOutput | None
    """None if the reference is not linked to an output."""
    node: dict[Any, Any]
    """The expression that replaces the reference in the linked template."""


Resolver = Callable[[Stack, str, Any], tuple[StackOutputIdentifier, StackOutput | None]]
"""Takes a stack, a function and its argument. Returns the identifier, and the output if it is certain."""


class CrossStackExpressionInliner:
    """Rewrites expressions into the names of the home stack, and copies in whatever they refer to."""

    def __init__(
        self,
        deployment: Deployment,
        home: Stack,
        resolve: Resolver | None = None,
        closed: Collection[Stack] = (),
        opened: Mapping[Stack, Collection[str]] | None = None,
    ) -> None:
        """The outputs of the nested stacks in `closed` are not followed.

        The parameters in `opened` are left unknown, as if nothing were passed and they had no default.
        """
        self._deployment, self._home, self._resolve = deployment, home, resolve
        self._closed, self._opened = closed, opened or {}
        self.entries = LinkedTemplateSectionBuilder(home)
        self.deploy_time_inputs: dict[str, DeployTimePlaceholderParameter] = {}
        self.references: list[CrossStackReference] = []
        self.is_whole = True
        self._rewritten: dict[Any, Any] = {}
        self._sizes: dict[int, tuple[Any, int]] = {}
        self._depth = 0
        self._receivers: list[str] = []
        """The parameters whose passed values are being rewritten."""
        # All uses share one node, which is compared only once.
        self._references = cache(self._reference)

    def finish(self) -> None:
        """Rewrite and copy in every entry that has been referred to so far."""
        entries = self.entries
        while entries.pending:
            section, name, node = entries.pending.popleft()
            stack, path = entries.origins[section, name]
            if section == "Resources":
                node = self.entry(stack, str(path[1]), node)
            elif section != "Mappings":
                node = self.rewrite(stack, node, in_condition=True)
            entries.sections[section][name] = node

    def entry(self, stack: Stack, name: str, node: Any) -> Any:
        """Rewrite a resource or an output, and make it conditional on the existence of its stack."""
        if not isinstance(node, dict) or function_of(node)[0] or name.startswith("Fn::"):
            return self.rewrite(stack, node)
        is_nesting = text_of(node.get("Type")) in NESTING_TYPES
        if is_nesting and (child := self._deployment.nested.get(stack, {}).get(name)):
            properties = with_normalised_url(as_dict(node.get("Properties")), stack)
            node = {**node, "Properties": self._nesting_properties(child, properties)}
        linked = {key: self.rewrite(stack, part) for key, part in node.items() if key != "Condition"}
        condition = self.entries.existence_condition(
            stack, (node["Condition"],) if "Condition" in node else ()
        )
        return linked if condition is None else {**linked, "Condition": condition}

    def _nesting_properties(
        self, child: Stack | UnfollowedNestedStack, properties: dict[Any, Any]
    ) -> dict[Any, Any]:
        """Return the properties to keep for the resource of a nested stack.

        If the stack's outputs are not followed, the properties include everything that can change an output.
        """
        if isinstance(child, UnfollowedNestedStack):
            return {**properties, "TemplateBody": _digest(child.texts)} if child.texts else properties
        if self.follows_outputs(child):
            return {}
        texts = tuple(member.file.text for member in self._deployment.family(child))
        return {**properties, "TemplateBody": _digest(texts)}

    def follows_outputs(self, child: Stack) -> bool:
        """Return whether the outputs of a nested stack are followed."""
        template = child.template
        is_hidden = any(str(name).startswith("Fn::") for name in outputs_of(child))
        return not (child in self._closed or template.macros or template.includes_sections or is_hidden)

    def rewrite(self, stack: Stack, node: Any, in_condition: bool = False) -> Any:
        """Rewrite an expression of a stack into the names of the home stack.

        `in_condition` is true inside a condition or a mapping key.
        """
        if isinstance(node, list):
            return [self.rewrite(stack, item, in_condition) for item in node]
        if not isinstance(node, dict):
            return {"Condition": str(node)} if isinstance(node, RewrittenConditionName) else node
        if isinstance(node, RepeatedKeyValues):
            return RepeatedKeyValues(self.rewrite(stack, node.copies, in_condition))
        function, argument = function_of(node)
        if function == "Ref" and isinstance(argument, str):
            return self._references(stack, argument, in_condition)
        linked = self._call(stack, function, argument, in_condition) if function else None
        if linked is None and in_condition and node.keys() == {"Condition"}:
            linked = {"Condition": self.entries.copy_in(stack, "Conditions", node["Condition"])}
        if linked is None:
            linked = {key: self.rewrite(stack, child, in_condition) for key, child in node.items()}
        return self._with_deploy_time_input(linked) if in_condition and function else linked

    def _call(self, stack: Stack, function: str, argument: Any, in_condition: bool) -> Any:
        """Rewrite an intrinsic function. Return None for a function that needs no special handling."""
        if function == "Ref":  # of a computed name
            return None if stack is self._home.root else self._give_up()
        if function == "Fn::GetAtt" and (parts := attribute_arguments(argument)):
            return self._attribute(stack, parts, in_condition)
        if function == "Fn::Sub" and (sub := sub_arguments(argument)):
            return self._sub(stack, *sub, in_condition)
        if branches := if_arguments({function: argument}):
            condition = self.entries.copy_in(stack, "Conditions", branches[0])
            return {function: [condition, *self.rewrite(stack, branches[1:], in_condition)]}
        if function == "Fn::FindInMap" and is_list_of(argument, 3, 4):
            keys = [self._mapping(stack, argument[0]), *self.rewrite(stack, argument[1:3], True)]
            return {function: [*keys, *self.rewrite(stack, argument[3:], in_condition)]}
        if function in CROSS_REFERENCES and self._resolve:
            wanted, output = self._resolve(stack, function, argument)
            if output:
                node: Any = InlinedCrossStackExpression.of(
                    self._output(output, in_condition), self.entries.copy_in_output(output), function
                )
            else:
                node = {function: self.rewrite(stack, argument)}
            self.references.append(CrossStackReference(wanted, output, node))
            return node
        return None

    def _mapping(self, stack: Stack, node: Any) -> Any:
        if not isinstance(node, dict):
            return self.entries.copy_in(stack, "Mappings", text_of(node))
        for name in as_dict(stack.template.body.get("Mappings")):
            self.entries.copy_in(stack, "Mappings", name)
        name = self.rewrite(stack, node, True)
        return name if stack is self._home else {"Fn::Join": ["", [f"{stack.key}/", name]]}

    def _sub(self, stack: Stack, text: str, given: dict[Any, Any], in_condition: bool) -> Any:
        variables = {name: self.rewrite(stack, node, in_condition) for name, node in given.items()}
        for part in split_sub(text):
            if isinstance(part, FnSubVariable) and part.name not in variables:
                linked = self.rewrite(stack, part.expression, in_condition)
                if linked != part.expression or isinstance(linked, InlinedCrossStackExpression):
                    variables[part.name] = linked
        return {"Fn::Sub": [text, variables] if variables else text}

    def _reference(self, stack: Stack, name: str, in_condition: bool) -> Any:
        self._receivers.append(name)
        linked = self._named(stack, name, in_condition)
        linked = self._with_deploy_time_input(linked) if in_condition else linked
        self._receivers.pop()
        return linked

    def _named(self, stack: Stack, name: str, in_condition: bool) -> Any:
        if name in stack.template.parameters and name not in stack.template.resources:
            return self.parameter(stack, name, in_condition)
        if name in _PER_STACK_PSEUDO_PARAMETERS and stack is not self._home:
            return self.entries.add_input(
                f"{stack.key}/{name}", TemplateLocation(stack, ()), {"Type": "String", "MinLength": 1}
            )
        if name == REGION and len(stack.regions) == 1 and stack.regions != self._home.regions:
            return {"Fn::Sub": stack.regions[0]}
        if name in stack.root.template.parameters and name not in stack.template.resources:
            # An undeclared name must not resolve to the root's parameter.
            return {"Ref": f"{stack.key}/{name}"}
        return {"Ref": name if name.startswith("AWS::") else self.entries.copy_in(stack, "Resources", name)}

    def _attribute(self, stack: Stack, parts: list[Any], in_condition: bool) -> Any:
        if not isinstance(parts[0], str):
            may_be_output = self._deployment.nested.get(stack) and (
                text_of(parts[1]) or "Outputs"
            ).startswith("Outputs")
            return None if stack is self._home and not may_be_output else self._give_up()
        child = self._deployment.nested.get(stack, {}).get(parts[0])
        section, _, name = ".".join(text_of(part) or "" for part in parts[1:]).partition(".")
        if isinstance(child, Stack) and self.follows_outputs(child):
            if section == "Outputs" and name in outputs_of(child):
                output = StackOutput(child, name)
                return InlinedCrossStackExpression.of(self._output(output, in_condition), output.linked_name)
            if not all(isinstance(part, str) for part in parts):
                return self._give_up()
        return {
            "Fn::GetAtt": [
                self.entries.copy_in(stack, "Resources", parts[0]),
                *self.rewrite(stack, parts[1:]),
            ]
        }

    def _output(self, output: StackOutput, in_condition: bool) -> Any:
        self.entries.origins["Outputs", output.linked_name] = output.site
        return self._rewrite_once(output, output.stack, output.node.get("Value"), in_condition)

    def _rewrite_once(self, key: Any, stack: Stack, node: Any, in_condition: bool) -> Any:
        """Rewrite an expression of another stack, and cache the result."""
        if (key, in_condition) not in self._rewritten:
            if self._depth > _MAX_DEPTH:
                return self._give_up()
            self._rewritten[key, in_condition] = None  # marks it as in progress, which detects a cycle
            self._depth += 1
            linked = self.rewrite(stack, node, in_condition)
            self._depth -= 1
            self._rewritten[key, in_condition] = linked if self._size(linked) <= _MAX_NODES else None
        linked = self._rewritten[key, in_condition]
        return self._give_up() if linked is None else linked

    def _size(self, node: Any) -> int:
        if not isinstance(node, dict | list):
            return 1 + (node.count("${") if isinstance(node, str) else 0)
        if id(node) not in self._sizes:
            children = node.values() if isinstance(node, dict) else node
            self._sizes[id(node)] = (node, 1 + sum(map(self._size, children)))
        return self._sizes[id(node)][1]

    def _give_up(self) -> Any:
        self.is_whole = False
        return _UNFOLLOWED

    def parameter(self, stack: Stack, name: str, in_condition: bool = False) -> Any:
        """Return the expression that replaces a `Ref` to a parameter."""
        entries, nest = self.entries, stack.nest
        linked_name, site = entries.parameter_name(stack, name), TemplateLocation(stack, ("Parameters", name))
        if nest is None:
            return {"Ref": linked_name}
        declaration = as_dict(stack.file.body.get("Parameters"))[name]
        node = nest.passed.get(name, default_of(declaration))
        if node is None or name in self._opened.get(stack, ()):
            return entries.add_input(linked_name, site, declaration_for(declaration, keeps_limits=True))
        if ("Rules", f"{stack.key}/{name}") not in entries.origins and (
            rule := allowed_values_rule(stack, name, node)
        ):
            entries.add("Rules", f"{stack.key}/{name}", site, rule)
        if not isinstance(node, dict | list) and "{{resolve:" not in str(node):
            entries.values[linked_name] = text_of(node)
            return entries.add_input(linked_name, site, declaration_for(declaration))
        entries.origins["Parameters", linked_name] = site
        text = self._rewrite_once(
            site, nest.parent, with_default(node, default_of(declaration)), in_condition
        )
        function, argument = function_of(text)
        is_input = function == "Ref" and text_of(argument) in entries.sections["Parameters"]
        if is_no_echo(declaration) and is_input:
            entries.secrets.add(argument)
        linked = as_parameter(text, declaration, conceal=is_no_echo(declaration) and not is_input)
        return InlinedCrossStackExpression.of(
            self._with_deploy_time_input(linked) if in_condition else linked, linked_name
        )

    def _with_deploy_time_input(self, node: Any) -> Any:
        generated = deploy_time_input_for(
            node, self.entries, self._receivers[-1] if self._receivers else None
        )
        if generated is None:
            return node
        self.deploy_time_inputs[generated.name] = generated
        self.entries.sections["Parameters"][generated.name] = generated.declaration
        return {"Ref": generated.name}


def _digest(texts: tuple[str, ...]) -> str:
    return sha256(ascii(texts).encode()).hexdigest()
