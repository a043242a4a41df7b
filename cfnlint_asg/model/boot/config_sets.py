"""Which parts of `AWS::CloudFormation::Init` a call of `cfn-init` runs."""

import re

from cfnlint_asg.cloudformation.values.value import Value

_SETS = "configSets"
_OPTION = re.compile(r"\s(?:-c|--conf[a-z]*)[\s=]*(\S*)")

Part = tuple[str, ...]
"""The keys of a config, or of a config set."""


def part_at(keys: tuple[str, ...]) -> Part:
    """The part that holds what these keys lead to."""
    return keys[:2] if keys[:1] == (_SETS,) else keys[:1]


def parts_run(command: str, init: Value) -> set[Part]:
    """Those that it certainly runs."""
    named = _OPTION.findall(command)
    pending = named[-1].split(",") if named else ["default"]
    if init[_SETS].absent:
        return {("config",)} if pending == ["default"] else set()
    found: set[Part] = {(_SETS,)}
    while pending:
        if (_SETS, name := pending.pop()) in found:
            continue
        found.add((_SETS, name))
        members = init[_SETS][name]
        for member in [members] if members.text else members.each():
            if member.text:
                found.add((member.text,))
            elif inner := member["ConfigSet"].text:
                pending.append(inner)
    return found
