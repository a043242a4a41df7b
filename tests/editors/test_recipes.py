"""Tests the recipes in docs/editors.md by running real editors."""

import json

import pytest
import yaml

from tests.editors.driver import EDITORS, ON_SAVE, WHILE_TYPING, Session
from tests.support.commands import run
from tests.support.git import write_files
from tests.support.templates import group_template

pytestmark = pytest.mark.tools
each_editor = pytest.mark.parametrize("editor", EDITORS)
each_recipe = pytest.mark.parametrize("recipe", [ON_SAVE, WHILE_TYPING], ids=["save", "typing"])

CLEAN = group_template(DesiredCapacity=3)
TOO_LARGE = group_template(DesiredCapacity=30)
# The line of the error has two-byte and three-byte characters before the error.
THREE_LEVELS = """\
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingRollingUpdate:
        MinInstancesInService: 2
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Both:
    Type: AWS::AutoScaling::AutoScalingGroup
    UpdatePolicy:
      AutoScalingReplacingUpdate:
        WillReplace: true
      AutoScalingRollingUpdate: {}
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
  Large:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties: {
      Tags: [{Key: Größe, Value: 大, PropagateAtLaunch: true}], DesiredCapacity: "9",
      MinSize: "2", MaxSize: "4", VPCZoneIdentifier: [subnet-0123456789abcdef0],
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}}
"""


def place(text, word, followed_by=""):
    """Return the range of the word's first occurrence. Positions count characters from 1; the end is
    exclusive.
    """
    before = text[: text.index(word + followed_by)].split("\n")
    return (len(before), len(before[-1]) + 1, len(before), len(before[-1]) + 1 + len(word))


CAPACITY = place(CLEAN, "DesiredCapacity")
CAPACITY_ERROR = ("E9550", "error", CAPACITY)


@pytest.fixture
def project(tmp_path):
    return tmp_path / "my project"


@pytest.fixture
def start(editor, project, tmp_path):
    """Return a function that writes the files and opens the first file in the editor."""
    sessions = []

    def start(files, *recipes):
        write_files(project, files)
        sessions.append(Session(EDITORS[editor], recipes, tmp_path / "home", project, next(iter(files))))
        return sessions[-1]

    yield start
    for session in sessions:
        session.close()


@each_editor
@each_recipe
def test_each_level_shows_at_its_range(start, recipe):
    check = start({"my stacks/my web.yaml": THREE_LEVELS}, recipe).check()
    assert check.findings == [
        ("W9514", "warning", place(THREE_LEVELS, "AutoScalingRollingUpdate")),
        ("I9505", "advice", place(THREE_LEVELS, "AutoScalingRollingUpdate", ": {}")),
        ("E9550", "error", place(THREE_LEVELS, "DesiredCapacity")),
    ]
    assert check.messages["E9550"].startswith("Large ")


@each_editor
@each_recipe
def test_json_is_checked(start, recipe):
    text = json.dumps(yaml.safe_load(TOO_LARGE), indent=2) + "\n"
    assert start({"web.json": text}, recipe).check().findings == [
        ("E9550", "error", place(text, '"DesiredCapacity"'))
    ]


@each_editor
def test_a_clean_template_shows_nothing_until_a_fault_is_saved(start):
    session = start({"web.yaml": CLEAN}, ON_SAVE)
    assert session.check().findings == []
    session.append(CAPACITY[0], "0")
    session.save()
    assert session.check().findings == [CAPACITY_ERROR]


@each_editor
def test_a_clean_template_shows_nothing_until_a_fault_is_typed(start, project):
    session = start({"web.yaml": CLEAN}, WHILE_TYPING)
    assert session.check().findings == []
    session.append(CAPACITY[0], "0")
    assert session.check().findings == [CAPACITY_ERROR]
    assert (project / "web.yaml").read_text(encoding="utf-8") == CLEAN


@each_editor
def test_a_finding_disappears_when_its_fix_is_typed(start):
    text = group_template(MaxSize=4, DesiredCapacity=30)
    session = start({"web.yaml": text}, WHILE_TYPING)
    assert session.check().findings == [CAPACITY_ERROR]
    session.append(place(text, "MaxSize")[0], "0")
    assert session.check().findings == []


@each_editor
@each_recipe
def test_a_file_that_is_not_a_template_shows_nothing(start, recipe):
    check = start({"inventory.yaml": "kinds:\n  - AWS::EC2::Instance\n"}, recipe).check()
    assert check.findings == []
    assert {ON_SAVE: "cfn-lint-asg", WHILE_TYPING: "cfn-asg"}[recipe] in check.command


@each_editor
@each_recipe
def test_a_syntax_error_shows_on_its_line(start, recipe):
    ((rule, level, where),) = (
        start({"web.yaml": group_template(DesiredCapacity="3: 4")}, recipe).check().findings
    )
    assert (rule, level, where[0]) == ("E0000", "error", CAPACITY[0])


@each_editor
def test_cfnlintrc_applies_but_findings_of_the_templates_that_it_lists_do_not_show(start):
    files = {
        "stacks/web.yaml": THREE_LEVELS,
        "other.yaml": TOO_LARGE,
        ".cfnlintrc": "templates: [other.yaml]\nignore_checks: [W9514, I9505]\n",
    }
    assert start(files, ON_SAVE).check().findings == [
        ("E9550", "error", place(THREE_LEVELS, "DesiredCapacity"))
    ]


@each_editor
def test_brackets_in_a_file_name_are_not_treated_as_a_glob(start):
    assert start({"web [1].yaml": TOO_LARGE}, ON_SAVE).check().findings == [CAPACITY_ERROR]


@each_editor
def test_a_nested_stacks_findings_do_not_show_in_its_parent(start, project):
    child = "Child: {Type: AWS::CloudFormation::Stack, Properties: {TemplateURL: inner/web.yaml}}"
    parent = group_template(resources=child, DesiredCapacity=30)
    files = {"web.yaml": parent, "inner/web.yaml": "Description: The child\n" + TOO_LARGE}
    assert start(files, WHILE_TYPING).check().findings == [CAPACITY_ERROR]
    done = run(
        "cfn-asg", "check", "--format=parseable", "--stdin-filename=web.yaml", "-", cwd=project, stdin=parent
    )
    assert {line.split(":")[0] for line in done.stdout.splitlines()} == set(files)


@each_editor
def test_a_file_may_be_opened_through_a_linked_folder(start, project, tmp_path):
    project.mkdir()
    (tmp_path / "link").symlink_to(project)
    files = {str(tmp_path / "link" / "größe.yaml"): TOO_LARGE}
    assert start(files, WHILE_TYPING).check().findings == [CAPACITY_ERROR]


@each_editor
def test_a_template_that_was_not_examined_shows_as_a_suggestion(start):
    check = start({"web.yaml": group_template("Transform: Mine")}, WHILE_TYPING).check()
    assert check.findings == [("I0000", "advice", (1, 1, 1, 2))]


@each_editor
def test_the_projects_values_apply_while_typing(start):
    text = group_template("Parameters: {Size: {Type: Number}}", DesiredCapacity="!Ref Size")
    stack = '[[stack]]\nname = "prod"\ntemplate = "my stacks/web.yaml"\nparameters = {Size = 30}\n'
    files = {"my stacks/web.yaml": text, "cfn-asg.toml": stack}
    assert start(files, WHILE_TYPING).check().findings == [("E9550", "error", place(text, "DesiredCapacity"))]


@pytest.mark.parametrize("editor", ["emacs"])
def test_emacs_switches_between_the_two_recipes(start):
    session = start({"web.yaml": CLEAN}, WHILE_TYPING, ON_SAVE)
    opened = session.check()
    session.append(CAPACITY[0], "0")
    typed = session.check()
    session.save()
    assert [(check.command, check.findings) for check in (opened, typed, session.check())] == [
        ("cfn-lint-asg", []),
        ("cfn-asg", [CAPACITY_ERROR]),
        ("cfn-lint-asg", [CAPACITY_ERROR]),
    ]
