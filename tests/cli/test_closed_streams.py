"""`cfn-asg` and `cfn-lint-asg` when they are started with a closed standard stream."""

import subprocess

import pytest

from tests.support.checking import CROSSED
from tests.support.commands import executable


@pytest.fixture
def run_closing(tmp_path):
    def run(redirection, name, *arguments):
        (tmp_path / "web.yaml").write_text(CROSSED)
        command = ["sh", "-c", f'exec "$@" {redirection}', "sh", executable(name), *arguments]
        return subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)

    return run


@pytest.mark.parametrize("command", [("cfn-asg", "check"), ("cfn-lint-asg",)])
def test_a_closed_stdout_is_reported(run_closing, command):
    done = run_closing(">&-", *command, "web.yaml")
    assert (done.returncode, done.stderr.partition(";")[0]) == (1, f"{command[0]}: standard output is closed")


def test_without_stderr_no_error_message_goes_to_stdout(run_closing):
    done = run_closing("2>&-", "cfn-asg", "check", "web.yaml", "missing.yaml", "--format=parseable")
    assert (done.returncode, "E9551" in done.stdout, "cfn-asg:" in done.stdout) == (1, True, False)


def test_a_closed_stdin_matters_only_when_it_is_read(run_closing):
    named, unnamed = run_closing("<&-", "cfn-lint-asg", "web.yaml"), run_closing("<&-", "cfn-lint-asg")
    assert (named.returncode, "web.yaml:" in named.stdout, named.stderr) == (2, True, "")
    assert (unnamed.returncode > 0, "standard input: is closed" in unnamed.stdout + unnamed.stderr) == (
        True,
        True,
    )
