"""Measures how the time and memory of a command grow with the size of generated projects."""

import json
import tempfile
import tracemalloc
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any
from unittest import mock

from cfnlint_asg import api
from cfnlint_asg.model.group import Group
from scripts.benchmark.timing import best, timed

Files = dict[str, dict[str, Any] | str]
"""Maps each file name to a parsed template, or to the text of another kind of file."""

_IMAGE, _SUBNET = "ami-0123456789abcdef0", "subnet-0123456789abcdef0"


def generated(groups: int, conditions: int) -> dict[str, Any]:
    """Return a template whose groups have user data, overrides and schedules with a branch per condition."""

    def branches(value: Callable[[int], Any]) -> list[Any]:
        return [{"Fn::If": [f"C{n}", value(n), {"Ref": "AWS::NoValue"}]} for n in range(conditions)]

    resources: dict[str, Any] = {}
    for name in (f"G{number}" for number in range(groups)):
        signal = f"cfn-signal -e $? --stack ${{AWS::StackName}} --resource {name} --region ${{AWS::Region}}\n"
        script = ["#!/bin/bash\n", *branches(lambda n: f"step {n}\n"), {"Fn::Sub": signal}]
        data = {"ImageId": _IMAGE, "UserData": {"Fn::Base64": {"Fn::Join": ["", script]}}}
        resources[f"{name}Launch"] = {
            "Type": "AWS::EC2::LaunchTemplate",
            "Properties": {"LaunchTemplateData": data},
        }
        launch = {
            "LaunchTemplateId": {"Ref": f"{name}Launch"},
            "Version": {"Fn::GetAtt": f"{name}Launch.LatestVersionNumber"},
        }
        mixed = {
            "LaunchTemplateSpecification": launch,
            "Overrides": branches(lambda n: {"InstanceType": f"m{n}.large"}),
        }
        rolling = {"WaitOnResourceSignals": True, "SuspendProcesses": ["ScheduledActions"]}
        resources[name] = {
            "Type": Group.TYPE,
            "UpdatePolicy": {"AutoScalingRollingUpdate": rolling},
            "Properties": {
                "MinSize": {"Fn::If": ["C0", "3", "2"]},
                "MaxSize": "9",
                "VPCZoneIdentifier": [_SUBNET],
                "MixedInstancesPolicy": {"LaunchTemplate": mixed},
            },
        }
        for n in range(conditions):
            schedule = {"AutoScalingGroupName": {"Ref": name}, "MinSize": 2, "Recurrence": f"{n} 7 * * *"}
            resources[f"{name}At{n}"] = {
                "Type": "AWS::AutoScaling::ScheduledAction",
                "Condition": f"C{n}",
                "Properties": schedule,
            }
    return {
        "Parameters": {f"P{n}": {"Type": "String", "Default": ""} for n in range(conditions)},
        "Conditions": {f"C{n}": {"Fn::Equals": [{"Ref": f"P{n}"}, "on"]} for n in range(conditions)},
        "Resources": resources,
    }


def _peak_bytes(work: Callable[[], object], largest_file: int) -> int:
    tracemalloc.start()
    # The read buffer has the size of the largest allowed template, which would hide the growth.
    with mock.patch("cfnlint_asg.deployment.project.project_on_disk.MAX_TEMPLATE_BYTES", largest_file):
        work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def nested(stacks: int) -> Files:
    """Return a root stack with nested stacks that each get an image, and a subnet from a sibling stack."""
    network = {
        "Resources": {"Subnet": {"Type": "AWS::EC2::Subnet"}},
        "Outputs": {"Id": {"Value": {"Ref": "Subnet"}}},
    }
    files, resources = {"network.json": network}, {"Network": _nesting("network.json", {})}
    for number in range(stacks):
        text = json.dumps(generated(1, 2) | {"Description": f"Service {number}"})
        text = text.replace(f'"{_IMAGE}"', '{"Ref": "Image"}').replace(f'"{_SUBNET}"', '{"Ref": "Subnet"}')
        body = files[f"service{number}.json"] = json.loads(text)
        body["Parameters"] |= {"Image": {"Type": "String"}, "Subnet": {"Type": "String"}}
        values = {"Image": _IMAGE, "Subnet": {"Fn::GetAtt": "Network.Outputs.Id"}, "P0": {"Ref": "Switch"}}
        resources[f"Service{number}"] = _nesting(f"service{number}.json", values)
    return {**files, "root.json": {"Parameters": {"Switch": {"Type": "String"}}, "Resources": resources}}


def _nesting(file: str, values: dict[str, Any]) -> dict[str, Any]:
    address = {"Fn::Sub": f"https://${{AWS::AccountId}}.s3.amazonaws.com/{file}"}
    return {
        "Type": "AWS::CloudFormation::Stack",
        "Properties": {"TemplateURL": address, "Parameters": values},
    }


def declared(stacks: int, templates: int) -> Files:
    """Return templates and a `cfn-asg.toml` that declares stacks, spread evenly over the templates."""
    files: Files = {}
    for number in range(templates):
        text = json.dumps(generated(1, 1) | {"Description": f"Service {number}"})
        body = files[f"service{number}.json"] = json.loads(text.replace(f'"{_IMAGE}"', '{"Ref": "Image"}'))
        body["Parameters"]["Image"] = {"Type": "String"}
    entries = (
        f'[[stack]]\nname = "stack{number}"\ntemplate = "service{number % templates}.json"\n'
        f'parameters = {{Image = "{_IMAGE}"}}\n'
        for number in range(stacks)
    )
    return {**files, "cfn-asg.toml": "".join(entries)}


def check(folder: Path) -> None:
    assert not api.check(folder / "new").not_examined


def plan(folder: Path) -> None:
    result = api.plan(folder / "new", against=folder / "old")
    assert {outcome.action for outcome in result.outcomes} == {api.Action.ROLLING_UPDATE}


def _write(folder: Path, files: Files) -> int:
    """Write an old version, and a new version with another image. Return the size of the largest file."""
    texts = {
        name: body if isinstance(body, str) else json.dumps(body, indent=1) for name, body in files.items()
    }
    for version, image in (("old", _IMAGE), ("new", "ami-0fedcba9876543210")):
        (folder / version).mkdir(parents=True)
        for name, text in texts.items():
            (folder / version / name).write_text(text.replace(_IMAGE, image), encoding="utf-8")
    return max(map(len, texts.values()))


def growth(label: str, command: Callable[[Path], None], projects: list[Files], repeats: int) -> None:
    """Run a command on a small and a large project, and print the ratios of their time and peak memory."""
    with tempfile.TemporaryDirectory() as root:
        folders = [Path(root, size) for size in ("small", "large")]
        sizes = [_write(folder, files) for folder, files in zip(folders, projects, strict=True)]
        works = [partial(command, folder) for folder in folders]
        small, large = best([partial(timed, work) for work in works], repeats)
        least, most = map(_peak_bytes, works, sizes)
    print(
        f"{label:<58} {small:.3f} s to {large:.3f} s   time x{large / small:.1f}   memory x{most / least:.1f}"
    )
