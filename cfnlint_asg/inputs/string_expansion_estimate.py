"""Estimates how long a template's text can grow through nested `Fn::Sub` and `Fn::Join`.

The expanded text is never built.
"""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    as_dict,
    function_of,
    is_list_of,
    split_sub,
    sub_arguments,
)

_CONTAINERS = (dict, list)


class EvaluatedTextLengthEstimator:
    """Estimates the length of a node's text once its intrinsic functions are evaluated."""

    def __init__(self, body: dict[Any, Any]) -> None:
        self._parameters = as_dict(body.get("Parameters"))
        self._lengths: dict[int, int] = {}

    def length(self, node: Any) -> int:
        if not isinstance(node, _CONTAINERS):
            return len(node) if isinstance(node, str) else 1
        if (length := self._lengths.get(id(node))) is None:
            length = self._lengths[id(node)] = self._measure(node)
        return length

    def _measure(self, node: Any) -> int:
        function, argument = function_of(node)
        if function is None:
            total = 0
            for child in node.values() if isinstance(node, dict) else node:
                # Most children are strings, and a call for each would double the time.
                total += len(child) if type(child) is str else self.length(child)
            return total
        if function == "Ref" and isinstance(argument, str):
            return self._default_length(argument)
        if function == "Fn::Sub" and (sub := sub_arguments(argument)):
            return sum(self._part_length(part, sub[1]) for part in split_sub(sub[0]))
        if function == "Fn::Join" and is_list_of(argument, 2):
            delimiter, items = argument
            delimiters = len(items) if isinstance(items, list) else self.length(items)
            return self.length(items) + delimiters * max(
                self.length(delimiter) - (not isinstance(items, list)), 0
            )
        if function == "Fn::Base64":
            return self.length(argument) * 4 // 3 + 3
        return self.length(argument)

    def _part_length(self, part: str | FnSubVariable, variables: dict[Any, Any]) -> int:
        if isinstance(part, str):
            return len(part)
        return (
            self.length(variables[part.name]) if part.name in variables else self._default_length(part.name)
        )

    def _default_length(self, name: str) -> int:
        default = as_dict(self._parameters.get(name)).get("Default")
        return len(default) if isinstance(default, str) and default else 1
