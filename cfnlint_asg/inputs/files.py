"""Text from a file or standard input, however it was saved."""

import codecs
import sys

from cfnlint_asg.inputs import InputError

STDIN = "-"
MEGABYTE = 1024 * 1024
MAX_TEMPLATE_BYTES = 8 * MEGABYTE
MAX_DATA_BYTES = 32 * MEGABYTE

# UTF-32 first, since its little-endian mark starts with that of UTF-16.
_MARKS = (
    ((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE), "utf-32"),
    ((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE), "utf-16"),
)


def name_of(path: str) -> str:
    return "standard input" if path == STDIN else path


def read_text(path: str, limit: int) -> str:
    return decode(read_bytes(path, limit), name_of(path), limit)


def read_bytes(path: str, limit: int) -> bytes:
    """At most one byte more than the limit."""
    try:
        if path == STDIN:
            return sys.stdin.buffer.read(limit + 1)
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise InputError(name_of(path), f"cannot be read: {error.strerror or error}") from error


def decode(content: bytes, source: str, limit: int) -> str:
    if len(content) > limit:
        raise InputError(source, f"is larger than the limit of {limit // MEGABYTE} MB")
    try:
        text = content.decode(_encoding_of(content))
    except UnicodeDecodeError as error:
        raise InputError(
            source, f"is not UTF-8 or UTF-16 text (byte {error.start}); save it as UTF-8"
        ) from error
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise InputError(source, "is empty")
    return text.replace("\r\n", "\n")


def skim(content: bytes) -> str:
    """The text as far as it can be made out, for telling what kind of file this is."""
    return content.decode(_encoding_of(content), errors="replace").lstrip("\ufeff")


def _encoding_of(content: bytes) -> str:
    for marks, encoding in _MARKS:
        if content.startswith(marks):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside the first character.
    return {0: "utf-16-be", 1: "utf-16-le"}.get(content[:2].find(0), "utf-8")
