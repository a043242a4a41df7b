"""Tests the search for commands in boot scripts, and which conditions the search reads."""

import pytest

from cfnlint_asg.cloudformation.input_read_log import DECIDES
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.boot.script_command_search import commands_of
from cfnlint_asg.model.group import Group


def group_with(script, metadata=None):
    launch = {"Type": "AWS::AutoScaling::LaunchConfiguration", "Metadata": metadata}
    launch["Properties"] = {"UserData": {"Fn::Base64": script}}
    body = {
        "Parameters": {name: {"Type": "String", "Default": "no"} for name in "AB"},
        "Conditions": {name: {"Fn::Equals": [{"Ref": name}, "yes"]} for name in "AB"},
        "Resources": {
            "Launch": launch,
            "Web": {"Type": Group.TYPE, "Properties": {"LaunchConfigurationName": {"Ref": "Launch"}}},
        },
    }
    return StackEvaluationSession(Template.of(body)).scenario().view(Group, "Web")


@pytest.mark.parametrize(
    ("script", "lines"),
    [
        ("#!/bin/bash\n# aws\necho aws\nsudo /opt/aws/bin/aws s3 ls\n", [3]),
        ("#!/bin/bash\necho aws\nID=$(aws sts x)\nbash -c 'true\naws s3 ls'\n", [2, 4]),
        ("#!/bin/bash\ncat > /a.sh <<E\necho aws\naws s3 ls\nE\n", [3]),
        ("#cloud-config\nruncmd:\n- echo aws\n- [aws, s3, ls]\n- aws s3 ls\n", [3, 4]),
        ("<powershell>\n\n& AWS.exe s3 ls\n</powershell>", [2]),
        ("#!/bin/bash\naws() { true; }\naws s3 ls\nTOOLS=(aws git)\n", []),
    ],
)
def test_commands_are_found_with_their_line_numbers(script, lines):
    assert [found.text_line for found in commands_of(group_with(script), "aws")] == lines


def test_commands_in_the_metadata_are_found():
    init = {"AWS::CloudFormation::Init": {"config": {"commands": {"a": {"command": "aws s3 ls"}}}}}
    (found,) = commands_of(group_with("#!/bin/bash\n", init), "aws")
    assert (found.at.path[-2:], found.arguments) == (("a", "command"), ["s3", "ls"])


def test_only_the_conditions_that_can_add_the_program_are_read():
    parts = ["#!/bin/bash\n", {"Fn::If": ["A", "aws s3 ls\n", ""]}, {"Fn::If": ["B", "date\n", ""]}]
    group = group_with({"Fn::Join": ["", parts]})
    assert list(commands_of(group, "aws")) == []
    assert {name for how, name in group.read_log.reads if how == DECIDES} == {"A"}
