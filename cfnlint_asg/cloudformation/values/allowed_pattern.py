"""Decides whether a value matches an `AllowedPattern`, in a bounded number of steps.

CloudFormation reads the pattern as Java does. A backtracking library can be stopped only by a clock, and RE2
has no lookaround, which real patterns use. So groups and repeats work on sets of positions in the value,
which needs no backtracking. `java_regex_characters` has the meaning of single characters and anchors.
"""

import re
from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial

from cfnlint_asg.cloudformation.values.java_regex_characters import (
    ESCAPE,
    UnsupportedRegexError,
    anchor_test,
    character_test,
)

_MAX_STEPS = 50_000
_MAX_DEPTH = 40

_TOKEN = re.compile(
    r"""
      \(\?[ims]+[):] | \(\?(?:<?[=!]|:|<[A-Za-z][A-Za-z0-9]*>)  # flags, and the start of a special group
    | (?:[*+?]|\{[0-9]{1,9}(?:,[0-9]{0,9})?\})\??               # a repeat, greedy or not
    | \[(?:\^|(?!\^))(?:\\.|[^\[\\])(?:\\.|[^\[\]\\])*\]        # a class with no class inside
    | """
    + ESCAPE
    + "| .",
    re.VERBOSE | re.DOTALL,
)
_QUOTATION = re.compile(r"\\Q(.*?)(?:\\E|\Z)|\\.", re.DOTALL)
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_REPEATS = {"*": "0,", "+": "1,", "?": "0,1"}

_Positions = set[int]
_Step = Callable[["_AllowedPatternMatcher", _Positions], _Positions]
"""Maps the positions at which a part of the pattern may start to the positions at which it can end."""


class _AllowedPatternMatcher:
    def __init__(self, text: str) -> None:
        self.text, self._steps_left = text, _MAX_STEPS

    def take(self, step: _Step, starts: _Positions) -> _Positions:
        self._steps_left -= len(starts)
        if self._steps_left < 0:
            raise UnsupportedRegexError
        return step(self, starts) if starts else set()


def matches(pattern: str, text: str) -> bool | None:
    """Return None if the pattern uses unsupported syntax, or needs too many steps for this text."""
    if _SURROGATE.search(pattern + text):  # Java reads a pair of them as one character
        return None
    try:
        return len(text) in _AllowedPatternMatcher(text).take(_compiled(pattern), {0})
    except UnsupportedRegexError:
        return None


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> _Step:
    tokens = tokens_of(pattern)
    whole = _parse_group(tokens, "", 0)
    if tokens:
        raise UnsupportedRegexError
    return whole


def tokens_of(pattern: str) -> deque[str]:
    """Split a pattern into tokens, and add a closing parenthesis so that it can be parsed as a group."""
    return deque([*_TOKEN.findall(_QUOTATION.sub(_unquoted, pattern)), ")"])


def _unquoted(found: re.Match[str]) -> str:
    return found[0] if found[1] is None else "".join(rf"\x{{{ord(one):x}}}" for one in found[1])


def _parse_group(tokens: deque[str], flags: str, depth: int) -> _Step:
    """Consume the tokens up to the closing parenthesis. The flag `<` means that this is a lookbehind."""
    branches: list[list[_Step]] = [[]]
    may_repeat = False
    while tokens and depth < _MAX_DEPTH:
        token, steps = tokens.popleft(), branches[-1]
        is_repeat, new_flags = token[0] in "*+?{", re.match(r"\(\?([ims]+)", token)
        if token == ")":
            return partial(_alternatives, branches)
        if token == "|":
            branches.append([])
        elif is_repeat:
            if token == "{" or not may_repeat:  # malformed, possessive, or a kind of group that is not read
                break
            steps.append(partial(_repeat, steps.pop(), *bounds_of(token, flags)))
        elif new_flags and token.endswith(")"):
            flags += new_flags[1]
        elif token.startswith("("):
            added = new_flags[1] if new_flags else "<" * (token in ("(?<=", "(?<!"))
            inner = _parse_group(tokens, flags + added, depth + 1)
            steps.append(partial(_lookaround, inner, token) if token[-1] in "=!" else inner)
        elif anchor := anchor_test(token, flags):
            steps.append(partial(_anchor, anchor))
        else:
            steps.append(partial(_character, character_test(token, flags)))
        may_repeat = not (is_repeat or token == "|" or (new_flags and token.endswith(")")))
    raise UnsupportedRegexError


def bounds_of(token: str, flags: str) -> tuple[int, int]:
    lowest, comma, highest = _REPEATS.get(token[0], token.strip("{}?")).partition(",")
    limit = int(highest or max(_MAX_STEPS, int(lowest))) if comma else int(lowest)
    if limit < int(lowest) or ("<" in flags and limit >= _MAX_STEPS):  # Java looks back a bounded distance
        raise UnsupportedRegexError
    return int(lowest), limit


def _anchor(
    holds: Callable[[str, int], object], search: _AllowedPatternMatcher, starts: _Positions
) -> _Positions:
    return {start for start in starts if holds(search.text, start)}


def _character(
    accepts: Callable[[str], bool], search: _AllowedPatternMatcher, starts: _Positions
) -> _Positions:
    return {start + 1 for start in starts if start < len(search.text) and accepts(search.text[start])}


def _alternatives(
    branches: list[list[_Step]], search: _AllowedPatternMatcher, starts: _Positions
) -> _Positions:
    ends: _Positions = set()
    for steps in branches:
        positions = starts
        for step in steps:
            positions = search.take(step, positions)
        ends |= positions
    return ends


def _repeat(
    step: _Step, lowest: int, highest: int, search: _AllowedPatternMatcher, starts: _Positions
) -> _Positions:
    positions, ends, count = starts, set[int](), 0
    while positions and count < lowest - 1:
        # Java leaves the loop after a round that matches no text, even before the lowest count.
        reached = {start: search.take(step, {start}) for start in positions}
        ends |= {start for start in positions if start in reached[start]}
        positions, count = {end for start in positions for end in reached[start] - {start}}, count + 1
    seen: _Positions = set()
    while positions and count <= highest:
        if count >= lowest:
            positions = positions - seen
            seen |= positions
        positions, count = search.take(step, positions), count + 1
    return ends | seen


def _lookaround(step: _Step, opening: str, search: _AllowedPatternMatcher, starts: _Positions) -> _Positions:
    if "<" in opening:
        if max(search.text, default="") > "\uffff":  # Java may count such a character as two here
            raise UnsupportedRegexError
        found = starts & search.take(step, set(range(max(starts) + 1)))
    else:
        found = {start for start in starts if search.take(step, {start})}
    return found if opening.endswith("=") else starts - found
