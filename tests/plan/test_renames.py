"""Tests how similar two groups, or two files, must be to count as a rename."""

from pathlib import Path

import pytest

from tests.support.git import commit_all, git
from tests.support.planning import plan, plan_groups


def group(name, values, padding=()):
    settings = "".join(f"      Setting{number}: {value}\n" for number, value in enumerate(values))
    comments = "".join(f"# {line}\n" for line in padding)
    return f"Resources:\n  {name}:\n    Type: AWS::AutoScaling::AutoScalingGroup\n    Properties:\n{settings}{comments}"


def sized_group(name, padding):
    return group(name, "12", padding).replace("Setting0", "MinSize").replace("Setting1", "MaxSize")


def actions(groups):
    return sorted(group["outcomes"][0]["action"] for group in groups)


@pytest.mark.parametrize(("shared", "expected"), [(10, ["replace-group"]), (9, ["create", "delete"])])
def test_groups_are_one_if_half_of_their_settings_agree(shared, expected):
    assert actions(plan(group("Old", "a" * 20), group("New", "a" * shared + "b" * (20 - shared)))) == expected


def test_the_most_similar_group_is_taken_as_the_renamed_group():
    new = group("First", "aabb") + group("Second", "aaab").partition("\n")[2]
    assert [one["former_logical_id"] for one in plan(group("Old", "aaaa"), new)] == [None, "Old"]


@pytest.mark.parametrize(
    ("name", "is_tracked", "lines_alike", "expected"),
    [
        ("Web", True, 50, ["unchanged"]),
        ("Web", True, 49, ["create", "delete"]),
        ("Web", False, 90, ["unchanged"]),
        ("Web", False, 89, ["create", "delete"]),
        ("Api", True, 90, ["replace-group"]),
        ("Api", True, 89, ["create", "delete"]),
        ("Api", False, 99, ["create", "delete"]),
    ],
)
def test_a_file_counts_as_renamed_if_enough_of_its_lines_are_equal(
    tmp_path, monkeypatch, name, is_tracked, lines_alike, expected
):
    monkeypatch.chdir(tmp_path)
    Path("old.yaml").write_text(sized_group("Web", range(94)))
    commit_all(tmp_path)
    Path("old.yaml").unlink()
    changed = 100 - lines_alike - (name != "Web")
    Path("new.yaml").write_text(sized_group(name, range(changed, changed + 94)))
    if is_tracked:
        git(tmp_path, "add", "--all")
    assert actions(plan_groups("--against", "HEAD")) == expected
