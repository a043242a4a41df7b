"""When and how `check` lists a nested stack that it cannot follow."""

from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.baselines import FILE, record, run
from tests.support.cli import cfn_asg
from tests.support.git import write_files
from tests.support.projects import SIZED, checked, nested, parent

REMOTE = "https://bucket.s3.amazonaws.com/remote.yaml"
ROOT = {"root.yaml": parent(nested("Far", REMOTE))}
NO_MATCH = "no file of the project matches its address"
QUEUE = "Description: No AWS::AutoScaling::AutoScalingGroup\nResources: {Queue: {Type: AWS::SQS::Queue}}\n"


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("path", [".", "root.yaml"])
@pytest.mark.parametrize(
    ("others", "is_listed"),
    [
        ({}, False),
        ({"queue.yaml": QUEUE, "README.md": SIZED}, False),
        ({"samples/web.yaml": SIZED, "cfn-asg.toml": 'exclude = ["samples"]'}, False),
        ({"far/away/web.yaml": SIZED}, True),
        ({"web.yaml": SIZED + "\n]"}, True),
    ],
)
def test_an_unfollowed_stack_is_listed_only_in_a_project_with_auto_scaling(others, is_listed, path):
    entry = {"file": "root.yaml", "reason": f"the nested stack Far is not followed: {NO_MATCH}"}
    write_files(Path.cwd(), ROOT | others)
    listed = [{"file": one.file, "reason": one.reason} for one in api.check(path).not_examined]
    assert (entry in listed) is is_listed


def test_a_group_counts_in_any_file_that_is_checked():
    assert len(run(ROOT | {"web.cfn": SIZED}, paths=["root.yaml", "web.cfn"]).not_examined) == 1


def test_a_group_of_another_project_does_not_count():
    assert (
        run({"web.yaml": SIZED, "data/cfn-asg.toml": "", "data/root.yaml": ROOT["root.yaml"]}).not_examined
        == ()
    )


def test_json_has_an_entry_for_each_parent_and_cause_and_text_a_line_for_each_cause():
    files = {
        "web.yaml": SIZED,
        "a.yaml": parent(*(nested(name, REMOTE) for name in "ABCDE"), nested("Out", "../out.yaml")),
        "b.yaml": parent(nested("A", REMOTE)),
        "cfn-asg.toml": "".join(f'[[stack]]\nname = "{name}"\ntemplate = "b.yaml"\n' for name in ("x", "y")),
    }
    outside = "the nested stack Out is not followed: its template is outside the project"
    assert [tuple(entry.values()) for entry in checked(files)["not_examined"]] == [
        ("a.yaml", f"the nested stacks A, B, C and 2 more are not followed; for each, {NO_MATCH}"),
        ("a.yaml", outside),
        ("b.yaml", f"the nested stack A is not followed: {NO_MATCH}"),
    ]
    assert cfn_asg("check").out.splitlines()[:4] == [
        "Not examined",
        f"  a.yaml, b.yaml: 6 nested stacks are not followed; for each, {NO_MATCH}",
        f"  a.yaml: {outside}",
        "",
    ]


def test_a_finding_of_a_stack_that_is_no_longer_followed_is_not_fixed():
    record({"root.yaml": parent(nested("Web", "web.yaml", "Min: 9")), "web.yaml": SIZED})
    Path("web.yaml").unlink()
    result = run({"root.yaml": parent(nested("Web", REMOTE, "Min: 9"))}, baseline=FILE)
    assert (result.not_examined, result.fixed) == ((), ())
