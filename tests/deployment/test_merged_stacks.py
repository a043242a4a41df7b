"""Tests entries of `cfn-asg.toml` for stacks that another tool's file also declares."""

import json
from pathlib import Path

import pytest

from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole
from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder
from cfnlint_asg.deployment.project.stack_declarations import DeclaredStackConfigs, declared_values, labels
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

pytestmark = pytest.mark.usefixtures("in_empty_folder")

EU, US = "eu-west-1", "us-east-1"


def entry(rest="", name="web", template="template.yaml", region=None):
    place = f'region = "{region}"\n' if region else ""
    return f'[[stack]]\nname = "{name}"\ntemplate = "{template}"\n{place}{rest}\n'


def sam(overrides, environment="default", region=None):
    place = f'region = "{region}"\n' if region else ""
    return (
        f'[{environment}.deploy.parameters]\nstack_name = "web"\n{place}parameter_overrides = "{overrides}"\n'
    )


def assembly(parameters):
    properties = {"templateFile": "template.yaml", "stackName": "web", "parameters": parameters}
    stack = {"type": "aws:cloudformation:stack", "environment": f"aws://1/{EU}", "displayName": "App/Web"}
    return json.dumps({"version": "36.0.0", "artifacts": {"Web": stack | {"properties": properties}}})


def git_sync(parameters):
    return json.dumps({"template-file-path": "template.yaml", "parameters": parameters})


def stacks_of(files):
    """Return the deployed name, the region and the values of each stack, by its label."""
    write_files(Path.cwd(), {"template.yaml": WEB} | files)
    project = ProjectInFolder(".")
    stacks = DeclaredStackConfigs(project, project.having(DeploymentFileRole.DECLARES)).stacks
    return {
        label: (one.is_deployed_name and one.name, one.region, declared_values(project, one).values)
        for label, one in zip(labels(stacks), stacks, strict=True)
    }


B, C = "parameters = {B = 2}", "parameters = {C = 3}"
A, AB = {"A": "1"}, {"A": "1", "B": "2"}


@pytest.mark.parametrize(
    ("config", "others", "expected"),
    [
        (entry(B), {"samconfig.toml": sam("A=1 B=9", region=EU)}, {"web": ("web", EU, AB)}),
        (entry(f'{C}\nparameter-file = "p.json"'), {"samconfig.toml": sam("A=1 B=9 C=9"), "p.json": values(B="2", C="8")}, {"web": ("web", None, AB | {"C": "3"})}),
        (entry(region=EU) + entry(B, region=US), {"samconfig.toml": sam("A=1")}, {f"web ({EU})": ("web", EU, A), f"web ({US})": ("web", US, AB)}),
        (entry(B), {"samconfig.toml": sam("A=1", "dev") + sam("A=2", "prod")}, {"web (dev)": ("web", None, AB), "web (prod)": ("web", None, AB | {"A": "2"})}),
        (entry() + entry(B, region=US), {"samconfig.toml": sam("A=1", "eu", EU) + sam("A=1", "us", US)}, {f"web ({EU})": ("web", EU, A), f"web ({US})": ("web", US, AB)}),
        (entry(region=US), {"samconfig.toml": sam("A=1", region=EU)}, {f"web ({US})": ("web", US, {}), f"web ({EU})": ("web", EU, A)}),
        (entry(name="other"), {"samconfig.toml": sam("A=1")}, {"other": ("other", None, {}), "web": ("web", None, A)}),
        (entry(template="b.yaml"), {"samconfig.toml": sam("A=1"), "b.yaml": WEB}, {"web": ("web", None, {}), "web (default)": ("web", None, A)}),
        (entry(B), {"config/samconfig-prod.toml": sam("A=1")}, {"web": ("web", None, AB)}),
        (entry(B, "samconfig.toml:prod"), {"samconfig.toml": sam("A=1", "prod").replace("stack_name", "s3_prefix")}, {"samconfig.toml:prod": (False, None, AB)}),
        (entry(f'{B}\nparameter-file = "prod.json"'), {"prod.json": git_sync(A)}, {"web": ("web", None, AB)}),
        (entry(B, "prod.json"), {"prod.json": git_sync(A)}, {"prod.json": (False, None, AB)}),
        (entry(B), {"manifest.json": assembly(A)}, {"App/Web": ("web", EU, AB)}),
        (entry(B, "App/Web"), {"manifest.json": assembly(A)}, {"App/Web": ("web", EU, AB)}),
    ],
)  # fmt: skip
def test_which_stacks_an_entry_adds_to(config, others, expected):
    assert stacks_of({"cfn-asg.toml": config} | others) == expected


CAPACITY = {"cfn-asg.toml": entry("capacity = {Web = 3}")}
BEFORE, AFTER = ({"samconfig.toml": sam(f"Image={image} Unused=1")} for image in (OLD_IMAGE, NEW_IMAGE))


@pytest.mark.parametrize(("before", "edits"), [(BEFORE | CAPACITY, AFTER), (BEFORE, AFTER | CAPACITY)])
def test_a_change_of_sams_values_is_planned_with_the_entrys_capacity(before, edits):
    change({"template.yaml": WEB} | before, edits)
    document = planned()
    assert (actions(document), reasons(document)) == ({"web": ["rolling-update"]}, "")
    assert "of 3 (live)" in only_outcome(document)["details"]["capacity"]


def test_a_samconfig_that_breaks_neither_creates_nor_deletes_its_stack():
    config = entry() + entry(name="other")
    change({"template.yaml": WEB, "cfn-asg.toml": config} | BEFORE, {"samconfig.toml": "["})
    document = planned()
    assert (actions(document), "is not valid TOML" in reasons(document)) == ({}, True)


@pytest.mark.parametrize("named", ["cfn-asg.toml", "max.json", "app/samconfig.toml", "app/template.yaml"])
def test_check_merges_whichever_file_is_named(named):
    files = {
        "cfn-asg.toml": entry('parameter-file = "max.json"', template="app/template.yaml"),
        "max.json": values(Max="5"),
        "app/samconfig.toml": sam("Min=6 Max=9"),
        "app/template.yaml": SIZED,
    }
    assert [(found["id"], found["stack"]) for found in checked(files, named)["findings"]] == [
        ("E9551", "web")
    ]
