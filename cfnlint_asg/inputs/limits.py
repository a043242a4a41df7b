"""The shapes of YAML and JSON that are refused, because they would exhaust time or memory."""

from typing import Any

from cfnlint_asg.inputs import InputError

MAX_DEPTH = 200
MAX_NODES = 250_000
MAX_DATA_NODES = 500_000
# Finding a key's place, or a mapping's entry by its text, goes through all keys of the object.
WIDE_OBJECT = 500
MAX_WIDE_KEYS = 5_000
MAX_EXPANDED_CHARACTERS = 64_000_000

TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"
TOO_WIDE = f"has more than the limit of {MAX_WIDE_KEYS:,} keys in objects with over {WIDE_OBJECT}"
TOO_LONG = f"expands to more than the limit of {MAX_EXPANDED_CHARACTERS:,} characters"


def check_depth(data: Any, source: str) -> None:
    """For data that is already parsed and has no aliases."""
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        containers = (node for node in level if isinstance(node, dict | list))
        level = [
            child for node in containers for child in (node.values() if isinstance(node, dict) else node)
        ]
        if not level:
            return
    raise InputError(source, TOO_DEEP)
