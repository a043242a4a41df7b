"""Fits Markdown to a size by leaving out whole items, and says what it has left out."""

from typing import NamedTuple

from cfnlint_asg.render.counting import counted
from cfnlint_asg.render.output import encodable

_ROOM_FOR_NOTICE = 500


class Section(NamedTuple):
    items: list[str]
    """The most important first. Each ends its line."""
    nouns: tuple[str, ...]
    start: str = ""
    end: str = ""
    share: float = 0.0
    """How much of the room it is sure of. What is left goes to the sections in their order."""


def fitted(head: str, sections: list[Section], max_bytes: int) -> str:
    frames = sum(_size(f"\n{one.start}{one.end}") for one in sections)
    room = total = max_bytes - _size(head) - frames - _ROOM_FOR_NOTICE
    kept = [0] * len(sections)
    for is_rest in (False, True):
        for at, section in enumerate(sections):
            allowed = room if is_rest else int(total * section.share)
            for size in map(_size, section.items[kept[at] :]):
                if size > allowed:
                    break
                kept[at], allowed, room = kept[at] + 1, allowed - size, room - size
    pairs = list(zip(sections, kept, strict=True))
    parts = [f"{one.start}{''.join(one.items[:count])}{one.end}" for one, count in pairs if count]
    if omitted := [counted(len(one.items) - count, *one.nouns) for one, count in pairs if one.items[count:]]:
        parts.insert(
            0,
            f"**Left out, to fit GitHub's size limit:** {', '.join(omitted[::-1])}.\n",
        )
    return "\n".join([head, *parts]).rstrip()


def _size(text: str) -> int:
    return len(encodable(text).encode())
