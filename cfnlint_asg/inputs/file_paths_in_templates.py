"""Finds the words in a template that may be the path or URL of a file or a folder."""

import re
from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART

_PATH = r"(?:\$\{[^}\s]{1,255}\}|[\w.@+~:/\\-])+"
_ON_THE_INSTANCE = r"[A-Za-z]:\\|(file://)?/(bin|dev|etc|home|mnt|opt|proc|root|run|sbin|srv|tmp|usr|var)/"
_COMMENT = r"(?m)^[ \t]*#.*"


def mentioned_paths(text: str) -> Iterator[str]:
    """Yield each word that has a dot or a slash, with a `UNKNOWN_PART` in place of each variable."""
    for word in dict.fromkeys(re.findall(_PATH, re.sub(_COMMENT, "", text))):
        if ("." in word or "/" in word) and not re.match(_ON_THE_INSTANCE, word):
            yield re.sub(r"\$\{.*?\}", lambda _: UNKNOWN_PART, word).removeprefix("file://").rstrip(".:")
