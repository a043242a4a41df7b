"""Works out which configs and config sets of `AWS::CloudFormation::Init` a `cfn-init` call runs."""

import re
from collections.abc import Iterator

from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value

_SETS = "configSets"
_CONFIG_SETS_OPTION = r"\s(?:-c|--conf[a-z]*)[\s=]*(\S*)"

InitPart = tuple[str, ...]
"""The keys that lead to a config, such as `("config",)`, or to a set, such as `("configSets", "default")`."""


def init_part_at(keys: tuple[str, ...]) -> InitPart:
    """Return the config or the config set that contains the entry at these keys of the metadata."""
    return keys[:2] if keys[:1] == (_SETS,) else keys[:1]


def parts_run(command: str, init: Value) -> set[InitPart]:
    """Return the configs and config sets that a `cfn-init` command line certainly runs."""
    named = re.findall(_CONFIG_SETS_OPTION, command)
    pending = named[-1].split(",") if named else ["default"]
    if init[_SETS].absent:
        return {("config",)} if pending == ["default"] else set()
    found: set[InitPart] = {(_SETS,)}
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


def _always_lacks(parent: Value, key: str) -> bool:
    """Return whether a key is missing in every scenario.

    A key that is missing only under some condition does not count, because a script may use it only when it
    exists.
    """
    return parent.is_map and key not in map(text_of, parent.data) and parent[key].absent


def lacks_config_set(init: Value, name: str) -> bool:
    """Return whether a config set is missing. Without `configSets`, the only set is `default`."""
    if init.is_map and init[_SETS].absent:
        return name != "default" or (bool(init.data) and _always_lacks(init, "config"))
    return _always_lacks(init[_SETS], name)


def undefined_members(init: Value) -> Iterator[Value]:
    """Yield the members of config sets that are not defined. `cfn-init` fails on such a name in any set."""
    sets = init[_SETS]
    for name in init.scenario.independently(sets.keys()):
        for member in [sets[name]] if sets[name].text else sets[name].each():
            parent, named = (init, member) if member.text else (sets, member["ConfigSet"])
            if named.text and _always_lacks(parent, named.text):
                yield named
