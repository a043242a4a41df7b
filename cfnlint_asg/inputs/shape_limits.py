"""Refuses YAML and JSON that would exhaust time or memory, before anything builds it."""

import json
from typing import Any

import yaml

from cfnlint_asg.inputs import InputError

MAX_DEPTH = 200
MAX_NODES = 500_000
MAX_KEYS = 5_000
MAX_EXPANDED_CHARACTERS = 64_000_000

SAFE_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"
_TOO_MANY = f"has more than the limit of {MAX_NODES:,} values, counting each use of a YAML alias"
_TOO_WIDE = f"has an object with more than the limit of {MAX_KEYS:,} keys"


class _Extent:
    def __init__(self, event: Any = None, characters: int = 0) -> None:
        self.anchor = getattr(event, "anchor", None)
        self.is_map = isinstance(event, yaml.MappingStartEvent)
        self.nodes, self.characters, self.depth, self.children = 1, characters, 0, 0


def check_shape(text: str, source: str) -> None:
    """Syntax errors pass, since the parser that follows words them better."""
    try:
        _check_events(text, source)
    except yaml.YAMLError:
        try:  # JSON with tabs or raw control characters is not YAML
            check_depth(json.loads(text), source, MAX_NODES)
        except RecursionError as error:
            raise InputError(source, TOO_DEEP) from error
        except ValueError:
            return


def _check_events(text: str, source: str) -> None:
    anchors: dict[str | None, _Extent] = {}
    open_nodes = [_Extent()]
    nodes = characters = 0
    for event in yaml.parse(text, Loader=SAFE_LOADER):
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append(_Extent(event))
            anchors.pop(event.anchor, None)
            nodes += 1
            if len(open_nodes) > MAX_DEPTH:
                raise InputError(source, TOO_DEEP)
            continue
        if isinstance(event, yaml.CollectionEndEvent):
            done = open_nodes.pop()
        elif isinstance(event, yaml.ScalarEvent | yaml.AliasEvent):
            done = _leaf(event, anchors, source)
            nodes, characters = nodes + done.nodes, characters + done.characters
        else:
            continue
        anchors[done.anchor] = done
        parent = open_nodes[-1]
        parent.nodes += done.nodes
        parent.characters += done.characters
        parent.depth = max(parent.depth, done.depth + 1)
        parent.children += 1
        if nodes > MAX_NODES:
            raise InputError(source, _TOO_MANY)
        if characters > MAX_EXPANDED_CHARACTERS:
            raise InputError(
                source, f"expands to more than the limit of {MAX_EXPANDED_CHARACTERS:,} characters"
            )
        if len(open_nodes) + done.depth > MAX_DEPTH + 1:
            raise InputError(source, TOO_DEEP)
        if parent.is_map and parent.children > 2 * MAX_KEYS:
            raise InputError(source, _TOO_WIDE)


def _leaf(event: Any, anchors: dict[str | None, _Extent], source: str) -> _Extent:
    if isinstance(event, yaml.ScalarEvent):
        return _Extent(event, len(event.value))
    if event.anchor not in anchors:
        line = event.start_mark.line + 1
        raise InputError(
            source, f"line {line}: the YAML alias *{event.anchor} is undefined or contains itself"
        )
    return anchors[event.anchor]


def check_depth(data: Any, source: str, max_nodes: float = float("inf")) -> None:
    """For data that is already parsed and has no aliases."""
    level, nodes = [data], 0
    for _ in range(MAX_DEPTH + 1):
        containers = (node for node in level if isinstance(node, dict | list))
        level = [
            child for node in containers for child in (node.values() if isinstance(node, dict) else node)
        ]
        nodes += len(level)
        if nodes > max_nodes:
            raise InputError(source, _TOO_MANY)
        if not level:
            return
    raise InputError(source, TOO_DEEP)
