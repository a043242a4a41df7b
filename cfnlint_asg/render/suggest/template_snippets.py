"""Writes an edit as an instruction and a snippet of YAML or JSON."""

import json
import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import function_of
from cfnlint_asg.cloudformation.safe_quoting import join_words
from cfnlint_asg.render.suggest.script_instructions import (
    SCRIPT_EDITS,
    WHERE_RESULT_IS_DECIDED,
    script_instruction,
)
from cfnlint_asg.suggest.result_types import Edit, EditKind, LaunchTemplateCopy, Syntax

_PLAIN_TEXT = re.compile(r"(?!(?i:true|false|yes|no|on|off|null|y|n)$)[A-Za-z][\w.:/-]*(?<!:)", re.ASCII)
SHARING_HARM = (
    "New user data there could replace those other instances too, and would make them call a hook that they "
    "lack."
)
_BESIDE = ", beside any items that the list has"


class Snippet(NamedTuple):
    instruction: str
    lines: list[str]


def template_snippet(edit: Edit, syntax: Syntax) -> Snippet:
    kind, name, value = edit.kind, edit.resource, edit.value
    script = f"the user data of {name}" if name else "the boot script, which is not in this template"
    if kind is EditKind.WRITE_OWN_LINES:
        return own_lines_snippet(script, value)
    if kind is EditKind.COPY_LAUNCH_TEMPLATE:
        return _copy_snippet(name, value, syntax)
    if kind in SCRIPT_EDITS:
        is_quoted = edit.is_joined and name is not None
        lines = [json.dumps(f"{line}\n") for line in value]
        if is_quoted:
            lines = [f"- {line}" if syntax is Syntax.YAML else f"{line}," for line in lines]
        return Snippet(script_instruction(script, edit), lines if is_quoted else [*value])
    role = name or "the instances' role, which is not in this template"
    instruction, members = {
        EditKind.SET_POLICY: (f"Replace the UpdatePolicy of {name} with:", {"UpdatePolicy": value}),
        EditKind.ADD_HOOK: (
            f"Add to the Properties of {name}{_BESIDE}:",
            {"LifecycleHookSpecificationList": [value]},
        ),
        EditKind.ADD_ROLE_POLICY: (f"Add to the Properties of {role}{_BESIDE}:", {"Policies": [value]}),
        EditKind.ADD_RESOURCES: (f"{name} has no instance profile, so add to the Resources:", value),
        EditKind.SET_PROFILE: (f"Add to the LaunchTemplateData of {name}:", {"IamInstanceProfile": value}),
    }[kind]
    return _members_snippet(instruction, members, syntax)


def own_lines_snippet(script: str, instructions: Sequence[str]) -> Snippet:
    return Snippet(
        f"This command writes no code in the language of {script}. Make the script do the following, "
        f"{WHERE_RESULT_IS_DECIDED}. It needs a route to the Auto Scaling API:",
        [*instructions],
    )


def _copy_snippet(original: str | None, copy: LaunchTemplateCopy, syntax: Syntax) -> Snippet:
    return _members_snippet(
        f"{copy.group} shares {original} with {join_words(copy.other_users)}. {SHARING_HARM} Leave "
        f"{original} as it is, and copy it to a new resource {copy.name}, without any LaunchTemplateName. "
        f"Where {copy.group} specifies {original} as a launch template, write instead:",
        copy.specification,
        syntax,
    )


def _members_snippet(instruction: str, members: dict[str, Any], syntax: Syntax) -> Snippet:
    if syntax is Syntax.YAML:
        return Snippet(instruction, list(_yaml_lines(members)))
    return Snippet(instruction, [line[2:] for line in json.dumps(members, indent=2).split("\n")[1:-1]])


def _yaml_lines(node: Any) -> Iterator[str]:
    if isinstance(node, list):
        for item in node:
            first, *rest = _yaml_lines(item) if _is_block(item) else [_yaml_inline(item)]
            yield from (f"- {first}", *(f"  {line}" for line in rest))
        return
    for key, member in node.items():
        if _is_block(member):
            yield f"{_yaml_inline(key)}:"
            yield from (f"  {line}" for line in _yaml_lines(member))
        else:
            yield f"{_yaml_inline(key)}: {_yaml_inline(member)}"


def _is_block(node: Any) -> bool:
    if isinstance(node, list):
        return any(map(_is_block, node))
    return isinstance(node, dict) and bool(node) and not function_of(node)[0]


def _yaml_inline(node: Any) -> str:
    """Write a value on one line. A function has its short form, unless its argument is another function."""
    function, argument = function_of(node)
    if function and not isinstance(argument, dict):
        return f"!{function.removeprefix('Fn::')} {_yaml_inline(argument)}"
    if isinstance(node, dict):
        return f"{{{', '.join(f'{json.dumps(key)}: {_yaml_inline(one)}' for key, one in node.items())}}}"
    if isinstance(node, list):
        items = (
            json.dumps(one) if isinstance(one, str) and ":" in one else _yaml_inline(one) for one in node
        )
        return f"[{', '.join(items)}]"
    return node if isinstance(node, str) and _PLAIN_TEXT.fullmatch(node) else json.dumps(node)
