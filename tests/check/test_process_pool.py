"""`check` gives the same result in a pool of worker processes as in one process, and always ends cleanly."""

import json
import multiprocessing
import os
import pickle
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from cfnlint_asg import api
from cfnlint_asg.check import parallel_work_estimate, process_pool
from cfnlint_asg.check.crash_isolation import DEBUG_VARIABLE
from cfnlint_asg.check.file_checker import FileChecker
from cfnlint_asg.check.parallel_work_estimate import MIN_COST_PER_PROCESS, ParallelWorkEstimate
from tests.support.baselines import IN_DEV, staged
from tests.support.checking import CLEAN, CROSSED
from tests.support.cli import cfn_asg
from tests.support.git import write_files
from tests.support.projects import SIZED, nested, parent
from tests.support.templates import group_template

SECRET = "hunter2"
FILES = {
    "a.yaml": CROSSED,
    "broken.yaml": CLEAN + "  Broken: [",
    "cfn-asg.toml": "".join(
        f'[[stack]]\nname = "{name}"\ntemplate = "sized.yaml"\nparameters = {{Min = 9}}\n' for name in "xy"
    ),
    "child.yaml": SIZED,
    "macro.yaml": f"Transform: Custom\n{CROSSED}",
    "repeated.yaml": f"Description: a\nDescription: a\n{CLEAN}",
    "root.yaml": parent(
        nested("Child", "child.yaml", "Min: 9"), nested("Far", "https://example.com/far.yaml")
    ),
    "secret.yaml": staged(IN_DEV, f"NoEcho: true, Default: {SECRET}").replace("dev", SECRET),
    "sized.yaml": SIZED,
    "staged.yaml": staged(IN_DEV),
}
START_METHODS = multiprocessing.get_all_start_methods()
needs_fork = pytest.mark.skipif("fork" not in START_METHODS, reason="the workers must inherit a patch")


@pytest.fixture(autouse=True)
def _project(in_empty_folder, monkeypatch):
    write_files(Path.cwd(), FILES)
    monkeypatch.setattr(parallel_work_estimate, "MIN_COST_PER_PROCESS", 1)


@pytest.fixture
def checked_here(monkeypatch):
    """The paths of the files that this process checks itself."""
    paths, check = [], FileChecker.check
    monkeypatch.setattr(FileChecker, "check", lambda self, file: paths.append(file.path) or check(self, file))
    return paths


def use_start_method(monkeypatch, method):
    monkeypatch.setattr(process_pool, "_start_method", lambda: method)


@pytest.mark.parametrize("method", START_METHODS)
def test_result_progress_and_baseline_are_the_same_with_each_start_method(method, monkeypatch, checked_here):
    def run(jobs):
        steps = []
        Path("baseline.json").unlink(missing_ok=True)
        options = {"parameters": {"Build": 1}, "write_baseline": "baseline.json", "jobs": jobs}
        result = api.check(progress=lambda *step: steps.append(step), **options)
        return result, steps, Path("baseline.json").read_text()

    use_start_method(monkeypatch, method)
    pooled = run(2)
    assert checked_here == []
    assert pooled == run(1)
    assert len(pooled[0].baselined) == 5
    assert multiprocessing.active_children() == []


@pytest.mark.parametrize(
    "options",
    [
        *(f"--format={form}" for form in ("text", "json", "parseable", "github", "sarif")),
        "--statistics",
        "--baseline baseline.json",
    ],
)
def test_the_output_and_exit_code_are_the_same(options, checked_here):
    cfn_asg("check", "--write-baseline", "baseline.json", "-j2")
    write_files(Path.cwd(), {"a.yaml": CLEAN, "staged.yaml": staged(9)})
    pooled = cfn_asg("check", "--jobs", "3", *options.split())
    assert (checked_here, "E9550" in pooled.out) == ([], True)
    assert pooled == cfn_asg("check", "--jobs=1", *options.split())


def test_the_snapshot_templates_give_the_same_result(tmp_path):
    folders = [Path(__file__).parents[2] / "snapshot_templates" / family for family in ("signals", "network")]
    options = {"include_checks": "I", "write_baseline": tmp_path / "baseline.json"}
    pooled, written = api.check(folders, jobs=2, **options), options["write_baseline"].read_text()
    assert (pooled, written) == (api.check(folders, **options), options["write_baseline"].read_text())
    assert pooled.baselined


@pytest.mark.parametrize("method", START_METHODS)
def test_standard_input_is_read_once(method, monkeypatch):
    def run(jobs):
        with open("a.yaml") as stdin:
            monkeypatch.setattr(sys, "stdin", stdin)
            return api.check(["-", "."], jobs=jobs)

    use_start_method(monkeypatch, method)
    pooled = run(2)
    assert ("-" in [finding.file for finding in pooled.findings], pooled) == (True, run(1))


def test_a_file_that_changes_before_a_spawned_worker_reads_it(monkeypatch):
    def edit_and_start():
        write_files(Path.cwd(), {"a.yaml": CLEAN, "0.yaml": CLEAN})
        return "spawn"

    expected = api.check()
    monkeypatch.setattr(process_pool, "_start_method", edit_and_start)
    assert api.check(jobs=2) == expected


@pytest.mark.parametrize("error", [OSError(38, "Function not implemented"), NotImplementedError()])
def test_without_semaphores_the_files_are_checked_in_this_process(monkeypatch, error):
    def fail(*_, **__):
        raise error

    monkeypatch.setattr("multiprocessing.synchronize.SemLock.__init__", fail)
    assert api.check(jobs=2) == api.check()


@needs_fork
def test_if_only_one_worker_can_be_forked_it_is_stopped_again(monkeypatch, checked_here):
    forks = [os.fork]

    def fork_once():
        if not forks:
            raise BlockingIOError
        return forks.pop()()

    use_start_method(monkeypatch, "fork")
    monkeypatch.setattr(os, "fork", fork_once)
    pooled = api.check(jobs=2)
    assert ("a.yaml" in checked_here, multiprocessing.active_children()) == (True, [])
    assert pooled == api.check()


@needs_fork
def test_a_crash_in_a_worker_is_reported_in_the_same_way(monkeypatch):
    def crash(_):
        raise KeyError(SECRET)

    use_start_method(monkeypatch, "fork")
    monkeypatch.setattr("cfnlint_asg.check.file_checker.not_examined_parts", crash)
    with pytest.raises(KeyError, match=SECRET):
        api.check(jobs=2)
    monkeypatch.delenv(DEBUG_VARIABLE)
    pooled = api.check(jobs=2)
    assert (pooled, "stopped by KeyError" in pooled.failures[0].reason) == (api.check(), True)


@needs_fork
@pytest.mark.parametrize("is_in_mid_message", [False, True])
def test_a_killed_worker_fails_the_run_and_no_baseline_is_written(monkeypatch, is_in_mid_message):
    test_process, send = os.getpid(), multiprocessing.connection.Connection._send_bytes

    def die_in_worker(pipe, message):
        if os.getpid() != test_process:
            if is_in_mid_message:
                os.write(pipe.fileno(), len(message).to_bytes(4, "big") + message[:5])
            os.kill(os.getpid(), signal.SIGKILL)
        send(pipe, message)

    use_start_method(monkeypatch, "fork")
    monkeypatch.setattr(multiprocessing.connection.Connection, "_send_bytes", die_in_worker)
    result = cfn_asg("check", "--jobs=2", "--write-baseline", "baseline.json")
    assert (result.code, result.out, os.path.exists("baseline.json")) == (1, "", False)
    assert result.error.startswith("a worker process: ended unexpectedly")
    assert multiprocessing.active_children() == []


BLOCKED_WORKERS = """
import multiprocessing, os, signal, sys, threading
from cfnlint_asg.check import parallel_work_estimate
from cfnlint_asg.check.file_checker import FileChecker
from cfnlint_asg.cli.main import main

FileChecker.check = lambda *_: os.write(1, b".") and threading.Event().wait()
if __name__ == "__main__":
    signal.signal(signal.SIGINT, signal.default_int_handler)
    multiprocessing.set_start_method(sys.argv.pop())
    parallel_work_estimate.MIN_COST_PER_PROCESS = 1
    main()
"""


@pytest.mark.skipif(os.name != "posix", reason="needs process groups")
@pytest.mark.parametrize("method", START_METHODS)
@pytest.mark.parametrize("is_ctrl_c", [True, False], ids=["Ctrl-C", "parent killed"])
def test_busy_workers_end_with_the_parent(method, is_ctrl_c):
    Path("run.py").write_text(BLOCKED_WORKERS)
    command = [sys.executable, "run.py", "check", "--jobs=2", method]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen(command, start_new_session=True, **pipes) as process:
        assert process.stdout.read(2) == b".."
        if is_ctrl_c:
            os.killpg(process.pid, signal.SIGINT)
        else:
            process.kill()
        out, error = process.communicate(timeout=120)  # this returns only when every worker has ended
    assert (process.returncode, out) == (130 if is_ctrl_c else -signal.SIGKILL, b"")
    assert error == b"" or not is_ctrl_c


def test_the_api_starts_no_pool_unless_asked(checked_here):
    api.check()
    assert "a.yaml" in checked_here


def test_a_short_run_imports_nothing_for_the_pool():
    program = (
        "import json, sys; from cfnlint_asg.cli.main import run; run(['check', '--jobs=8', '--format=github']);"
        "print(json.dumps(list(sys.modules)))"
    )
    done = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True, check=True)
    modules = set(json.loads(done.stdout.splitlines()[-1]))
    assert modules & {"multiprocessing", "concurrent.futures", "pickle", process_pool.__name__} == set()


@pytest.mark.parametrize("value", ["0", "-1", "two", "1.5", "", "²", "9" * 5000], ids=lambda value: value[:5])
def test_jobs_must_be_a_positive_number(value):
    assert cfn_asg("check", f"--jobs={value}").error == "--jobs: must be a whole number of at least 1"


def test_the_number_of_processes(monkeypatch):
    monkeypatch.setattr(parallel_work_estimate, "MIN_COST_PER_PROCESS", MIN_COST_PER_PROCESS)
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0, 5, 9}, raising=False)
    large = CLEAN + " " * MIN_COST_PER_PROCESS
    assert [ParallelWorkEstimate([large] * 10, jobs).process_count() for jobs in (None, 1, 2, 50)] == [
        3,
        1,
        2,
        10,
    ]
    assert ParallelWorkEstimate([large * 10], None).process_count() == 1
    assert ParallelWorkEstimate([CLEAN] * 10, None).process_count() == 0


def test_every_file_is_in_one_batch_and_the_largest_starts_first():
    texts = [CLEAN] * 2000
    texts[1500] = CLEAN + " " * 1_000_000
    batches = ParallelWorkEstimate(texts, 2).batches(2)
    assert (sorted(index for batch in batches for index in batch), 1500 in batches[0]) == (
        [*range(2000)],
        True,
    )


def test_a_result_can_be_pickled_and_holds_no_secret():
    head = f"Parameters: {{Size: {{Type: Number, NoEcho: true}}}}\nDescription: {SECRET}"
    write_files(Path.cwd(), {"given.yaml": group_template(head, MinSize="!Ref Size")})
    result = api.check(parameters={"Size": 31337})
    assert {"given.yaml", "secret.yaml"} <= {finding.file for finding in result.findings}
    pickled = pickle.dumps(result)
    assert (pickle.loads(pickled), SECRET.encode() in pickled, b"31337" in pickled) == (result, False, False)
