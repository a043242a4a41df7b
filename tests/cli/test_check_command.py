"""`cfn-asg check`: which files it reads, its options and its exit codes."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support import commands
from tests.support.checking import CLEAN, CROSSED, check, check_files, found_ids, shown
from tests.support.cli import cfn_asg
from tests.support.git import commit_all, git
from tests.support.templates import group_template

SIZED = group_template(
    "Parameters: {Min: {Type: Number, Default: 5}, Env: {Type: String}}", MinSize="!Ref Min"
)
ADVISED = group_template(TargetGroupARNs="[!ImportValue targets]")


@pytest.fixture(autouse=True)
def _in_a_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(*names, text=CROSSED):
    for name in names:
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, encoding="utf-8")


def files(*arguments):
    return [Path(finding["file"]).as_posix() for finding in check_files(*arguments)["findings"]]


def test_only_the_templates_in_a_folder_are_checked():
    write("b.yaml", "a/deep/c.YML", "a/d.template", "notes.txt")
    write("package.json", "chart.yaml", text="{{ broken")
    write("empty.yaml", text="")
    assert files() == files(".") == ["b.yaml", "a/d.template", "a/deep/c.YML"]
    assert check_files()["not_examined"] == []
    assert files("notes.txt") == ["notes.txt"]


def test_a_file_is_checked_once():
    write("a/web.yaml")
    assert files("a", "a/web.yaml", "./a/web.yaml", ".") == ["a/web.yaml"]


def test_a_file_that_git_ignores_is_skipped_unless_it_is_named(tmp_path, monkeypatch):
    write("web.yaml", "out/a/web.yaml", "sub/web.gen.yaml", "sub/web.yaml", "only/web.gen.yaml")
    commit_all(tmp_path)
    git(tmp_path, "rm", "-r", "--cached", "out", "only", "sub/web.gen.yaml")
    write(".gitignore", text="out/\n*.gen.yaml\n/web.yaml\n")
    write("new.yaml", ".git/web.yaml")
    assert files() == ["new.yaml", "web.yaml", "sub/web.yaml"]
    assert files("sub") == ["sub/web.yaml"]
    assert files("out") == files("out/a") == ["out/a/web.yaml"]
    assert files("sub", "sub/web.gen.yaml") == ["sub/web.yaml", "sub/web.gen.yaml"]
    assert files(".//sub") == ["sub/web.yaml"]
    monkeypatch.setenv("GIT_DIR", str(tmp_path / ".git"))
    assert files("sub") == ["sub/web.yaml"]
    monkeypatch.chdir(tmp_path.parent)
    assert len(files(tmp_path)) == 3


def test_a_nested_repository_uses_its_own_gitignore(tmp_path):
    write("app/web.yaml", "app/out/web.yaml")
    write("app/.gitignore", text="out")
    commit_all(tmp_path / "app")
    assert files() == ["app/web.yaml"]


def test_without_git_nothing_is_ignored(monkeypatch):
    write("web.yaml")
    monkeypatch.setenv("PATH", "")
    assert files() == ["web.yaml"]


@pytest.mark.skipif(os.name != "posix", reason="needs links and pipes")
def test_symlinks_and_pipes_in_a_folder_do_not_block_the_run():
    write("a/web.yaml")
    os.symlink("..", "a/up")
    os.symlink("gone.yaml", "a/dangling.yaml")
    os.mkfifo("a/pipe.yaml")
    assert files() == ["a/web.yaml"]


def test_standard_input(tmp_path):
    done = commands.run("cfn-asg", "check", "--format", "json", "-", cwd=tmp_path, stdin=CROSSED)
    assert (done.returncode, done.stderr) == (2, "")
    assert [(found["file"], found["line"]) for found in json.loads(done.stdout)["findings"]] == [("-", 6)]
    assert "only one file" in cfn_asg("check", "-", "--parameter-file", "-").error


@pytest.mark.parametrize("command", ["check", "plan"])
@pytest.mark.parametrize("name", ["web.yaml", "W1", "Env=prod.yaml"])
@pytest.mark.parametrize(
    "options",
    [
        "--ignore-checks W9514",
        "-i W9514 E9510,I",
        "--parameters Env=a Min=5",
        "--region eu-west-1 -i I",
        "-i I --",
    ],
)
def test_no_option_takes_a_file_name_as_a_value(command, name, options):
    write(name, text=SIZED)
    write("other.yaml", text=SIZED)
    result = cfn_asg(command, "other.yaml", *options.split(), name)
    assert [f"{file}:" in result.out for file in ("other.yaml", name)] == [True, True]


def test_a_missing_file_is_not_taken_for_a_value():
    write("web.yaml")
    assert check_files("--include-checks", "I", "gone.yaml")["not_examined"][0]["file"] == "gone.yaml"
    for name in ("web.yaml", "gone.yaml"):
        assert cfn_asg("check", "-c", name).error.startswith(f"--include-checks: {name} is not an id")


@pytest.mark.parametrize(
    "words",
    [
        "--parameters=Env=a Env=hunter2",
        "--parameters Env=a --region us-east-1 Env=hunter2",
        '--parameters [{"Env":"hunter2=="}]',
    ],
)
def test_a_value_in_the_wrong_place_is_not_shown(words):
    assert "hunter2" not in repr(shown(SIZED, *words.split()))


def test_parameter_values_in_the_metadata():
    text = SIZED + "Metadata: {cfn-lint: {config: {parameters: [{Min: 1}, {Min: 6}, {Min: 7}]}}}"
    assert (found_ids(text), found_ids(text, "--parameters", "Min=1")) == (["E9551"], [])


def test_a_logical_id_that_yaml_reads_as_a_number():
    assert check(CROSSED.replace("Web:", "123:"))["findings"][0]["logical_id"] == "123"


def test_a_file_that_looks_like_an_option():
    write("-i.yaml")
    assert files("--", "-i.yaml") == ["-i.yaml"]


@pytest.mark.parametrize(
    ("text", "options", "code"),
    [
        (CLEAN, "", 0),
        (CROSSED, "", 2),
        (SIZED, "", 4),
        (ADVISED, "", 0),
        (ADVISED, "-c I", 8),
        (CROSSED, "-i E95", 0),
    ],
)
def test_exit_codes(text, options, code):
    assert shown(text, *options.split()).code == code


def test_exit_codes_add_up():
    for name, text in {"a.yaml": CROSSED, "b.yaml": SIZED, "c.yaml": ADVISED}.items():
        write(name, text=text)
    result = cfn_asg("check", "--include-checks", "I")
    assert result.code == 14
    assert result.out.endswith("1 error, 1 warning, 1 suggestion in 3 templates.\n")


def test_an_unreadable_file_does_not_stop_the_other_files(tmp_path):
    write("a.yaml", text=CLEAN + "  Broken: [")
    write("b.yaml")
    done = commands.run("cfn-asg", "check", ".", "gone.yaml", "--format=json", cwd=tmp_path)
    document = json.loads(done.stdout)
    assert (done.returncode, len(document["findings"])) == (1, 1)
    assert [entry["file"] for entry in document["not_examined"]] == ["a.yaml", "gone.yaml"]
    assert [line.split(": ")[1] for line in done.stderr.splitlines()] == ["a.yaml", "gone.yaml"]


def test_a_named_non_template_fails_the_run_only_if_there_is_no_template():
    write("web.yaml", text=CLEAN)
    write("values.yaml", text="Env: prod")
    assert cfn_asg("check", "values.yaml").code == 1
    together = cfn_asg("check", "values.yaml", "web.yaml")
    assert (together.code, "values.yaml: is not a CloudFormation template" in together.out) == (0, True)


def test_an_empty_folder_is_reported():
    assert cfn_asg("check") == (0, "No templates found.\n", "")


def test_parameter_values():
    write("values.json", text='[{"ParameterKey": "Min", "ParameterValue": "6"}]')
    assert found_ids(SIZED) == ["W9551"]
    assert found_ids(SIZED, "--parameter-file", "values.json") == ["E9551"]
    assert found_ids(SIZED, "--parameter-file", "values.json", "--parameters", "Min=1") == []
    assert shown(SIZED, "--parameters", "Mni=1").error == "--parameters: no template has a parameter Mni"


def test_the_region_comes_from_the_option_or_the_metadata():
    sizes = "Mappings: {Sizes: {us-east-1: {Min: 1}, eu-west-1: {Min: 9}}}"
    text = group_template(sizes, MinSize="!FindInMap [Sizes, !Ref AWS::Region, Min]")
    in_america = text + "Metadata: {cfn-lint: {config: {regions: [us-east-1]}}}"
    assert check(text)["findings"][0]["message"].endswith("(when the region is eu-west-1)")
    assert found_ids(text, "--region", "us-east-1") == found_ids(in_america) == []
    assert found_ids(in_america, "--region", "eu-west-1") == ["E9551"]
    assert shown(text, "--region", "mars").error.startswith("--region: ")


def test_metadata_selects_rules():
    ignoring = "Metadata: {cfn-lint: {config: {ignore_checks: [E9551]}}}"
    assert found_ids(group_template(ignoring, MinSize=5)) == []
    assert found_ids(group_template(attributes=ignoring, MinSize=5)) == []
    assert found_ids(f"{SIZED}{ignoring}") == []
    assert found_ids(ADVISED + "Metadata: {cfn-lint: {config: {include_checks: [I]}}}") == ["I9571"]


@pytest.mark.parametrize(
    "arguments", ["check web.yaml", "plan web.yaml", "drift drifts.json --template web.yaml"]
)
def test_no_command_imports_cfn_lint(arguments):
    write("web.yaml")
    write("drifts.json", text="[]")
    program = "import sys; from cfnlint_asg.cli.main import run; run(sys.argv[1:]); sys.exit('cfnlint' in sys.modules)"
    assert (
        subprocess.run([sys.executable, "-c", program, *arguments.split()], capture_output=True).returncode
        == 0
    )
