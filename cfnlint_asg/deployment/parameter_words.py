"""Tells parameter values from paths. Every run parses arguments, so this imports nothing."""

FILE_PREFIX = "file://"
GIT_SYNC_KEY = "template-file-path"


def may_hold_values(word: str) -> bool:
    return "=" in word or word.lstrip().startswith(("{", "[", FILE_PREFIX))
