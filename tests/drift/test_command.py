"""Tests `cfn-asg drift` on the sample files, and its exit codes, input errors and output formats."""

import json
import shlex
import subprocess
import sys

import pytest
import yaml
from jsonschema import Draft202012Validator

from cfnlint_asg.schemas import load_schema
from tests.drift.builders import DRIFTS, GROUP_TYPE, GROUPS, changed, entry, live, sample, web
from tests.support.cli import cfn_asg
from tests.support.commands import run

ENTRIES = sample(DRIFTS)["StackResourceDrifts"]
IN_SYNC = entry("Web", GROUP_TYPE)
WARMUP = changed(DefaultInstanceWarmup=(500, None))


@pytest.mark.parametrize("name", ["drift_input", "drift_output"])
def test_the_schemas_are_valid(name):
    Draft202012Validator.check_schema(load_schema(name))


def test_verdicts_for_the_sample_files(drift):
    assert drift(*ENTRIES, live=sample(GROUPS)).verdicts == ["false", "real", "expected", "expected", "real"]
    assert drift(*ENTRIES).verdicts == ["unverified", "unverified", "expected", "expected", "real"]
    assert drift(ENTRIES[0], ENTRIES[2], live=sample(GROUPS)).code == 0


def test_a_stack_in_sync_is_clean(drift):
    assert drift(IN_SYNC, entry("Queue", "AWS::SQS::Queue")).code == 0


def test_a_deleted_group_is_real_whatever_the_live_data_says(drift):
    assert drift(entry("Web", GROUP_TYPE, "DELETED"), live=live()).verdicts == ["real"]


def test_differences_are_judged_even_if_the_status_is_in_sync(drift):
    assert drift({**WARMUP, "StackResourceDriftStatus": "IN_SYNC"}).verdicts == ["unverified"]


@pytest.mark.parametrize(
    ("kind", "status"),
    [(GROUP_TYPE, status) for status in ("MODIFIED", "NOT_CHECKED", "UNKNOWN", "UNSUPPORTED", "NEW", "")]
    + [("AWS::SQS::Queue", status) for status in ("MODIFIED", "DELETED", "UNKNOWN", "NOT_CHECKED")],
)
def test_resources_without_a_verdict_are_listed_as_not_examined(drift, kind, status):
    judged = drift(IN_SYNC, entry("Other", kind, status))
    assert [(item["logical_id"], item["status"]) for item in judged.document["not_examined"]] == [
        ("Other", status)
    ]


def test_an_empty_report_is_clean_with_a_caveat(tmp_path):
    (tmp_path / "drifts.json").write_text('{"StackResourceDrifts": []}')
    result = cfn_asg("drift", tmp_path / "drifts.json")
    assert (result.code, "detection never ran" in result.out) == (0, True)


@pytest.mark.parametrize("output_format", ["text", "markdown", "json"])
@pytest.mark.parametrize(("tokens", "code"), [(("t", None), 2), ((None, "t"), 2), ((None, None), 0)])
def test_a_next_token_in_either_file_gives_exit_code_2(save, tokens, code, output_format):
    report = save("drifts.json", {"StackResourceDrifts": [IN_SYNC], "NextToken": tokens[0]})
    groups = save("groups.json", {"AutoScalingGroups": [], "NextToken": tokens[1]})
    result = cfn_asg("drift", report, "--groups", groups, "--format", output_format)
    assert (result.code, "NextToken" in result.out) == (code, bool(code))


def _with_objects(document):
    keys = ("ExpectedProperties", "ActualProperties")
    items = next(iter(document.values()))
    return [{key: json.loads(value) if key in keys else value for key, value in i.items()} for i in items]


@pytest.mark.parametrize(
    "convert",
    [
        lambda document: json.dumps(document, indent=4).replace("\n", "\r\n").encode("utf-16"),
        lambda document: json.dumps(document).encode("utf-8-sig"),
        yaml.safe_dump,
        lambda document: yaml.safe_dump(document).replace(
            "'2026-12-25T02:00:11+00:00'", "2026-12-25T02:00:11Z"
        ),
        lambda document: next(iter(document.values())),
        _with_objects,
    ],
)
def test_all_encodings_and_output_formats_give_the_same_result(save, convert):
    report, groups = (save(path.name, convert(sample(path))) for path in (DRIFTS, GROUPS))
    assert cfn_asg("drift", report, "--groups", groups) == cfn_asg("drift", DRIFTS, "--groups", GROUPS)


@pytest.mark.parametrize("document", [{"StackResourceDrift": WARMUP}, WARMUP])
def test_reads_the_report_for_a_single_resource(save, document):
    assert cfn_asg("drift", save("one.json", document)) == cfn_asg("drift", save("list.json", [WARMUP]))


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "is empty"),
        ('{"StackResourceDrifts": [', "cut short"),
        (sample(GROUPS), "swapped"),
        (sample(GROUPS)["AutoScalingGroups"], "swapped"),
        ({"Resources": {}}, "--template"),
        ({"StackDriftDetectionId": "1"}, "detection run"),
        ({}, "StackResourceDrifts"),
        ("An error occurred (ValidationError)", "is not the output of"),
        ([{"LogicalResourceId": "Web"}], "required"),
        ([{**WARMUP, "PropertyDifferences": [{}]}], "PropertyPath"),
        ([{**WARMUP, "ExpectedProperties": '{"MinSize'}], "ExpectedProperties of Web"),
        ([{**WARMUP, "ActualProperties": "[" * 100_000}], "nested deeper"),
        ([{**WARMUP, "ActualProperties": "[" * 500 + "]" * 500}], "nested deeper"),
        ([{**WARMUP, "Timestamp": "yesterday"}], "Timestamp of Web"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_bad_input_names_the_file_and_the_cause(save, content, cause):
    result = cfn_asg("drift", save("bad.json", content))
    assert (result.code, result.out) == (1, "")
    assert "bad.json: " in result.error
    assert cause in result.error


def test_only_one_file_can_come_from_standard_input(tmp_path):
    result = run("cfn-asg", "drift", "-", "--groups", GROUPS, cwd=tmp_path, stdin=DRIFTS.read_text())
    assert (result.returncode, result.stderr) == (2, "")
    assert result.stdout == cfn_asg("drift", DRIFTS, "--groups", GROUPS).out
    assert "only one file" in cfn_asg("drift", "-", "--groups", "-").error


def test_cfn_lint_is_not_imported_without_a_template():
    code = (
        "import sys; from cfnlint_asg.cli.main import run; run(sys.argv[1:]); print('cfnlint' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", code, "drift", DRIFTS], capture_output=True, text=True)
    assert result.stdout.endswith("False\n")


@pytest.mark.parametrize(
    "timestamp",
    [
        "2026-12-25T02:00:11Z",
        "2026-12-25T02:00:11.12345678Z",
        "2026-12-25T03:00:11.489000+01:00",
        "2026-12-24 20:30:11-0530",
        "2026-12-25T02:00:11",
        1798164011,
        1798164011.489,
        "1798164011",
    ],
)
def test_accepts_each_timestamp_format(drift, timestamp):
    document = drift({**IN_SYNC, "Timestamp": timestamp}).document
    assert (document["checked_at"], document["age_seconds"]) == ("2026-12-25T02:00:11+00:00", 6 * 3600)


@pytest.mark.parametrize(
    ("timestamps", "age"),
    [
        (["2026-12-25T07:59:00Z"], "1 minute ago"),
        (["2026-12-25T07:59:00Z", "2026-12-01T00:00:00Z"], "24 days ago"),
        (["2026-12-26T00:00:00Z"], "later than this machine's clock"),
        ([None], "age of the report is unknown"),
    ],
)
def test_the_age_comes_from_the_oldest_entry(save, timestamps, age):
    assert age in cfn_asg("drift", save("d.json", [{**IN_SYNC, "Timestamp": t} for t in timestamps])).out


def _commands(save, *names):
    output = cfn_asg("drift", save("d.json", [{**WARMUP, "PhysicalResourceId": name} for name in names])).out
    return [shlex.split(line)[3:] for line in output.splitlines() if line.startswith("  aws ")]


def test_one_quoted_command_fetches_all_groups(save):
    names = ["web", "my group", "it's; $(true) `true`"]
    assert _commands(save, *names) == [["--auto-scaling-group-names", *names, "--region", "eu-central-1"]]


@pytest.mark.parametrize(
    "names", [["--profile"], ["file://names"], ["a\nb"], ['["a"]'], [None], [f"g{n}" for n in range(51)]]
)
def test_names_that_the_aws_cli_would_not_take_as_names_are_left_out(save, names):
    assert _commands(save, *names) == [["--region", "eu-central-1"]]


@pytest.mark.parametrize("output_format", ["text", "markdown", "json"])
def test_control_characters_and_markup_are_escaped(save, output_format):
    text = "\x1b[2J\n| <img> [a](b)"
    group = {**changed(**{text: (text, None)}), "LogicalResourceId": text, "PhysicalResourceId": text}
    other = entry(text, text, text, DriftStatusReason=text)
    output = cfn_asg("drift", save("d.json", [group, other, web()]), "--format", output_format).out
    assert all(line.isprintable() for line in output.split("\n"))
    if output_format == "markdown":
        assert "<img>" not in output
        assert "[a](b)" not in output
        rows = [line.replace("\\|", "") for line in output.splitlines() if line.startswith("|")]
        assert [row.count("|") for row in rows] == [8, 8, 8]
