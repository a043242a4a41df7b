"""A user's text, made fit to show."""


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
