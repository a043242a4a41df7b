"""Shortens Markdown to a size limit by leaving out whole items, and adds a notice of what was left out."""

from typing import NamedTuple

from cfnlint_asg.render.count_phrases import counted
from cfnlint_asg.render.stdout_and_escaping import encodable

_ROOM_FOR_NOTICE = 500


class TruncatableMarkdownList(NamedTuple):
    """A list of Markdown items that can be cut short, with the text before and after the list."""

    items: list[str]
    """The items, most important first. Each item ends with a newline."""
    nouns: tuple[str, ...]
    """The singular and, if it is irregular, the plural noun for an item."""
    start: str = ""
    end: str = ""
    share: float = 0.0
    """The fraction of the space that is reserved for this section. Unused space goes to the sections in
    order.
    """


def fit_to_size(head: str, sections: list[TruncatableMarkdownList], max_bytes: int) -> str:
    """Join `head` and as many items of the sections as fit into `max_bytes`."""
    overhead = sum(_size(f"\n{section.start}{section.end}") for section in sections)
    room = total = max_bytes - _size(head) - overhead - _ROOM_FOR_NOTICE
    kept = [0] * len(sections)
    for is_rest in (False, True):
        for at, section in enumerate(sections):
            allowed = room if is_rest else int(total * section.share)
            for size in map(_size, section.items[kept[at] :]):
                if size > allowed:
                    break
                kept[at], allowed, room = kept[at] + 1, allowed - size, room - size
    pairs = list(zip(sections, kept, strict=True))
    parts = [
        f"{section.start}{''.join(section.items[:count])}{section.end}" for section, count in pairs if count
    ]
    if omitted := [
        counted(len(section.items) - count, *section.nouns)
        for section, count in pairs
        if section.items[count:]
    ]:
        parts.insert(
            0,
            f"**Left out, to fit GitHub's size limit:** {', '.join(omitted[::-1])}.\n",
        )
    return "\n".join([head, *parts]).rstrip()


def _size(text: str) -> int:
    return len(encodable(text).encode())
