"""File names and prefixes that identify parameter values. Every run needs them, so nothing is imported."""

FILE_PREFIX = "file://"
CONFIG = "cfn-asg.toml"
GIT_SYNC_KEY = "template-file-path"


def is_configured(source: str) -> bool:
    return source.rpartition("/")[2] == CONFIG


def may_hold_values(word: str) -> bool:
    return "=" in word or word.lstrip().startswith(("{", "[", FILE_PREFIX))
