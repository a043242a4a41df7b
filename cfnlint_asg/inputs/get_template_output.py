"""Handles the output of `aws cloudformation get-template`.

That command wraps the template in a response object, and replaces its non-ASCII characters.
"""

import re
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import RepeatedKeyValues, as_dict, nodes_in
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_file import TemplateFile

_BODY_KEY = "TemplateBody"


def unwrap_template_body(document: Any) -> Any:
    """Return the `TemplateBody` of a response, or else the document itself.

    The body of a JSON template is an object, and the body of a YAML template is a string.
    """
    if isinstance(document, list) and len(document) == 1:  # from --output yaml-stream
        (page,) = document
        document = page if isinstance(page, str) or _BODY_KEY in as_dict(page) else document
    return document[_BODY_KEY] if _BODY_KEY in as_dict(document) and "Resources" not in document else document


def reject_json_as_yaml(document: Any, text: str, source: str) -> None:
    """Raise `InputError` for a JSON template that the AWS CLI has printed as YAML.

    In that output, each object of the template is a list with the tag `!!omap`.
    """
    if isinstance(unwrap_template_body(document), list) and "!!omap" in text:
        cause = "is a JSON template that --output yaml or yaml-stream has rewritten"
        raise InputError(source, f"{cause}; run get-template with --output json")


def restore_non_ascii(new: TemplateFile, old: TemplateFile) -> TemplateFile:
    """Return the old template with its non-ASCII characters restored from the new template.

    AWS returns `?` for each non-ASCII character. A string that differs from a string of the new template only
    in that way is treated as the same string.
    """
    if not old.is_downloaded or "?" not in old.text:
        return old
    texts = (node for node in nodes_in(new.body) if isinstance(node, str) and not node.isascii())
    originals = {re.sub(r"[^\0-\x7f]", "?", text): text for text in texts}

    def restored(node: Any) -> Any:
        if isinstance(node, list):
            return [*map(restored, node)]
        if isinstance(node, dict) and not isinstance(node, RepeatedKeyValues):
            return {restored(key): restored(child) for key, child in node.items()}
        return originals.get(node, node) if isinstance(node, str) else node

    return old._replace(body=restored(old.body)) if originals else old
