"""Compares `cfn-asg` with stock cfn-lint and AWS's cloudformation-validate, each in its own process."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.inputs.template_loader import read_template
from scripts.benchmark.timing import EXAMPLES, Cost, best, process

# cloudformation-validate is a library, so this is the smallest command that could be built on it.
_VALIDATE = """
import resource, sys
from cloudformation_validate import CompositeEngine

resource.setrlimit(resource.RLIMIT_DATA, (4 << 30, 4 << 30))
engine = CompositeEngine()
for path in sys.argv[1:]:
    engine.validate_template(path)
    print(flush=True)
"""
# The fastest way to parse the files with this project's libraries, without source positions or size limits.
_PARSE = """
import json, sys, yaml

yaml.CSafeLoader.add_multi_constructor("!", lambda loader, tag, node: {tag: node.value})
for path in sys.argv[1:]:
    with open(path, encoding="utf-8-sig") as file:
        text = file.read()
    try:
        json.loads(text)
    except ValueError:
        yaml.load(text, yaml.CSafeLoader)
"""
_FIND = """
import sys
from cfnlint_asg.deployment.stack_discovery import named_files
from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions

for file in named_files(sys.argv[1:], ParameterAndRegionOptions()):
    print(file.path)
"""


def templates_in(folders: list[Path]) -> list[Path]:
    """Return the templates in the folders.

    A separate process finds them, because memory that this process uses counts towards its children's peak.
    """
    found = subprocess.check_output([sys.executable, "-c", _FIND, *folders], text=True)
    return list(map(Path, found.splitlines()))


def _validated(templates: list[Path]) -> list[Path]:
    """Return the templates that cloudformation-validate can finish. It runs out of memory on some."""
    done = subprocess.run([sys.executable, "-c", _VALIDATE, *templates], capture_output=True)
    if done.returncode >= 0:
        done.check_returncode()
        return templates
    passed = done.stdout.count(b"\n")
    print(f"cloudformation-validate crashes on {templates[passed].name} at 4 GB, so it skips that file")
    return templates[:passed] + _validated(templates[passed + 1 :])


def _report(label: str, costs: dict[str, Cost]) -> None:
    print(label)
    ours = next(iter(costs.values()))
    for name, cost in costs.items():
        ratio = cost.seconds / ours.seconds
        print(f"  {name:<26}{cost.seconds:8.3f} s  x{ratio:<7.2f}{cost.megabytes:5.0f} MB")


def check_speed(label: str, named: list[Path], templates: list[Path], repeats: int) -> None:
    """Measure `cfn-asg check` on the `named` paths, and the other tools on the `templates` in those paths."""
    measures = {
        "cfn-asg check": process("cfn-asg", "check", *named),
        "cfn-asg check, with advice": process("cfn-asg", "check", "--include-checks=I", *named),
        "parsing alone": process("python", "-c", _PARSE, *templates),
        "cloudformation-validate": process("python", "-c", _VALIDATE, *_validated(templates)),
        "stock cfn-lint": process("cfn-lint", *templates),
    }
    _report(label, dict(zip(measures, best(list(measures.values()), repeats), strict=True)))


def _plan_speed(label: str, new: Path, old: Path, repeats: int) -> None:
    plan, stock = best([process("cfn-asg", "plan", new, "--against", old), process("cfn-lint", new)], repeats)
    _report(label, {"cfn-asg plan": plan, "stock cfn-lint": stock})


def project_speed(project: Path, repeats: int) -> None:
    """Measure `check` and `plan` on a project. The plan is against a copy in which every image differs."""
    templates = templates_in([project])
    with tempfile.TemporaryDirectory() as old:
        shutil.copytree(project, old, dirs_exist_ok=True, copy_function=shutil.copyfile)
        for copy in (Path(old, path.relative_to(project)) for path in templates):
            copy.write_bytes(copy.read_bytes().replace(b" ImageId:", b" KernelId:"))
        commands = [("check", project), ("plan", project, "--against", old)]
        measures = [*(process("cfn-asg", *command) for command in commands), process("cfn-lint", *templates)]
        *ours, stock = best(measures, repeats)
    for command, cost in zip(commands, ours, strict=True):
        _report(
            f"{project.name}, {len(templates)} templates",
            {f"cfn-asg {command[0]}": cost, "stock cfn-lint": stock},
        )


def example_plan_speed(repeats: int) -> None:
    _plan_speed("The examples", EXAMPLES / "web-new-image.yaml", EXAMPLES / "web.yaml", repeats)


def large_plan_speed(path: Path, repeats: int) -> None:
    """Measure the plan of a large template against a copy in which every image differs."""
    text = json.dumps(read_template(str(path)).body, default=text_of)
    with tempfile.TemporaryDirectory() as folder:
        old = Path(folder, "old.json")
        old.write_text(text.replace('"ImageId":', '"KernelId":'), encoding="utf-8")
        _plan_speed(f"The largest template ({path.stat().st_size // 1024} KB)", path, old, repeats)
