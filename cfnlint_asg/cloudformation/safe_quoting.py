"""Formats text from a user's files so that it can be shown safely in a message."""

from collections.abc import Iterable, Sequence

_LONGEST_NAME = 255  # of a logical id, a parameter, a mapping or an export


def printable(text: str) -> str:
    """Return the text on one line, with control characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 60) -> str:
    """Format a template value for a message. A long value is shortened, unless it may be a logical id."""
    if len(text) > (max(limit, _LONGEST_NAME) if text.isalnum() else limit):
        text = text[: limit - 3] + "..."
    return f"'{printable(text)}'" if not text or " " in text else printable(text)


def quoted_name(name: str) -> str:
    """Format a name that need not be alphanumeric, such as an export name or a name with a stack prefix."""
    return quoted(name, name.rfind("/") + 1 + _LONGEST_NAME)


def join_words(words: Iterable[str], conjunction: str = "and") -> str:
    """Write a list as "A", "A and B" or "A, B and C"."""
    listed = list(words)
    return f" {conjunction} ".join(filter(None, [", ".join(listed[:-1]), *listed[-1:]]))


def first_few(names: Sequence[str], limit: int = 3) -> str:
    return ", ".join(names[:limit]) + (f" and {len(names) - limit} more" if names[limit:] else "")


def comma_separated(given: str | Iterable[str]) -> tuple[str, ...]:
    """Split each of the given strings at its commas, and return all of the words."""
    words = ",".join([given] if isinstance(given, str) else given).split(",")
    return tuple(filter(None, map(str.strip, words)))


def closest(word: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    """Return the name that the word may be a misspelling of."""
    from difflib import get_close_matches  # most runs never get here

    return next(iter(get_close_matches(word, names, 1, likeness)), None)
