"""Parses the benchmark's command line, and runs the selected parts of the benchmark."""

import argparse
import compileall
import os
import platform
from importlib.metadata import version
from pathlib import Path

import cfnlint_asg
from scripts import benchmark
from scripts.benchmark import commands, history, release
from scripts.benchmark.timing import SMALL

_PARTS = ("release", "commands", "projects", "history", "plugin", "growth")


def main() -> None:
    parser = argparse.ArgumentParser(description=benchmark.__doc__)
    parser.add_argument("folders", type=Path, nargs="*", help="folders of real templates to measure as well")
    parser.add_argument(
        "--projects", type=Path, nargs="*", default=[], help="folders that each hold one real project"
    )
    parser.add_argument("--release", type=Path, help="a checkout of another version to compare with")
    parser.add_argument(
        "--repeats",
        type=int,
        default=20,
        help="repeats of a short measurement; long measurements use about a tenth",
    )
    parser.add_argument("--only", choices=_PARTS)
    arguments = parser.parse_args()
    parts = [arguments.only] if arguments.only else _PARTS
    repeats, few = arguments.repeats, max(arguments.repeats // 10, 1)
    folders = [folder.resolve() for folder in arguments.folders]
    templates = commands.templates_in(folders)
    names = ("cfn-lint", "cloudformation-validate") if "commands" in parts else ("cfn-lint",)
    peers = ", ".join(f"{name} {version(name)}" for name in names)
    print(f"{peers}, Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    # pip compiles an installed package, but an editable installation may have no bytecode yet.
    compileall.compile_dir(os.path.dirname(cfnlint_asg.__file__), quiet=1)
    if "release" in parts and arguments.release:
        release.compare_with_release(arguments.release.resolve(), folders, repeats, few + 1)
    if "commands" in parts:
        commands.check_speed("One small template", [SMALL], [SMALL], repeats)
        commands.example_plan_speed(repeats)
        if templates:
            commands.check_speed(f"{len(templates)} templates", folders, templates, few)
            commands.large_plan_speed(max(templates, key=lambda path: path.stat().st_size), few + 1)
    for project in arguments.projects if "projects" in parts else ():
        commands.project_speed(project.resolve(), few + 1)
    if "history" in parts:
        history.moved_folder(few + 1)
        history.other_files(few + 1)
    # These are imported late, because the peak memory of a child process includes the memory of its parent.
    from scripts.benchmark.growth import check, declared, generated, growth, nested, plan
    from scripts.benchmark.plugin import plugin_cost

    if "growth" in parts:
        growth("10 groups to 100", check, [{"web.json": generated(n, 4)} for n in (10, 100)], few + 1)
        growth("4 conditions to 40", check, [{"web.json": generated(1, n)} for n in (4, 40)], few + 1)
        for command in (check, plan):
            growth(
                f"10 nested stacks to 100, {command.__name__}", command, [nested(10), nested(100)], few + 1
            )
            for label, projects in (
                ("a template each", [declared(n, templates=n) for n in (30, 300)]),
                ("one template", [declared(n, templates=1) for n in (30, 300)]),
            ):
                growth(f"30 declared stacks to 300, {label}, {command.__name__}", command, projects, few)
    if "plugin" in parts:
        plugin_cost(templates, repeats)


main()
