"""A template that has been read."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.secrets import texts_in


class RepeatedKey(NamedTuple):
    """A key that stands more than once in one object. Unless the copies agree, its value is unknown."""

    key: str | None
    """None if it could be part of a secret."""
    lines: tuple[int, ...]
    copies_agree: bool

    @property
    def subject(self) -> str:
        return "a key" if self.key is None else f"the key {quoted(self.key)}"

    def __str__(self) -> str:
        first, *others = dict.fromkeys(self.lines)
        again = (
            f"again on line {others[0]}{' and later' * bool(others[1:])}" if others else "again on that line"
        )
        effect = "with the same value" if self.copies_agree else "with another value, so its value is unknown"
        return f"line {first}: {self.subject} stands {again} {effect}"


class TemplateFile(NamedTuple):
    path: str
    body: dict[Any, Any]
    marked_body: Callable[[], dict[Any, Any]]
    """The same with positions. Most files have no finding, so they are worked out only when needed."""
    text: str = ""
    repeated_keys: tuple[RepeatedKey, ...] = ()
    is_downloaded: bool = False
    """It is the output of `get-template`."""
    aliased_texts: frozenset[str] = frozenset()
    """The keys and scalars that YAML aliases repeat."""

    @classmethod
    def of_marked(cls, path: str, body: dict[Any, Any]) -> "TemplateFile":
        """For a template that another parser has read."""
        return cls(path, body, lambda: body, aliased_texts=frozenset(texts_in(list(_shared_nodes(body)))))


def _shared_nodes(body: dict[Any, Any]) -> Iterator[Any]:
    """A parser gives an alias the very object of its anchor. Equal small numbers are one object too."""
    pending: list[Any] = [body]
    seen = set()
    while pending:
        node = pending.pop()
        if id(node) in seen:
            yield node
        else:
            seen.add(id(node))
            if isinstance(node, (dict, list)):
                pending += node.values() if isinstance(node, dict) else node
