"""Reads text from a file or from standard input, whatever its encoding and line endings."""

import json
import os
import sys

from cfnlint_asg.inputs import InputError

STDIN = "-"
MEGABYTE = 1024 * 1024
MAX_TEMPLATE_BYTES = 8 * MEGABYTE
MAX_DATA_BYTES = 32 * MEGABYTE


class UnreadableFileError(InputError):
    """The file could not be opened or read, so nothing is known about its content."""


class EmptyFileError(InputError):
    pass


def name_of(path: str) -> str:
    return "standard input" if path == STDIN else path


def is_folder(path: str) -> bool:
    return path != STDIN and os.path.isdir(path)


def read_text(path: str, limit: int) -> str:
    return decode(read_bytes(path, limit), name_of(path), limit)


def read_bytes(path: str, limit: int) -> bytes:
    """Read at most one byte more than the limit, so that the caller can detect an oversized file."""
    try:
        if path == STDIN:
            if not hasattr(sys.stdin, "buffer"):
                raise InputError(name_of(path), "is closed, or is not a stream of bytes")
            return sys.stdin.buffer.read(limit + 1)
        with open(path, "rb") as file:
            return file.read(limit + 1)
    except OSError as error:
        raise unreadable(name_of(path), error) from error


def unreadable(source: str, error: Exception) -> InputError:
    return UnreadableFileError(source, f"cannot be read: {getattr(error, 'strerror', None) or error}")


def decode(content: bytes, source: str, limit: int) -> str:
    if len(content) > limit:
        raise InputError(source, f"is larger than the limit of {limit // MEGABYTE} MB")
    try:
        text = content.decode(json.detect_encoding(content))
    except UnicodeDecodeError as error:
        raise InputError(
            source, f"is not UTF-8 or UTF-16 text (byte {error.start}); save it as UTF-8"
        ) from error
    text = text.lstrip("\ufeff")
    if not text.strip():
        raise EmptyFileError(source, "is empty")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def decode_leniently(content: bytes) -> str:
    """Decode as much as possible, replacing invalid bytes. This is enough to detect the kind of file."""
    return content.decode(json.detect_encoding(content), errors="replace").lstrip("\ufeff")
