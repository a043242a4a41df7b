"""Strings, lists and dictionaries that record their position in the file. See `source_spans`."""

from typing import Any


class _StringWithPosition(str):
    """It has the constructor of cfn-lint's string nodes, with which the expansion of loops makes new keys."""

    __slots__ = ("end_mark", "start_mark")
    start_mark: Any
    end_mark: Any

    def __new__(cls, text: str, start_mark: Any, end_mark: Any) -> "_StringWithPosition":
        marked = super().__new__(cls, text)
        marked.start_mark, marked.end_mark = start_mark, end_mark
        return marked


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
        return _StringWithPosition(node, start_mark, end_mark)
    if isinstance(node, dict):
        marked = _DictWithPosition(node)
    elif isinstance(node, list):
        marked = _ListWithPosition(node)
    else:
        return node
    marked.start_mark, marked.end_mark = start_mark, end_mark
    return marked
