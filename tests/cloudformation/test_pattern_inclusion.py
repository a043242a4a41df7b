"""Tests the check of whether one `AllowedPattern` accepts every value that another pattern accepts."""

import itertools
import random
import re

import pytest

from cfnlint_asg.cloudformation.values.allowed_pattern_widening import includes


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("^[0-9.]+/[0-9]+$", "^none$|^[0-9.]+/[0-9]+$"),
        ("^[0-9.]+/[0-9]+$", "^$|[0-9.]+/[0-9]+"),
        (r"^ami-\w+$", r"^(ami-\w+)?$"),
        (r"^ami-\w+$", r"(^ami-\w+$)|(^$)"),
        (r"(t2|m5)\..+", r"(?:m5|c5|t2)\..+"),
        (r"t2\..+", r"(t2|t3)\..+"),
        ("fs-[a-f]{8}", "fs-[a-f0-9]{8,17}"),
        ("(?!-)[a-z]+", "(?!-)[a-z]+(,[a-z]+)*"),
    ],
)
def test_a_wider_pattern_includes_the_old_one_and_not_the_reverse(old, new):
    assert includes(new, old)
    assert not includes(old, new)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(?!a).+", "(?!a|b).+"),
        ("(?i)a", "b|a"),
        (r"(a)\1", r"(b)|(a)\1"),
        ("[^a]", r"[\x00-\x7f]"),
        ("a|b", "a[|]b"),
    ],
)
def test_a_pattern_that_only_looks_wider_does_not_include_the_old_pattern(old, new):
    assert not includes(new, old)


def test_an_included_pattern_matches_nothing_that_the_including_pattern_rejects():
    generator = random.Random(1)
    parts = ["a", "b", "[ab]", "a?", "b+", "(a|b)", "(ab)?", "(a|bb)*", "(^a|b$)", "^", "$", "|", "(?!a)"]
    texts = ["".join(text) for length in range(5) for text in itertools.product("ab", repeat=length)]
    patterns = {"".join(generator.choices(parts, k=generator.randint(1, 3))) for _ in range(90)}
    matched = {pattern: {text for text in texts if re.fullmatch(pattern, text)} for pattern in patterns}
    included = [(new, old) for new, old in itertools.permutations(patterns, 2) if includes(new, old)]
    assert len(included) > 100
    assert [(new, old) for new, old in included if not matched[old] <= matched[new]] == []
