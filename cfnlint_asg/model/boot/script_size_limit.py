"""Resolves the text of a script only if the text can exceed a size limit.

Resolving a script reads all of its conditions, and each condition multiplies the scenarios of a rule.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import Path, function_of
from cfnlint_asg.cloudformation.values.sub_and_join_flattening import (
    LiteralTextPart,
    UnevaluatedTextPart,
    parts_in_all_branches,
    parts_of,
)
from cfnlint_asg.model.group import Group

_ASSUMED_LOOKUP_BYTES = 1_024


class _MaxScriptSizeCache(dict[tuple[int, int], int]):
    """Caches the largest possible size of each script, by the id of the script's node and the limit."""


def text_if_large(group: Group, script: object, path: Path, limit: int) -> object:
    """Return the script's resolved text, or an empty string if it fits the limit in every scenario."""
    sizes, key = group.cached(_MaxScriptSizeCache), (id(script), limit)
    if key not in sizes:  # Both branches of every Fn::If are added up, which gives an upper bound.
        sizes[key] = sum(
            _maximum_size(group, part, limit) for part in parts_in_all_branches(parts_of(script, path))
        )
    return group.scenario.evaluate(script, path).data if sizes[key] > limit else ""


def _maximum_size(group: Group, part: LiteralTextPart | UnevaluatedTextPart, limit: int) -> int:
    if isinstance(part, LiteralTextPart):
        return len(part.text.encode(errors="replace"))
    function, argument = function_of(part.node)
    if function == "Ref" and isinstance(argument, str):
        declared = group.scenario.inputs.get(argument)
        return len(declared.fixed or declared.default or "") if declared else 0
    if function == "Fn::Base64":
        return limit + 1
    return _ASSUMED_LOOKUP_BYTES if function in ("Fn::FindInMap", "Fn::Select") else 0
