"""A rule that raises an exception on one resource is always reported, and does not stop other checks."""

import json
from pathlib import Path

import pytest
from cfnlint.api import lint
from cfnlint.config import ManualArgs

from cfnlint_asg import api
from cfnlint_asg.check import file_checker, rule_runner
from cfnlint_asg.check.catalogue import load_rule
from cfnlint_asg.check.crash_isolation import DEBUG_VARIABLE
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.scenarios import rule_finding_collection
from tests.support.checking import CLEAN
from tests.support.cli import cfn_asg
from tests.support.git import write_files
from tests.support.projects import nested, parent
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SECRET = "hunter2"
RULE = load_rule("E9550")
TOO_LARGE = group_template(DesiredCapacity=9)
TWO_GROUPS = TOO_LARGE + TOO_LARGE.replace("Resources:\n  Web:", "  Api:")
REASON = "the rule E9550 did not examine Web: stopped by KeyError at test_crashes.py:"


@pytest.fixture(autouse=True)
def files(in_empty_folder, monkeypatch):
    monkeypatch.delenv(DEBUG_VARIABLE)  # conftest.py sets it for all tests
    write_files(Path.cwd(), {"a.yaml": TWO_GROUPS, "b.yaml": TOO_LARGE.replace("Web:", "Batch:")})


def crash(*_):
    raise KeyError(SECRET)


def break_rule(monkeypatch):
    def check(group: Group):
        return crash() if group.name == "Web" else RULE.check(group)

    broken = RULE._replace(check=check)
    monkeypatch.setattr(rule_runner, "load_rule", lambda one: broken if one == RULE.id else load_rule(one))


def test_other_findings_are_still_reported(monkeypatch):
    break_rule(monkeypatch)
    result = api.check()
    assert [found.logical_id for found in result.findings] == ["Api", "Batch"]
    assert [(one.file, one.reason.startswith(REASON)) for one in result.failures] == [("a.yaml", True)]
    assert api.check(ignore_checks="E9550").not_examined == ()


@pytest.mark.parametrize("form", ["text", "json", "parseable", "github", "sarif"])
def test_every_format_reports_the_crash_without_the_exception_message(monkeypatch, capsys, form):
    break_rule(monkeypatch)
    code, out, _ = cfn_asg("check", "--format", form)
    assert (code, REASON in out, "Batch" in out) == (1, True, True)
    assert SECRET not in out + capsys.readouterr().err


def test_the_debug_variable_lets_the_exception_propagate(monkeypatch):
    break_rule(monkeypatch)
    monkeypatch.setenv(DEBUG_VARIABLE, "1")
    with pytest.raises(KeyError, match=SECRET):
        api.check()


def test_a_crash_outside_the_rules_skips_only_one_file(monkeypatch):
    spots = file_checker.not_examined_parts
    monkeypatch.setattr(
        file_checker,
        "not_examined_parts",
        lambda one: crash() if one.stack.file.path == "a.yaml" else spots(one),
    )
    result = api.check()
    assert [[one.file for one in part] for part in (result.findings, result.failures)] == [
        ["b.yaml"],
        ["a.yaml"],
    ]


@pytest.mark.parametrize("is_on_parents_line", [False, True])
def test_a_baseline_keeps_the_entries_of_a_rule_that_crashes(monkeypatch, is_on_parents_line):
    if is_on_parents_line:
        child = group_template("Parameters: {Size: {Type: Number}}", DesiredCapacity="!Ref Size")
        write_files(Path.cwd(), {"a.yaml": child, "root.yaml": parent(nested("Child", "a.yaml", "Size: 9"))})
    api.check(write_baseline="baseline.json")
    before = Path("baseline.json").read_text()
    break_rule(monkeypatch)
    assert api.check(baseline="baseline.json").fixed == ()
    assert cfn_asg("check", "--write-baseline", "baseline.json").code == 1
    assert Path("baseline.json").read_text() == before


def test_a_plan_fails_and_keeps_its_outcomes(monkeypatch):
    break_rule(monkeypatch)
    write_files(Path.cwd(), {"old.yaml": CLEAN, "new.yaml": TOO_LARGE})
    arguments = ("plan", "new.yaml", "--against", "old.yaml", "--format=json")
    code, out, _ = cfn_asg(*arguments)
    assert (code, REASON in out, SECRET in out, len(json.loads(out)["groups"])) == (1, True, False, 1)
    comment = cfn_asg(*arguments, "--format=markdown").out
    assert ("a rule crashed" in comment, "cannot be used" in comment) == (True, False)
    assert cfn_asg(*arguments, "--ignore-checks=E9550").code == 0


@pytest.mark.parametrize(
    "text",
    [
        TOO_LARGE,
        "apiVersion: autoscaling.aws.upbound.io/v1beta3\nkind: AutoscalingGroup\nspec: {forProvider: {maxSize: 4}}",
    ],
    ids=["template", "manifest"],
)
def test_a_change_rule_that_raises_fails_the_plan(monkeypatch, text):
    def check(change: object):
        crash()

    monkeypatch.setattr(rule_finding_collection, "change_rules", lambda: [RULE._replace(check=check)])
    write_files(Path.cwd(), {"old.yaml": text, "new.yaml": text.replace("4", "5")})
    assert "stopped by KeyError" in api.plan("new.yaml", against="old.yaml").failures[0].reason


@pytest.mark.contract
def test_cfn_lint_reports_the_crash_and_the_other_findings(monkeypatch):
    break_rule(monkeypatch)
    matches = lint(TWO_GROUPS, config=ManualArgs(append_rules=["cfnlint_asg.plugin"]))
    messages = {match.rule.id: match.message for match in matches}
    assert [match.rule.id for match in matches].count("E0002") == 1
    assert (REASON in messages["E0002"], SECRET in messages["E0002"]) == (True, False)
    assert messages["E9550"].startswith("Api ")
