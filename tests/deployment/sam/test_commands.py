"""Tests `check` and `plan` on projects that the SAM CLI deploys."""

from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.git import write_files
from tests.support.planning import NEW_IMAGE, OLD_IMAGE
from tests.support.projects import (
    SIZED,
    WEB,
    actions,
    change,
    checked,
    only_outcome,
    planned,
    reasons,
    values,
)
from tests.support.sam_forms import toml_config

pytestmark = pytest.mark.usefixtures("in_empty_folder")

ROLLS = {"web": ["rolling-update"]}
OLD, NEW = (f'Image = "{image}"' for image in (OLD_IMAGE, NEW_IMAGE))
INCLUDING = {
    "app/template.yaml": WEB,
    "app/samconfig.toml": toml_config('"file://values.yaml"'),
    "app/values.yaml": "$include: file://../shared/image.toml",
    "shared/image.toml": OLD,
}


@pytest.mark.parametrize("named", [[], ["app"], ["app/template.yaml"], ["shared/image.toml"]])
def test_a_change_to_only_an_included_file_is_planned(named):
    change(INCLUDING, {"shared/image.toml": NEW})
    document = planned(*named)
    assert (actions(document), reasons(document)) == (ROLLS, "")
    assert only_outcome(document)["because"][0].startswith("Image in shared/image.toml → ")


def test_an_included_file_that_git_ignores_is_used_for_both_versions():
    files = {"template.yaml": WEB, ".gitignore": "local.yaml", "local.yaml": "Key: a", "image.toml": OLD}
    change(
        files | {"samconfig.toml": toml_config('["file://local.yaml", "file://image.toml"]')},
        {"image.toml": NEW},
    )
    document = planned()
    assert (actions(document), reasons(document)) == (ROLLS, "")


@pytest.mark.parametrize(
    "edit",
    [
        {"prod.json": values(Image=NEW_IMAGE)},
        {"image.toml": NEW},
        {"template.yaml": WEB + "# edited"},
        {"samconfig.toml": toml_config('["file://prod.json", "file://image.toml", "Image=b"]')},
    ],
)
def test_a_change_to_a_stack_with_unread_values_is_not_examined(edit):
    files = {"template.yaml": WEB, "prod.json": values(Image=OLD_IMAGE), "image.toml": OLD}
    change(files | {"samconfig.toml": toml_config('["file://prod.json", "file://image.toml"]')}, edit)
    assert reasons(planned()) == (
        "samconfig.toml: the parameter_overrides of default are not understood: "
        "prod.json is not a .toml, .yaml or .yml file, so the SAM CLI rejects it"
    )


@pytest.mark.parametrize(("before", "after"), [('"Image=a"', '"Image"'), ('"Image"', '"Image=a"')])
def test_values_that_are_unreadable_in_one_version_do_not_count_as_changed(before, after):
    change(
        {"template.yaml": WEB, "samconfig.toml": toml_config(before)}, {"samconfig.toml": toml_config(after)}
    )
    document = planned()
    assert (actions(document), "without any KEY=VALUE pair" in reasons(document)) == ({}, True)


def test_a_broken_environment_does_not_hide_another():
    config = toml_config('"file://image.toml"', '[dev.deploy.parameters]\nparameter_overrides = "Image"')
    change({"template.yaml": WEB, "samconfig.toml": config, "image.toml": OLD}, {"image.toml": NEW})
    document = planned()
    assert (actions(document), reasons(document)) == (ROLLS, "")


@pytest.mark.parametrize(
    ("config", "reason"), [("[", "is not valid TOML"), (toml_config('"Min"'), "not understood")]
)
def test_an_unusable_samconfig_is_listed_beside_its_template(config, reason):
    change({"template.yaml": SIZED, "samconfig.toml": config}, {"template.yaml": SIZED + "# edited"})
    assert reason in reasons(planned())
    assert reason in reasons(checked({}, "template.yaml"))
    assert [cfn_asg("check", name).code for name in ("template.yaml", "samconfig.toml")] == [0, 1]


@pytest.mark.parametrize("named", [["template.yaml"], ["sizes.yaml"], ["--only-templates", "sizes.yaml"]])
def test_check_uses_the_included_values_of_a_large_samconfig(named):
    config = toml_config('"file://sizes.yaml"', "# a comment\n" * 3000)
    document = checked(
        {"template.yaml": SIZED, "samconfig.toml": config, "sizes.yaml": "{Min: 010, Max: 9}"}, *named
    )
    ((found,), rest) = document["findings"], reasons(document)
    assert (found["id"], found["stack"], "10" in found["message"], rest) == ("E9551", "web", True, "")


def test_two_folders_are_compared_with_their_own_included_files():
    write_files(Path("old"), INCLUDING)
    write_files(Path("new"), INCLUDING | {"shared/image.toml": NEW})
    assert actions(planned("new", against="old")) == ROLLS


def test_a_change_to_a_file_that_an_unreadable_samconfig_names_is_not_examined():
    config = toml_config('"file://image.toml"', "[")
    change({"template.yaml": WEB, "samconfig.toml": config, "image.toml": OLD}, {"image.toml": NEW})
    assert reasons(planned()).startswith("samconfig.toml: is not valid TOML")


def test_an_included_file_can_have_the_name_of_a_samconfig_file():
    files = {
        "samconfig.toml": toml_config('"file://samconfig-sizes.yaml"'),
        "samconfig-sizes.yaml": "[Min=1]",
    }
    assert reasons(checked({"template.yaml": SIZED} | files)) == ""
