"""Tests that 1 and "1" are different values inside Fn::ToJsonString, and equal everywhere else."""

import pytest

from tests.support.fleet import fleet
from tests.support.planning import outcomes

HEAD = """
Transform: AWS::LanguageExtensions
Parameters:
  Env: {Type: String, AllowedValues: [dev, qa, test, stage, demo, prod]}
  Count: {Type: Number, AllowedValues: [@]}
Conditions: {Prod: !Equals [!Ref Env, prod]}
Mappings:
  Envs: {dev: {N: 1}, qa: {N: 1}, test: {N: 1}, stage: {N: 1}, demo: {N: 1}, prod: {N: @, List: [@]}}
"""
ROLLS, STAYS = "rolling-update", "unchanged"


def actions(script, old="1", new="'1'"):
    template = fleet(HEAD, data=f"UserData: {{Fn::Base64: {script}}}")
    return {
        one["when"]: one["action"] for one in outcomes(*(template.replace("@", text) for text in (old, new)))
    }


def as_json(value):
    return f"{{Fn::ToJsonString: {value}}}"


@pytest.mark.parametrize(
    ("value", "old", "new"),
    [
        ("{a: @}", "1", "'1'"),
        ("{a: @}", "'1.5'", "1.5"),
        ("{a: @}", "true", "'true'"),
        ("[{a: [b, @]}]", "1", "'1'"),
        ("{a: !Select [1, [b, @]]}", "1", "'1'"),
        ("{a: !FindInMap [Envs, prod, N]}", "1", "'1'"),
        ("!FindInMap [Envs, prod, List]", "1", "'1'"),
        ("{a: !FindInMap [Envs, prod, Gone, {DefaultValue: @}]}", "1", "'1'"),
        (f"{{a: {as_json('[@]')}}}", "1", "'1'"),
    ],
)
def test_quotes_change_the_json(value, old, new):
    assert [*actions(as_json(value), old, new).values()] == [ROLLS]


@pytest.mark.parametrize("value", ["{KEYS}", "[{c: {KEYS}}]"])
def test_reordered_keys_may_change_the_json(value):
    template = fleet(HEAD.replace("@", "1"), data=f"UserData: {{Fn::Base64: {as_json(value)}}}")
    found = outcomes(*(template.replace("KEYS", keys) for keys in ("a: 1, b: 2", "b: 2, a: 1")))
    assert [one["action"] for one in found] == ["unknown"]


@pytest.mark.parametrize(
    "script",
    [
        as_json("{a: !If [Prod, @, 1]}"),
        as_json("{a: !FindInMap [Envs, !Ref Env, N]}"),
        f"!If [Prod, {as_json('[@]')}, a]",
        f"!Join ['', [!If [Prod, @, 1], {as_json('[!If [Prod, @, 1]]')}]]",
    ],
)
def test_quotes_change_the_json_only_where_they_are_read(script):
    found = actions(script)
    assert (found.pop("Env is prod"), [*found.values()]) == (ROLLS, [STAYS])


@pytest.mark.parametrize(
    ("script", "old", "new"),
    [
        (as_json("{a: @}"), "16", "0x10"),
        (as_json("{a: @}"), "true", "yes"),
        (as_json("{a: @}"), "'1'", '"1"'),
        (as_json("{@: a}"), "1", "'1'"),
        (as_json("{a: !Ref Count}"), "1", "'1'"),
        (as_json("{a: !Select [@, [b, c]]}"), "1", "'1'"),
        (as_json("{a: !Join ['', [@]]}"), "1", "'1'"),
        (as_json("{a: !Sub ['${N}', {N: !FindInMap [Envs, !Ref Env, N]}]}"), "1", "'1'"),
        (f"!Join ['', [!If [Prod, @, 1], {as_json('[1]')}]]", "1", "'1'"),
    ],
)
def test_another_spelling_of_the_same_json_is_not_a_change(script, old, new):
    assert [*actions(script, old, new).values()] == [STAYS]
