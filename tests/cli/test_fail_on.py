"""`--fail-on` with rules, and with changes that were not examined."""

import pytest

from tests.support.fleet import fleet
from tests.support.planning import NEW_IMAGE, printed

REPLACING = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
NESTING = "Resources: {Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: v1.yaml}}}"


def fails(before, after, *arguments):
    result = printed(before, after, *arguments)
    assert result.error == ""
    return bool(result.code & 2)


@pytest.mark.parametrize("gate", [["W9591"], ["w9591"], ["delete, W9591"], ["W9591", "--fail-on", "delete"]])
def test_a_rule_fails_a_rename_but_not_a_routine_replacement(gate):
    before = fleet(attributes=REPLACING)
    assert fails(before, before.replace("Web:", "Site:"), "--fail-on", *gate)
    assert not fails(before, fleet(attributes=REPLACING, image=NEW_IMAGE), "--fail-on", *gate)


def test_an_ignored_finding_does_not_fail_the_run():
    assert not fails(fleet(), fleet().replace("Web:", "Site:"), "--fail-on", "W9591", "-i", "W9591")


@pytest.mark.parametrize("word", ["W9591x", "W95", "E3001"])
def test_a_value_that_can_never_match_is_rejected(word):
    assert printed(fleet(), fleet(), "--fail-on", word).error.startswith(f"--fail-on: {word} is neither")


@pytest.mark.parametrize(("gate", "expected"), [("unknown", True), ("delete", False)])
def test_a_change_that_is_not_examined_counts_as_unknown(gate, expected):
    assert fails(NESTING, NESTING.replace("v1", "v2"), "--fail-on", gate) is expected
