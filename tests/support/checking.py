"""Runs `cfn-asg check`, and checks every result against the published schema."""

import json
import tempfile
import textwrap
from pathlib import Path

import jsonschema_rs

from cfnlint_asg import api
from cfnlint_asg.schemas import load_schema
from tests.support.cli import cfn_asg
from tests.support.templates import group_template

_VALIDATOR = jsonschema_rs.Draft202012Validator(load_schema("check_output"))
CLEAN = group_template()
CROSSED = group_template(MinSize="'5'")


def check_files(*arguments):
    """Run `cfn-asg check` with these arguments, and return its validated JSON output."""
    result = cfn_asg("check", "--format=json", *arguments)
    assert result.error == ""
    document = json.loads(result.out)
    _VALIDATOR.validate(document)
    return document


def diagnostics_in(path):
    """Return every finding that the API reports for a path, including suggestions."""
    result = api.check(path, include_checks="I")
    assert result.failures == ()
    return result.findings


def with_file(text, work):
    """Write the text to a temporary template file, and return the result of `work` on its path."""
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "template.yaml")
        path.write_text(textwrap.dedent(text), encoding="utf-8")
        return work(path)


def check(text, *arguments):
    return with_file(text, lambda path: check_files(path, *arguments))


def found_ids(text, *arguments):
    return [finding["id"] for finding in check(text, *arguments)["findings"]]


def shown(text, *arguments):
    """Run `cfn-asg check` on the text of a template, and return the exit code and printed output."""
    return with_file(text, lambda path: cfn_asg("check", path, *arguments))
