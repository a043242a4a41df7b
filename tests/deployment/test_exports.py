"""Tests groups that read from other root stacks with `Fn::ImportValue` and `Fn::GetStackOutput`."""

import pytest

from tests.support.planning import NEW_IMAGE
from tests.support.projects import (
    BORROWER,
    actions,
    change,
    images,
    nested,
    only_outcome,
    parent,
    planned,
    reasons,
)

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def reader(form, head=""):
    body = BORROWER.partition("\n")[2]
    return f"{head}\n" + body.replace("!Ref Id", form.replace("@", "Id")).replace(
        "!Ref Version", form.replace("@", "Version")
    )


def stacks(*tables):
    return "".join(
        f'[[stack]]\nname = "{name}"\ntemplate = "{file}"\n{rest}\n' for name, file, rest in tables
    )


IMPORTER = reader("!ImportValue lt-@")
BY_NAME = {
    "images.yaml": images(exports="!Sub '${AWS::StackName}-@'"),
    "web.yaml": reader(
        "{Fn::ImportValue: !Sub '${From}-@'}", "Parameters: {From: {Type: String, Default: images}}"
    ),
}


def ids(outcome):
    return [found["id"] for found in outcome["findings"]]


@pytest.mark.parametrize("named", [[], ["images.yaml"], ["web.yaml"]])
def test_an_export_in_use_cannot_change(named):
    change(
        {"images.yaml": images(exports="lt-@"), "web.yaml": IMPORTER},
        {"images.yaml": images(NEW_IMAGE, exports="lt-@")},
    )
    outcome = only_outcome(planned(*named))
    assert (outcome["action"], ids(outcome), outcome["findings"][0]["file"]) == (
        "unknown",
        ["E9584"],
        "images.yaml",
    )


@pytest.mark.parametrize("edited", [None, images(), images(exports="launch-@")])
def test_an_export_in_use_cannot_be_removed(edited):
    change({"images.yaml": images(exports="lt-@"), "web.yaml": IMPORTER}, {"images.yaml": edited})
    assert set(ids(only_outcome(planned()))) == {"E9584"}


@pytest.mark.parametrize(
    "edits",
    [
        {"images.yaml": None, "launch/images.yaml": images(exports="lt-@")},
        {"images.yaml": images(exports="lt-@") + "  More: {Value: a}\n"},
    ],
)
def test_an_edit_that_keeps_the_exports_reports_nothing(edits):
    change({"images.yaml": images(exports="lt-@"), "web.yaml": IMPORTER}, edits)
    assert (planned()["groups"], reasons(planned())) == ([], "")


def test_an_exporter_that_joins_the_project_changes_nothing():
    change({"web.yaml": IMPORTER}, {"images.yaml": images(exports="lt-@")})
    assert actions(planned("web.yaml")) == {"web.yaml": ["unchanged"]}


def test_an_exporter_that_cannot_be_read_is_not_treated_as_deleted():
    change(
        {"images.yaml": images(exports="lt-@"), "web.yaml": IMPORTER},
        {"images.yaml": images(exports="lt-@") + "["},
    )
    document = planned()
    assert (actions(document), reasons(document).startswith("images.yaml: has changed")) == ({}, True)


def test_an_import_that_a_parent_passes_on_counts():
    root = parent(nested("Web", "web.yaml", "Id: !ImportValue lt-Id, Version: !ImportValue lt-Version"))
    change(
        {"images.yaml": images(exports="lt-@"), "root.yaml": root, "web.yaml": BORROWER},
        {"images.yaml": images(NEW_IMAGE, exports="lt-@")},
    )
    assert ids(only_outcome(planned())) == ["E9584"]


def test_an_export_whose_name_is_partly_unknown_is_not_examined():
    change(BY_NAME, {"images.yaml": BY_NAME["images.yaml"].replace("ami-", "ami-f")})
    document = planned()
    assert (actions(document), "its output Version may change" in reasons(document)) == ({}, True)


def test_declared_stack_names_and_values_resolve_export_names():
    config = stacks(
        ("images", "images.yaml", 'region = "eu-west-1"'),
        ("near", "web.yaml", 'region = "eu-west-1"\nparameters = {From = "images"}'),
        ("far", "web.yaml", 'region = "us-east-1"\nparameters = {From = "images"}'),
        ("other", "web.yaml", 'parameters = {From = "elsewhere"}'),
    )
    change(
        BY_NAME | {"cfn-asg.toml": config}, {"images.yaml": BY_NAME["images.yaml"].replace("ami-", "ami-f")}
    )
    document = planned()
    assert (actions(document), reasons(document)) == ({"near": ["unknown"]}, "")


def test_a_get_stack_output_reference_rolls_the_group_at_its_next_update():
    web = reader("{Fn::GetStackOutput: {StackName: images, OutputName: @}}")
    change(
        {"images.yaml": images(), "web.yaml": web, "cfn-asg.toml": stacks(("images", "images.yaml", ""))},
        {"images.yaml": images(NEW_IMAGE)},
    )
    outcome = only_outcome(planned())
    assert (outcome["action"], ids(outcome), "does not update this stack" in outcome["notes"][0]) == (
        "rolling-update",
        [],
        True,
    )


def test_removing_an_import_and_its_export_needs_a_deployment_order():
    change(
        {"images.yaml": images(exports="lt-@"), "web.yaml": IMPORTER},
        {"images.yaml": images(), "web.yaml": reader("'7'")},
    )
    outcome = only_outcome(planned())
    assert (ids(outcome), outcome["notes"][0].startswith("Deploy this stack first")) == ([], True)


def test_an_export_cannot_be_renamed_together_with_its_import():
    renamed = {"images.yaml": images(exports="new-@"), "web.yaml": reader("!ImportValue new-@")}
    change({"images.yaml": images(exports="lt-@"), "web.yaml": IMPORTER}, renamed)
    assert set(ids(only_outcome(planned()))) == {"E9584"}


def test_the_value_of_an_export_is_not_shown():
    old = images(exports="lt-@").replace("!Ref Launch", "hunter2")
    change({"images.yaml": old, "web.yaml": IMPORTER}, {"images.yaml": old.replace("hunter2", "hunter3")})
    outcome = only_outcome(planned())
    assert (ids(outcome), "hunter" in str(outcome)) == (["E9584"], False)


def test_two_files_do_not_show_who_reads_their_exports():
    change({"old.yaml": images(exports="lt-@"), "new.yaml": images(NEW_IMAGE, exports="lt-@")}, {})
    assert "its outputs may change" in reasons(planned("new.yaml", against="old.yaml"))
