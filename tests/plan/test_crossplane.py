"""Tests the plan of Crossplane manifests."""

import pytest

from cfnlint_asg import api
from tests.support.edited_files import digest, file_digest, plan_in_git, plan_next_image, plan_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")


def manifest(name="web", settings="maxSize: 4", kind="AutoscalingGroup", service="autoscaling"):
    start = f"---\napiVersion: {service}.aws.upbound.io/v1beta1\nkind: {kind}\nmetadata: {{name: {name}}}\n"
    return f"{start}spec: {{forProvider: {{{settings}}}}}\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (manifest(), "unchanged"),
        (manifest(settings="maxSize: <<4|5>>"), "unknown MANIFEST"),
        (manifest(settings="instanceRefresh: [{strategy: <<a|b>>}]"), "in-place"),
        (manifest("<<web|api>>"), "delete; create"),
        (manifest() + manifest("api", kind="Policy") + manifest("jobs", service="other"), "unchanged"),
    ],
)
def test_the_action_of_a_manifest(text, expected):
    assert digest(plan_template(text)) == expected


def test_the_next_image_is_unknown():
    result = plan_next_image(manifest() + manifest("api").partition("spec")[0])
    assert digest(result) == "unknown MANIFEST; unknown MANIFEST"
    assert [group.line for group in result.groups] == [5, 7]


@pytest.mark.parametrize(
    ("text", "expected", "files"),
    [
        (f"<<|{manifest()}>>", "create", "+web.yaml"),
        (f"<<{manifest()}|>>", "delete", "+web.yaml"),
        (manifest() + "<<a: [|>>", "unknown OLD_VERSION_UNREADABLE", "+web.yaml"),
        (f"<<{manifest()}a: [|>>", "", "?web.yaml"),
    ],
)
def test_a_file_of_manifests_in_git(text, expected, files):
    result = plan_in_git({"web.yaml": text})
    assert (digest(result), file_digest(result)) == (expected, files)


def test_an_unreadable_old_file_that_the_user_named_is_bad_input():
    with pytest.raises(api.InputError, match=r"old\.yaml"):
        plan_template(manifest() + "<<a: [|>>")
