"""Finds the input values that are worth trying: those that make a comparison true or select a mapping entry.

Scenarios evaluate conditions on concrete values, so a poor candidate costs a run but cannot cause a false
finding.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from itertools import chain
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    as_dict,
    copies_of,
    function_of,
    functions_among,
    functions_in,
    is_list_of,
    names_in,
    split_sub,
    sub_arguments,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import DERIVED_FROM_REGION, PARTITIONS, REGION
from cfnlint_asg.cloudformation.values.parsed_template import Template

COMPARISONS = ("Fn::Equals", "Fn::Contains", "Fn::EachMemberEquals", "Fn::EachMemberIn")
_MAX_DEPTH = 8
_MAX_INDEX = 100


class CandidateInputValues:
    """The values to try for each input. `usual_text` evaluates an expression with the default inputs."""

    def __init__(self, template: Template, usual_text: Callable[[Any], str | None]) -> None:
        self._usual_text, body = usual_text, template.body
        self._mappings = as_dict(body.get("Mappings"))
        self._constants: dict[str, dict[str, bool]] = defaultdict(dict)
        """For each candidate, whether it is the only value with the wanted result, and not just a sample."""
        self._compared_with: dict[str, set[str]] = defaultdict(set)
        self._transformed: set[str] = set()
        self._copies_from: dict[str, set[str]] = defaultdict(set)
        in_resources = functions_among(template.resource_objects if self._mappings else ())
        for function, argument in chain(
            functions_in([body.get("Rules"), body.get("Conditions")]), in_resources
        ):
            if function in COMPARISONS and is_list_of(argument, 2):
                self._compare(*argument)
                self._compare(*reversed(argument))
            elif function == "Fn::FindInMap" and is_list_of(argument, 3, 4):
                self._look_up(argument)

    def constants(self, name: str, with_samples: bool) -> list[str]:
        return [text for text, is_only in self._constants.get(name, {}).items() if is_only or with_samples]

    def is_compared_whole(self, name: str) -> bool:
        """Return whether the input is only compared with constants, and never through a function."""
        return name not in self._transformed and name not in self._compared_with

    def linked(self, name: str) -> list[str]:
        """Return this input and all inputs that are compared with it, directly or indirectly."""
        found, pending = {name}, [name]
        while pending:
            new = self._compared_with.get(pending.pop(), set()) - found
            found |= new
            pending += new
        return sorted(found)

    def compared_inputs(self, name: str) -> set[str]:
        """Return the inputs whose values can be a candidate for this input, or a part of a candidate."""
        return {
            other for linked in self.linked(name) for other in (linked, *self._copies_from.get(linked, ()))
        }

    def _compare(self, side: Any, other: Any) -> None:
        (function, name), (other_function, other_name) = function_of(side), function_of(other)
        if function == other_function == "Ref" and isinstance(name, str) and isinstance(other_name, str):
            self._compared_with[name].add(other_name)
        elif function != "Ref" or other_function is not None:
            self._transformed |= names_in(side)
        if other_function == "Fn::FindInMap" and is_list_of(other_name, 3, 4):
            self._add_inputs_giving(side, self._level(other_name, 3))
        elif function is not None and other_function not in (None, "Ref"):
            self._add_inputs_giving(side, [self._usual_text(other)])
            for name_read in names_in(side):
                self._copies_from[name_read] |= names_in(other)
        else:
            self._add_inputs_giving(side, other if isinstance(other, list) else [other])

    def _look_up(self, keys: list[Any]) -> None:
        for depth in range(3):
            if function_of(keys[depth])[0] not in (None, "Ref", "Fn::FindInMap"):
                self._transformed |= names_in(keys[depth])
            if isinstance(keys[depth], dict):
                self._add_inputs_giving(
                    keys[depth], [key for node in self._level(keys, depth) for key in as_dict(node)]
                )

    def _level(self, keys: list[Any], depth: int) -> list[Any]:
        """Return the parts of `Mappings` that the first `depth` keys may select."""
        nodes = [self._mappings]
        for wanted in map(text_of, keys[:depth]):
            entries = (entry for node in nodes for entry in as_dict(node).items())
            nodes = [
                copy for key, child in entries if wanted in (None, text_of(key)) for copy in copies_of(child)
            ]
        return nodes

    def _add_inputs_giving(self, node: Any, results: Iterable[Any]) -> None:
        for result in dict.fromkeys(map(text_of, results)):
            if result is not None:
                self._constants_giving(node, result, _MAX_DEPTH, is_only=True)

    def _constants_giving(self, node: Any, result: str, depth: int, is_only: bool) -> None:
        function, argument = function_of(node)
        if function == "Ref" and isinstance(argument, str):
            for name, constant in _inputs_giving(argument, result):
                self._constants[name][constant] = is_only or self._constants[name].get(constant, False)
        elif function is not None and depth:
            is_only = is_only and function not in ("Fn::Select", "Fn::Split")
            for inner, wanted in _arguments_giving(function, argument, result):
                self._constants_giving(inner, wanted, depth - 1, is_only)


def _inputs_giving(name: str, result: str) -> Iterator[tuple[str, str]]:
    if name in DERIVED_FROM_REGION:
        # Every partition, since "not aws" needs a region too.
        yield from ((REGION, partition.sample_region) for partition in PARTITIONS[:2])
        yield from ((REGION, p.sample_region) for p in PARTITIONS[2:-1] if result in (p.name, p.url_suffix))
    elif name == REGION and (samples := [p for p in PARTITIONS if p.sample_region.startswith(f"{result}-")]):
        yield REGION, samples[-1].sample_region
    else:
        yield name, result


def _arguments_giving(function: str, argument: Any, result: str) -> Iterable[tuple[Any, str]]:
    """Invert a function: return the values that its arguments need in order to give the result."""
    if function == "Fn::Sub" and (sub := sub_arguments(argument)):
        parts = split_sub(sub[0])
        return _match_parts(
            [sub[1].get(p.name, p.expression) if isinstance(p, FnSubVariable) else p for p in parts], result
        )
    if function == "Fn::If" and is_list_of(argument, 3):
        return [(argument[1], result), (argument[2], result)]
    if not is_list_of(argument, 2):
        return []
    first, whole = text_of(argument[0]) or "", argument[1]
    if function == "Fn::Join" and isinstance(whole, list):
        return _match_parts([part for item in whole for part in (first, item)][1:], result)
    if function == "Fn::Join":
        return [(whole, result.replace(first, ",") if first else result)]
    if function == "Fn::Split":
        return [(whole, result.replace(",", first))]
    if function == "Fn::Select" and first in map(str, range(_MAX_INDEX)):
        if isinstance(whole, list):
            return [(item, result) for item in whole[int(first) :][:1]]
        return [(whole, "," * int(first) + result)]
    return []


def _match_parts(parts: list[Any], result: str) -> Iterator[tuple[Any, str]]:
    """Pair each function among the parts with the text of the result between its literal neighbours."""
    waiting: list[Any] = []
    for part in parts:
        literal = text_of(part)
        if literal is None:
            waiting.append(part)
        elif literal:
            before, found, result = result.partition(literal)
            if not found:
                return
            yield from ((node, before) for node in waiting)
            waiting = []
    yield from ((node, result) for node in waiting)
