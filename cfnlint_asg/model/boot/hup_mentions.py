"""Whether text that names cfn-hup may have to do with running it, or only with its logs."""

import re
from typing import Any

from cfnlint_asg.cloudformation.syntax import is_list_of
from cfnlint_asg.userdata.words import HUP

_WORD = re.compile(r"""[^\s"'=,;|&<>()\[\]]+""")
_LOG_NAME = re.compile(r"log[_ -]?(?:group|stream)(?:[_ -]?name)?", re.IGNORECASE)
_LOG_SETTING = re.compile(rf"""{_LOG_NAME.pattern}["']?\s*[=: ]\s*["']?[^\s"',;]*""")
_HEADING = re.compile(r"\[[^\s\]\"']*\]")
_DATA_FILE = re.compile(
    r"\.(?:log|out|err|pid|txt)(?:[.*-][\d*.gz-]*)?$|(?:^|[/\\])logs?[/\\]|/var/(?:lib|run)/"
)


def mentions_daemon(text: str) -> bool:
    lines = (line.strip() for line in text.lower().split("\n") if HUP in line)
    settings = (line for line in lines if not line.startswith("#") and not _HEADING.fullmatch(line))
    words = (word for line in settings for word in _WORD.findall(_LOG_SETTING.sub("", line)))
    return any(HUP in word and not _DATA_FILE.search(word) for word in words)


def node_mentions_daemon(node: Any) -> bool:
    """In any key or text, under any condition."""
    pending, seen = [node], set()
    while pending:
        node = pending.pop()
        if isinstance(node, str) and mentions_daemon(node):
            return True
        if isinstance(node, dict | list) and id(node) not in seen:
            seen.add(id(node))
            pending += node if isinstance(node, list) else _parts(node)
    return False


def _parts(node: dict[Any, Any]) -> list[Any]:
    join: Any = node.get("Fn::Join")
    if is_list_of(join, 2) and isinstance(join[0], str) and isinstance(join[1], list):
        # A setting's name and its value are often separate pieces.
        text = join[0].join(piece if isinstance(piece, str) else "_" for piece in join[1])
        return [text, *(piece for piece in join[1] if not isinstance(piece, str))]
    return [part for entry in node.items() if not _LOG_NAME.fullmatch(str(entry[0])) for part in entry]
