"""Tests every way of loading the rule pack, by running the installed executables."""

import json
from xml.etree import ElementTree

import pytest

from cfnlint_asg import __version__
from cfnlint_asg.check.catalogue import lint_rules
from tests.support.commands import run
from tests.support.linting import CFN_LINT_RELEASE, ROOT
from tests.support.templates import group_template

FAULTY = group_template(DesiredCapacity=9)
OTHER_PACK = """
from cfnlint.rules import CloudFormationLintRule, RuleMatch

class Other(CloudFormationLintRule):
    id = "E9001"

    def match(self, cfn):
        return [RuleMatch(["Resources"], "from another pack")]
"""


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "web.yaml").write_text(FAULTY)
    return tmp_path


def reported(done):
    assert done.stderr == ""
    return sorted(match["Rule"]["Id"] for match in json.loads(done.stdout))


@pytest.mark.contract
def test_the_pack_loads_as_a_module(folder):
    done = run("cfn-lint", "web.yaml", "--format=json", "--append-rules", "cfnlint_asg", cwd=folder)
    assert (done.returncode, reported(done)) == (2, ["E9550"])


@pytest.mark.parametrize("program", ["cfn-lint", "cfn-lint-asg"])
@pytest.mark.contract
def test_the_pack_loads_as_a_directory_in_the_checkout(folder, program):
    arguments = (folder / "web.yaml", "--format=json", "--append-rules", "cfnlint_asg")
    assert reported(run(program, *arguments, cwd=ROOT, env={"HOME": str(folder)})) == ["E9550"]


@pytest.mark.parametrize("arguments", [[], ["-a", "cfnlint_asg"], ["--append-rules=cfnlint_asg.plugin"]])
def test_the_wrapper_adds_the_pack_once(folder, arguments):
    assert reported(run("cfn-lint-asg", "web.yaml", "-f", "json", *arguments, cwd=folder)) == ["E9550"]


def test_the_wrapper_ignores_an_empty_folder_with_the_name_of_the_package(folder):
    (folder / "cfnlint_asg").mkdir()
    assert reported(run("cfn-lint-asg", "web.yaml", "-f", "json", "-a", "cfnlint_asg", cwd=folder)) == [
        "E9550"
    ]


@pytest.mark.parametrize(
    ("configuration", "arguments"),
    [
        ("append_rules: [other]", []),
        ("append_rules: [other, cfnlint_asg]", []),
        ("append_rules: [other]\nmerge_configs: true", []),
        ("append_rules: [cfnlint_asg]", ["-a", "other"]),
        ("append_rules: [cfnlint_asg]", ["-a", "other", "--merge-configs"]),
    ],
)
@pytest.mark.contract
def test_the_wrapper_keeps_other_packs(folder, configuration, arguments):
    (folder / "other").mkdir()
    (folder / "other" / "rule.py").write_text(OTHER_PACK)
    (folder / "lint.yaml").write_text(configuration)
    done = run("cfn-lint-asg", "web.yaml", "--config-file=lint.yaml", "-f", "json", *arguments, cwd=folder)
    assert reported(done) == ["E9001", "E9550"]


def test_a_broken_configuration_fails_without_a_traceback(folder):
    (folder / ".cfnlintrc").write_text("regions: 7")
    done = run("cfn-lint-asg", "web.yaml", cwd=folder)
    assert (done.returncode, "Traceback" in done.stderr) == (1, False)


@pytest.mark.contract
def test_the_rules_are_listed(folder):
    listed = {
        line.partition(":")[0] for line in run("cfn-lint-asg", "--list-rules", cwd=folder).stdout.splitlines()
    }
    assert {rule_id for rule in lint_rules() for rule_id in (rule.id, rule.warning_id) if rule_id} <= listed


def test_junit_output_has_the_finding(folder):
    done = run("cfn-lint-asg", "web.yaml", "--format=junit", cwd=folder)
    failed = [
        case.get("name")
        for case in ElementTree.fromstring(done.stdout).iter("testcase")
        if len(case.findall("failure"))
    ]
    assert ([name[:5] for name in failed], done.stderr) == (["E9550"], "")


@pytest.mark.contract
def test_sarif_output_has_the_finding_and_a_help_link(folder):
    done = run("cfn-lint-asg", "web.yaml", "--format=sarif", cwd=folder)
    (sarif,) = json.loads(done.stdout)["runs"]
    assert ([result["ruleId"] for result in sarif["results"]], done.stderr) == (["E9550"], "")
    assert next(rule for rule in sarif["tool"]["driver"]["rules"] if rule["id"] == "E9550")[
        "helpUri"
    ].startswith("https://")


def test_version_and_help(folder):
    cfn_lint_version = ".".join(map(str, CFN_LINT_RELEASE))
    assert (
        run("cfn-lint-asg", "--version", cwd=folder).stdout
        == f"cfn-lint-asg {__version__} (cfn-lint {cfn_lint_version})\n"
    )
    assert run("cfn-asg", "--version", cwd=folder).stdout == f"cfn-asg {__version__}\n"
    for program, option in (("cfn-lint-asg", "--ignore-checks"), ("cfn-asg", "plan")):
        done = run(program, "--help", cwd=folder)
        assert (done.returncode, "examples:" in done.stdout, option in done.stdout) == (0, True, True)
