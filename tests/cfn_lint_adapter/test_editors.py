"""Tests the exact command lines that editors use. The tests in tests/editors run the editors themselves."""

import json
import re

import pytest

from tests.support.commands import run
from tests.support.templates import group_template

TEXT = group_template("Description: Größe ändern", DesiredCapacity=9)
LINE = TEXT.splitlines().index("      DesiredCapacity: 9") + 1
RANGE = (LINE, 7, LINE, 7 + len("DesiredCapacity"))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "my web.yaml").write_text(TEXT, encoding="utf-8")
    return tmp_path


@pytest.mark.parametrize(
    ("program", "arguments", "stdin"),
    [
        pytest.param(
            "cfn-lint",
            [
                "--format",
                "json",
                "--include-checks",
                "I",
                "--append-rules",
                "cfnlint_asg",
                "--",
                "my web.yaml",
            ],
            "",
            id="VS Code cfn-lint extension",
        ),
        pytest.param("cfn-lint-asg", ["--format", "json", "my web.yaml"], "", id="AWS language server"),
        pytest.param("cfn-lint-asg", ["--format", "json"], TEXT, id="json on standard input"),
    ],
)
def test_json_output_has_the_rule_level_and_range(folder, program, arguments, stdin):
    done = run(program, *arguments, cwd=folder, stdin=stdin)
    (match,) = json.loads(done.stdout)
    start, end = match["Location"]["Start"], match["Location"]["End"]
    assert (match["Rule"]["Id"], match["Level"], done.stderr) == ("E9550", "Error", "")
    assert (start["LineNumber"], start["ColumnNumber"], end["LineNumber"], end["ColumnNumber"]) == RANGE


def test_parseable_output_has_the_given_path_and_the_range(folder):
    """The on-save recipes compare the file name in each output line with the buffer's path."""
    file = folder / "my web.yaml"
    arguments = ["--format=parseable", "--include-checks=I", "--only-templates", "--", file]
    done = run("cfn-lint-asg", *arguments, cwd=folder)
    match = re.fullmatch(r"(.+?):(\d+):(\d+):(\d+):(\d+):E9550:Web [^\n]+\n+", done.stdout)
    assert (match[1], tuple(map(int, match.groups()[1:])), done.stderr) == (str(file), RANGE, "")


@pytest.mark.parametrize(
    ("program", "arguments", "stdin"),
    [
        pytest.param("cfn-lint-asg", ["--format", "parseable"], TEXT, id="nvim-lint with cmd"),
        pytest.param(
            "cfn-lint",
            ["--format", "parseable", "--append-rules=cfnlint_asg"],
            TEXT,
            id="nvim-lint with args",
        ),
        pytest.param("cfn-lint-asg", ["--template", "my web.yaml", "--format", "parseable"], "", id="ALE"),
    ],
)
def test_the_recipes_of_0_1_0_still_work(folder, program, arguments, stdin):
    done = run(program, *arguments, cwd=folder, stdin=stdin)
    match = re.fullmatch(r"[^:]+:(\d+):(\d+):(\d+):(\d+):E9550:Web [^\n]+\n+", done.stdout)
    assert (tuple(map(int, match.groups())), done.stderr) == (RANGE, "")
