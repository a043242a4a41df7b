"""Make typical edits to real templates, plan each edit, and count how many outcomes are unknown."""

import argparse
import copy
import json
import random
import tempfile
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

from cfnlint_asg import api
from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.inputs.template_loader import read_template

Place = tuple[tuple[str, ...], Any, Any]
"""The location of a scalar: the keys on the path to it, its container, and its key or index in the container.
"""

_EDITS: dict[str, Callable[[tuple[str, ...]], bool]] = {
    "a mapping entry": lambda keys: keys[0] == "Mappings",
    "a default": lambda keys: keys[0] == "Parameters" and keys[-1] == "Default",
    "an allowed value": lambda keys: keys[0] == "Parameters" and keys[-1] == "AllowedValues",
    "a condition's constant": lambda keys: keys[0] == "Conditions" and keys[-1] == "Fn::Equals",
    "user data": lambda keys: "UserData" in keys,
    "Init metadata": lambda keys: "AWS::CloudFormation::Init" in keys,
    "an update policy": lambda keys: "UpdatePolicy" in keys,
    "any property": lambda keys: keys[0] == "Resources" and keys[2:3] == ("Properties",),
}
# The arguments of these functions are names or lookup keys, so editing them would break the template.
_NAMING = {"Ref", "Fn::GetAtt", "Fn::FindInMap", "Fn::If", "Fn::Select", "Fn::Split", "Condition"}


def _places(node: Any, keys: tuple[str, ...] = ()) -> Iterator[Place]:
    """Yield the location of each scalar that can be edited."""
    for step, child in node.items() if isinstance(node, dict) else enumerate(node):
        inner = (*keys, step) if isinstance(node, dict) else keys
        if isinstance(child, dict | list):
            yield from _places(child, inner)
        elif child is not None and inner[-1] not in _NAMING:
            yield inner, node, step


def _edited(value: Any) -> Any:
    """Return a slightly different value of the same kind."""
    text = text_of(value) or ""
    if text in ("true", "false"):
        return text == "false"
    return int(text) + 1 if text.isdigit() else f"{text}0"


def _mutants(body: dict[Any, Any], seed: str) -> Iterator[tuple[str, dict[Any, Any]]]:
    """Yield the name and an edited copy of the template for each kind of edit that applies to it."""
    for name, fits in _EDITS.items():
        mutant = copy.deepcopy(body)
        if places := [place for place in _places(mutant) if fits(place[0])]:
            _, container, step = random.Random(f"{seed} {name}").choice(places)
            container[step] = _edited(container[step])
            yield name, mutant


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--list", action="store_true", help="also print the actions of every edit")
    arguments = parser.parse_args()
    counts: dict[str, Counter[str]] = {name: Counter() for name in _EDITS}
    with tempfile.TemporaryDirectory() as folder:
        old, new = Path(folder, "old.json"), Path(folder, "new.json")
        for path in api.check(arguments.folders).templates:
            old.write_text(json.dumps(read_template(path).body, default=text_of), encoding="utf-8")
            for name, mutant in _mutants(json.loads(old.read_text(encoding="utf-8")), Path(path).name):
                new.write_text(json.dumps(mutant), encoding="utf-8")
                actions = [outcome.action.value for outcome in api.plan(new, against=old).outcomes]
                counts[name].update(actions)
                if arguments.list:
                    print(path, name, *sorted(set(actions)), sep="\t")
    for name, actions in (*counts.items(), ("all", sum(counts.values(), Counter()))):
        share = actions["unknown"] / max(actions.total(), 1)
        print(f"{name:<24}{actions.total():6} outcomes {actions['unknown']:5} unknown {share:6.1%}")


if __name__ == "__main__":
    main()
