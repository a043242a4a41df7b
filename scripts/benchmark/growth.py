"""How the time and memory of a check grow with the template."""

import json
import tracemalloc
from collections.abc import Callable
from functools import partial
from typing import Any

from cfnlint_asg.check.suppression import Selection
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.inputs.templates import parse_template
from cfnlint_asg.model.group import Group
from scripts.benchmark.timing import best, timed


def generated(groups: int, conditions: int) -> dict[str, Any]:
    """Groups whose user data, overrides and schedules each have one branch for every condition."""

    def branches(value: Callable[[int], Any]) -> list[Any]:
        return [{"Fn::If": [f"C{n}", value(n), {"Ref": "AWS::NoValue"}]} for n in range(conditions)]

    resources: dict[str, Any] = {}
    for name in (f"G{number}" for number in range(groups)):
        signal = f"cfn-signal -e $? --stack ${{AWS::StackName}} --resource {name} --region ${{AWS::Region}}\n"
        script = ["#!/bin/bash\n", *branches(lambda n: f"step {n}\n"), {"Fn::Sub": signal}]
        data = {"ImageId": "ami-0123456789abcdef0", "UserData": {"Fn::Base64": {"Fn::Join": ["", script]}}}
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
                "VPCZoneIdentifier": ["subnet-0123456789abcdef0"],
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


def _peak_bytes(work: Callable[[], object]) -> int:
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def _check(text: str) -> None:
    """Not from a file: the buffer that one is read into would hide the growth of memory."""
    check_deployment(Deployment((Stack(parse_template(text, "generated.json")),)), Selection())


def growth(label: str, bodies: list[dict[str, Any]], repeats: int) -> None:
    checks = [partial(_check, json.dumps(body, indent=1)) for body in bodies]
    small, large = best([partial(timed, check) for check in checks], repeats)
    least, most = map(_peak_bytes, checks)
    print(
        f"{label:<58} {small:.3f} s to {large:.3f} s   time x{large / small:.1f}   memory x{most / least:.1f}"
    )
