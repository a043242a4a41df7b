"""A rule judges one scenario, and knows neither how scenarios are explored nor any other rule."""

import ast

import pytest

from cfnlint_asg.check.catalogue import all_rules
from tests.support.linting import ROOT

ENGINE_ATTRIBUTES = {"read_log", "choices", "varied", "session", "hidden"}
RULE_MODULES = {rule.check.__module__ for rule in all_rules()}


def forbidden_uses(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Attribute) and node.attr in ENGINE_ATTRIBUTES:
            yield f"line {node.lineno} uses .{node.attr}"
        elif isinstance(node, ast.Import | ast.ImportFrom):
            module = getattr(node, "module", None)
            names = {module, *(f"{module}.{alias.name}" if module else alias.name for alias in node.names)}
            yield from (f"line {node.lineno} imports {name}" for name in names & RULE_MODULES)


def test_no_rule_uses_the_state_of_the_exploration_or_another_rule():
    paths = list(ROOT.glob("cfnlint_asg/rules/**/*.py"))
    assert len(paths) > len(RULE_MODULES)
    assert [
        f"{path}: {use}" for path in paths for use in forbidden_uses(path.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(
    "source",
    [
        "group.read_log.reads",
        "len(group.scenario.choices)",
        "from cfnlint_asg.rules.capacity.min_size_above_max_size import _helper",
        "from cfnlint_asg.rules.capacity import min_size_above_max_size",
    ],
)
def test_a_forbidden_use_is_noticed(source):
    assert list(forbidden_uses(source))
