"""Texts, lists and objects that know where they are written. See `spans`."""

from typing import Any


class _MarkedText(str):
    __slots__ = ("end_mark", "start_mark")


class _MarkedList(list[Any]):
    __slots__ = ("end_mark", "start_mark")


class _MarkedObject(dict[Any, Any]):
    __slots__ = ("end_mark", "start_mark")


def with_marks(node: Any, start_mark: Any, end_mark: Any) -> Any:
    """Numbers and the like stay as they are: their key or list shows where they stand."""
    marked: Any
    if isinstance(node, str):
        marked = _MarkedText(node)
    elif isinstance(node, dict):
        marked = _MarkedObject(node)
    elif isinstance(node, list):
        marked = _MarkedList(node)
    else:
        return node
    marked.start_mark, marked.end_mark = start_mark, end_mark
    return marked
