"""Builds dictionaries and lists from a YAML parser's events, and enforces the size limits as it goes.

PyYAML's own constructor would first build all of an oversized file, and takes several times as long.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import yaml

from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.inputs import InputError, file_size_limits
from cfnlint_asg.inputs.keys_safe_to_print import aws_names, is_declaration, is_listing
from cfnlint_asg.inputs.nodes_with_positions import with_marks
from cfnlint_asg.inputs.repeated_keys import resolve_repeated_key
from cfnlint_asg.inputs.template_file import RepeatedKey
from cfnlint_asg.inputs.yaml_errors import YamlStructureError
from cfnlint_asg.inputs.yaml_scalars import plain_scalar, tagged_scalar

_WITHOUT_PREFIX = ("Ref", "Condition")


class YamlParsingOptions(NamedTuple):
    max_nodes: int
    has_functions: bool
    """Whether tags such as `!Ref` are the short forms of CloudFormation's intrinsic functions."""
    has_dates: bool


TEMPLATE = YamlParsingOptions(file_size_limits.MAX_NODES, has_functions=True, has_dates=True)
MANIFEST = YamlParsingOptions(file_size_limits.MAX_NODES, has_functions=False, has_dates=True)
DATA = YamlParsingOptions(file_size_limits.MAX_DATA_NODES, has_functions=False, has_dates=False)


class _YamlAnchor(NamedTuple):
    """The node of a YAML anchor, and how much each alias of the anchor adds to the size of the file."""

    node: Any
    nodes: int
    characters: int
    height: int


class YamlEventTreeBuilder:
    """Builds documents from parser events.

    It raises `yaml.YAMLError` for a syntax error, and `InputError` when a limit is exceeded.
    """

    def __init__(
        self, next_event: Callable[[], Any], source: str, form: YamlParsingOptions, marked: bool
    ) -> None:
        self._next, self._source, self._form, self._marked = next_event, source, form, marked
        self.repeated_keys: list[RepeatedKey] = []
        self.aliased: list[Any] = []
        """The node that each alias refers to."""
        self._anchors: dict[str, _YamlAnchor] = {}
        self._plain_scalars: dict[str, Any] = {}
        self._nodes = self._characters = self._wide_keys = self._deepest = 0

    def documents(self) -> list[Any]:
        found = []
        while (event := self._next()) is not None:
            if isinstance(event, yaml.NodeEvent):
                found.append(self._node(event, 0))
                self._anchors.clear()
        return found

    def _node(self, event: Any, depth: int) -> Any:
        if event.anchor is not None:
            return (
                self._alias(event, depth) if type(event) is yaml.AliasEvent else self._anchored(event, depth)
            )
        self._nodes += 1
        if self._nodes > self._form.max_nodes:
            raise self._too_many_nodes_error()
        tag, last = event.tag, event
        node: Any
        if type(event) is yaml.ScalarEvent:
            node = event.value
            self._characters += len(node)
            if tag is None and event.implicit[0]:
                node = self._plain_scalars[node] if node in self._plain_scalars else self._plain(node)
        else:
            depth += 1
            if depth > self._deepest:
                self._check_depth(depth)
            node, last = self._object(depth) if type(event) is yaml.MappingStartEvent else self._list(depth)
        if tag is not None:
            node = self._tagged(node, event)
        return with_marks(node, event.start_mark, last.end_mark) if self._marked else node

    def _plain(self, text: str) -> Any:
        value = self._plain_scalars[text] = plain_scalar(text, reads_dates=self._form.has_dates)
        return value

    def _list(self, depth: int) -> tuple[list[Any], Any]:
        items = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.append(self._node(event, depth))
        return items, event

    def _object(self, depth: int) -> tuple[dict[Any, Any], Any]:
        entries: dict[Any, Any] = {}
        merges: list[tuple[int, dict[Any, Any]]] = []
        key_events: dict[Any, Any] = {}
        repeats: dict[Any, list[tuple[int, Any]]] = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            key, value = self._node(event, depth), self._node(self._next(), depth)
            if not isinstance(key, str):
                key = self._key_as_text(key, event)
            if key == "<<" and getattr(event, "implicit", (False,))[0]:
                merges.append((event.start_mark.line + 1, _merged(value, event)))
            elif key in entries:
                first = (key_events[key].start_mark.line + 1, entries[key])
                repeats.setdefault(key, [first]).append((event.start_mark.line + 1, value))
            else:
                entries[key], key_events[key] = value, event
        if repeats:
            self._resolve_repeats(entries, repeats, depth)
        if len(entries) > file_size_limits.WIDE_OBJECT:
            self._wide_keys += len(entries)
            if self._wide_keys > file_size_limits.MAX_WIDE_KEYS:
                raise InputError(self._source, file_size_limits.TOO_WIDE)
        return self._with_merges(entries, merges, depth) if merges else entries, event

    def _key_as_text(self, key: Any, event: Any) -> Any:
        """Convert a key to a string.

        CloudFormation's keys are strings, so `123` and `'123'` are the same key.
        """
        if isinstance(key, dict | list):
            raise _error("a key is a list, an object or a function", event)
        text = text_of(key) or "null"
        return with_marks(text, event.start_mark, event.end_mark) if self._marked else text

    def _with_merges(
        self, entries: dict[Any, Any], merges: list[tuple[int, dict[Any, Any]]], depth: int
    ) -> dict[Any, Any]:
        """Apply the `<<` merge keys of an object.

        A key that several `<<` entries supply counts as repeated, unless the object overrides the key.
        """
        supplied: dict[Any, list[tuple[int, Any]]] = {}
        for line, source in merges:
            for key, node in source.items():
                supplied.setdefault(key, []).append((line, node))
        merged = {key: copies[0][1] for key, copies in supplied.items()}
        repeats = {key: copies for key, copies in supplied.items() if copies[1:] and key not in entries}
        self._resolve_repeats(merged, repeats, depth)
        return merged | entries

    def _resolve_repeats(
        self, entries: dict[Any, Any], repeats: dict[Any, list[tuple[int, Any]]], depth: int
    ) -> None:
        is_structure = is_declaration if self._form.has_functions else is_listing
        for key, copies in repeats.items():
            is_public = key in aws_names() or is_structure(depth, [node for _, node in copies])
            entries[key], repeated = resolve_repeated_key(str(key) if is_public else None, copies)
            self.repeated_keys.append(repeated)

    def _tagged(self, node: Any, event: Any) -> Any:
        tag, is_scalar = event.tag, type(event) is yaml.ScalarEvent
        if tag == "!":
            return self._plain(node) if is_scalar and event.implicit[0] else node
        if tag.startswith("!") and self._form.has_functions:
            function = tag[1:] if tag[1:] in _WITHOUT_PREFIX else f"Fn::{tag[1:]}"
            return {function: node.split(".", 1) if is_scalar and function == "Fn::GetAtt" else node}
        if not is_scalar and not tag.startswith("!"):
            return node
        try:
            return tagged_scalar(node, tag)
        except ValueError:
            # The tag is not shown, because a password that starts with ! is parsed as a tag.
            raise _error("a value has a tag that is unknown, or that does not fit it", event) from None

    def _anchored(self, event: Any, depth: int) -> Any:
        name, event.anchor = event.anchor, None
        self._anchors.pop(name, None)
        nodes, characters, deepest, self._deepest = self._nodes, self._characters, self._deepest, depth
        node = self._node(event, depth)
        self._anchors[name] = _YamlAnchor(
            node, self._nodes - nodes, self._characters - characters, self._deepest - depth
        )
        self._deepest = max(deepest, self._deepest)
        return node

    def _alias(self, event: Any, depth: int) -> Any:
        anchor = self._anchors.get(event.anchor)
        if anchor is None:
            raise _error("a YAML alias is undefined or contains itself", event)
        self._nodes += anchor.nodes
        self._characters += anchor.characters
        self._check_depth(depth + anchor.height)
        if self._nodes > self._form.max_nodes:
            raise self._too_many_nodes_error()
        if self._characters > file_size_limits.MAX_EXPANDED_CHARACTERS:
            raise InputError(self._source, file_size_limits.TOO_LONG)
        self.aliased.append(anchor.node)
        return anchor.node

    def _check_depth(self, depth: int) -> None:
        self._deepest = max(self._deepest, depth)
        if depth >= file_size_limits.MAX_DEPTH:
            raise InputError(self._source, file_size_limits.TOO_DEEP)

    def _too_many_nodes_error(self) -> InputError:
        cause = (
            f"has more than the limit of {self._form.max_nodes:,} values, counting each use of a YAML alias"
        )
        return InputError(self._source, cause)


def _merged(value: Any, event: Any) -> dict[Any, Any]:
    """Return the entries that one merge key supplies. If it lists several objects, the first one wins."""
    sources = value if isinstance(value, list) else [value]
    if not all(isinstance(source, dict) for source in sources):
        raise _error("<< takes an object or a list of objects", event)
    return {key: node for source in reversed(sources) for key, node in source.items()}


def _error(problem: str, event: Any) -> yaml.YAMLError:
    return YamlStructureError(problem=problem, problem_mark=event.start_mark)
