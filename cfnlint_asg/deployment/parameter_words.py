"""The words that mark parameter values and their files. Every run needs them, so this imports nothing."""

FILE_PREFIX = "file://"
CONFIG = "cfn-asg.toml"
GIT_SYNC_KEY = "template-file-path"


def is_configured(source: str) -> bool:
    return source.rpartition("/")[2] == CONFIG


def may_hold_values(word: str) -> bool:
    return "=" in word or word.lstrip().startswith(("{", "[", FILE_PREFIX))
