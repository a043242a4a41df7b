"""Decides whether a value matches an `AllowedPattern`, in a bounded number of steps.

CloudFormation reads the pattern as Java does. A backtracking library can be stopped only by a clock, and RE2
has no lookaround, which real patterns use. So `regex` matches only single characters and anchors here, and
groups and repeats work on sets of positions in the value, which needs no backtracking.
"""

from collections import deque
from collections.abc import Callable
from functools import lru_cache, partial

import regex

_MAX_STEPS = 50_000
_MAX_DEPTH = 40

_TOKEN = regex.compile(
    r"""
      \(\?[ims]+[):] | \(\?(?:<?[=!]|:|<\w+>)     # flags, and the start of a special group
    | (?:[*+?]|\{\d{1,9}(?:,\d{0,9})?\})\??       # a repeat, greedy or not
    | \[\^?\]?(?:\\.|[^\[\]\\])*\]                # a class with no class inside
    | \\(?:[pP]\{[^}]*\}|[pP].|x\w\w|u\w{4}|.) | .
    """,
    regex.VERBOSE | regex.DOTALL,
)
# An intersection, a back reference, and the escapes that `regex` reads otherwise than Java.
_UNSUPPORTED = regex.compile(r"&&|\\[QHhRVvZcekGX0-9]")
_ESCAPED_SYMBOL = regex.compile(r"\\\W")
_REPEATS = {"*": "0,", "+": "1,", "?": "0,1"}

_Positions = set[int]
_Step = Callable[["_Search", _Positions], _Positions]
"""From the positions at which a part of the pattern may start, to those at which it can end."""


class _UndecidedError(Exception):
    pass


class _Search:
    def __init__(self, text: str) -> None:
        self.text, self._steps_left = text, _MAX_STEPS

    def take(self, step: _Step, starts: _Positions) -> _Positions:
        self._steps_left -= len(starts)
        if self._steps_left < 0:
            raise _UndecidedError
        return step(self, starts) if starts else set()


def matches(pattern: str, text: str) -> bool | None:
    """None if the pattern has syntax that is not supported, or needs too many steps for this text."""
    try:
        return len(text) in _Search(text).take(_compiled(pattern), {0})
    except (_UndecidedError, regex.error):
        return None


@lru_cache(maxsize=256)
def _compiled(pattern: str) -> _Step:
    if _UNSUPPORTED.search(_ESCAPED_SYMBOL.sub("e", pattern)):
        raise _UndecidedError
    tokens = deque([*_TOKEN.findall(pattern), ")"])
    whole = _parse_group(tokens, "", 0)
    if tokens:
        raise _UndecidedError
    return whole


def _parse_group(tokens: deque[str], flags: str, depth: int) -> _Step:
    """Consumes the tokens up to the closing parenthesis."""
    branches: list[list[_Step]] = [[]]
    may_repeat = False
    while tokens and depth < _MAX_DEPTH:
        token, steps = tokens.popleft(), branches[-1]
        is_repeat, new_flags = token[0] in "*+?{", regex.match(r"\(\?([ims]+)", token)
        if token == ")":
            return partial(_alternatives, branches)
        if token == "|":
            branches.append([])
        elif is_repeat:
            if token == "{" or not may_repeat:  # malformed, possessive, or a kind of group that is not read
                break
            lowest, comma, highest = _REPEATS.get(token[0], token.strip("{}?")).partition(",")
            limit = int(highest or _MAX_STEPS) if comma else int(lowest)
            steps.append(partial(_repeat, steps.pop(), int(lowest), limit))
        elif new_flags and token.endswith(")"):
            flags += new_flags[1]
        elif token.startswith("("):
            inner = _parse_group(tokens, flags + (new_flags[1] if new_flags else ""), depth + 1)
            steps.append(partial(_lookaround, inner, token) if token[-1] in "=!" else inner)
        else:
            # Java's \w, \d and \s are ASCII, and its \p{L} is not.
            charset = "u" if regex.search(r"\\[pP]", token) else "a"
            steps.append(partial(_single, regex.compile(f"(?{charset}{flags}){token}")))
        may_repeat = not (is_repeat or token == "|" or (new_flags and token.endswith(")")))
    raise _UndecidedError


def _single(expression: "regex.Pattern[str]", search: _Search, starts: _Positions) -> _Positions:
    return {found.end() for start in starts if (found := expression.match(search.text, start))}


def _alternatives(branches: list[list[_Step]], search: _Search, starts: _Positions) -> _Positions:
    ends: _Positions = set()
    for steps in branches:
        positions = starts
        for step in steps:
            positions = search.take(step, positions)
        ends |= positions
    return ends


def _repeat(step: _Step, lowest: int, highest: int, search: _Search, starts: _Positions) -> _Positions:
    positions, ends, count = starts, set[int](), 0
    while positions and count <= highest:
        if count >= lowest:
            positions = positions - ends
            ends |= positions
        positions, count = search.take(step, positions), count + 1
    return ends


def _lookaround(step: _Step, opening: str, search: _Search, starts: _Positions) -> _Positions:
    if "<" in opening:
        found = starts & search.take(step, set(range(max(starts) + 1)))
    else:
        found = {start for start in starts if search.take(step, {start})}
    return found if opening.endswith("=") else starts - found
