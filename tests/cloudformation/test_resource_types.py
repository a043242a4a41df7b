"""Checks that the stored summary of the provider schemas matches the schemas in the installed cfn-lint."""

import json
from pathlib import Path

import pytest

from cfnlint_asg.cloudformation.diff.resource_update_behavior import SCHEMA_SUMMARY_PATH
from scripts.generate_resource_types import digest_of
from tests.support.linting import CFN_LINT_RELEASE


def test_the_schema_summary_matches_the_cfn_lint_release_that_it_names():
    digest = json.loads(Path(SCHEMA_SUMMARY_PATH).read_text(encoding="utf-8"))
    if digest["cfn-lint"] != ".".join(map(str, CFN_LINT_RELEASE)):
        pytest.skip("the schemas differ by release")
    names = [name for name in digest if name.startswith(("AWS::AutoScaling::", "AWS::EC2::", "AWS::IAM::"))]
    assert len(names) > 100
    assert {name: digest[name] for name in names} == {name: digest_of(name) for name in names}
