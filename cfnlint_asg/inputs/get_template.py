"""The output of `aws cloudformation get-template`, which wraps a template and loses some of its letters."""

import re
from typing import Any

from cfnlint_asg.cloudformation.syntax import Ambiguous, as_dict, nodes_in
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_file import TemplateFile

_BODY = "TemplateBody"


def unwrapped(document: Any) -> Any:
    """A JSON template comes as an object, and a YAML one as its text."""
    if isinstance(document, list) and len(document) == 1:  # from --output yaml-stream
        (page,) = document
        document = page if isinstance(page, str) or _BODY in as_dict(page) else document
    return document[_BODY] if _BODY in as_dict(document) and "Resources" not in document else document


def refuse_json_as_yaml(document: Any, text: str, source: str) -> None:
    """In YAML, the AWS CLI prints each object of a JSON template as a list with the tag `!!omap`."""
    if isinstance(unwrapped(document), list) and "!!omap" in text:
        cause = "is a JSON template that --output yaml or yaml-stream has rewritten"
        raise InputError(source, f"{cause}; run get-template with --output json")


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
