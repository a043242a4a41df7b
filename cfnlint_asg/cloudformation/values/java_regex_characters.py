"""The meaning in Java of a single character, character class or anchor of an `AllowedPattern`.

Syntax that is not listed here, or that differs between Java releases, raises `UnsupportedRegexError`.
"""

import re
import string
import unicodedata
from collections.abc import Callable
from functools import partial

ESCAPE = r"\\(?:[pPx]\{[^}]*\}|[pPc].|x..|u....|0(?:[0-3][0-7]{2}|[0-7]{1,2})|.)"

_CharacterTest = Callable[[str], bool]

_LINE_ENDS = "\n\r\x85\u2028\u2029"
_ALNUM = string.ascii_letters + string.digits
_ESCAPED_CLASSES = {
    "d": string.digits,
    "w": _ALNUM + "_",
    "s": string.whitespace,
    "h": " \t\xa0\u1680\u180e\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B))),
    "v": _LINE_ENDS + "\v\f",
}
_POSIX_CLASSES = {
    "Lower": string.ascii_lowercase,
    "Upper": string.ascii_uppercase,
    "ASCII": "".join(map(chr, range(128))),
    "Alpha": string.ascii_letters,
    "Digit": string.digits,
    "Alnum": _ALNUM,
    "Punct": string.punctuation,
    "Graph": _ALNUM + string.punctuation,
    "Print": _ALNUM + string.punctuation + " ",
    "Blank": " \t",
    "Cntrl": "".join(map(chr, (*range(32), 127))),
    "XDigit": string.hexdigits,
    "Space": string.whitespace,
}
_CATEGORY = re.compile("(?:Is)?(L[ultmo]?|M[nce]?|N[dlo]?|P[cdseifo]?|S[mcko]?|Z[slp]?|C[cfo]?)")
_CASED = ("Lower", "Upper", "Ll", "Lu", "Lt")
_CONTROLS = {"t": "\t", "n": "\n", "r": "\r", "f": "\f", "a": "\a", "e": "\x1b"}
_CLASS_ITEM = re.compile(
    rf"(\\[dDwWsShHV]|\\[pP](?:\{{[^}}]*\}}|.))|({ESCAPE}|.)(?:-({ESCAPE}|.))?", re.DOTALL
)

_NOT_IN_CRLF = r"(?!(?<=\r)\n)"
_LAST_LINE_END = rf"{_NOT_IN_CRLF}(?=(?:\r\n|[{_LINE_ENDS}])?\Z)"
# Each anchor of Java, in Python's syntax.
_ANCHORS = {"^": r"\A", r"\A": r"\A", r"\z": r"\Z", "$": _LAST_LINE_END, r"\Z": _LAST_LINE_END}
_MULTILINE_ANCHORS = _ANCHORS | {
    "^": rf"{_NOT_IN_CRLF}(?<![^{_LINE_ENDS}])(?!\Z)",
    "$": rf"{_NOT_IN_CRLF}(?![^{_LINE_ENDS}])",
}


class UnsupportedRegexError(Exception):
    pass


def anchor_test(token: str, flags: str) -> Callable[[str, int], object] | None:
    """Return a test of whether the anchor holds at a position of a text, or None for other tokens."""
    if token in (r"\b", r"\B"):
        return lambda text, position: _is_word_boundary(text, position) == (token == r"\b")
    anchor = (_MULTILINE_ANCHORS if "m" in flags else _ANCHORS).get(token)
    return re.compile(anchor).match if anchor else None


def _is_word_boundary(text: str, position: int) -> bool:
    neighbours = text[max(position - 1, 0) : position + 1]
    if not neighbours.isascii():  # other letters are word characters here in some releases
        raise UnsupportedRegexError
    return sum(character in _ESCAPED_CLASSES["w"] for character in neighbours) == 1


def character_test(token: str, flags: str) -> _CharacterTest:
    if token == ".":
        return lambda character: "s" in flags or character not in _LINE_ENDS
    if not token.startswith("["):
        return _item_test(token, token, flags)
    # A class within a class, an intersection, or a \v that Java reads as the start of a range.
    if token == "[" or "&&" in re.sub(ESCAPE, "e", token) or r"\v-" in token:
        raise UnsupportedRegexError
    is_negated = token.startswith("[^")
    items = _CLASS_ITEM.findall(token[1 + is_negated : -1])
    tests = [_item_test(named or first, last or named or first, flags) for named, first, last in items]
    return lambda character: any(test(character) for test in tests) != is_negated


def _item_test(first: str, last: str, flags: str) -> _CharacterTest:
    """Return a test for a named class, or for the characters from `first` to `last`."""
    letter = first[1:2]
    if first == last and letter.lower() in (*_ESCAPED_CLASSES, "p") and letter.isascii():
        members = _ESCAPED_CLASSES.get(letter.lower())
        test = members.__contains__ if members else _property_test(first[2:].strip("{}"), flags)
        return lambda character: test(character) == letter.islower()
    low, high = _character(first), _character(last)
    if low > high:
        raise UnsupportedRegexError
    if "i" in flags:
        return lambda one: low <= one <= high or (one.isascii() and low <= one.swapcase() <= high)
    return lambda one: low <= one <= high


def _property_test(name: str, flags: str) -> _CharacterTest:
    if "i" in flags and name.endswith(_CASED):  # the flag applies to these only in some releases
        raise UnsupportedRegexError
    if name in _POSIX_CLASSES:
        return _POSIX_CLASSES[name].__contains__
    if category := _CATEGORY.fullmatch(name):
        return partial(_is_in_category, category[1])
    raise UnsupportedRegexError


def _is_in_category(name: str, character: str) -> bool:
    """Java's Unicode version is unknown, so a character that Unicode has added or moved is undecided."""
    old, new = unicodedata.ucd_3_2_0.category(character), unicodedata.category(character)
    if old == "Cn" or old.startswith(name) != new.startswith(name):
        raise UnsupportedRegexError
    return new.startswith(name)


def _character(token: str) -> str:
    if not token.startswith("\\"):
        return token
    if number := re.fullmatch(r"\\(?:[xu]([0-9a-fA-F]+)|x\{([0-9a-fA-F]+)\}|0([0-7]+))", token):
        code = int(number[3], 8) if number[3] else int(number[1] or number[2], 16)
        if code < 0xD800 or 0xDFFF < code <= 0x10FFFF:
            return chr(code)
    elif len(token) == 2 and (token[1] in _CONTROLS or token[1] not in _ALNUM):
        return _CONTROLS.get(token[1], token[1])
    raise UnsupportedRegexError
