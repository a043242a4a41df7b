"""Collects what can make CloudFormation reject input values: assertions, mapping lookups and references."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.input_read_log import MISSING_ENTRY
from cfnlint_asg.cloudformation.raw_template_inspection import (
    Path,
    RepeatedKeyValues,
    as_dict,
    function_of,
    if_arguments,
    names_in,
    sub_arguments,
)
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.values.parsed_template import Template

Guards = tuple[tuple[str, bool], ...]
"""The conditions around a node, each with the result under which the node is used."""


class RulesSectionAssertion(NamedTuple):
    """An assertion in the template's `Rules` section."""

    path: Path
    node: Any
    """The assertion's test, combined with its `RuleCondition`."""

    def fails(self, scenario: Scenario) -> bool:
        return scenario.test(self.node) is False

    @property
    def expression(self) -> Any:
        """Everything that the result of the constraint depends on."""
        return self.node


class MappingEntryExistsConstraint(NamedTuple):
    """An `Fn::FindInMap`, which must succeed wherever it is used."""

    path: Path
    node: Any
    guards: Guards

    def fails(self, scenario: Scenario) -> bool:
        start = len(scenario.read_log.reads)
        if guards_hold(self.guards, scenario):
            scenario.evaluate(self.node, self.path, deciding=True)
        return MISSING_ENTRY in scenario.read_log.since(start)

    @property
    def expression(self) -> Any:
        return [self.node, *_tests(self.guards)]


class ReferenceTargetConstraint(NamedTuple):
    """A reference to a resource that has a `condition`, which must be true wherever the reference is used."""

    path: Path
    name: str
    condition: str
    guards: Guards

    def fails(self, scenario: Scenario) -> bool:
        return guards_hold(self.guards, scenario) and scenario.exists(self.name) is False

    @property
    def expression(self) -> Any:
        return [self.name, {"Condition": self.condition}, *_tests(self.guards)]


Constraint = RulesSectionAssertion | MappingEntryExistsConstraint | ReferenceTargetConstraint


def guards_hold(guards: Guards, scenario: Scenario) -> bool:
    return all(scenario.condition(name) is answer for name, answer in guards)


def _tests(guards: Guards) -> list[Any]:
    return [[{"Condition": name}, answer] for name, answer in guards]


def assertions(template: Template) -> list[Constraint]:
    found: list[Constraint] = []
    for name, rule in as_dict(template.body.get("Rules")).items():
        listed = as_dict(rule).get("Assertions")
        for index, entry in enumerate(listed if isinstance(listed, list) else []):
            skipped = {"Fn::Not": [rule.get("RuleCondition", True)]}
            test = {"Fn::Or": [skipped, as_dict(entry).get("Assert")]}
            found.append(RulesSectionAssertion(("Rules", name, "Assertions", index), test))
    return found


def required_entries(template: Template) -> list[Constraint]:
    """Return a constraint for each distinct mapping lookup."""
    distinct: dict[Any, Constraint] = {}
    for path, node, guards in uses(template, ("Fn::FindInMap",)):
        distinct.setdefault((repr(node), guards), MappingEntryExistsConstraint(path, node, guards))
    return list(distinct.values())


def required_resources(template: Template) -> list[Constraint]:
    """Return a constraint for each reference to a resource that has a `Condition`."""
    distinct: dict[Any, Constraint] = {}
    seen = set()
    for path, node, guards in uses(template, ("Ref", "Fn::GetAtt", "Fn::Sub")):
        if (id(node), guards) in seen:
            continue  # linking and YAML aliases share nodes
        seen.add((id(node), guards))
        function, argument = function_of(node)
        # The variables of an Fn::Sub are uses of their own.
        sub = sub_arguments(argument) if function == "Fn::Sub" else None
        for name in sorted(names_in({function: [sub[0], dict.fromkeys(sub[1])]} if sub else node)):
            condition = template.resources.get(name, {}).get("Condition")
            if isinstance(condition, str) and (condition, True) not in guards:
                distinct.setdefault((name, guards), ReferenceTargetConstraint(path, name, condition, guards))
    return list(distinct.values())


def uses(template: Template, functions: tuple[str, ...]) -> Iterator[tuple[Path, Any, Guards]]:
    """Yield each call of these functions, with the conditions around the call."""
    yield from _calls(template.conditions, ("Conditions",), (), functions)
    sections = {"Resources": template.resources, "Outputs": as_dict(template.body.get("Outputs"))}
    for section, entries in sections.items():
        for name, entry in entries.items():
            if str(name).startswith("Fn::"):
                continue  # an include, or a loop that may run no times
            condition = as_dict(entry).get("Condition")
            guards = ((str(condition), True),) if condition is not None else ()
            yield from _calls(entry, (section, name), guards, functions)


def _calls(
    node: Any, path: Path, guards: Guards, functions: tuple[str, ...]
) -> Iterator[tuple[Path, Any, Guards]]:
    function = function_of(node)[0]
    if function in functions:
        yield path, node, guards
    if function == "Fn::If" and (arguments := if_arguments(node)):
        for branch in (1, 2):
            guard = (arguments[0], branch == 1)
            yield from _calls(arguments[branch], (*path, "Fn::If", branch), (*guards, guard), functions)
    elif isinstance(node, dict | list) and function not in ("Fn::FindInMap", RepeatedKeyValues.FUNCTION):
        for step, child in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(child, (dict, list)):
                yield from _calls(child, (*path, step), guards, functions)
