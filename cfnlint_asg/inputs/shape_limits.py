"""Refuses YAML and JSON that would exhaust time or memory, before anything builds it."""

import json
import re
from collections import Counter
from collections.abc import Iterable
from typing import Any

import yaml

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.inputs import InputError

MAX_DEPTH = 200
MAX_NODES = 250_000
MAX_DATA_NODES = 500_000
# cfn-lint's parser compares each key of an object with every other.
WIDE_OBJECT = 500
MAX_WIDE_KEYS = 5_000
MAX_EXPANDED_CHARACTERS = 64_000_000

SAFE_LOADER: Any = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
TOO_DEEP = f"is nested deeper than the limit of {MAX_DEPTH} levels"
_TOO_WIDE = f"has more than the limit of {MAX_WIDE_KEYS:,} keys in objects with over {WIDE_OBJECT}"


class _Extent:
    def __init__(self, event: Any = None, characters: int = 0) -> None:
        self.anchor = getattr(event, "anchor", None)
        self.is_map = isinstance(event, yaml.MappingStartEvent)
        self.nodes, self.characters, self.depth, self.children = 1, characters, 0, 0


def check_shape(text: str, source: str, max_nodes: int = MAX_NODES) -> None:
    """Also refuses a syntax error, which the parser that follows would take much longer to reach."""
    if text.count("${") > max_nodes:
        raise InputError(source, f"has more than the limit of {max_nodes:,} ${{}} variables")
    try:
        _check_events(text, source, max_nodes)
    except yaml.YAMLError as error:
        if "nesting depth" in str(error):  # libyaml reads ahead, and can meet its own limit first
            raise InputError(source, TOO_DEEP) from error
        if not re.match(r'\s*\{\s*"', text):
            raise InputError(source, f"is not valid YAML or JSON: {yaml_problem(error)}") from error
        parse_json(text, source, max_nodes)  # JSON with tabs or some escapes is not YAML


def parse_json(text: str, source: str, max_nodes: int) -> Any:
    # Texts are counted too, since a drift report holds JSON in them.
    if sum(map(text.count, ",[{")) > max_nodes:
        raise InputError(
            source, f"has more than the limit of {max_nodes:,} values, by its commas and brackets"
        )
    try:
        data = json.loads(text, object_pairs_hook=lambda pairs: _without_repeats(pairs, source))
    except RecursionError as error:
        raise InputError(source, TOO_DEEP) from error
    except ValueError as error:
        is_glued = getattr(error, "msg", "") == "Extra data"
        cause = "holds more than one JSON document" if is_glued else "is not valid JSON, or is cut short"
        raise InputError(source, f"{cause}: {error}") from error
    check_depth(data, source)
    return data


def _without_repeats(pairs: list[tuple[str, Any]], source: str) -> dict[str, Any]:
    result = dict(pairs)
    if len(result) < len(pairs):
        raise InputError(source, repeated_key(key for key, _ in pairs))
    return result


def repeated_key(keys: Iterable[str]) -> str:
    """Parsers keep the last value, so of two pages in one file the first would go unread."""
    return f"has the key {quoted(Counter(keys).most_common(1)[0][0])} twice in one object"


def yaml_problem(error: Exception) -> str:
    """The cause and its line, without the excerpt of the file that PyYAML adds."""
    if isinstance(error, yaml.MarkedYAMLError) and error.problem_mark:
        return f"line {error.problem_mark.line + 1}: {error.problem}"
    return str(error).partition("\n")[0][:200]


def _check_events(text: str, source: str, max_nodes: int) -> None:
    anchors: dict[str | None, _Extent] = {}
    open_nodes = [_Extent()]
    nodes = characters = wide_keys = 0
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
            if done.is_map and done.children > 2 * WIDE_OBJECT:
                wide_keys += done.children // 2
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
        if nodes > max_nodes:
            raise InputError(
                source, f"has more than the limit of {max_nodes:,} values, counting each use of a YAML alias"
            )
        if characters > MAX_EXPANDED_CHARACTERS:
            raise InputError(
                source, f"expands to more than the limit of {MAX_EXPANDED_CHARACTERS:,} characters"
            )
        if len(open_nodes) + done.depth > MAX_DEPTH + 1:
            raise InputError(source, TOO_DEEP)
        if wide_keys > MAX_WIDE_KEYS:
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
