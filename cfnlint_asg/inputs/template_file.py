"""The record of a parsed template file."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.cloudformation.values.secret_text_detection import texts_in


class RepeatedKey(NamedTuple):
    """A key that occurs more than once in one object. Its value is unknown unless the copies agree."""

    key: str | None
    """None if the key could be part of a secret."""
    lines: tuple[int, ...]
    copies_agree: bool

    @property
    def subject(self) -> str:
        return "a key" if self.key is None else f"the key {quoted(self.key)}"

    def __str__(self) -> str:
        first, *others = dict.fromkeys(self.lines)
        place = f"on line {others[0]}{' and later' * bool(others[1:])}" if others else "on that line"
        effect = "with the same value" if self.copies_agree else "with another value, so its value is unknown"
        return f"line {first}: {self.subject} is repeated {place} {effect}"


class TemplateFile(NamedTuple):
    path: str
    body: dict[Any, Any]
    marked_body: Callable[[], dict[Any, Any]]
    """Returns the body with positions. Most files have no finding, so positions are parsed only on demand."""
    text: str = ""
    repeated_keys: tuple[RepeatedKey, ...] = ()
    is_downloaded: bool = False
    """Whether the file is the output of `get-template`."""
    aliased_texts: frozenset[str] = frozenset()
    """The keys and scalars that YAML aliases repeat."""

    @classmethod
    def of_marked(cls, path: str, body: dict[Any, Any]) -> "TemplateFile":
        """Wrap a template that another parser has already read, with positions."""
        return cls(path, body, lambda: body, aliased_texts=frozenset(texts_in(list(_shared_nodes(body)))))


def _shared_nodes(body: dict[Any, Any]) -> Iterator[Any]:
    """Yield the nodes that occur more than once in the body.

    A parser returns the same object for an alias as for its anchor. Equal small numbers are one object too.
    """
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
