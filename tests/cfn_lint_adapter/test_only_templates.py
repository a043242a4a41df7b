"""Tests how `--only-templates`, which the pre-commit hook uses, distinguishes templates from other files."""

import json

import pytest

from cfnlint_asg.inputs.template_detection import is_template
from tests.support.commands import run
from tests.support.templates import group_template, parse

YAML = group_template(DesiredCapacity=9)
JSON = json.dumps(parse(YAML))


@pytest.mark.parametrize(
    "text",
    [
        YAML,
        JSON,
        JSON[:-9],
        f"# A comment\n---\n{YAML}  Broken: [",
        f"# Made by a tool\n{JSON}",
        YAML.replace("\n", "\r\n"),
        "".join(f"  {line}\n" for line in YAML.splitlines()),
        "AWSTemplateFormatVersion: '2010-09-09'\nResourcse: {}",
        "Resources\n  Queue:\n    Type: AWS::SQS::Queue\n",
        "Resources:\n  Queue:\n    Type AWS::SQS::Queue\n",
        "Resources: [\n  Queue:\n    Type: AWS::SQS::Queue\n",
        "  Description: a stray indent\nResources:\n  Queue:\n    Type: AWS::SQS::Queue\n",
        '{"Resources" {"Queue": {"Type": "AWS::SQS::Queue"}}}',
        '"Resources":\n  Queue: {"Type": "AWS::SQS::Queue"}',
    ],
)
def test_templates_are_recognised_even_when_broken(text):
    assert is_template(text)


@pytest.mark.parametrize(
    "text",
    [
        "",
        '{"name": "web"}',
        "[1, 2]",
        "kind: Pod\nspec:\n  resources: {}",
        "Resources:\n  - a book\n",
        '{"Resources": ["arn:aws:s3:::b"], "Type": "AWS::S3::Bucket"}',
        json.dumps({"input": parse(YAML)}),
        "service: web\nresources:\n  Resources:\n    Queue:\n      Type: AWS::SQS::Queue\n",
        "version: 0.0\nResources:\n  - Service:\n      Type: AWS::ECS::Service\n",
        "kind: ConfigMap\ndata:\n  stack: |\n    AWSTemplateFormatVersion: '2010-09-09'\n",
    ],
)
def test_other_files_are_not_recognised_as_templates(text):
    assert not is_template(text)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["package.json"], 0),
        (["package.json", "-web.yaml"], 2),
        (["--include-checks", "I", "--", "-web.yaml", "package.json"], 2),
        (["--config-file", "lint.yaml", "-web.yaml"], 0),
        (["--config-file", "lint.yaml", "package.json"], 0),
    ],
)
def test_file_names_are_distinguished_from_options(tmp_path, arguments, code):
    for name, text in {
        "-web.yaml": YAML,
        "package.json": "{}",
        "lint.yaml": "ignore_checks: [E9550]",
    }.items():
        (tmp_path / name).write_text(text)
    done = run("cfn-lint-asg", "--only-templates", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stderr) == (code, "")
