"""Tests the matcher for `AllowedPattern`, which needs no timeout. An undecidable pattern rejects no value."""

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
def test_the_matcher_agrees_with_a_backtracking_engine(pattern):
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
        (r"((a?){999999}){999999}", "b", False),
        (r"((?=.*b)?.)*", "a" * 4096, None),
        ("(" * 500 + "a" + ")" * 500, "a", None),
        *((pattern, "a", None) for pattern in (JAVA_ONLY, "[a&&b]", r"(a)\1", "a++", "(?>a)")),
        *((pattern, "a", None) for pattern in ("(a", "a)", "*", "a{", "[a", "a\\", "[z-a]", "(?x)a")),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_pattern_matches_does_not_match_or_is_undecided(pattern, text, answer):
    assert matches(pattern, text) is answer


# Each pattern, with texts that Java 17's `String.matches` accepts and texts that it rejects.
JAVA_ANSWERS = [
    (r"\p{Punct}+", ["$+<=>^`|~", "!-_"], ["a", "¡"]),
    (r"[\p{Alnum}\p{Punct}]+", ["pa$$w0rd+1"], ["é", "a b"]),
    (r"\p{Alpha}\p{Lower}\p{Upper}", ["abC"], ["ébC", "aéC", "abÉ"]),
    (r"\p{Digit}\p{XDigit}", ["1f"], ["\u0661f", "1g"]),
    (r"\p{Graph}\p{Print}", ["~ "], [" a", "aé"]),
    (r"\p{Space}\p{Blank}\p{Cntrl}", ["\v\t\x7f"], ["\xa0\t\0", " \n\0", "  \x85"]),
    (r"\P{ASCII}\P{Alpha}", ["éé"], ["aé", "éa"]),
    (r"\pL\p{IsLu}\p{Sc}\p{P}", ["中É€!"], ["aé$!", "aA$+"]),
    (r"[\p{L}\d][\p{N}\w]", ["é_"], ["\u0661a", "aé"]),
    (r"\s\S\W\D", [" \xa0é\u0661"], ["\x1caé!", "\xa0aé!"]),
    (r"\h\H\v\V", ["\xa0\n\u2028a"], ["\na\na", " a a"]),
    (".", ["a", "\v", "😀"], ["\n", "\r", "\x85", "\u2028"]),
    ("(?s).", ["\r"], [""]),
    (r"a$\s*", ["a", "a\r", "a\r\n"], ["a\n\n"]),
    (r"a\r$\n", [], ["a\r\n"]),
    (r"\Aa\Z\s?|b\z\s?", ["a\n", "b"], ["a ", "b\n"]),
    (r"(?m)^a?$\s?^b?", ["a\rb"], ["", "a\n", "a b"]),
    (r"\Qa.\E+[\Qa-c\E]\Q(", ["a..-("], ["ab-(", "a.b("]),
    (r"\\Qa", ["\\Qa"], ["a"]),
    (r"\e\0101\x{1F600}\u00e9\<", ["\x1bA😀é<"], ["eA😀é<"]),
    ("(?i)k[é][^a]", ["Kéb"], ["\u212aéb", "kÉb", "kéA"]),
    ("(a(?i)b|c)d", ["aBd", "Cd"], ["Abd", "cD"]),
    (r"[\w-.][a-c-e][+--]", ["--,", ".e-"], ["ad+"]),
    ("a&&b[&]", ["a&&b&"], ["a"]),
    ("(^|a){2}", ["", "aa"], ["a"]),
]


@pytest.mark.parametrize(("pattern", "accepted", "rejected"), JAVA_ANSWERS, ids=range(len(JAVA_ANSWERS)))
def test_the_matcher_agrees_with_java(pattern, accepted, rejected):
    expected = dict.fromkeys(accepted, True) | dict.fromkeys(rejected, False)
    assert {text: matches(pattern, text) for text in expected} == expected


@pytest.mark.parametrize(
    ("pattern", "text"),
    [
        *((pattern, "a") for pattern in ("[[:alpha:]]", r"\p{IsLatin}", r"\p{javaLowerCase}", r"\p{alpha}")),
        *((pattern, "a") for pattern in ("(?u)a", "(?U)a", "(?d)a", "(?-i)a", r"(?i)\p{Upper}", "(?P<n>a)")),
        *((pattern, "a") for pattern in (r"\R", r"\X", r"\Ga", r"\cA", r"\ma", r"[\b]", r"[\v-]", r"[a-\d]")),
        *((pattern, "a") for pattern in ("a{,2}", "a{2,1}", "[^]", "a(?<=a*)", r"\ud83d\ude00")),
        (r"\bé", "é"),
        (r"\p{So}", "😀"),
        (".(?<=.)", "😀"),
        ("..", "\ud83d\ude00"),
    ],
    ids=ascii,
)
def test_a_pattern_that_java_might_interpret_differently_is_undecided(pattern, text):
    assert matches(pattern, text) is None


def test_a_fault_is_found_for_a_value_that_only_java_treats_as_punctuation():
    head = r"""
        Parameters: {Env: {Type: String, AllowedPattern: '\p{Punct}+'}}
        Conditions: {IsOdd: !Equals [!Ref Env, $+<]}
    """
    assert found_ids(group_template(head, DesiredCapacity="!If [IsOdd, 9, 3]")) == ["E9550"]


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
def test_a_plan_is_unknown_only_if_a_new_pattern_is_undecided(before, arguments, pattern, action):
    versions = (
        fleet(f"Parameters: {{Image: {{Type: String{limit}}}}}", image="!Ref Image")
        for limit in (before, f", AllowedPattern: '{pattern}'")
    )
    first = outcomes(*versions, *arguments)[0]
    assert (first["action"], first["findings"]) == (action, [])
