"""Measure the pack's cost beside stock cfn-lint, in one run. All times are CPU seconds (POSIX only)."""

import argparse
import compileall
import gc
import json
import os
import platform
import resource
import statistics
import subprocess
import sys
import sysconfig
import tempfile
import time
import tracemalloc
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from pathlib import Path
from typing import Any

from cfnlint.config import ConfigMixIn
from cfnlint.runner import Runner

import cfnlint_asg
from cfnlint_asg.check.catalogue import lint_rules
from cfnlint_asg.check.runner import run_rule
from cfnlint_asg.cloudformation.syntax import text_of
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.inputs.recognition import SUFFIXES
from cfnlint_asg.inputs.templates import read_template
from cfnlint_asg.model.group import Group

PACK = "--append-rules=cfnlint_asg.plugin"
SMALL = Path(__file__).parents[1] / "examples" / "web.yaml"
# Stock cfn-lint from start to end; then loading the pack and linting, less linting again without it.
FRESH_PROCESS = """
import json, sys
from time import process_time as now
from cfnlint.config import ConfigMixIn
from cfnlint.rules import Rules
from cfnlint.runner import Runner

runner = Runner(ConfigMixIn(sys.argv[1:]))
list(runner.run())
stock = now()
list(runner.run())
again = now()
runner.rules.update(Rules.create_from_module("cfnlint_asg.plugin"))
list(runner.run())
print(json.dumps([stock, now() - again - (again - stock)]))
"""
Timer = Callable[[], float]


def best(timers: list[Timer], repeats: int) -> list[float]:
    """The least of each, taken in turn so that a busy moment hits all alike."""
    return [
        min(times) for times in zip(*([timer() for timer in timers] for _ in range(repeats)), strict=True)
    ]


def command(program: str, *arguments: object) -> Timer:
    def seconds() -> float:
        before = resource.getrusage(resource.RUSAGE_CHILDREN)
        line = [os.path.join(sysconfig.get_path("scripts"), program), *map(str, arguments)]
        done = subprocess.run(line, capture_output=True, cwd=tempfile.gettempdir())
        if done.returncode % 2:
            sys.exit(f"{' '.join(line)} failed: {done.stderr.decode()}")
        after = resource.getrusage(resource.RUSAGE_CHILDREN)
        return after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime

    return seconds


def timed(work: Callable[[], object]) -> float:
    gc.collect()
    start = time.process_time()
    work()
    return time.process_time() - start


def linter(*arguments: str) -> Callable[[Path], float]:
    """Times one template at a time in this process, on rules that are loaded once."""
    runner = Runner(ConfigMixIn([*arguments, "--", str(SMALL)]))

    def lint(path: Path) -> float:
        runner.config = ConfigMixIn([*arguments, "--", str(path)])
        return timed(lambda: list(runner.run()))

    return lint


def overhead(label: str, stock: float, pack: float) -> None:
    print(f"{label:<58} stock {stock:7.3f} s   added {pack - stock:+.3f} s   {pack / stock - 1:+.1%}")


def whole_command(label: str, path: Path, repeats: int) -> list[float]:
    """Two whole commands differ by more than the pack costs, so its share is timed inside one process."""
    runs = []
    for _ in range(repeats):
        line = [sys.executable, "-c", FRESH_PROCESS, str(path)]
        output = subprocess.run(line, capture_output=True, check=True, cwd=tempfile.gettempdir()).stdout
        runs.append(json.loads(output))
    stock, added = map(statistics.median, zip(*runs, strict=True))
    overhead(label, stock, stock + added)
    return [stock, stock + added]


def folder_overhead(paths: list[Path], start_up: list[float], repeats: int) -> None:
    linters = linter(), linter(PACK)
    gc.freeze()  # so that collecting between templates is quick
    times = [best([partial(lint, path) for lint in linters], repeats) for path in paths]
    totals = (sum(column) for column in zip(start_up, *times, strict=True))
    overhead(f"{len(paths)} templates, start-up included", *totals)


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


def growth(label: str, bodies: list[dict[str, Any]], repeats: int) -> None:
    def all_rules(body: dict[str, Any]) -> None:
        template = Template(body)
        for rule in lint_rules():
            list(run_rule(rule, template))

    def peak_bytes(body: dict[str, Any]) -> int:
        tracemalloc.start()
        all_rules(body)
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    small, large = best([partial(timed, partial(all_rules, body)) for body in bodies], repeats)
    least, most = map(peak_bytes, bodies)
    print(
        f"{label:<58} {small:.3f} s to {large:.3f} s   time x{large / small:.1f}   memory x{most / least:.1f}"
    )


def plan_speed(path: Path, folder: Path, repeats: int) -> None:
    """Against a copy in which every image differs."""
    text = json.dumps(read_template(str(path)), default=text_of)
    (folder / "old.json").write_text(text.replace('"ImageId":', '"KernelId":'), encoding="utf-8")
    timers = [command("cfn-lint", path), command("cfn-asg", "plan", path, "--against", folder / "old.json")]
    stock, plan = best(timers, repeats)
    label = f"plan of the largest template ({path.stat().st_size // 1024} KB)"
    print(f"{label:<58} stock {stock:7.3f} s   plan {plan:.3f} s")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, nargs="?", help="real templates to measure too")
    parser.add_argument("--repeats", type=int, default=20, help="for short work; long work gets a tenth")
    arguments = parser.parse_args()
    repeats, few = arguments.repeats, max(arguments.repeats // 10, 1)
    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    print(f"cfn-lint {version('cfn-lint')}, Python {platform.python_version()}, {machine}")
    # As pip does for an installed package; an editable one may have no bytecode yet.
    compileall.compile_dir(os.path.dirname(cfnlint_asg.__file__), quiet=1)
    with tempfile.TemporaryDirectory() as scratch:
        no_group = Path(scratch, "queue.yaml")
        no_group.write_text("Resources: {Queue: {Type: AWS::SQS::Queue}}", encoding="utf-8")
        whole_command("one small template, imports included", SMALL, repeats)
        start_up = whole_command("a template with no group, imports included", no_group, repeats)
        linters = linter(), linter(PACK)
        overhead("the same, once loaded", *best([partial(lint, no_group) for lint in linters], repeats))
        growth("10 groups to 100, the pack alone", [generated(10, 4), generated(100, 4)], few + 1)
        growth("4 conditions to 40, the pack alone", [generated(1, 4), generated(1, 40)], few + 1)
        if arguments.folder:
            paths = sorted(path for path in arguments.folder.resolve().rglob("*") if path.suffix in SUFFIXES)
            plan_speed(max(paths, key=lambda path: path.stat().st_size), Path(scratch), few + 1)
            folder_overhead(paths, start_up, few)


if __name__ == "__main__":
    main()
