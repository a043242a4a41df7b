"""Parses the AWS CLI's shorthand syntax for one parameter: `ParameterKey=Env,ParameterValue=prod`.

Some unquoted values that the CLI rejects, such as `a,b`, are accepted if only one meaning is possible.
"""

import re

from cfnlint_asg.cloudformation.safe_quoting import closest

KEY, VALUE, KEEP = "ParameterKey", "ParameterValue", "UsePreviousValue"
FIELDS = (KEY, VALUE, KEEP, "ResolvedValue")

_MIN_SIMILARITY = 0.8
_FIELD = re.compile(r"\s*([\w.#/:-]+)\s*(@\s*)?=\s*")
_COMMA = re.compile(r"(?<!\\),")
_WORD_AFTER_COMMA = re.compile(r"(?<!\\),\s*(\w*)")
_QUOTED = re.compile(r"""'((?:\\.|[^'\\])*)'\s*|"((?:\\.|[^"\\])*)"\s*""", re.DOTALL)


class ParameterSyntaxError(Exception):
    """A parameter is written incorrectly. The message quotes nothing from the parameter's text."""


def field_like(name: str) -> str | None:
    """Return the field that a name is equal or close to, if there is one."""
    fields = {field.lower(): field for field in FIELDS}
    close = closest(name.lower(), fields, _MIN_SIMILARITY)
    return fields[close] if close else None


def is_shorthand(text: str) -> bool:
    """Return whether a text is in shorthand syntax, and not `KEY=VALUE`.

    In `KEY=VALUE` the key may be `ParameterValue`, and the value may hold anything.
    """
    first = _FIELD.match(text)
    if first is None or not field_like(first[1]):
        return False
    later = set(_WORD_AFTER_COMMA.findall(text))
    return bool(later) if first[1] == KEY else any(map(field_like, later))


def parse_shorthand(text: str) -> dict[str, str]:
    fields: dict[str, str] = {}
    start = 0
    while start <= len(text):
        field = _FIELD.match(text, start)
        if field is None or field[1] not in FIELDS:
            raise ParameterSyntaxError(
                f"has a field other than {', '.join(FIELDS)}; if that is part of a value, quote the value"
            )
        if field[1] in fields:
            raise ParameterSyntaxError(
                f"has {field[1]} twice; put a space between two parameters, not a comma"
            )
        if field[2]:
            raise ParameterSyntaxError("uses @=, which is not supported; give the value itself")
        read = _quoted if text.startswith(("'", '"'), field.end()) else _unquoted
        fields[field[1]], end = read(text, field.end())
        start = end + 1
    return fields


def _quoted(text: str, start: int) -> tuple[str, int]:
    """Read a quoted value. Return it with the position of the following comma, or of the end."""
    found = _QUOTED.match(text, start)
    if found is None:
        raise ParameterSyntaxError("has a quote that is not closed")
    if text[found.end() : found.end() + 1] not in ("", ","):
        raise ParameterSyntaxError("has more text after a closing quote")
    return re.sub(rf"\\([\\{text[start]}])", r"\1", found[1] or found[2] or ""), found.end()


def _unquoted(text: str, start: int) -> tuple[str, int]:
    commas = (comma.start() for comma in _COMMA.finditer(text, start))
    end = next((at for at in commas if _FIELD.match(text, at + 1)), len(text))
    value = text[start:end].rstrip()
    if _COMMA.match(value, len(value) - 1):
        raise ParameterSyntaxError("has a comma with nothing after it; quote an argument that has a space")
    if any(map(field_like, set(_WORD_AFTER_COMMA.findall(value)))):
        raise ParameterSyntaxError("has a field without =")
    return value.replace("\\,", ","), end
