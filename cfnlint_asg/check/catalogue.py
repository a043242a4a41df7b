"""Finds the rule files, so that nothing is registered by hand."""

import importlib
import os
import re
from functools import cache

from cfnlint_asg import rules
from cfnlint_asg.rules import Rule

_CHANGES = "changes"
_DECLARATION = re.compile(rb'\n@rule\(\s*"(\w+)"')


@cache
def _modules() -> dict[str, str]:
    """`family.module` by rule id. Ids are read from the text, so that only rules that run are imported."""
    root = os.path.dirname(rules.__file__)
    found = {}
    for family in (entry for entry in os.scandir(root) if entry.is_dir() and entry.name.isalpha()):
        for entry in os.scandir(family):
            if entry.name.endswith(".py") and entry.name[0].isalpha():
                with open(entry, "rb") as file:
                    declaration = _DECLARATION.search(file.read())
                if declaration is None or declaration[1].decode() in found:
                    raise ImportError(f"{entry.path} must declare one rule, with an id of its own")
                found[declaration[1].decode()] = f"{family.name}.{entry.name[:-3]}"
    return dict(sorted(found.items(), key=lambda item: item[0][1:]))


@cache
def load_rule(rule_id: str) -> Rule:
    module = importlib.import_module(f"{rules.__name__}.{_modules()[rule_id]}")
    return next(member for member in vars(module).values() if isinstance(member, Rule))


def lint_rule_ids() -> list[str]:
    return [rule_id for rule_id, module in _modules().items() if not module.startswith(f"{_CHANGES}.")]


@cache
def lint_rules() -> tuple[Rule, ...]:
    """The rules over one template."""
    return tuple(map(load_rule, lint_rule_ids()))


@cache
def change_rules() -> tuple[Rule, ...]:
    """The rules over two versions, which only `cfn-asg plan` runs."""
    return tuple(
        load_rule(rule_id) for rule_id, module in _modules().items() if module.startswith(f"{_CHANGES}.")
    )


def all_rules() -> tuple[Rule, ...]:
    return lint_rules() + change_rules()


def find_rule(rule_id: str) -> Rule | None:
    return next((load_rule(known) for known in _modules() if rule_id in (known, rules.twin_of(known))), None)
