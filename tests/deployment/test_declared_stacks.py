"""Tests stacks and values from parameter files, `cfn-asg.toml`, Git sync, SAM and the AWS CLI."""

import json
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.cli import cfn_asg
from tests.support.fleet import fleet
from tests.support.git import git, write_files
from tests.support.planning import NEW_IMAGE, OLD_IMAGE
from tests.support.projects import (
    SIZED,
    WEB,
    actions,
    change,
    checked,
    only_outcome,
    places,
    planned,
    reasons,
    values,
)
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

OLD, NEW = values(Image=OLD_IMAGE), values(Image=NEW_IMAGE)
ROLLS = ["rolling-update"]


def table(name, rest="", template="web.yaml"):
    return f'[[stack]]\nname = "{name}"\ntemplate = "{template}"\n{rest}\n'


CONFIG = table("staging", 'parameter-file = "staging.json"') + table("prod", 'parameter-file = "prod.json"')
PROJECT = {"cfn-asg.toml": CONFIG, "web.yaml": WEB, "staging.json": OLD, "prod.json": OLD}


@pytest.mark.parametrize("named", [["web.yaml"], []])
def test_a_tracked_parameter_file_is_read_at_both_revisions(named):
    change({"web.yaml": WEB, "prod.json": OLD}, {"prod.json": NEW})
    document = planned(*named, "--parameter-file=prod.json")
    assert (only_outcome(document)["because"][0].startswith("Image in prod.json → "), reasons(document)) == (
        True,
        "",
    )


def test_a_parameter_file_that_git_ignores_is_used_for_both_versions():
    change({"web.yaml": WEB, ".gitignore": "prod.json"}, {"prod.json": NEW})
    assert actions(planned("web.yaml", "--parameter-file=prod.json")) == {"web.yaml": ["unchanged"]}


@pytest.mark.parametrize(
    ("default", "before", "after", "action"),
    [
        (OLD_IMAGE, "[]", OLD, "unchanged"),
        (OLD_IMAGE, "[]", NEW, "rolling-update"),
        (OLD_IMAGE, OLD, "[]", "unchanged"),
        (OLD_IMAGE, NEW, "[]", "rolling-update"),
        (None, NEW, "[]", "unchanged"),
        (None, "[]", NEW, "rolling-update"),
        (OLD_IMAGE, NEW, '[{"ParameterKey": "Image", "UsePreviousValue": true}]', "unchanged"),
    ],
)
def test_a_value_that_one_version_leaves_out(default, before, after, action):
    change(
        {
            "web.yaml": WEB.replace("String", f"String, Default: {default}") if default else WEB,
            "prod.json": before,
        },
        {"prod.json": after},
    )
    outcome = only_outcome(planned("web.yaml", "--parameter-file=prod.json"))
    assert outcome["action"] == action
    assert ("deploy keeps the previous value" in str(outcome["notes"])) is (
        after == "[]" and action != "unchanged"
    )


@pytest.mark.parametrize(
    "form",
    [
        values(Image="@"),
        '{"Parameters": {"Image": "@"}}',
        '["Image=@"]',
        "- ParameterKey: Image\n  ParameterValue: @",
    ],
)
@pytest.mark.parametrize("named", [[], ["web.yaml"]])
def test_a_changed_parameter_file_that_fits_one_template_is_planned_as_a_stack(form, named):
    change(
        {"web.yaml": WEB, "prod.yml": form.replace("@", "a"), "data.json": '{"Parameters": {"a": {}}}'},
        {"prod.yml": form.replace("@", "b"), "data.json": "[1]"},
    )
    document = planned(*named)
    assert (actions(document), reasons(document)) == ({"prod.yml": ROLLS}, "")
    (assumption,) = document["assumptions"]
    assert (assumption["file"], "inferred" in assumption["text"]) == ("prod.yml", True)


def test_a_parameter_file_that_fits_two_templates_is_not_examined():
    change({"web.yaml": WEB, "api.yaml": WEB, "prod.json": OLD}, {"prod.json": NEW})
    assert reasons(planned()).startswith(
        "prod.json: may change the parameter Image, which affects Web in api.yaml"
    )


def test_a_parameter_file_that_is_only_reformatted_is_skipped():
    change({"web.yaml": WEB, "prod.json": OLD}, {"prod.json": json.dumps(json.loads(OLD), indent=4)})
    assert reasons(planned()) == ""


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({"prod.json": NEW}, {"prod": ROLLS}),
        (
            {"web.yaml": fleet("Parameters: {Image: {Type: String}}", image=NEW_IMAGE)},
            {"staging": ROLLS, "prod": ROLLS},
        ),
        ({"cfn-asg.toml": f'{CONFIG}parameters = {{Image = "{NEW_IMAGE}"}}'}, {"prod": ROLLS}),
        (
            {"cfn-asg.toml": CONFIG.replace("prod.json", "live.json"), "prod.json": None, "live.json": NEW},
            {"prod": ROLLS},
        ),
        ({"cfn-asg.toml": CONFIG + table("test")}, {"test": ["create"]}),
        ({"cfn-asg.toml": CONFIG.partition("\n[[")[0]}, {"prod": ["delete"]}),
        ({"cfn-asg.toml": CONFIG + 'region = "eu-west-1"\ncapacity = {Web = 3}'}, {}),
        ({"cfn-asg.toml": None}, {}),
    ],
)
def test_each_stack_that_a_change_reaches_is_planned(edits, expected):
    change(PROJECT, edits)
    document = planned()
    assert (actions(document), reasons(document)) == (expected, "")


def test_the_first_config_creates_nothing():
    change(
        {"web.yaml": WEB, "staging.json": OLD, "prod.json": OLD}, {"cfn-asg.toml": CONFIG, "prod.json": NEW}
    )
    assert actions(planned()) == {"prod": ROLLS}


def test_a_config_in_a_subfolder_is_found_from_anywhere(monkeypatch):
    change(
        {f"infra/{name}": text for name, text in PROJECT.items()} | {"src/a.py": ""}, {"infra/prod.json": NEW}
    )
    monkeypatch.chdir("src")
    (group,) = planned()["groups"]
    assert (group["stack"], group["file"]) == ("prod", "../infra/web.yaml")


def test_a_stack_has_its_region_capacity_and_ignored_checks():
    rest = f'region = "eu-west-1"\ncapacity = {{Web = 3}}\nparameters = {{Image = "{OLD_IMAGE}"}}'
    config = 'ignore-checks = ["W959"]\n' + table("prod", rest) + table("prod", 'region = "us-east-1"')
    change(
        {"cfn-asg.toml": config, "web.yaml": WEB},
        {"web.yaml": WEB.replace("  Web:", "  Site:", 1), "cfn-asg.toml": config.replace("Web =", "Site =")},
    )
    assert list(actions(planned())) == ["prod (eu-west-1)", "prod (us-east-1)"]
    outcome = only_outcome(planned("--region=eu-west-1"))
    assert ("alongside 3 old" in outcome["details"]["capacity"], outcome["findings"]) == (True, [])


@pytest.mark.parametrize("named", [[], ["web.yaml"], ["cfn-asg.toml"], ["prod.json"]])
def test_check_uses_the_values_of_each_stack(named):
    project = PROJECT | {
        "web.yaml": SIZED.replace("Default: 2", "Default: 7"),
        "staging.json": values(Min="1"),
        "prod.json": values(Min="5", Max="3"),
    }
    (found,) = checked(project, *named)["findings"]
    assert (found["id"], found["stack"], found["message"].endswith("(in stack prod)")) == (
        "E9551",
        "prod",
        True,
    )
    assert places(checked(project | {"cfn-asg.toml": f'ignore-checks = ["E9551"]\n{CONFIG}'}, *named)) == []


@pytest.mark.parametrize(
    ("config", "cause"),
    [
        (table("a", "paramters = {}"), "stack 1: unknown key paramters; did you mean parameters?"),
        ("ignore_checks = []", "unknown key ignore_checks; did you mean ignore-checks?"),
        ("[stack]\nname = 'a'", "stack must be written as [[stack]]"),
        ("[[stack]]\nname = 'a'", "template is missing"),
        (table("a", "capacity = 3"), "capacity must be a table"),
        (table("a", "region = 'mars'"), "region must be a region"),
        (table("a") * 2, "has the stack a twice"),
        (table("a", template="../web.yaml"), "template leads out of the project"),
        (table("a", "parameters = {Key = hunter2}"), "is not valid TOML at line 4"),
    ],
)
@pytest.mark.parametrize("command", [["check"], ["plan", "--against=HEAD"]])
def test_an_invalid_config_gives_a_one_line_error(config, cause, command):
    change({"web.yaml": WEB}, {"cfn-asg.toml": config})
    result = cfn_asg(*command)
    assert (result.code, result.error.startswith("cfn-asg.toml: "), cause in result.error) == (
        1,
        True,
        True,
    ), result.error
    assert "hunter2" not in result.error


@pytest.mark.parametrize(
    ("rest", "template"), [("", "gone.yaml"), ("parameter-file = 'gone.json'", "web.yaml")]
)
@pytest.mark.parametrize("command", [["check"], ["plan", "--against=HEAD"]])
def test_a_file_that_the_config_names_must_exist(rest, template, command):
    change({"web.yaml": WEB}, {"cfn-asg.toml": table("a", rest, template)})
    result = cfn_asg(*command)
    assert (result.code, "gone." in result.out + result.error) == (1, True)


def git_sync(image):
    return f"template-file-path: stacks/web.yaml\nparameters:\n  Image: {image}\ntags: {{team: web}}\n"


@pytest.mark.parametrize("name", ["deploy/prod.yaml", "deploy/production.yaml"])
def test_a_git_sync_file_is_a_stack_also_when_it_is_renamed(name):
    before = {
        "stacks/web.yaml": WEB,
        "deploy/prod.yaml": git_sync(OLD_IMAGE),
        "deploy/test.yaml": git_sync("ami-1"),
    }
    change(before, {"deploy/prod.yaml": None} | {name: git_sync(NEW_IMAGE)})
    assert actions(planned()) == {name: ROLLS}


@pytest.mark.parametrize(
    "overrides",
    [
        r'"Note=\"a b\" Image=\"@\""',
        '["Note=a", "Image=@"]',
        '"ParameterKey=Note,ParameterValue=a ParameterKey=Image,ParameterValue=@"',
        '"""\n  Note=\'a b\'\n  Image=@\n"""',
    ],
)
def test_each_environment_of_sam_is_a_stack(overrides):
    config = f'version = 0.1\n[default.build.parameters]\ncached = true\n[prod.global.parameters]\nstack_name = "live"\n[prod.deploy.parameters]\nparameter_overrides = {overrides}\n[test.deploy.parameters]\nregion = "eu-west-1"\n'
    change(
        {"app/template.yaml": WEB, "app/samconfig.toml": config.replace("@", OLD_IMAGE)},
        {"app/samconfig.toml": config.replace("@", NEW_IMAGE)},
    )
    assert f"was {OLD_IMAGE}, now {NEW_IMAGE}" in only_outcome(planned())["because"][0]
    assert actions(planned("app/template.yaml")) == {"live": ROLLS, "app/samconfig.toml:test": ["unchanged"]}


def described(*entries):
    stack_id = "arn:aws:cloudformation:eu-west-1:123456789012:stack/web/1"
    return json.dumps(
        {
            "Stacks": [
                {
                    "StackName": "web",
                    "StackId": stack_id,
                    "Parameters": [{"ParameterKey": "Image", **one} for one in entries],
                }
            ]
        }
    )


def against_deployed(old, new, stack, *arguments):
    write_files(
        Path.cwd(), {"web.yaml": new, "old.json": json.dumps({"TemplateBody": old}), "stack.json": stack}
    )
    return only_outcome(
        planned("web.yaml", "--against-parameter-file=stack.json", *arguments, against="old.json")
    )["action"]


@pytest.mark.parametrize(
    ("deployed", "given", "action"),
    [
        (OLD_IMAGE, None, "unchanged"),
        (OLD_IMAGE, OLD_IMAGE, "unchanged"),
        (OLD_IMAGE, NEW_IMAGE, "rolling-update"),
        ("****", None, "unchanged"),
        ("****", NEW_IMAGE, "rolling-update"),
    ],
)
def test_an_omitted_parameter_keeps_its_deployed_value(deployed, given, action):
    web = WEB.replace("String", f"String, Default: {NEW_IMAGE}")
    assert (
        against_deployed(
            web,
            web,
            described({"ParameterValue": deployed}),
            *([f"--parameters=Image={given}"] if given else []),
        )
        == action
    )


@pytest.mark.parametrize(
    ("image", "action"), [(None, "unchanged"), (OLD_IMAGE, "unchanged"), (NEW_IMAGE, "rolling-update")]
)
def test_the_resolved_value_of_an_ssm_parameter_is_the_old_value(image, action):
    old = WEB.replace("String", "'AWS::SSM::Parameter::Value<String>'")
    assert (
        against_deployed(
            old,
            fleet(image=image, data="InstanceType: m6i.large") if image else old,
            described({"ParameterValue": "/images/web", "ResolvedValue": OLD_IMAGE}),
        )
        == action
    )


def test_the_region_is_that_of_the_described_stack():
    old = fleet(
        f"Mappings: {{M: {{eu-west-1: {{Id: a}}, us-east-1: {{Id: {OLD_IMAGE}}}}}}}",
        image="!FindInMap [M, !Ref AWS::Region, Id]",
    )
    assert against_deployed(old, old.replace(OLD_IMAGE, NEW_IMAGE), described()) == "unchanged"


def test_non_ascii_characters_that_get_template_replaces_are_not_a_change():
    new = fleet(data="UserData: !Base64 'echo café'")
    assert against_deployed(new.replace("é", "?"), new, described()) == "unchanged"


@pytest.mark.parametrize("wrap", [lambda text: {"TemplateBody": text}, lambda text: text])
def test_get_template_output_is_accepted_as_a_template(wrap):
    body = {
        "Resources": {
            "Web": {"Type": "AWS::AutoScaling::AutoScalingGroup", "Properties": {"MinSize": 5, "MaxSize": 3}}
        }
    }
    for template in (body, SIZED.replace("!Ref Min", "5").replace("!Ref Max", "3")):
        assert "E9551" in [
            found[0] for found in places(checked({"out.json": json.dumps(wrap(template))}, "out.json"))
        ]


def test_several_described_stacks_are_rejected():
    write_files(
        Path.cwd(),
        {"web.yaml": WEB, "stacks.json": json.dumps({"Stacks": [{"StackName": "a"}, {"StackName": "b"}]})},
    )
    assert "describes 2 stacks" in cfn_asg("check", "web.yaml", "--parameter-file=stacks.json").error


def test_a_parameter_file_can_have_any_name():
    change(
        {"cfn-asg.toml": table("prod", 'parameter-file = "prod"'), "web.yaml": WEB, "prod": OLD},
        {"prod": NEW},
    )
    assert actions(planned()) == {"prod": ROLLS}


@pytest.mark.parametrize(
    ("name", "form"), [("p.json", '{"Image": "@"}'), ("p.yaml", "Image: @"), ("p.env", "Image=@\n")]
)
def test_a_changed_file_of_plain_values_for_known_parameters_is_not_skipped(name, form):
    other = '{"name": "@", "Image": "x", "tag": 1}'.replace(", ", ",\n")
    change(
        {"web.yaml": WEB, name: form.replace("@", "a"), "package.json": other},
        {name: form.replace("@", "b"), "package.json": other.replace("@", "b")},
    )
    assert [entry["file"] for entry in planned()["not_examined"]] == [name]


def test_a_parameter_file_that_is_new_in_git_has_no_old_values():
    change({"web.yaml": WEB, "prod.json": OLD}, {"prod.json": None, "live.json": NEW})
    # Treated like a file that CI has written.
    assert reasons(planned("web.yaml", "--parameter-file=live.json")) == ""
    git(Path.cwd(), "add", "--all")
    assert "live.json: is not in HEAD" in reasons(planned("web.yaml", "--parameter-file=live.json"))


def test_a_parameter_file_selects_the_stack_that_uses_it_or_adds_a_stack():
    change(PROJECT | {"other.json": OLD}, {"prod.json": NEW, "other.json": NEW})
    assert actions(planned("web.yaml", "--parameter-file=staging.json")) == {"staging": ["unchanged"]}
    assert actions(planned("web.yaml", "--parameter-file=other.json")) == {"web.yaml": ROLLS}
    assert actions(planned("--parameter-file=other.json")) == {"prod": ROLLS, "web.yaml": ROLLS}


@pytest.mark.parametrize(
    ("named", "against"), [(["web.yaml"], "old.yaml"), (["web.yaml"], "HEAD"), ([], "HEAD")]
)
def test_deployed_values_are_compared_with_the_declared_ones_of_their_stack(named, against):
    stack = described({"ParameterValue": NEW_IMAGE}).replace('"web"', '"prod"')
    change(PROJECT | {".gitignore": "old.yaml\nstack.json"}, {"old.yaml": WEB, "stack.json": stack})
    assert actions(planned(*named, "--against-parameter-file=stack.json", against=against)) == {"prod": ROLLS}


def test_declared_values_that_cannot_be_matched_with_deployed_ones_are_named():
    change(PROJECT, {})
    assert "are not used" in reasons(planned("web.yaml", "--against-parameter-file=prod.json"))


def test_an_old_file_is_a_version_of_each_declared_stack():
    write_files(
        Path.cwd(), PROJECT | {"old.yaml": fleet("Parameters: {Image: {Type: String}}", image=NEW_IMAGE)}
    )
    assert actions(planned("web.yaml", against="old.yaml")) == {"staging": ROLLS, "prod": ROLLS}


def test_declaring_a_stack_whose_parameter_file_was_there_creates_nothing():
    change(
        PROJECT | {"cfn-asg.toml": CONFIG.partition("\n[[")[0]}, {"cfn-asg.toml": CONFIG, "prod.json": NEW}
    )
    assert actions(planned()) == {"prod": ROLLS}


def test_a_region_without_any_stack_is_an_error():
    change(PROJECT | {"cfn-asg.toml": table("prod", 'region = "eu-west-1"')}, {"web.yaml": WEB + "# edited"})
    for command in (["check"], ["plan", "--against=HEAD"]):
        assert "no stack is in us-east-1" in cfn_asg(*command, "--region=us-east-1").error


def test_a_misspelt_parameter_in_the_config_is_named():
    assert "has no parameter image" in reasons(
        checked({"web.yaml": WEB, "cfn-asg.toml": table("a", 'parameters = {image = "a"}')})
    )


def sam(**images):
    return "".join(
        f'[{name}.deploy.parameters]\nstack_name = "web"\nparameter_overrides = "{given}"\n'
        for name, given in images.items()
    )


def test_environments_of_sam_can_share_a_stack_name():
    change(
        {"template.yaml": WEB, "samconfig-all.toml": sam(dev="Image=a", prod="Image=b")},
        {"samconfig-all.toml": sam(prod="Image=a", dev="Image=a")},
    )
    assert actions(planned()) == {"web (prod)": ROLLS}


def test_sam_can_read_its_values_from_a_file():
    change(
        {"template.yaml": WEB, "samconfig.toml": sam(prod="file://p.yaml"), "p.yaml": "Image: a"},
        {"p.yaml": "Image: b"},
    )
    document = planned()
    assert (actions(document), reasons(document)) == ({"web": ROLLS}, "")


@pytest.mark.parametrize(
    ("template", "given", "reason"),
    [("web.yaml", "Image=b", "does not exist"), ("template.yaml", "Image b", "not understood")],
)
def test_a_samconfig_that_cannot_be_used_is_not_examined_and_fails_nothing(template, given, reason):
    change({template: WEB, "samconfig.toml": sam(prod="Image=a")}, {"samconfig.toml": sam(prod=given)})
    assert reason in reasons(planned())
    assert (cfn_asg("check").code, reason in reasons(checked({}))) == (0, True)


@pytest.mark.parametrize(
    ("source", "named"), [("deploy/prod.yaml", "stacks"), ("stacks/prod.yaml", "stacks/web.yaml")]
)
def test_check_finds_a_git_sync_file_outside_the_named_paths(source, named):
    project = {
        "cfn-asg.toml": "",
        "stacks/web.yaml": SIZED,
        source: "template-file-path: stacks/web.yaml\nparameters: {Min: 5, Max: 3}",
    }
    assert [found["stack"] for found in checked(project, named)["findings"]] == [source]


def test_a_rejected_value_does_not_hide_another_stack():
    template = group_template(
        "Parameters: {Flag: {Type: String, AllowedValues: ['true', 'false']}}", DesiredCapacity=9
    )
    environment = "%s: {deploy: {parameters: {stack_name: %s, parameter_overrides: {Flag: %s}}}}\n"
    samconfig = environment % ("dev", "dev", "false") + environment % ("prod", "prod", "'false'")
    write_files(Path.cwd(), {"template.yaml": template, "samconfig.yaml": samconfig})
    result = api.check()
    assert [(found.stack, found.id) for found in result.findings] == [("prod", "E9550")]
    assert "capital letter unless it is in quotes" in result.failures[0].reason


@pytest.mark.parametrize(("size", "code"), [(30, 0), (40, 2)])
def test_a_new_value_outside_its_constraints_is_not_reported_as_safe(size, code):
    template = group_template("Parameters: {Max: {Type: Number, MaxValue: 30}}", MaxSize="!Ref Max")
    declaration = '[[stack]]\nname = "web"\ntemplate = "web.yaml"\nparameters = {Max = %d}'
    change({"web.yaml": template, "cfn-asg.toml": declaration % 20}, {"cfn-asg.toml": declaration % size})
    result = cfn_asg("plan", "--against", "HEAD", "--fail-on", "unknown")
    assert (result.code, "does not meet its constraints" in result.out) == (code, bool(code))
