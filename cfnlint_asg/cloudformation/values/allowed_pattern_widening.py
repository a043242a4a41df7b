"""Decides whether a new `AllowedPattern` matches every value that the old pattern matches.

The patterns are compared part by part. The new pattern may gain alternatives, optional parts and characters
in a class, and may repeat a part more freely. Any other edit is left undecided.
"""

import re
from collections import deque
from functools import lru_cache
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.allowed_pattern import bounds_of, matches, tokens_of
from cfnlint_asg.cloudformation.values.java_regex_characters import anchor_test, character_test

_MAX_TOKENS = 200
_ASCII = [chr(code) for code in range(128)]
# A token that may stand for a character outside ASCII.
_BEYOND_ASCII = re.compile(r"^\.$|^\[\^|\\[DSWHVhvpPxu0]|[^\x00-\x7f]")
_LOOKAROUNDS = ("(?=", "(?!", "(?<=", "(?<!")


class _RegexElement(NamedTuple):
    token: str
    """A character, a class, an anchor, or the opening of a group."""
    branches: tuple["_Sequence", ...] = ()
    lowest: int = 1
    highest: int = 1


_Sequence = tuple[_RegexElement, ...]


def includes(new: str, old: str) -> bool:
    """Return True only if `new` certainly matches every value that `old` matches."""
    tokens = [tokens_of(new), tokens_of(old)]
    if max(map(len, tokens)) > _MAX_TOKENS or None in (matches(new, ""), matches(old, "")):
        return False
    if any(
        re.match(r"\(\?[ims]", token) for one in tokens for token in one
    ):  # flags change what a part means
        return False
    wide, narrow = (_without_anchors(_RegexElement("(", _branches(one)), "^$") for one in tokens)
    return _covers((wide,), (narrow,))


def _branches(tokens: deque[str]) -> tuple[_Sequence, ...]:
    """Consume the tokens up to the closing parenthesis."""
    branches: list[list[_RegexElement]] = [[]]
    while (token := tokens.popleft()) != ")":
        if token == "|":
            branches.append([])
        elif token[0] in "*+?{":
            lowest, highest = bounds_of(token, "")
            branches[-1][-1] = branches[-1][-1]._replace(lowest=lowest, highest=highest)
        elif token.startswith("("):
            branches[-1].append(_RegexElement(token if token in _LOOKAROUNDS else "(", _branches(tokens)))
        else:
            branches[-1].append(_RegexElement(token))
    return tuple(map(tuple, branches))


def _without_anchors(group: _RegexElement, anchors: str) -> _RegexElement:
    """The whole value must match, so a `^` at the start and a `$` at the end have no effect."""
    if group.token != "(" or group.highest > 1:
        return group
    branches = []
    for branch in group.branches:
        parts = list(branch)
        for anchor, end in (("^", 0), ("$", -1)):
            if anchor in anchors and parts and parts[end] == _RegexElement(anchor):
                del parts[end]
            if anchor in anchors and parts:
                parts[end] = _without_anchors(parts[end], anchor)
        branches.append(tuple(parts))
    return group._replace(branches=tuple(branches))


@lru_cache(maxsize=20_000)
def _covers(wide: _Sequence, narrow: _Sequence) -> bool:
    if wide == narrow:
        return True
    opens = narrow and _is_plain_group(narrow[0]) and (len(narrow) == 1 or len(narrow[0].branches) == 1)
    if opens and all(_covers(wide, (*branch, *narrow[1:])) for branch in narrow[0].branches):
        return True
    if not wide:
        return False
    first, rest = wide[0], wide[1:]
    if narrow and _covers_part(first, narrow[0]) and _covers(rest, narrow[1:]):
        return True
    if first.lowest == 0 and _covers(rest, narrow):
        return True
    # One round of a group may match what a run of the old parts does.
    return (first.token == "(" and first.lowest <= 1 <= first.highest) and any(
        _covers(rest, narrow[length:]) and any(_covers(branch, narrow[:length]) for branch in first.branches)
        for length in range(len(narrow), -1, -1)
    )


def _is_plain_group(part: _RegexElement) -> bool:
    return part.token == "(" and part.lowest == part.highest == 1


def _covers_part(wide: _RegexElement, narrow: _RegexElement) -> bool:
    if wide.lowest > narrow.lowest or wide.highest < narrow.highest:
        return False
    if wide[:2] == narrow[:2]:
        return True
    if wide.token == "(":
        old = narrow.branches if narrow.token == "(" else ((narrow._replace(lowest=1, highest=1),),)
        return all(any(_covers(branch, one) for branch in wide.branches) for one in old)
    if any(one.branches or anchor_test(one.token, "") for one in (wide, narrow)) or _BEYOND_ASCII.search(
        narrow.token
    ):
        return False
    accepts, accepted = character_test(wide.token, ""), character_test(narrow.token, "")
    return all(map(accepts, filter(accepted, _ASCII)))
