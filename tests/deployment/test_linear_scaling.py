"""Tests that the work grows in proportion to the number of declared stacks. Calls are counted, not timed."""

import cProfile
import pstats
from pathlib import Path

import pytest

from tests.support.cli import cfn_asg
from tests.support.git import commit_files, write_files

FEW, MANY = 4, 16
TEMPLATE = """\
Parameters: {Size: {Type: Number}}
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties: {MinSize: 0, MaxSize: !Ref Size, VPCZoneIdentifier: [a], LaunchConfigurationName: b}
"""


def entry(name, template, size):
    return f'[[stack]]\nname = "{name}"\ntemplate = "{template}"\nparameters = {{Size = {size}}}\n'


def a_template_each(count, size):
    """Return a project in which each stack imports from the next stack and from outside the project."""
    files = {
        f"web{n}.yaml": TEMPLATE.replace("[a]", f"[!ImportValue e{(n + 1) % count}]").replace(
            ": b}", f": !ImportValue outside{n}}}"
        )
        + f"Outputs: {{Id: {{Value: a, Export: {{Name: e{n}}}}}}}"
        for n in range(count)
    }
    return files | {"cfn-asg.toml": "".join(entry(f"s{n}", f"web{n}.yaml", size) for n in range(count))}


def renamed_on_one_template(count, size):
    config = "".join(entry(f"s{n}-{size}", "web.yaml", size) for n in range(count))
    return {"web.yaml": TEMPLATE, "cfn-asg.toml": config}


def sam_with_entries(count, size):
    environment = '[e{0}.deploy.parameters]\nstack_name = "s{0}"\nparameter_overrides = "file://all.toml"\n'
    return {
        "template.yaml": TEMPLATE,
        "all.toml": "".join(f"P{n} = {size}\n" for n in range(3)),
        "samconfig.toml": "".join(map(environment.format, range(count))),
        "cfn-asg.toml": "".join(entry(f"s{n}", "template.yaml", size) for n in range(count)),
    }


def calls(*arguments):
    """Run a command, and return how often each function is called."""
    with cProfile.Profile() as profile:
        result = cfn_asg(*arguments)
    assert (result.error, result.code % 2) == ("", 0)
    return {function: counts[1] for function, counts in pstats.Stats(profile).stats.items()}


@pytest.mark.parametrize("project", [a_template_each, renamed_on_one_template, sam_with_entries])
def test_no_function_is_called_for_each_pair_of_stacks(project, tmp_path, monkeypatch):
    work = {}
    for count in (FEW, MANY):
        old, new = (tmp_path / str(count) / version for version in ("old", "new"))
        write_files(old, project(count, 1))
        commit_files(new, project(count, 1))
        write_files(new, project(count, 2))
        monkeypatch.chdir(new)
        commands = (["check"], ["plan", "--against=HEAD"], ["plan", ".", "--against", Path("..", "old")])
        work[count] = [calls(*command) for command in commands]
    for few, many in zip(work[FEW], work[MANY], strict=True):
        allowed = {function: 2 * MANY / FEW * few.get(function, 0) + 2 * MANY for function in many}
        assert [function for function, count in many.items() if count > allowed[function]] == []
