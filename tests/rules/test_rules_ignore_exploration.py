"""A rule judges one scenario. Only the engine and the model may know how scenarios are explored."""

import ast

import pytest

from tests.support.linting import ROOT

ENGINE_ATTRIBUTES = {"read_log", "trail", "choices", "varied", "session", "hidden"}


def engine_uses(source):
    nodes = ast.walk(ast.parse(source))
    return [
        f"line {node.lineno}: .{node.attr}"
        for node in nodes
        if isinstance(node, ast.Attribute) and node.attr in ENGINE_ATTRIBUTES
    ]


def test_no_rule_uses_the_state_of_the_exploration():
    sources = {str(path): path.read_text(encoding="utf-8") for path in ROOT.glob("cfnlint_asg/rules/**/*.py")}
    assert sources
    assert {name: uses for name, source in sources.items() if (uses := engine_uses(source))} == {}


@pytest.mark.parametrize("source", ["group.read_log.reads", "len(group.scenario.choices)"])
def test_a_use_is_noticed(source):
    assert engine_uses(source)
