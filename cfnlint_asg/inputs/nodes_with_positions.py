"""Strings, lists and dictionaries that record their position in the file. See `source_spans`."""

from typing import Any


class _StringWithPosition(str):
    __slots__ = ("end_mark", "start_mark")


class _ListWithPosition(list[Any]):
    __slots__ = ("end_mark", "start_mark")


class _DictWithPosition(dict[Any, Any]):
    __slots__ = ("end_mark", "start_mark")


def with_marks(node: Any, start_mark: Any, end_mark: Any) -> Any:
    """Return a copy of the node that records its position.

    Numbers and other scalars are returned unchanged. The position of their key or list is used for them.
    """
    marked: Any
    if isinstance(node, str):
        marked = _StringWithPosition(node)
    elif isinstance(node, dict):
        marked = _DictWithPosition(node)
    elif isinstance(node, list):
        marked = _ListWithPosition(node)
    else:
        return node
    marked.start_mark, marked.end_mark = start_mark, end_mark
    return marked
