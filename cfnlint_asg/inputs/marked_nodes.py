"""Texts, lists and objects that know where they are written. See `spans`."""

from typing import Any


class _MarkedText(str):
    def __new__(cls, text: str, start_mark: Any, end_mark: Any) -> "_MarkedText":
        marked = super().__new__(cls, text)
        vars(marked).update(start_mark=start_mark, end_mark=end_mark)
        return marked


class _MarkedList(list[Any]):
    pass


class _MarkedObject(dict[Any, Any]):
    pass


def with_marks(node: Any, start_mark: Any, end_mark: Any) -> Any:
    """Numbers and the like stay as they are: their key or list shows where they stand."""
    if isinstance(node, str):
        return _MarkedText(node, start_mark, end_mark)
    if isinstance(node, list | dict):
        node = _MarkedList(node) if isinstance(node, list) else _MarkedObject(node)
        vars(node).update(start_mark=start_mark, end_mark=end_mark)
    return node
