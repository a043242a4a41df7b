"""A user's text, made fit to show."""

from collections.abc import Iterable


def printable(text: str) -> str:
    """The text on one line, with control characters written as escapes."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 60) -> str:
    """A template's value, fit for a message."""
    if len(text) > limit:
        text = text[: limit - 3] + "..."
    return f"'{printable(text)}'" if not text or " " in text else printable(text)


def closest(word: str, names: Iterable[str], likeness: float = 0.6) -> str | None:
    """The name that the word may be a misspelling of."""
    from difflib import get_close_matches  # most runs never get here

    return next(iter(get_close_matches(word, names, 1, likeness)), None)
