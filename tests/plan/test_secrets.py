"""Plants a secret in random pairs of templates, and searches for it in every format and on stderr."""

import json
import random

import pytest

from tests.support.cli import cfn_asg
from tests.support.random_pairs import random_pair

SECRET, NEW_SECRET = "hunter2old", "hunter2new"
REF = {"Ref": "Mode"}


def group(body):
    return body["Resources"]["Web"]


def launch_data(body):
    return body["Resources"]["Launch"]["Properties"]["LaunchTemplateData"]


def in_loop(body, value):
    body["Transform"] = "AWS::LanguageExtensions"
    items = {"Fn::Split": [",", value]}
    body["Resources"]["Fn::ForEach::Each"] = ["Item", items, {"Web${Item}": group(body)}]


def in_init(body, value):
    files = {"/etc/key": {"content": value}}
    group(body)["Metadata"] = {"AWS::CloudFormation::Init": {"config": {"files": files}}}


PLACES = [
    lambda body, value: None,
    lambda body, value: launch_data(body).update(KeyName=value),
    lambda body, value: launch_data(body).update(SecurityGroupIds={"Fn::Split": [",", value]}),
    lambda body, value: launch_data(body).update(
        ImageId={"Fn::Join": ["", ["{{resolve:ssm:/", value, "}}"]]}
    ),
    lambda body, value: group(body)["Properties"].update(Tags=[{"Key": value, "Value": value}]),
    lambda body, value: group(body)["Properties"].update(AutoScalingGroupName=value),
    lambda body, value: group(body)["Properties"].update(HealthCheckType=value, TerminationPolicies=[value]),
    lambda body, value: group(body)["Properties"].update(MaxSize=value),
    lambda body, value: group(body).update(UpdatePolicy={"AutoScalingRollingUpdate": {"PauseTime": value}}),
    lambda body, value: group(body).update(UpdatePolicy={"AutoScalingInstanceRefresh": {"Strategy": value}}),
    lambda body, value: body["Conditions"].update(A={"Fn::Equals": [value, {"Ref": "Free"}]}),
    lambda body, value: body["Conditions"].update(C={"Fn::Equals": [{"Ref": "Kind"}, value]}),
    in_init,
    in_loop,
]


def planted(seed):
    """Return the two versions, the indexes of the versions with NoEcho, and the arguments with the secret."""
    chance, versions = random.Random(seed), random_pair(seed)
    source = chance.choice(["default", "new default", "allowed", "given"])
    hiding = chance.choice([[0], [1], [0, 1], [0, 1]])
    places = [PLACES[seed % len(PLACES)], chance.choice(PLACES[:-1])]
    for index, body in enumerate(versions):
        text = NEW_SECRET if index and source == "new default" else SECRET
        declared = {"given": {}, "allowed": {"AllowedValues": [SECRET, "a"][: chance.choice([1, 2])]}}
        body["Parameters"]["Mode"] = {"Type": "String", "NoEcho": index in hiding}
        body["Parameters"]["Mode"] |= declared.get(source, {"Default": text})
        for place in reversed(places):
            place(body, chance.choice([REF, REF, {"Fn::Sub": "x${Mode}"}, "other"]))
        if chance.random() < 0.3:
            launch_data(body)["UserData"] = {"Fn::Base64": f"#!/bin/bash\ncfn-signal --secret-key {text}\n"}
    return versions, hiding, ["--parameters", f"Mode={SECRET}"] * (source == "given")


@pytest.mark.search
@pytest.mark.parametrize("seed", range(5 * len(PLACES)))
def test_no_output_shows_a_secret(seed, tmp_path, capsys):
    versions, hiding, given = planted(seed)
    paths = [tmp_path / "old.json", tmp_path / "new.json"]
    for path, body in zip(paths, versions, strict=True):
        path.write_text(json.dumps(body, indent=seed % 2 or None), encoding="utf-8")
    commands = [
        ("plan", paths[1], "--against", paths[0], "--format", form) for form in ("text", "markdown", "json")
    ]
    commands.append(("plan", paths[hiding[0]]))
    commands += (
        ("check", paths[hiding[0]], "--include-checks=I", "--format", form) for form in ("text", "json")
    )
    for command in commands:
        result = cfn_asg(*command, *given)
        assert result.out or result.error
        assert "hunter2" not in result.out + result.error + capsys.readouterr().err, command
