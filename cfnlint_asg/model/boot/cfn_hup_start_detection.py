"""Distinguishes text that may start `cfn-hup` from text that only names its log files or log groups."""

import re
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import is_list_of
from cfnlint_asg.userdata.script_syntax_nodes import HUP

_WORD = re.compile(r"""[^\s"'=,;|&<>()\[\]]+""")
_LOG_NAME = re.compile(r"log[_ -]?(?:group|stream)(?:[_ -]?name)?", re.IGNORECASE)
_LOG_SETTING = re.compile(rf"""{_LOG_NAME.pattern}["']?\s*[=: ]\s*["']?[^\s"',;]*""")
_HEADING = re.compile(r"\[[^\s\]\"']*\]")
_DATA_FILE = re.compile(
    r"\.(?:log|out|err|pid|txt)(?:[.*-][\d*.gz-]*)?$|(?:^|[/\\])logs?[/\\]|/var/(?:lib|run)/"
)


def may_run_daemon(text: str) -> bool:
    """Return whether the text names `cfn-hup` outside comments, headings, log settings and data files."""
    lines = (line.strip() for line in text.lower().split("\n") if HUP in line)
    settings = (line for line in lines if not line.startswith("#") and not _HEADING.fullmatch(line))
    words = (word for line in settings for word in _WORD.findall(_LOG_SETTING.sub("", line)))
    return any(HUP in word and not _DATA_FILE.search(word) for word in words)


def node_may_run_daemon(node: Any) -> bool:
    """Apply `may_run_daemon` to every key and string in a node, in all branches of its conditions."""
    pending, seen = [node], set()
    while pending:
        node = pending.pop()
        if isinstance(node, str) and may_run_daemon(node):
            return True
        if isinstance(node, dict | list) and id(node) not in seen:
            seen.add(id(node))
            pending += node if isinstance(node, list) else _children(node)
    return False


def _children(node: dict[Any, Any]) -> list[Any]:
    join: Any = node.get("Fn::Join")
    if is_list_of(join, 2) and isinstance(join[0], str) and isinstance(join[1], list):
        # Join the items first, because a setting's name and its value are often separate items.
        text = join[0].join(piece if isinstance(piece, str) else "_" for piece in join[1])
        return [text, *(piece for piece in join[1] if not isinstance(piece, str))]
    return [part for entry in node.items() if not _LOG_NAME.fullmatch(str(entry[0])) for part in entry]
