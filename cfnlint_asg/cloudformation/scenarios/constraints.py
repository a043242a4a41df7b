"""What can make CloudFormation refuse a combination of inputs: assertions in `Rules`, and lookups."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import Path, as_dict, function_of, if_arguments
from cfnlint_asg.cloudformation.trail import DEAD_END
from cfnlint_asg.cloudformation.values.template import Template


class Assertion(NamedTuple):
    path: Path
    node: Any
    """Its test, together with the `RuleCondition`."""

    def fails(self, scenario: Scenario) -> bool:
        return scenario.test(self.node) is False


class RequiredEntry(NamedTuple):
    """An `Fn::FindInMap`, which must succeed wherever the conditions around it have these answers."""

    path: Path
    node: Any
    guards: tuple[tuple[str, bool], ...]

    def fails(self, scenario: Scenario) -> bool:
        start = len(scenario.trail.reads)
        if all(scenario.condition(name) is answer for name, answer in self.guards):
            scenario.evaluate(self.node, self.path, deciding=True)
        return DEAD_END in scenario.trail.since(start)


Constraint = Assertion | RequiredEntry


def assertions(template: Template) -> list[Constraint]:
    found: list[Constraint] = []
    for name, rule in as_dict(template.body.get("Rules")).items():
        listed = as_dict(rule).get("Assertions")
        for index, entry in enumerate(listed if isinstance(listed, list) else []):
            skipped = {"Fn::Not": [rule.get("RuleCondition", True)]}
            test = {"Fn::Or": [skipped, as_dict(entry).get("Assert")]}
            found.append(Assertion(("Rules", name, "Assertions", index), test))
    return found


def required_entries(template: Template) -> list[Constraint]:
    """Lookups that are written alike come once."""
    found = [*_lookups(template.conditions, ("Conditions",), ())]
    for name, resource in template.resources.items():
        condition = resource.get("Condition")
        guards = ((str(condition), True),) if condition is not None else ()
        found += _lookups(resource, ("Resources", name), guards)
    distinct: dict[Any, Constraint] = {}
    for lookup in found:
        distinct.setdefault((repr(lookup.node), lookup.guards), lookup)
    return list(distinct.values())


def _lookups(node: Any, path: Path, guards: tuple[tuple[str, bool], ...]) -> Iterator[RequiredEntry]:
    if function_of(node)[0] == "Fn::FindInMap":
        yield RequiredEntry(path, node, guards)
    elif arguments := if_arguments(node):
        for branch in (1, 2):
            guard = (arguments[0], branch == 1)
            yield from _lookups(arguments[branch], (*path, "Fn::If", branch), (*guards, guard))
    elif isinstance(node, dict | list):
        for step, child in node.items() if isinstance(node, dict) else enumerate(node):
            yield from _lookups(child, (*path, step), guards)
