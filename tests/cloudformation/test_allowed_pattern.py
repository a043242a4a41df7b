"""An AllowedPattern is decided without a clock, and one that cannot be decided forbids nothing."""

import itertools
import re

import pytest

from cfnlint_asg.cloudformation.values.allowed_pattern import matches
from tests.support.checking import found_ids
from tests.support.fleet import fleet
from tests.support.planning import outcomes
from tests.support.templates import group_template

JAVA_ONLY = "[a-z[0-9]]+"
TEXTS = ["".join(letters) for size in range(5) for letters in itertools.product("aB1-", repeat=size)]


@pytest.mark.parametrize(
    "pattern",
    [
        r"^[a-z]+(-[a-z0-9]+)*$",
        r"(a|aB)(B1|1)?|",
        r"(a*)*1|(\w?){2,3}?",
        r"(?:\d{2}|[^\d]{1,2}){2,}",
        r"(?!-)[a-zA-Z0-9-.]*(?<!-)",
        r"(?=.*\d)(?=^.{2,3}$).*(?<=a1|B-)",
        r"(?i)A[b-]*",
        r"a(?i:b)a?|b",
        r".*\b1\B.*|.^a|\x42[]a]",
    ],
)
def test_it_agrees_with_a_backtracking_engine(pattern):
    expected = [text for text in TEXTS if re.fullmatch(pattern, text)]
    assert expected
    assert [text for text in TEXTS if matches(pattern, text) is not False] == expected


@pytest.mark.parametrize(
    ("pattern", "text", "answer"),
    [
        (r"[\p{L}\p{N}_]+", "größe_1", True),
        (r"\w+", "größe", False),
        (r"\p{Alnum}+", "a-b", False),
        (r"(?<stage>a)\(\|", "a(|", True),
        (r".*", "a" * 4096, True),
        (r"(a|a)+", "a" * 200 + "!", False),
        (r"(.*.*)*(x+x+)+y", "x" * 60, False),
        (r"((a?){999999}){999999}", "b", None),
        ("(" * 500 + "a" + ")" * 500, "a", None),
        *((pattern, "a", None) for pattern in (JAVA_ONLY, "[a&&b]", r"\Qa\E", r"(a)\1", "a++", "(?>a)")),
        *((pattern, "a", None) for pattern in ("(a", "a)", "*", "a{", "[a", "a\\", "[z-a]", "(?x)a")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_the_answer(pattern, text, answer):
    assert matches(pattern, text) is answer


@pytest.mark.parametrize(
    ("pattern", "ids"), [(JAVA_ONLY, ["E9550"]), ("(.*.*)*d.*", ["E9550"]), ("(.*.*)*v", [])]
)
def test_only_a_certain_mismatch_drops_a_value(pattern, ids):
    head = f"""
        Parameters: {{Env: {{Type: String, Default: dev, AllowedPattern: '{pattern}'}}}}
        Conditions: {{IsProd: !Equals [!Ref Env, production-in-the-first-region]}}
    """
    assert found_ids(group_template(head, DesiredCapacity="!If [IsProd, 9, 3]")) == ids


@pytest.mark.parametrize(
    ("before", "arguments"), [("", ["--parameters", "Image=a"]), (", AllowedValues: [a, b]", [])]
)
@pytest.mark.parametrize(("pattern", "action"), [(JAVA_ONLY, "unknown"), ("[a-z]+", "unchanged")])
def test_a_plan_claims_neither_refusal_nor_all_clear_for_a_new_pattern(before, arguments, pattern, action):
    versions = (
        fleet(f"Parameters: {{Image: {{Type: String{limit}}}}}", image="!Ref Image")
        for limit in (before, f", AllowedPattern: '{pattern}'")
    )
    first = outcomes(*versions, *arguments)[0]
    assert (first["action"], first["findings"]) == (action, [])
