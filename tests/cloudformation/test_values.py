"""Tests the evaluation of intrinsic functions, unknown values, and the origin of each value."""

import pytest

from cfnlint_asg.cloudformation.values.evaluated_value import ValueKind, ValueOrigin
from tests.support.templates import parse, session_of

HEAD = """
Parameters:
  Size: {Type: Number, Default: 3}
  Open: {Type: String}
  Only: {Type: String, AllowedValues: [one]}
  Subnets: {Type: CommaDelimitedList, Default: "a, b"}
  Stored: {Type: "AWS::SSM::Parameter::Value<String>", Default: /size}
  Required: {Type: String, Default: "", MinLength: 1}
  Secret: {Type: String, Default: hush, NoEcho: true}
Mappings: {M: {a: {n: 7, l: [x, y]}, 111122223333: {n: 8}}}
Conditions: {Always: !Equals [1, "1"], Loop: !Not [!Condition Loop]}
Resources: {Queue: {Type: AWS::SQS::Queue}}
"""


def value(expression, **settings):
    body = parse(f"{HEAD}Value: {expression}")
    return session_of(body, **settings).scenario().evaluate(body["Value"], ("Value",))


@pytest.mark.parametrize(
    ("expression", "text", "origin"),
    [
        ("2", "2", ValueOrigin.LITERAL),
        ("True", "true", ValueOrigin.LITERAL),
        ("2021-06-01T00:00:00Z", "2021-06-01T00:00:00Z", ValueOrigin.LITERAL),
        ("!If [Always, 1, 2]", "1", ValueOrigin.LITERAL),
        ("!Ref Size", "3", ValueOrigin.PARAMETER_DEFAULT),
        ("!Ref Only", "one", ValueOrigin.PARAMETER),
        ("!FindInMap [M, a, n]", "7", ValueOrigin.MAPPING),
        ("!FindInMap [M, '111122223333', n]", "8", ValueOrigin.MAPPING),
        ("!FindInMap [M, b, n, {DefaultValue: 9}]", "9", ValueOrigin.COMPUTED),
        ("!Select [1, !FindInMap [M, a, l]]", "y", ValueOrigin.MAPPING),
        ("!Select ['1', !Ref Subnets]", "b", ValueOrigin.PARAMETER_DEFAULT),
        ("!Sub 'PT${Size}M ${!Size}'", "PT3M ${Size}", ValueOrigin.PARAMETER_DEFAULT),
        ("!Sub ['${Size}', {Size: 5}]", "5", ValueOrigin.COMPUTED),
        ("!Join ['-', [a, !Ref AWS::NoValue, 2]]", "a-2", ValueOrigin.COMPUTED),
        ("!Select [0, !Split ['.', m6i.large]]", "m6i", ValueOrigin.COMPUTED),
        ("!Base64 hi", "aGk=", ValueOrigin.COMPUTED),
    ],
)
def test_a_known_value_has_its_text_and_origin(expression, text, origin):
    assert (value(expression).text, value(expression).origin) == (text, origin)


@pytest.mark.parametrize(
    "expression",
    [
        "!Ref Open",
        "!Ref Stored",
        "!Ref Required",
        "!Ref AWS::Region",
        "!Ref AWS::Partition",
        "!GetAtt Queue.Arn",
        "!ImportValue size",
        "'{{resolve:ssm:size}}'",
        "!Join ['', ['{{', 'resolve:ssm:size}}']]",
        "!Select [0, !GetAZs '']",
    ],
)
def test_an_unknown_value_is_present_and_equals_only_itself(expression):
    unknown = value(expression)
    assert (unknown.present, unknown.text) == (True, None)
    assert unknown >= value(expression)
    assert not any(
        [unknown >= 0, unknown < 0, unknown <= value("!ImportValue other"), unknown > value(expression)]
    )


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("!Ref Open", "!Sub '${Open}'"),
        ("!GetAtt Queue.Arn", "{Fn::GetAtt: [Queue, Arn]}"),
        ("!Sub 'a-${Queue.Arn}-b'", "!Join ['-', [a, !Join ['', [!GetAtt Queue.Arn]], b]]"),
    ],
)
def test_equivalent_expressions_give_the_same_unknown_value(one, other):
    assert value(one).same_as(value(other))


@pytest.mark.parametrize(
    "expression",
    [
        "null",
        "!Ref Missing",
        "!If [Missing, 1, 2]",
        "!If [Loop, 1, 2]",
        "!If [Always, 1]",
        "!Select [5, [a]]",
        "!Join [a]",
        "{Fn::Transform: {Name: Macro}}",
        "{Fn::Transform: {Name: Macro}, Key: 1}",
    ],
)
def test_a_malformed_value_or_a_macro_is_opaque(expression):
    found = value(expression)
    assert (found.kind, found["Key"].kind, found.items()) == (ValueKind.OPAQUE, ValueKind.OPAQUE, None)
    assert not found.same_as(found)


def test_an_include_may_add_keys_but_does_not_change_existing_keys():
    included = value("{Fn::Transform: {Name: AWS::Include}, Key: 1}")
    assert (included["Key"].text, included["Other"].absent) == ("1", False)


def test_a_value_records_its_path_through_branches():
    found = value("!If [Always, {Key: [a, !If [Always, b, c]]}, x]")["Key"].item(1)
    assert found.path == ("Value", "Fn::If", 1, "Key", 1, "Fn::If", 1)
    assert (found.name, found.conditions) == ("Key", ["Always", "Always"])


def test_supplied_values_win_except_where_they_name_an_ssm_parameter():
    assert value("!Ref Size", supplied={"Size": "9"}).integer == 9
    assert value("!Ref Stored", supplied={"Stored": "9"}).integer is None
    assert (
        value("!Sub '${AWS::Partition} ${AWS::Region}'", regions=["cn-north-1"]).text == "aws-cn cn-north-1"
    )


def test_a_secret_is_not_shown_through_any_function():
    assert str(value("!Select [0, !Split [',', !Sub 'a${Secret}']]")) == "a NoEcho value"


def test_text_that_doubles_at_every_level_becomes_unknown():
    expression = "xxxxxxxx"
    for _ in range(30):
        expression = f"!Sub ['${{a}}${{a}}', {{a: {expression}}}]"
    assert value(expression).kind is ValueKind.OPAQUE
