"""`--fail-on` with the ids of rules, and with what was not examined."""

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
def test_an_id_stops_a_rename_and_lets_a_routine_replacement_through(gate):
    before = fleet(attributes=REPLACING)
    assert fails(before, before.replace("Web:", "Site:"), "--fail-on", *gate)
    assert not fails(before, fleet(attributes=REPLACING, image=NEW_IMAGE), "--fail-on", *gate)


def test_an_ignored_finding_stops_nothing():
    assert not fails(fleet(), fleet().replace("Web:", "Site:"), "--fail-on", "W9591", "-i", "W9591")


@pytest.mark.parametrize("word", ["W9591x", "W95", "E3001"])
def test_a_gate_that_could_never_close_is_refused(word):
    assert printed(fleet(), fleet(), "--fail-on", word).error.startswith(f"--fail-on: {word} is neither")


@pytest.mark.parametrize(("gate", "expected"), [("unknown", True), ("delete", False)])
def test_what_is_not_examined_counts_as_unknown(gate, expected):
    assert fails(NESTING, NESTING.replace("v1", "v2"), "--fail-on", gate) is expected
