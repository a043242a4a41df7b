"""Finds malformed intrinsic functions and values of the wrong type inside a template's entries."""

from typing import Any

from cfnlint_asg.cloudformation.diff.resource_update_behavior import NUMBER, Shape
from cfnlint_asg.cloudformation.faults.declared_template_names import is_directive, is_expanding_key
from cfnlint_asg.cloudformation.faults.fault_collector import (
    NEEDS_EXTENSIONS,
    UNKNOWN,
    TemplateFaultCollector,
)
from cfnlint_asg.cloudformation.faults.function_signatures import LIST, SIGNATURES, TEXT, value_type_of
from cfnlint_asg.cloudformation.faults.invalid_literals import is_plain_word, mistakes_in_properties
from cfnlint_asg.cloudformation.faults.reference_checker import NameReferenceChecker
from cfnlint_asg.cloudformation.raw_template_inspection import (
    Path,
    RepeatedKeyValues,
    as_dict,
    function_of,
    keys_in,
    text_of,
    value_at,
)
from cfnlint_asg.cloudformation.scenarios.input_constraints import Guards
from cfnlint_asg.cloudformation.values.deployment_inputs import ParameterOrPseudoParameter
from cfnlint_asg.cloudformation.values.for_each_loops import LOOP

_MACRO = "Fn::Transform"


def is_unanalyzable(node: Any) -> bool:
    """Return whether a macro may rewrite this map, or a repeated key makes its value ambiguous."""
    if not isinstance(node, dict):
        return False
    is_macro = _MACRO in node and as_dict(node[_MACRO]).get("Name") != "AWS::Include"
    return is_macro or isinstance(node, RepeatedKeyValues)


class IntrinsicFunctionChecker:
    """Walks a template value, and checks its intrinsic functions and the types of its parts."""

    def __init__(self, collector: TemplateFaultCollector, references: NameReferenceChecker) -> None:
        self._collector, self._references = collector, references

    def check(self, node: Any, path: Path, guards: Guards, shape: Shape = None) -> None:
        """Check a node and everything inside it. `shape` is the type that the schema expects, if known."""
        if shape is not None:
            self.check_type(node, path, guards, shape)
        if isinstance(node, list):
            item_shape = shape[0] if isinstance(shape, list) else None
            for index, item in enumerate(node):
                if not _is_valid_scalar(item, item_shape):
                    self.check(item, (*path, index), guards, item_shape)
        elif isinstance(node, dict) and not is_unanalyzable(node):
            function, argument = function_of(node)
            if function is not None:
                self._check_function(function, argument, path, guards, shape)
            elif path[0] == "Conditions" and node.keys() == {"Condition"}:
                self._references.check_condition_name(node["Condition"], path, guards)
            else:
                self._check_map(node, path, guards, as_dict(shape))

    def check_type(self, node: Any, path: Path, guards: Guards, shape: Shape) -> None:
        """Check that a node is a scalar, a number, a list or a map, as `shape` requires."""
        template = self._collector.template
        expected, found = value_type_of(shape), value_type_of(node)
        function, name = function_of(node)
        is_reference = function == "Ref" and isinstance(name, str)
        parameter_type = value_at(template.parameters, (name, "Type")) if is_reference else None
        if isinstance(parameter_type, str):
            found = LIST if ParameterOrPseudoParameter(name, {"Type": parameter_type}).is_list else TEXT
        elif node is None and path[3:] and "Transform" not in template.body:
            found = "null"
        # No source says that CloudFormation rejects an empty string in place of a list or a map.
        if found not in (None, expected) and node != "":
            noun = "value of" if isinstance(path[-1], str) or "Fn::If" in path[-2:] else "item of"
            self._collector.add(path, noun, keys_in(path)[-1], f"is {found}, and must be {expected}", guards)
        elif shape == NUMBER and path[2] == "Properties" and is_plain_word(node):
            self._collector.add_if_new(path, ("value of", keys_in(path)[-1], "is not a number"), guards)

    def _check_map(self, node: dict[Any, Any], path: Path, guards: Guards, shapes: dict[str, Any]) -> None:
        for mistake in mistakes_in_properties(node, shapes) if shapes and path[2] == "Properties" else ():
            if not any(map(is_expanding_key, node)):
                key = mistake[1]
                self._collector.add_if_new((*path, key) if key in node else path, mistake, guards)
        for key, child in node.items():
            if shapes and key in SIGNATURES:
                self._collector.add((*path, key), "function", key, "has other keys beside it", guards)
            elif key in shapes:
                if not _is_valid_scalar(child, shapes[key]):
                    self.check(child, (*path, key), guards, shapes[key])
            elif isinstance(child, (dict, list)) and not is_expanding_key(key):
                self.check(child, (*path, key), guards)

    def _check_function(self, function: str, argument: Any, path: Path, guards: Guards, shape: Shape) -> None:
        collector, signature = self._collector, SIGNATURES.get(function)
        if function.startswith(LOOP) or (signature and signature.needs_extensions):
            if not collector.declared.has_extensions:
                collector.add(path, "function", "::".join(function.split("::")[:2]), NEEDS_EXTENSIONS, guards)
        elif signature is None and function != _MACRO and not is_directive(function):
            # YAML parses a password that starts with an exclamation mark as a function.
            collector.add(path, "function", function, UNKNOWN, guards, may_be_secret=True)
        if signature is None:
            return
        # Another function, such as an include, may produce the whole list of arguments.
        is_computed = isinstance(argument, dict) and any(
            key not in SIGNATURES and is_expanding_key(key) for key in argument
        )
        if not (is_computed or signature.fits(argument)):
            collector.add(path, "function", function, f"must be given {signature.arguments}", guards)
        elif function == "Fn::If" and isinstance(argument, list):
            if self._references.check_condition_name(argument[0], path, guards):
                for branch in (1, 2):
                    branch_guards = (*guards, (argument[0], branch == 1))
                    self.check(argument[branch], (*path, function, branch), branch_guards, shape)
        else:
            self._check_restrictions(function, argument, path, guards)
            self._references.check_function(function, argument, path, guards)
            self.check(argument, (*path, function), guards)

    def _check_restrictions(self, function: str, argument: Any, path: Path, guards: Guards) -> None:
        """Check the restrictions on `Fn::Select` and `Fn::ImportValue` that a signature cannot express."""
        if function == "Fn::Select" and isinstance(items := value_at(argument, (1,)), list):
            if (index := text_of(argument[0]) or "").isdecimal() and float(index) >= len(items):
                problem = "has an index past the end of its list"
                self._collector.add_if_new(path, ("function", function, problem), guards)
        elif function == "Fn::ImportValue" and path[0] == "Conditions":
            # https://github.com/aws-cloudformation/cfn-language-discussion/issues/127
            self._collector.add_if_new(path, ("function", function, "is not allowed in a condition"))


def _is_valid_scalar(node: Any, shape: Shape) -> bool:
    """Return whether the node is a scalar of the expected type. Most values are, and need no other check."""
    if shape == NUMBER:
        return isinstance(node, int) or (isinstance(node, str) and node.isdecimal())
    return shape in (None, "") and isinstance(node, (str, int))
