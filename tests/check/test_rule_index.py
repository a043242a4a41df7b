"""The rule index is current, and a mistake in a rule's declaration is a clear error."""

import importlib
import sys
from pathlib import Path

import pytest

from cfnlint_asg.check.catalogue import INDEX_FILE, RuleIndexEntry, load_rule, rule_index
from scripts.generate_rule_index import RuleDeclarationError, discover_rules, index_text

RULE = """
from cfnlint_asg.model.change import Change
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, rule

@rule({arguments}, source="https://example.com", evidence=Evidence.DOCUMENTED)
def {name}({parameters}):
    yield from ()
"""


@pytest.fixture
def discover(tmp_path, monkeypatch):
    def run(*paths, arguments='"E9800"', name="sample", parameters="group: Group"):
        for path in paths or ["boot/sample.py"]:
            file = tmp_path / "sample_rules" / path
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(RULE.format(arguments=arguments, name=name, parameters=parameters))
        (tmp_path / "sample_rules/__init__.py").touch()
        monkeypatch.syspath_prepend(tmp_path)
        return discover_rules(importlib.import_module("sample_rules"))

    yield run
    for name in [name for name in sys.modules if name.startswith("sample_rules")]:
        del sys.modules[name]


def test_the_index_is_current():
    assert Path(INDEX_FILE).read_text(encoding="utf-8") == index_text(), "run scripts/generate_rule_index.py"


def test_each_entry_describes_the_rule_that_it_loads():
    assert [
        entry.id for entry in rule_index().values() if entry != RuleIndexEntry.of(load_rule(entry.id))
    ] == []


def test_needs_may_be_any_expression_and_a_folder_may_have_an_underscore(discover):
    (rule,) = discover("warm_pools/sample.py", arguments='"W9800", needs="Ebs " "KmsKeyId|Iops"')
    assert RuleIndexEntry.of(rule) == (("W9800",), "warm_pools", "sample", (("Ebs",), ("KmsKeyId", "Iops")))


@pytest.mark.parametrize(
    ("paths", "declaration", "message"),
    [
        ([], {"arguments": '"E9800", needs="MaxSise"'}, "needs 'MaxSise'.*did you mean MaxSize"),
        ([], {"arguments": '"E9800", needs="AWS::EC2::LaunchTemplat"'}, "not a known resource type"),
        ([], {"arguments": '"E9800", needs="MinSize | MaxSize"'}, "needs ''"),
        ([], {"arguments": '"E9800", needs="~Yum"'}, "lower case"),
        ([], {"arguments": '"E9800", needs="~yumm"'}, "none of its failing snapshot templates"),
        ([], {"arguments": '"E9700"'}, "95xx, 98xx or 99xx"),
        ([], {"arguments": '"I9800", has_less_severe_cases=True'}, "is advice"),
        ([], {"name": "other"}, "a function named sample"),
        ([], {"parameters": "group"}, "one parameter, annotated"),
        ([], {"parameters": "group: Group, other: Group"}, "one parameter, annotated"),
        ([], {"parameters": "group: 'Group'"}, "without quotes"),
        ([], {"parameters": "change: Change"}, "subclass of Resource"),
        (["changes/sample.py"], {}, "must examine a Change"),
        (
            ["changes/sample.py"],
            {"arguments": '"E9800", needs="Ebs"', "parameters": "change: Change"},
            "only to lint",
        ),
        (["warm-pools/sample.py"], {}, "lower case with underscores"),
        (["boot/linux/sample.py"], {}, "<family>/<name>.py"),
        (["boot/sample.py", "signals/sample.py"], {}, "several rules have the number 9800"),
    ],
)
def test_a_mistake_is_reported(discover, paths, declaration, message):
    with pytest.raises(RuleDeclarationError, match=message):
        discover(*paths, **declaration)
