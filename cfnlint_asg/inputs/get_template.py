"""The output of `aws cloudformation get-template`, which wraps a template and loses some of its letters."""

import re
from typing import Any

from cfnlint_asg.cloudformation.syntax import Ambiguous, as_dict, nodes_in
from cfnlint_asg.inputs.template_file import TemplateFile

_BODY = "TemplateBody"


def unwrapped(document: Any) -> Any:
    """A JSON template comes as an object, and a YAML one as its text."""
    return document[_BODY] if _BODY in as_dict(document) and "Resources" not in document else document


def with_letters_of(new: TemplateFile, old: TemplateFile) -> TemplateFile:
    """AWS returns `?` for what is not ASCII. A text that differs from the new one only so is that text."""
    if not old.is_downloaded or "?" not in old.text:
        return old
    texts = (node for node in nodes_in(new.body) if isinstance(node, str) and not node.isascii())
    originals = {re.sub(r"[^\0-\x7f]", "?", text): text for text in texts}

    def restored(node: Any) -> Any:
        if isinstance(node, list):
            return [*map(restored, node)]
        if isinstance(node, dict) and not isinstance(node, Ambiguous):
            return {restored(key): restored(child) for key, child in node.items()}
        return originals.get(node, node) if isinstance(node, str) else node

    return old._replace(body=restored(old.body)) if originals else old
