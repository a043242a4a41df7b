"""The action reports new cfn-lint errors. There are few tests here, because cfn-lint is slow to run."""

import re
import subprocess
import sys

import pytest

from tests.action.constants import SCRIPT, WEB
from tests.render.pages import rendered, words_in
from tests.support.fleet import fleet, refresh

OLD_ERROR = "Queue: {Type: AWS::SQS::Queue, Properties: {Colour: red, QueueName: !Ref Nowhere}}"
NEW_ERROR = "Topic: {Type: AWS::SNS::Topic, Properties: {DisplayName: a, Size: 3}}"
REPEATED_KEY = "Description: a\nDescription: b\n"
MARKUP = "</details>*a* [b](c) @team ::stop-commands::x"
SECRETS = """\
Parameters:
  Password: {Type: String, NoEcho: true, Default: hunter2-hunter2, AllowedPattern: '[a-z]+'}
  Login: {Type: String, NoEcho: true, Default: 'admin:hunter3'}
"""


def annotated_errors(log):
    return sorted(re.findall(r"^::error file=([^,]+),.*?title=(?:cfn-lint )?(E\d+)", log, re.MULTILINE))


def test_only_new_errors_are_reported_once_and_without_secrets(action, checkout, set_base, github):
    faulty = fleet(resources=OLD_ERROR)
    set_base(
        {
            **dict.fromkeys(["moved.yaml", "old-name.yaml", WEB], faulty),
            "repeated.yaml": REPEATED_KEY + faulty,
            "repaired.yaml": f"{faulty}  Broken: [",
            ".cfnlintrc": "ignore_checks: [E3006]\nignore_templates: [vendor/*]\nappend_rules: [rules]\n"
            "custom_rules: custom.txt",
            "cfn-asg.toml": 'ignore-checks = ["E3005"]',
            **dict.fromkeys(["rules/a.py", "cfnlint_asg.plugin/a.py"], f"open('{checkout}/ran', 'w')"),
            "custom.txt": "AWS::SNS::Topic DisplayName NOT_EQUALS forbidden",
        },
    )
    (checkout / "old-name.yaml").unlink()
    ignored = "A: {Type: AWS::No::Such}\nB: {Type: AWS::SNS::Topic, DependsOn: C, Condition: D}"
    leaking = "KeyName: [!Ref Password]\n      UserData: {Script: 'echo hunter4'}\n      "
    leaking += "InstanceInitiatedShutdownBehavior: !Select [1, !Split [':', !Ref Login]]"
    edits = {
        WEB: fleet(resources=f"{OLD_ERROR}\n{NEW_ERROR}"),
        "moved.yaml": "\ufeff# Moved down\r\n"
        + fleet(resources=f"A: {{Type: AWS::SNS::Topic}}\n{OLD_ERROR}"),
        "new-name.yaml": faulty.replace("Queue:", "Jobs:"),
        "repaired.yaml": faulty,
        "repeated.yaml": REPEATED_KEY + fleet(resources=f"{OLD_ERROR}\n{NEW_ERROR}"),
        "newly-repeated.yaml": REPEATED_KEY + fleet(),
        "vendor/web.yaml": fleet(resources=NEW_ERROR),
        "ignored.yaml": fleet(resources=ignored),
        "custom.yaml": fleet(resources="T: {Type: AWS::SNS::Topic, Properties: {DisplayName: forbidden}}"),
        "refresh.yaml": fleet(attributes=refresh()),
        "twice.yaml": fleet(MinSize=9, Colour="red", attributes=""),
        "secrets.yaml": fleet(SECRETS, data=leaking),
        "markup.yaml": fleet(resources=f"Bucket: {{Type: AWS::S3::Bucket, DeletionPolicy: '{MARKUP}'}}"),
    }
    result = action(edits, cfn_lint="true", ignore_checks="E3015, E8002")
    (comment,) = (comment["body"] for comment in github.comments)
    assert annotated_errors(result.log) == [
        ("custom.yaml", "E9001"),
        ("infra/web.yaml", "E3002"),
        ("markup.yaml", "E3035"),
        ("newly-repeated.yaml", "E0000"),
        ("newly-repeated.yaml", "E0000"),
        ("repeated.yaml", "E3002"),
        ("secrets.yaml", "E3012"),
        ("secrets.yaml", "E3012"),
        ("twice.yaml", "E3002"),
        ("twice.yaml", "E9551"),
    ]
    assert "::error file=repeated.yaml,line=18," in result.log
    assert (result.code, (checkout / "ran").exists()) == (1, False)
    assert "hunter" not in result.log + result.summary + comment
    assert "::warning title=cfn-lint::cfn-lint reports errors in repaired.yaml, but could not" in result.log
    for text in (comment, result.summary):
        assert "Resources.Topic.Properties.Size: Additional properties are not allowed ('Size'" in text
        assert "A key is repeated (newly-repeated.yaml:2)" in text
        assert MARKUP in words_in(rendered(text))


@pytest.fixture
def fake_cfn_lint(monkeypatch, waits):
    """Return a function that replaces the cfn-lint command with the given Python code."""

    def replace_command(code):
        monkeypatch.setattr("cfn_lint_runner._COMMAND", (sys.executable, "-c", code))

    return replace_command


ONE_ERROR = """
import json, sys, glob
pattern, = json.load(open(sys.argv[1].partition("=")[2]))["templates"]
place = {"Start": {"LineNumber": 2, "ColumnNumber": 1}, "Path": ["Description"]}
entry = {"Level": "Error", "Rule": {"Id": "E1004", "ShortDescription": ""}, "Message": "No", "Location": place}
print(json.dumps([{**entry, "Filename": file} for file in glob.glob(pattern) if "Description" in open(file).read()]))
"""
DESCRIBED = {WEB: f"Description: new\n{fleet()}"}


def test_a_new_error_alone_fails_the_check_and_creates_the_comment(action, github, fake_cfn_lint):
    fake_cfn_lint(ONE_ERROR)
    assert (action(DESCRIBED, cfn_lint="false").code, github.comments) == (0, [])
    assert action({}, cfn_lint="true", working_directory="infra").code == 1
    assert "This check fails:** cfn-lint reports 1 new error." in github.comments[0]["body"]


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({}, "it stopped with exit code 1"),
        ({".cfnlintrc": "a: ["}, ".cfnlintrc cannot be read as YAML"),
        ({".cfnlintrc.yml": "[a]"}, ".cfnlintrc.yml does not contain a mapping"),
    ],
)
def test_a_cfn_lint_failure_is_a_warning_that_omits_its_output(action, fake_cfn_lint, files, cause):
    fake_cfn_lint("print('hunter2'); raise ValueError('hunter2')")
    result = action({**DESCRIBED, **files}, cfn_lint="true")
    assert (result.code, cause in result.log, cause in result.summary) == (0, True, True)
    assert "hunter2" not in result.log + result.summary


def test_cfn_lint_cannot_reach_a_server(github, tmp_path):
    (package := tmp_path / "cfnlint").mkdir()
    (package / "__init__.py").write_text("")
    (package / "runner.py").write_text(f"import urllib.request\nurllib.request.urlopen('{github.url}')")
    variables = {"PYTHONPATH": str(tmp_path), "no_proxy": "127.0.0.1"}
    command = [sys.executable, SCRIPT / "cfn_lint_offline.py"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True)
    assert (done.stderr, github.calls) == ("cfn-lint tried to use the network\n", [])
