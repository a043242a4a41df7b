"""Tests that splitting a string expression into parts preserves the text that its functions produce."""

import base64
import itertools

import pytest

from cfnlint_asg.cloudformation.values.sub_and_join_flattening import (
    ConditionalTextPart,
    LiteralTextPart,
    UnevaluatedTextPart,
    parts_in_all_branches,
    parts_of,
)
from tests.support.templates import session_of

NOTHING = {"Ref": "AWS::NoValue"}


def spelled(parts, truths):
    """Join the parts into text, given the value of each condition."""
    return "".join(
        spelled(part.if_true if truths[part.condition] else part.if_false, truths)
        if isinstance(part, ConditionalTextPart)
        else part.text
        for part in parts
    )


def fork(condition, yes, no=NOTHING):
    return {"Fn::If": [condition, yes, no]}


@pytest.mark.parametrize(
    "node",
    [
        {"Fn::Join": ["-", ["a", 1, True, ""]]},
        {"Fn::Join": ["-", [fork("A", "a"), NOTHING, "b", fork("B", "c"), "d"]]},
        {"Fn::Join": ["-", [fork("A", fork("B", "a"), "b"), fork("B", "", "c")]]},
        {"Fn::Join": ["", [fork("A", "a"), fork("B", "b")]]},
        {"Fn::Join": ["-", fork("A", ["a", "b"], fork("B", ["c"], []))]},
        {"Fn::Sub": ["${X} ${!Y} ${X}", {"X": fork("A", {"Fn::Join": [",", ["a", "b"]]})}]},
    ],
)
def test_agrees_with_evaluation_in_every_scenario(node):
    for a, b in itertools.product((True, False), repeat=2):
        truths = {"A": a, "B": b}
        value = session_of({"Conditions": truths}).scenario().evaluate(node, ())
        assert spelled(parts_of(node, ()), truths) == value.text


def test_keeps_the_path_and_line_of_each_part():
    path = ("Text", "Fn::Sub", 0)
    assert parts_of({"Fn::Sub": ["a\nb ${X.Arn} c\n${Y}", {"Y": "d"}]}, ("Text",)) == [
        LiteralTextPart("a\nb ", path, 0),
        UnevaluatedTextPart({"Fn::GetAtt": ["X", "Arn"]}, path),
        LiteralTextPart(" c\n", path, 1),
        LiteralTextPart("d", ("Text", "Fn::Sub", 1, "Y")),
    ]


def test_encoded_text_is_decoded_once():
    inner = {"Fn::Base64": "b"}
    node = fork("A", base64.b64encode(b"a").decode(), {"Fn::Base64": inner})
    assert [leaf[0] for leaf in parts_in_all_branches(parts_of(node, (), encoded=True))] == ["a", inner]


@pytest.mark.parametrize("node", ["not base64!", "/w==", {"Ref": "Script"}, {"Fn::Join": ["", ["YQ=="]]}])
def test_text_that_cannot_be_decoded_is_an_unresolved_part(node):
    assert parts_of(node, (), encoded=True) == [UnevaluatedTextPart(node, ())]


@pytest.mark.parametrize("node", [None, [], {}, {"Fn::Sub": 1}, {"Fn::Join": ["", "a"]}, {"Fn::If": ["A"]}])
def test_malformed_text_is_an_unresolved_part(node):
    assert parts_of(node, ()) == [UnevaluatedTextPart(node, ())]


@pytest.mark.parametrize("uses", ["${X}", "${X}${X}${X}"])
def test_excessive_nesting_is_one_unresolved_part(uses):
    node = "x"
    for _ in range(30 if len(uses) > 4 else 500):
        node = {"Fn::Sub": [uses, {"X": node}]}
    (part,) = parts_of(node, ())
    assert part.node is node
