"""Limits on the size and depth of YAML and JSON files, which keep a run from exhausting time or memory."""

from typing import Any

from cfnlint_asg.inputs import InputError

MAX_DEPTH = 200
MAX_NODES = 250_000
MAX_DATA_NODES = 500_000
# Finding the position of a key, or a mapping entry by its text, scans all keys of the object.
WIDE_OBJECT = 500
MAX_WIDE_KEYS = 5_000
MAX_EXPANDED_CHARACTERS = 64_000_000

TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"
TOO_WIDE = f"has more than the limit of {MAX_WIDE_KEYS:,} keys in objects with over {WIDE_OBJECT}"
TOO_LONG = f"expands to more than the limit of {MAX_EXPANDED_CHARACTERS:,} characters"


def check_depth(data: Any, source: str) -> None:
    """Raise `InputError` if parsed data is nested too deeply. The data must not contain YAML aliases."""
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        containers = (node for node in level if isinstance(node, dict | list))
        level = [
            child for node in containers for child in (node.values() if isinstance(node, dict) else node)
        ]
        if not level:
            return
    raise InputError(source, TOO_DEEP)
