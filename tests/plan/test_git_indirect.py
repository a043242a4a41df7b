"""Tests changed files that contain no group, but can affect one."""

import pytest

from tests.support.cli import cfn_asg
from tests.support.git import commit_files, write_files
from tests.support.git_plans import NEW, OLD, ROLLS, summary
from tests.support.planning import OLD_IMAGE

QUEUE = "Resources:\n  Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: 1}}\n"
LOOP = """\
Transform: AWS::LanguageExtensions
Parameters: {Names: {Type: CommaDelimitedList}}
Resources:
  Fn::ForEach::Stacks:
    - Name
    - !Ref Names
    - ${Name}: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: v1.yaml}}
"""


@pytest.fixture(autouse=True)
def repository(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def nesting(location):
    return f"Resources:\n  Child:\n    Type: AWS::CloudFormation::Stack\n    Properties:\n      TemplateURL: {location}\n"


def including(location):
    group = OLD.replace(OLD_IMAGE, "!FindInMap [Images, Web, Id]")
    return f"Mappings:\n  Fn::Transform:\n    Name: AWS::Include\n    Parameters:\n      Location: {location}\n{group}"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (nesting("v1.yaml"), {"stack.yaml": "nested-stack"}),
        (f"Transform: Fleets\n{QUEUE}", {"stack.yaml": "macro"}),
        (LOOP, {"stack.yaml": "loop"}),
        (
            "Resources:\n  Fn::Transform: {Name: AWS::Include, Parameters: {Location: v1.yaml}}\n",
            {"stack.yaml": "include"},
        ),
        (
            "Web:\n  Type: AWS::AutoScaling::AutoScalingGroup\n  Properties: {MaxSize: 1}\n",
            {"stack.yaml": "generator"},
        ),
        (QUEUE, {}),
        (f"Transform: AWS::Serverless-2016-10-31\n{QUEUE}", {}),
    ],
    ids=["nested stack", "macro", "loop", "include", "fragment", "plain", "serverless"],
)
def test_a_changed_file_that_may_contain_a_group_indirectly(repository, text, expected):
    commit_files(repository, {"stack.yaml": text})
    write_files(repository, {"stack.yaml": text.replace("v1", "v2").replace(": 1}", ": 2}")})
    assert summary() == expected
    result = cfn_asg("plan", "--against", "HEAD", "--fail-on", "unknown")
    assert (result.code, "No Auto Scaling group" in result.out) == ((2, False) if expected else (0, True))


@pytest.mark.parametrize(
    "location",
    [
        "../parts/images.yaml",
        "s3://bucket/v1/images.yaml",
        "!Sub s3://${Bucket}/${Prefix}images.yaml",
        "!Join ['/', ['s3:/', !Ref Bucket, images.yaml]]",
        "!If [IsProd, s3://bucket/images.yaml, s3://bucket/other.yaml]",
    ],
)
def test_a_changed_file_that_an_unchanged_template_includes(repository, location):
    commit_files(repository, {"stacks/web.yaml": including(location), "parts/images.yaml": "Id: 1"})
    write_files(repository, {"parts/images.yaml": "Id: 2", "parts/unused.yaml": "Id: 2"})
    assert summary() == {"parts/images.yaml": "include"}
    assert summary("stacks/web.yaml")["parts/images.yaml"] == "include"
    (repository / "parts/images.yaml").unlink()
    assert summary() == {"parts/images.yaml": "include"}


@pytest.mark.parametrize("folder", ["", "https://bucket.s3.amazonaws.com/"])
def test_a_named_parent_is_planned_with_its_descendants(repository, folder):
    parents = {"root.yaml": nesting(f"{folder}middle.yaml"), "middle.yaml": nesting(f"{folder}web.yaml")}
    commit_files(repository, {**parents, "web.yaml": OLD})
    write_files(repository, {"web.yaml": NEW})
    assert summary() == summary("root.yaml") == summary("root.yaml", "web.yaml") == {"web.yaml": ROLLS}


def test_the_source_of_a_generated_template_is_not_examined(repository):
    commit_files(repository, {"web.yaml.j2": f"{{% set size = 2 %}}\n{OLD}", "page.html.j2": "{{ old }}"})
    write_files(repository, {"web.yaml.j2": f"{{% set size = 3 %}}\n{OLD}", "page.html.j2": "{{ new }}"})
    result = cfn_asg("plan", "--against", "HEAD", "--fail-on", "unknown")
    assert (result.code, "web.yaml.j2" in result.out, "page" in result.out) == (2, True, False)
