"""The output formats of `cfn-asg check` for editors, GitHub Actions and code scanning."""

import json
import re
from pathlib import Path
from urllib.parse import unquote

import jsonschema
import pytest

from cfnlint_asg import api
from cfnlint_asg.check.catalogue import all_rules
from cfnlint_asg.render.check import sarif
from tests.support.checking import CLEAN, CROSSED, check_files
from tests.support.cli import cfn_asg
from tests.support.commands import run
from tests.support.git import commit_files, write_files
from tests.support.linting import ROOT
from tests.support.projects import SIZED, values
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

SARIF_SCHEMA = json.loads((Path(__file__).parent / "sarif_schema/sarif-2.1.0.json").read_text())
ODD_NAME = "a, b: 100% [1]#.yaml"
HOSTILE = CROSSED.replace("  Web:", '  "W%0A\\n::add-mask::x [a](b) {0}":')


def output(files, *arguments):
    write_files(Path.cwd(), files)
    return cfn_asg("check", *arguments)


def sarif_run(files, *arguments):
    log = json.loads(output(files, "--format=sarif", *arguments).out)
    jsonschema.validate(log, SARIF_SCHEMA)
    (only,) = log["runs"]
    return only


def test_parseable_is_what_cfn_lint_prints():
    arguments = ("--format=parseable", "examples/faulty.yaml")
    ours, theirs = run("cfn-asg", "check", *arguments, cwd=ROOT), run("cfn-lint-asg", *arguments, cwd=ROOT)
    assert (ours.returncode, ours.stdout) == (6, theirs.stdout)


@pytest.mark.parametrize(
    ("text", "config", "code", "start"),
    [
        (CLEAN, "", 0, ""),
        ("kind: Pod\n  broken: [", "", 0, ""),
        ("", "", 0, ""),
        (
            SIZED,
            '[[stack]]\nname = "a"\ntemplate = "web.yaml"\nparameters = {Min = 5, Max = 4}',
            2,
            "web.yaml:7:7:7:14:E9551:Web",
        ),
        (CLEAN + "  Broken: ]", "", 1, "web.yaml:10:1:10:2:E0000:"),
        (CLEAN, "nonsense = 1", 1, "web.yaml:1:1:1:2:E0000:web.yaml: cannot be checked: cfn-asg.toml"),
        (f"Transform: Custom\n{CROSSED}", "", 0, "web.yaml:1:1:1:2:I0000:Not examined"),
    ],
)
def test_standard_input_is_checked_in_place_of_the_named_file(tmp_path, text, config, code, start):
    write_files(tmp_path, {"web.yaml": CROSSED, "cfn-asg.toml": config})
    arguments = ("check", "--format=parseable", "--only-templates", "--stdin-filename=web.yaml", "-")
    done = run("cfn-asg", *arguments, cwd=tmp_path, stdin=text)
    assert (done.returncode, done.stderr, len(done.stdout.splitlines())) == (code, "", bool(start))
    assert done.stdout.startswith(start)


def test_a_hook_checks_the_stacks_that_use_its_files():
    config = '[[stack]]\nname = "a"\ntemplate = "web.yaml"\nparameter-file = "prod.json"'
    files = {
        "web.yaml": SIZED,
        "prod.json": values(Min="6", Max="4"),
        "cfn-asg.toml": config,
        "chart.yaml": "{{",
    }
    write_files(Path.cwd(), {**files, "sub/samconfig.toml": "["})
    names = (*files, "sub/samconfig.toml")
    assert [cfn_asg("check", "--only-templates", name).code for name in names] == [2, 2, 2, 0, 0]


def test_annotations_escape_special_characters():
    first, last = output({ODD_NAME: HOSTILE}, "--format=github").out.splitlines()
    level, listed, message = re.fullmatch("::(\\w+) (.*?)::(.*)", first).groups()
    properties = {key: unquote(value) for key, value in (pair.split("=") for pair in listed.split(","))}
    assert (level, properties["file"], properties["line"], properties["col"]) == ("error", ODD_NAME, "6", "7")
    assert r"E9551 W%0A\n::add-mask::x" in unquote(message)
    assert last == "1 error in 1 template."


def test_annotations_for_what_was_not_examined():
    result = output({"a.yaml": CLEAN + "  B: ]", "b.yaml": f"Transform: Custom\n{CLEAN}"}, "--format=github")
    starts = [line.split(",title")[0] for line in result.out.splitlines()[:2]]
    assert (result.code, starts) == (1, ["::error file=a.yaml,line=10", "::notice file=b.yaml,line=1"])


def test_paths_are_relative_to_the_root_of_the_checkout(monkeypatch, tmp_path):
    commit_files(tmp_path, {"infra/web.yaml": CROSSED})
    monkeypatch.chdir("infra")
    for path in ("web.yaml", tmp_path / "infra"):
        assert output({}, "--format=github", path).out.startswith("::error file=infra/web.yaml,")
        (location,) = sarif_run({}, path)["results"][0]["locations"]
        assert location["physicalLocation"]["artifactLocation"] == {"uri": "infra/web.yaml"}


def test_sarif_has_each_rules_page_and_the_range():
    log = sarif_run({"a.yaml": CROSSED, "b.yaml": SIZED.replace("Default: 2", "Default: 5")})
    rules = [log["tool"]["driver"]["rules"][result["ruleIndex"]] for result in log["results"]]
    assert [(result["ruleId"], result["level"]) for result in log["results"]] == [
        ("E9551", "error"),
        ("W9551", "warning"),
    ]
    assert [rule["id"] for rule in rules] == ["E9551", "W9551"]
    assert {rule["help"]["markdown"] for rule in rules} == {(ROOT / "docs/rules/E9551.md").read_text()}
    region = log["results"][0]["locations"][0]["physicalLocation"]["region"]
    assert region == {"startLine": 6, "startColumn": 7, "endLine": 6, "endColumn": 14}


def test_sarif_help_has_no_relative_links():
    pages = "".join(sarif._rule(rule.id, rule.id)["help"]["markdown"] for rule in all_rules())
    assert re.findall(r"\]\((?!https://).*?\)", pages) == []


def test_sarif_fingerprints_are_distinct_and_survive_moved_lines():
    def fingerprints(text):
        return [
            result["partialFingerprints"] for result in sarif_run({"a.yaml": text, "b.yaml": text})["results"]
        ]

    first, second = fingerprints(CROSSED)
    assert [key for key in first if first[key] != second[key]] == ["cfnAsg/v1", "primaryLocationLineHash"]
    assert fingerprints(f"# moved\n{group_template(MinSize=8)}") == [first, second]


def test_two_findings_with_one_identity_have_distinct_line_hashes():
    Path("a.yaml").write_text(CROSSED)
    (found,) = api.check("a.yaml").findings
    results = sarif.sarif_log(api.CheckResult(findings=(found, found)))["runs"][0]["results"]
    assert len({result["partialFingerprints"]["primaryLocationLineHash"] for result in results}) == 2


def test_sarif_escapes_special_characters():
    (result,) = sarif_run({ODD_NAME: HOSTILE})["results"]
    assert r"\[a\](b) {{0}}" in result["message"]["text"]
    uri = result["locations"][0]["physicalLocation"]["artifactLocation"]["uri"]
    assert (unquote(uri), re.search("[ :#[]", uri)) == (ODD_NAME, None)


def test_sarif_lists_the_files_that_were_not_examined():
    assert sarif_run({"a.yaml": CLEAN})["invocations"] == [
        {"executionSuccessful": True, "toolExecutionNotifications": []}
    ]
    (invocation,) = sarif_run({"b.yaml": CLEAN + "  B: ]"})["invocations"]
    assert invocation["executionSuccessful"] is False
    assert [one["level"] for one in invocation["toolExecutionNotifications"]] == ["error"]


def test_statistics_count_by_rule():
    files = {"a.yaml": group_template(DesiredCapacity=9), "b.yaml": CROSSED, "c.yaml": CROSSED}
    result = output(files, "--statistics")
    assert (result.code, [line[:8] for line in result.out.splitlines()]) == (
        2,
        ["2  E9551", "1  E9550", "", "3 errors"],
    )
    assert [(row["id"], row["count"]) for row in check_files("--statistics")["statistics"]] == [
        ("E9551", 2),
        ("E9550", 1),
    ]
    assert "works only with" in output({}, "--statistics", "--format=sarif").error


def test_python_dash_m_runs_the_command(tmp_path):
    done = run("python", "-m", "cfnlint_asg", "check", "-", cwd=tmp_path, stdin=CROSSED)
    assert (done.returncode, "E9551" in done.stdout) == (2, True)
