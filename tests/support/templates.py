"""Builds small templates around one valid group."""

import textwrap

import yaml
from cfnlint.decode import cfn_yaml

from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.model.group import Group

PROPERTIES = {
    "MinSize": "'2'",
    "MaxSize": "'4'",
    "VPCZoneIdentifier": "[subnet-0123456789abcdef0]",
    "LaunchTemplate": "{LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}",
}


def group_template(head="", *, attributes="", resources="", **properties):
    """Return a YAML template with the group `Web`. Each property is one-line YAML, or None to omit it."""
    lines = [
        f"      {key}: {value}" for key, value in {**PROPERTIES, **properties}.items() if value is not None
    ]
    return "\n".join(
        filter(
            None,
            [
                _block(head, 0),
                "Resources:\n  Web:\n    Type: AWS::AutoScaling::AutoScalingGroup",
                _block(attributes, 4),
                "    Properties:",
                *lines,
                _block(resources, 2) + "\n",
            ],
        )
    )


def _block(text, indent):
    return textwrap.indent(textwrap.dedent(text).strip("\n").rstrip(), " " * indent)


def parse(text):
    return cfn_yaml.loads(textwrap.dedent(text))


def dump(body):
    return yaml.safe_dump(body, sort_keys=False)


def group_of(text, name="Web", **choices):
    """Return the model of a group, in the scenario with these parameter values."""
    return session_of(parse(text)).scenario(choices).view(Group, name)


def session_of(body, supplied=None, regions=()):
    return runner_of(body, supplied, regions).session


def runner_of(body, supplied=None, regions=()):
    return RuleRunner(Stack(TemplateFile.of_marked("template.yaml", body), supplied or {}, tuple(regions)))
