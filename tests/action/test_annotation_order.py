"""GitHub keeps only the first ten annotations of each level, so those of the change come first."""

import re

import pytest

from tests.action.runner import RENAMED, WEB
from tests.support.checking import CLEAN, CROSSED
from tests.support.fleet import fleet
from tests.support.git import commit_files, git, write_files

OLD_ERRORS = {f"a/{number}.yaml": CROSSED for number in range(11)}


def first_ten(log, level):
    """The file of each annotation that GitHub keeps, or its title if it has no file."""
    return re.findall(rf"^::{level} (?:file|title)=([^,:]+)", log, re.MULTILINE)[:10]


def start_with(checkout, files):
    git(checkout, "update-ref", "refs/remotes/origin/main", commit_files(checkout, files))


@pytest.mark.parametrize("inputs", [{}, {"paths": "a\nb\nc\nd"}, {"against": "../base", "paths": "."}])
def test_the_plan_comes_first_and_then_changed_lines_and_changed_files(action, checkout, inputs):
    before = {**OLD_ERRORS, "b/file.yaml": CROSSED, "c/line.yaml": CROSSED, "d/plan.yaml": CLEAN}
    start_with(checkout, before)
    write_files(checkout.parent / "base", {**before, WEB: fleet()})
    edits = {
        "b/file.yaml": f"# The finding only moves.\n{CROSSED}",
        "c/line.yaml": re.sub("(M..Size.*)", r"\1  # edited", CROSSED),
        "d/plan.yaml": CROSSED,
    }
    errors = first_ten(action(edits, **inputs).log, "error")
    assert errors[:5] == ["d/plan.yaml", "c/line.yaml", "b/file.yaml", "cfn-asg", "a/0.yaml"]


def test_a_renamed_file_has_only_its_edited_lines_and_a_broken_file_counts(action, checkout):
    start_with(checkout, {**OLD_ERRORS, "b/old.yaml": f"# Its own text\n{CROSSED}"})
    (checkout / "b/old.yaml").unlink()
    edits = {"b/renamed.yaml": f"# Its own text\n{CROSSED}# More\n", "z.yaml": CLEAN + "  Broken: ["}
    errors = first_ten(action(edits).log, "error")
    assert errors[:3] == ["z.yaml", "b/renamed.yaml", "cfn-asg"]


def test_old_warnings_hide_neither_those_of_the_plan_nor_a_missing_comment(action, checkout, github):
    warned = fleet(attributes="UpdatePolicy: {AutoScalingRollingUpdate: {MinInstancesInService: 0}}")
    start_with(checkout, dict.fromkeys(OLD_ERRORS, warned))
    github.refusals = {"GET": 502}
    assert first_ten(action(RENAMED).log, "warning")[:4] == [WEB, WEB, "cfn-asg", "a/0.yaml"]
