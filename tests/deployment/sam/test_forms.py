"""Tests the parameter values and the template that a `samconfig` file gives to its stack."""

import pytest

from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder
from cfnlint_asg.deployment.project.stack_declarations import DeclaredStackConfigs
from tests.support.git import write_files
from tests.support.sam_forms import ACCEPTED, NOT_READ, REJECTED, in_toml, in_yaml, read_values

UNUSABLE = REJECTED | NOT_READ


@pytest.mark.parametrize("form", ACCEPTED.values(), ids=list(ACCEPTED))
def test_the_values_of_each_form(form, tmp_path):
    assert read_values(tmp_path, form.files) == form.expected


@pytest.mark.parametrize("form", UNUSABLE.values(), ids=list(UNUSABLE))
def test_a_form_that_cannot_be_used_has_a_reason_that_quotes_no_value(form, tmp_path):
    reason = read_values(tmp_path, form.files)
    assert isinstance(reason, str)
    assert (form.expected in reason, "hunter2" in reason) == (True, False), reason


def test_a_file_that_is_included_many_times_is_read_once(tmp_path):
    files = {f"{n}.toml": f'"$include" = ["file://{n + 1}.toml", "file://{n + 1}.toml"]' for n in range(40)}
    form = in_toml('"file://0.toml"', {"A": "1"}, files | {"40.toml": "A = 1"})
    assert read_values(tmp_path, form.files) == form.expected


def test_yaml_aliases_have_the_same_limits_as_in_other_files(tmp_path):
    head = "a0: &a0 [A=1]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(40))
    assert "more than the limit" in read_values(tmp_path, in_yaml("*a40", "", head=head).files)


@pytest.mark.parametrize(
    ("sections", "existing", "template"),
    [
        ({}, ["template.json", "template.yml"], "template.yml"),
        ({"prod.deploy": 'template = "a.yaml"'}, ["template.yaml"], "a.yaml"),
        ({"prod.deploy": 'template = "a.yaml"', "prod.global": 'template_file = "b.yaml"'}, [], "b.yaml"),
        ({"prod.deploy": r"template_file = 'infra\a.yaml'"}, [], "infra/a.yaml"),
        ({"prod.build": 'template_file = "a.yaml"'}, ["template.yaml"], "a.yaml"),
        ({"prod.build": 'template = "a.yaml"', "prod.deploy": 'template = "b.yaml"'}, [], "b.yaml"),
        ({"prod.build": 'template = "a.yaml"', "prod.deploy": 'template = "./.aws-sam/build/template.yaml"'}, [], "a.yaml"),
        ({"prod.global": 'template = "a.yaml"', "prod.deploy": 'template = ".aws-sam/build/template.yaml"'}, [], "a.yaml"),
        ({"prod.deploy": 'template = ".aws-sam/build/template.yaml"'}, [".aws-sam/build/template.yaml"], "template.yaml"),
        ({"prod.build": 'template = "a.yaml"\nbuild_dir = "out/"', "prod.deploy": 'template = "out/template.yaml"'}, [], "a.yaml"),
        ({"prod.build": 'template = "a.yaml"\nbuild_dir = "out"'}, ["template.yaml"], "template.yaml"),
        ({"prod.package": 'template = "a.yaml"\noutput_template_file = "p.yaml"', "prod.deploy": 'template = "p.yaml"'}, [], "a.yaml"),
        ({"prod.package": 'output_template_file = "p.yaml"', "prod.deploy": 'template = "p.yaml"'}, ["p.yaml"], "template.yaml"),
        ({"default.build": 'template = "a.yaml"'}, ["a.yaml"], "a.yaml"),
        ({"default.build": 'template = "a.yaml"'}, ["a.yaml", "template.yaml"], "template.yaml"),
    ],
)  # fmt: skip
def test_the_template_is_the_one_that_the_user_edits(sections, existing, template, tmp_path):
    sections = sections | {"prod.deploy": f'stack_name = "web"\n{sections.get("prod.deploy", "")}'}
    config = "".join(f"[{name}.parameters]\n{options}\n" for name, options in sections.items())
    write_files(tmp_path / "app", {"samconfig.toml": config, **dict.fromkeys(existing, "Resources: {}")})
    (stack,) = DeclaredStackConfigs(
        ProjectInFolder(str(tmp_path), str(tmp_path)), ["app/samconfig.toml"]
    ).stacks
    assert stack.template == f"app/{template}"
