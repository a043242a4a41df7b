"""Annotations about the change come first, because GitHub shows only the first ten of each level."""

import re

import pytest

from tests.action.constants import RENAMED, WEB
from tests.support.checking import CLEAN, CROSSED
from tests.support.fleet import fleet
from tests.support.git import write_files

OLD_ERRORS = {f"a/{number}.yaml": CROSSED for number in range(11)}


def first_ten(log, level):
    """Return the file of each annotation that GitHub would show, or its title if it has no file."""
    return re.findall(rf"^::{level} (?:file|title)=([^,:]+)", log, re.MULTILINE)[:10]


@pytest.mark.parametrize("inputs", [{}, {"paths": "a\nb\nc\nd"}, {"against": "../base", "paths": "."}])
def test_plan_findings_come_before_changed_lines_and_changed_files(action, checkout, set_base, inputs):
    before = {**OLD_ERRORS, "b/file.yaml": CROSSED, "c/line.yaml": CROSSED, "d/plan.yaml": CLEAN}
    set_base(before)
    write_files(checkout.parent / "base", {**before, WEB: fleet()})
    edits = {
        "b/file.yaml": f"# The finding only moves.\n{CROSSED}",
        "c/line.yaml": re.sub("(M..Size.*)", r"\1  # edited", CROSSED),
        "d/plan.yaml": CROSSED,
    }
    errors = first_ten(action(edits, **inputs).log, "error")
    assert errors[:5] == ["d/plan.yaml", "c/line.yaml", "b/file.yaml", "cfn-asg", "a/0.yaml"]


def test_a_broken_file_comes_before_unedited_lines_of_a_renamed_file(action, checkout, set_base):
    set_base({**OLD_ERRORS, "b/old.yaml": f"# Its own text\n{CROSSED}"})
    (checkout / "b/old.yaml").unlink()
    edits = {"b/renamed.yaml": f"# Its own text\n{CROSSED}# More\n", "z.yaml": CLEAN + "  Broken: ["}
    errors = first_ten(action(edits).log, "error")
    assert errors[:3] == ["z.yaml", "b/renamed.yaml", "cfn-asg"]


def test_plan_warnings_and_a_failed_comment_come_before_old_warnings(action, set_base, github):
    warned = fleet(attributes="UpdatePolicy: {AutoScalingRollingUpdate: {MinInstancesInService: 0}}")
    set_base(dict.fromkeys(OLD_ERRORS, warned))
    github.error_statuses = {"GET": 502}
    assert first_ten(action(RENAMED).log, "warning")[:4] == [WEB, WEB, "cfn-asg", "a/0.yaml"]
