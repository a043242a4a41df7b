"""Tests that `AWS::LanguageExtensions` changes no finding, although it is applied before the rules run."""

from itertools import product

import pytest

from tests.support.linting import lint, ours
from tests.support.templates import group_template

TRANSFORMS = ["AWS::LanguageExtensions", "[AWS::LanguageExtensions, AWS::Serverless-2016-10-31]"]
HEAD = """
    Parameters:
      Env: {Type: String, AllowedValues: [dev, prod], Default: dev}
      Peer: {Type: String, AllowedValues: [prod], Default: prod}
    Mappings:
      M:
        dev: {Tier: small, Big: false, Rank: 1}
        prod: {Tier: large, Big: true, Rank: 2}
        unused: {Tier: other, Big: false, Rank: 3}
    Conditions: {IsProd: !Equals [%s, %s]}
"""


def findings(text):
    return [(match.linenumber, match.rule.id, match.message) for match in ours(lint(text))]


@pytest.mark.contract
@pytest.mark.parametrize(
    "sides",
    [
        ("!Ref Env", "prod"),
        ("!Ref Env", "!Ref Peer"),
        ("!Sub '${Env}-web'", "prod-web"),
        ("!Join ['-', [!Ref Env, web]]", "!Sub '${Peer}-web'"),
        ("!FindInMap [M, !Ref Env, Tier]", "large"),
        ("!FindInMap [M, !Ref Env, Big]", "'true'"),
        ("!FindInMap [M, !Ref Env, Rank]", "'2'"),
        ("!FindInMap [M, !Ref Env, Tier]", "!FindInMap [M, prod, Tier]"),
        ("!Join ['', [!FindInMap [M, !Ref Env, Tier], x]]", "largex"),
    ],
)
def test_a_comparison_keeps_its_meaning(sides):
    for order, transform in product([1, -1], TRANSFORMS):
        text = group_template(HEAD % sides[::order], DesiredCapacity="!If [IsProd, 9, 3]")
        ((_, rule_id, message),) = findings(f"{text}Transform: {transform}\n")
        assert (rule_id, message.partition(" (")[2]) == ("E9550", "when Env is prod)")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    "sides", [("!FindInMap [M, !Ref Env, Big]", "true"), ("!FindInMap [M, !Ref Env, Rank]", "2")]
)
def test_a_comparison_with_indistinguishable_operands_causes_no_false_finding(sides, order):
    head = f"{HEAD % sides[::order]}    Transform: {TRANSFORMS[0]}"
    assert (
        findings(
            group_template(
                head,
                MaxSize="!FindInMap [M, !Ref Env, Rank]",
                MinSize=1,
                DesiredCapacity="!If [IsProd, 2, 1]",
            )
        )
        == []
    )
