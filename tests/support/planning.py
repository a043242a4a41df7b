"""Runs `cfn-asg plan`, and checks every result against the published schema."""

import json
import re
import tempfile
import textwrap
from pathlib import Path

import jsonschema_rs

from cfnlint_asg.schemas import load_schema
from tests.support.cli import cfn_asg
from tests.support.git import write_files

OLD_IMAGE, NEW_IMAGE = "ami-0123456789abcdef0", "ami-0fedcba9876543210"
ROLLING = "UpdatePolicy: {AutoScalingRollingUpdate: {PauseTime: PT5M}}"
REFRESH = "UpdatePolicy: {AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {InstanceWarmup: 60}}}"
LATEST = "{LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}"
_VALIDATOR = jsonschema_rs.Draft202012Validator(load_schema("plan_output"))


def plan_groups(*arguments):
    result = cfn_asg("plan", *arguments, "--format", "json")
    assert result.error == ""
    document = json.loads(result.out)
    _VALIDATOR.validate(document)
    return document["groups"]


def files_in(text):
    """Split a text with headings such as `# web.yaml` into several files."""
    _, *parts = re.split(r"^# (\S+\.yaml)\n", text, flags=re.MULTILINE)
    return dict(zip(parts[::2], parts[1::2], strict=True))


def with_files(before, after, run):
    """Write both versions to a temporary folder, and call `run` with the arguments that compare them."""
    with tempfile.TemporaryDirectory() as folder:
        if files := files_in(before or ""):
            write_files(Path(folder, "old"), files)
            write_files(Path(folder, "new"), files | files_in(after))
            return run(Path(folder, "new"), "--against", Path(folder, "old"))
        old, new = Path(folder, "old.yaml"), Path(folder, "new.yaml")
        new.write_text(textwrap.dedent(after), encoding="utf-8")
        if before is None:
            return run(new)
        old.write_text(textwrap.dedent(before), encoding="utf-8")
        return run(new, "--against", old)


def plan(before, after, *arguments):
    """Return the groups of the plan. If `before` is None, plan the next image."""
    return with_files(before, after, lambda *files: plan_groups(*files, *arguments))


def printed(before, after, *arguments):
    """Run `cfn-asg plan` on two versions, and return the exit code and printed output."""
    return with_files(before, after, lambda *files: cfn_asg("plan", *files, *arguments))


def outcomes(before, after, *arguments):
    (group,) = plan(before, after, *arguments)
    return group["outcomes"]


def outcome(before, after, *arguments):
    (only,) = outcomes(before, after, *arguments)
    return only


def findings_of(groups):
    return [finding for group in groups for found in group["outcomes"] for finding in found["findings"]]
