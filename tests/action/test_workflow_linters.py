"""Static checks of action.yml and the example workflow, including actionlint and zizmor."""

import re
import shutil
import subprocess

import pytest
import yaml

from tests.action.constants import ACTION
from tests.support.commands import executable
from tests.support.git import git, write_files
from tests.support.linting import ROOT

EXAMPLE = ROOT / "examples/workflows/auto-scaling.yml"


def test_the_manual_has_the_example_and_every_input():
    page = (ROOT / "docs/github.md").read_text()
    assert EXAMPLE.read_text() in page
    assert re.findall(r"^\| `([a-z-]+)` \|", page, re.MULTILINE) == list(ACTION["inputs"])


def test_no_step_interpolates_an_expression_into_its_script():
    assert [step["name"] for step in ACTION["runs"]["steps"] if "${{" in step["run"]] == []


@pytest.mark.tools
def test_zizmor():
    command = [
        executable("zizmor"),
        "--offline",
        "--strict-collection",
        "--persona=pedantic",
        ROOT / "action.yml",
        EXAMPLE,
    ]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.tools
def test_actionlint(tmp_path):
    """Wrap the action in workflows, because actionlint checks an action and its steps only through a
    workflow.
    """
    local = re.sub("uses: your-org/.*", "uses: ./", EXAMPLE.read_text())
    inputs = {name: {"type": "string"} for name in ACTION["inputs"]}
    job = {"runs-on": "ubuntu-latest", "steps": ACTION["runs"]["steps"]}
    inlined = yaml.safe_dump({"on": {"workflow_call": {"inputs": inputs}}, "jobs": {"steps": job}})
    workflows = {"example": EXAMPLE.read_text(), "local": local, "inlined": inlined}
    write_files(tmp_path, {f".github/workflows/{name}.yml": text for name, text in workflows.items()})
    shutil.copy(ROOT / "action.yml", tmp_path)
    git(tmp_path, "init", "--quiet")

    def complaints():
        done = subprocess.run(
            ["actionlint", "-shellcheck", shutil.which("shellcheck")],
            cwd=tmp_path,
            capture_output=True,
            text=True,
        )
        return done.returncode, done.stdout + done.stderr

    assert complaints() == (0, "")
    write_files(tmp_path, {".github/workflows/local.yml": local.replace("fail-on:", "fial-on:")})
    assert 'input "fial-on" is not defined' in complaints()[1]
