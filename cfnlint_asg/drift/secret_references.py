"""Detects a dynamic reference to a secret, even if intrinsic functions build the reference from parts."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from cfnlint_asg.cloudformation.values.secret_text_detection import parameters_and_entries
from cfnlint_asg.cloudformation.values.sub_and_join_flattening import (
    ConditionalTextPart,
    LiteralTextPart,
    UnevaluatedTextPart,
    parts_of,
)

# A reference whose text ends before the service name may continue with any service, so it also matches.
_SECURE_REFERENCE = re.compile(r"\{resolve(?!:ssm:)|\bresolve:(secretsmanager|ssm-secure)|\{\{\Z")


def may_hold_secure_reference(node: Any, body: Mapping[Any, Any]) -> bool:
    texts = (*_literal_runs(node), *parameters_and_entries(node, body, {}))
    return any(map(_SECURE_REFERENCE.search, texts))


def _literal_runs(root: Any) -> Iterator[str]:
    """Yield each run of text that is the same in all scenarios, after applying `Fn::Join` and `Fn::Sub`."""
    pending, seen = [root], set()
    for node in pending:
        if id(node) in seen:
            continue
        seen.add(id(node))
        branches = [parts_of(node, ())]
        for parts in branches:
            for _, run in groupby(parts, type):
                yield "".join(part.text for part in run if isinstance(part, LiteralTextPart))
            for part in parts:
                if isinstance(part, ConditionalTextPart):
                    branches += (part.if_true, part.if_false)
                elif isinstance(part, UnevaluatedTextPart) and part.node is not node:
                    pending.append(part.node)
                elif isinstance(part, UnevaluatedTextPart) and isinstance(node, dict | list):
                    pending += node.values() if isinstance(node, dict) else node
