"""Finds the rule files, so that nothing is registered by hand."""

import importlib
import os
from functools import cache

from cfnlint_asg import rules
from cfnlint_asg.rules import Rule

_CHANGES = "changes"
_ROOT = os.path.dirname(rules.__file__)


def _families() -> list[str]:
    return [name for name in os.listdir(_ROOT) if os.path.isfile(os.path.join(_ROOT, name, "__init__.py"))]


def _rules_of(families: list[str]) -> tuple[Rule, ...]:
    found = []
    for family in families:
        for file in os.listdir(os.path.join(_ROOT, family)):
            if file.endswith(".py") and file[0].isalpha():
                module = importlib.import_module(f"{rules.__name__}.{family}.{file[:-3]}")
                found += [member for member in vars(module).values() if isinstance(member, Rule)]
    return tuple(sorted(found, key=lambda rule: rule.id[1:]))


@cache
def lint_rules() -> tuple[Rule, ...]:
    """The rules over one template."""
    return _rules_of([family for family in _families() if family != _CHANGES])


@cache
def change_rules() -> tuple[Rule, ...]:
    """The rules over two versions, which only `cfn-asg plan` runs."""
    return _rules_of([_CHANGES])


def all_rules() -> tuple[Rule, ...]:
    return lint_rules() + change_rules()


def find_rule(rule_id: str) -> Rule | None:
    return next((rule for rule in all_rules() if rule_id in (rule.id, rule.twin)), None)
