"""Tests that a single file given to `--against` is the old version of the named stack, however declared."""

import io
import json
import shutil
from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import write_files
from tests.support.planning import NEW_IMAGE, OLD_IMAGE
from tests.support.projects import WEB, actions, change, only_outcome, planned, reasons

ASSEMBLIES = Path(__file__).parents[1] / "cdk/assemblies"
OLD, NEW = fleet(), fleet(image=NEW_IMAGE)
NESTED = ["Parent/Child/FromParent/ASG", "Parent/Child/Grandchild/Own/ASG"]
SAM = '[default.deploy.parameters]\nstack_name = "site"\ntemplate_file = "web.yaml"\n'


@pytest.fixture(autouse=True)
def _in_project(tmp_path, monkeypatch):
    (tmp_path / "project").mkdir()
    monkeypatch.chdir(tmp_path / "project")


def manifest(*names, **properties):
    artifacts = {
        name: {
            "type": "aws:cloudformation:stack",
            "properties": {"templateFile": f"{name}.template.json", **properties},
        }
        for name in names
    }
    return json.dumps({"version": "48.0.0", "artifacts": artifacts})


def downloaded(body):
    return json.dumps({"TemplateBody": body, "StagesAvailable": ["Original", "Processed"]})


def saved(place, text, monkeypatch):
    if place == "-":
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
    else:
        write_files(Path.cwd(), {place: text})
    return place


PROJECT = {
    "cdk.out/manifest.json": manifest("site"),
    "cdk.out/site.template.json": NEW,
    "cdk.out/Stale.template.json": OLD,
    "sam/samconfig.toml": SAM,
    "sam/web.yaml": NEW,
    "own/cfn-asg.toml": '[[stack]]\nname = "site"\ntemplate = "web.yaml"\n',
    "own/web.yaml": NEW,
}


@pytest.mark.parametrize(
    ("place", "text"), [("old.yaml", OLD), ("../deployed.json", downloaded(OLD)), ("-", downloaded(OLD))]
)
@pytest.mark.parametrize(
    "named", [name for name in PROJECT if "Stale" not in name] + ["cdk.out", "sam", "own"]
)
def test_the_file_is_the_old_version_of_the_only_stack(named, place, text, monkeypatch):
    write_files(Path.cwd(), PROJECT)
    assert actions(planned(named, against=saved(place, text, monkeypatch))) == {"site": ["rolling-update"]}


def test_the_old_file_is_not_a_second_stack_of_the_folder():
    write_files(Path.cwd(), {"web.yaml": NEW, "old.yaml": OLD})
    assert actions(planned(".", against="old.yaml")) == {"web.yaml": ["rolling-update"]}


@pytest.mark.parametrize("named", ["cdk.out", "cdk.out/manifest.json"])
def test_among_several_stacks_the_user_has_to_choose(named):
    templates = {f"cdk.out/{name}.template.json": NEW for name in ("Dev", "Prod")}
    write_files(Path.cwd(), {"cdk.out/manifest.json": manifest("Dev", "Prod"), **templates, "old.yaml": OLD})
    result = cfn_asg("plan", named, "--against=old.yaml")
    assert (result.code, result.out, "name exactly one TEMPLATE" in result.error) == (1, "", True)
    assert all(name in result.error for name in templates)


@pytest.mark.parametrize("text", ['{"Stacks": []}', downloaded(OLD)[:-9], manifest("site")])
@pytest.mark.parametrize("named", ["cdk.out/manifest.json", "sam/samconfig.toml", "yaml/samconfig.yaml"])
def test_an_old_file_that_holds_no_template_is_rejected(named, text):
    sam = "default: {deploy: {parameters: {stack_name: site, template_file: web.yaml}}}"
    write_files(Path.cwd(), {**PROJECT, "yaml/samconfig.yaml": sam, "yaml/web.yaml": NEW, "old.json": text})
    result = cfn_asg("plan", named, "--against=old.json")
    assert (result.code, result.out, result.error.startswith("old.json: is not")) == (1, "", True)


def test_another_stack_of_an_assembly_serves_as_the_old_version():
    files = {"manifest.json": manifest("Dev", "Prod"), "Dev.template.json": NEW, "Prod.template.json": OLD}
    write_files(Path.cwd(), files)
    assert actions(planned("Dev.template.json", against="Prod.template.json")) == {"Dev": ["rolling-update"]}


def test_an_old_manifest_selects_its_only_stack():
    write_files(
        Path.cwd(), {"base/manifest.json": manifest("A"), "base/A.template.json": OLD, "web.yaml": NEW}
    )
    assert actions(planned("web.yaml", against="base/manifest.json")) == {"web.yaml": ["rolling-update"]}


def test_only_the_stack_of_a_named_git_sync_file_is_planned():
    stack = f"template-file-path: web.yaml\nparameters: {{Image: {OLD_IMAGE}}}"
    files = {"dev.yaml": stack, "prod.yaml": stack, "web.yaml": WEB, "old.yaml": WEB.replace("m6i", "m5")}
    write_files(Path.cwd(), files)
    assert actions(planned("prod.yaml", against="old.yaml")) == {"prod.yaml": ["rolling-update"]}


def test_a_copy_of_a_samconfig_is_read_under_any_name():
    old, new = (f'{SAM}parameter_overrides = "Image={image}"' for image in (OLD_IMAGE, NEW_IMAGE))
    write_files(Path.cwd(), {"samconfig.toml": new, "before.toml": old, "web.yaml": WEB})
    assert actions(planned("samconfig.toml", against="before.toml")) == {"site": ["rolling-update"]}


@pytest.mark.parametrize("place", ["deployed.json", "../deployed.json", "-"])
@pytest.mark.parametrize(("assembly", "action"), [("base", "unchanged"), ("image", "unknown")])
def test_a_nested_stack_of_the_cdk_is_known_only_while_its_hash_is_the_same(
    assembly, action, place, monkeypatch
):
    shutil.copytree(ASSEMBLIES / assembly, "cdk.out")
    old = downloaded(json.loads((ASSEMBLIES / "base/Parent.template.json").read_text()))
    document = planned("cdk.out/Parent.template.json", against=saved(place, old, monkeypatch))
    assert (actions(document), reasons(document)) == ({group: [action] for group in NESTED}, "")


def test_old_templates_without_a_manifest_are_those_of_the_stacks():
    write_files(Path.cwd(), {**PROJECT, "deployed/site.template.json": downloaded(OLD)})
    assert actions(planned("cdk.out", against="deployed")) == {"site": ["rolling-update"]}


def test_a_declared_stack_whose_old_template_was_not_kept_is_not_new():
    old, new = (f'{SAM}parameter_overrides = "Image={image}"' for image in (OLD_IMAGE, NEW_IMAGE))
    change({".gitignore": "web.yaml", "samconfig.toml": old, "web.yaml": WEB}, {"samconfig.toml": new})
    assert only_outcome(planned())["action"] == "unknown"


def test_a_deployed_stack_is_not_new_because_its_template_rejects_the_new_values():
    old, new = (
        fleet(f"Parameters: {{Env: {{Type: String, AllowedValues: [{values}]}}}}") for values in ("a", "a, b")
    )
    rule = "Rules: {Only: {Assertions: [{Assert: !Equals [!Ref Env, a]}]}}\n"
    write_files(
        Path.cwd(), {"web.yaml": new, "deployed.json": downloaded(rule + old.replace("[a]", "[a, b]"))}
    )
    assert (
        only_outcome(planned("web.yaml", "--parameters=Env=b", against="deployed.json"))["action"]
        == "unknown"
    )
