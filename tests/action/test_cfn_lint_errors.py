"""Tests of which cfn-lint errors count as new and which messages are safe, without running cfn-lint."""

import importlib

import pytest

from cfnlint_asg.inputs.template_loader import parse_template
from tests.action.constants import SCRIPT

TEMPLATE = """
Parameters:
  Password: {Type: String, NoEcho: true, Default: 'admin:hunter2'}
  Pin: {Type: Number, NoEcho: true, Default: 4711}
  Token: {Type: String, Default: 'token:abcdef'}
  Size: {Type: String, Default: huge}
Mappings: {Scripts: {a: {b: 'export KEY=hunter3'}}}
Resources:
  A:
    Type: AWS::EC2::Instance
    Properties:
      InstanceType: !Ref Size
      KeyName: !Select [1, !Split [':', !Ref Password]]
      SubnetId: !Select [1, !Split ['=', !FindInMap [Scripts, a, b]]]
      Tenancy: !Select [1, !Split [':', !Ref Token]]
      UserData: !Join ['', [!FindInMap [Scripts, a, b], "curl -u 'me:hunter4'\\n"]]
  Child:
    Type: AWS::CloudFormation::Stack
    Properties: {TemplateURL: child.yaml, Parameters: {Token: !Ref Token, Pin: [99]}}
"""
A = "Resources/A/Properties"


@pytest.fixture
def action_module(monkeypatch):
    monkeypatch.syspath_prepend(SCRIPT)
    return importlib.import_module


@pytest.fixture
def match(action_module):
    def make(path, message, rule_id="E3030"):
        steps = tuple(int(step) if step.isdigit() else step for step in path.split("/") if step)
        return action_module("cfn_lint_runner").CfnLintMatch(rule_id, "A title", message, steps, 1, 1)

    return make


@pytest.mark.parametrize(
    ("path", "message", "is_shown"),
    [
        (f"{A}/InstanceType/Ref", "'huge' is not one of ['t3.micro']", True),
        (A, "'ImageId' is a required property", True),
        ("Parameters/Size/Default", "'huge' is shorter than 5", True),
        ("Parameters/Password/Default", "13 is more than 8", False),
        (f"{A}/KeyName/Fn::Select/0", "'hunter2' is not valid", False),
        (f"{A}/SubnetId", "'hunter3' is not valid", False),
        (f"{A}/Tenancy", "'abcdef' is not valid", False),
        (f"{A}/UserData/Fn::Join/1", "'hunter4' is not valid", False),
        (A, "{'UserData': 'hunter4'} is not valid", False),
        ("Resources/Child/Properties/Parameters/Pin/0", "99 is not valid", False),
        (f"{A}/InstanceType", "Another setting is 4711", False),
        (f"{A}/InstanceType", repr("curl -u 'me:hunter4'\n"), False),
        (f"{A}/x=hunter5", "Additional properties are not allowed ('x=hunter5' was unexpected)", False),
        ("", "Error transforming template: hunter4", False),
    ],
)
def test_a_message_is_shown_only_if_it_cannot_quote_a_secret(action_module, match, path, message, is_shown):
    messages = action_module("cfn_lint_redaction").MessageRedactor([parse_template(TEMPLATE, "a.yaml")])
    shown = messages.safe_message(match(path, message))
    assert (message in shown, "A title" in shown, "hunter" in shown) == (is_shown, not is_shown, False)


def test_a_value_that_was_no_echo_in_the_base_is_not_shown(action_module, match):
    versions = [parse_template(text, "a.yaml") for text in (TEMPLATE.replace("NoEcho: true,", ""), TEMPLATE)]
    shown = (
        action_module("cfn_lint_redaction")
        .MessageRedactor(versions)
        .safe_message(match(f"{A}/KeyName", "'hunter2' is bad"))
    )
    assert "hunter" not in shown


@pytest.mark.parametrize(
    ("old", "new", "count"),
    [
        ([(f"{A}/Tags/0", "bad")], [(f"{A}/Tags/1", "bad")], 0),
        ([(f"{A}/Tags/0", "bad")], [(f"{A}/Tags/0", "bad"), (f"{A}/Tags/1", "bad")], 1),
        ([(f"{A}/Tags/0", "bad")], [(f"{A}/Tags/1", "worse")], 1),
        ([(f"{A}/KeyName", "'a' is bad")], [(f"{A}/KeyName", "'b' is bad")], 0),
        (
            [("Resources/Gone/Ref", "Gone is not in ['a']")],
            [("Resources/A/Ref", "A is not in ['a', 'b']")],
            0,
        ),
        ([("Resources/Child/Type", "bad")], [("Resources/A/Type", "bad")], 1),
    ],
)
def test_each_old_error_cancels_at_most_one_new_error(action_module, match, old, new, count):
    comparison = action_module("cfn_lint_comparison")
    old, new = (
        [comparison.MatchInFile("a.yaml", match(*error)) for error in errors] for errors in (old, new)
    )
    assert (
        len(comparison.introduced_errors(new, old, {"a.yaml": parse_template(TEMPLATE, "a.yaml")})) == count
    )
