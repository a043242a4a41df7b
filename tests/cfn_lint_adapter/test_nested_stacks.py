"""Tests that the plugin reports a fault in the root stack if the root's values cause it in a nested stack."""

from pathlib import Path

import pytest

from tests.support.commands import run
from tests.support.git import write_files
from tests.support.linting import ROOT, lint_file, ours
from tests.support.projects import SIZED, nested, parent

pytestmark = pytest.mark.usefixtures("in_empty_folder")

CROSSED = parent(nested("Web", "web.yaml", "Min: 5, Max: 3"))


def linted(files):
    write_files(Path.cwd(), files)
    return [
        (match.rule.id, match.linenumber) for match in ours(lint_file("root.yaml")) if match.rule.id[0] != "I"
    ]


@pytest.mark.parametrize("address", ["web.yaml", "'https://bucket.example.com/v1/web.yaml'"])
@pytest.mark.contract
def test_the_finding_is_on_the_line_of_the_root(address):
    assert linted({"root.yaml": CROSSED.replace("web.yaml", address), "web.yaml": SIZED}) == [("E9551", 2)]


@pytest.mark.contract
def test_a_local_application_is_followed():
    root = "Transform: AWS::Serverless-2016-10-31\nResources:\n  Web:\n    Type: AWS::Serverless::Application\n    Properties:\n      Location: web.yaml\n      Parameters:\n        Min: 5\n"
    ((rule_id, line),) = linted({"root.yaml": root, "web.yaml": SIZED})
    assert (rule_id, line) == ("E9551", 8)


@pytest.mark.parametrize(
    "files",
    [
        {
            "root.yaml": parent(nested("Web", "web.yaml", "Max: 3")),
            "web.yaml": SIZED.replace("'1'", "$Latest"),
        },
        {
            "root.yaml": parent(nested("Web", "web.yaml")),
            "web.yaml": SIZED.replace("Default: 2", "Default: 5"),
        },
        {"root.yaml": parent(nested("Middle", "middle.yaml")), "middle.yaml": CROSSED, "web.yaml": SIZED},
        {"root.yaml": CROSSED, "web.yaml": "Resources: ["},
        {
            "root.yaml": CROSSED,
            "web.yaml": "Metadata: {cfn-lint: {config: {ignore_checks: [E9551]}}}\n" + SIZED,
        },
    ],
    ids=["independent of the root", "from a default", "from a middle stack", "unreadable", "ignored"],
)
def test_other_faults_of_a_nested_stack_are_not_reported_in_the_root(files):
    assert linted(files) == []


def test_a_root_on_standard_input_finds_nested_templates_in_the_current_folder(tmp_path):
    write_files(tmp_path, {"web.yaml": SIZED})
    assert "E9551 Web " in run("cfn-lint-asg", stdin=CROSSED, cwd=tmp_path).stdout


@pytest.mark.parametrize(
    ("template", "expected"),
    [("assembly-Prod/ProdApi2466CF1F", ["Prod/Api/Service/Fleet/ASG"]), ("Excused", [])],
)
def test_cdk_findings_use_construct_paths_and_can_be_acknowledged(template, expected):
    matches = ours(lint_file(ROOT / f"tests/cdk/assemblies/base/{template}.template.json"), "9510")
    assert [match.message.split()[0] for match in matches] == expected
