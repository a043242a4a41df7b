"""Writing a baseline, comparing findings with it, and merging it in git."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.checking import CLEAN, CROSSED, check_files
from tests.support.cli import cfn_asg
from tests.support.git import commit_all, commit_files, git, write_files
from tests.support.projects import SIZED, nested, parent, planned, values
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

FILE = "baseline.json"
TOO_LARGE = group_template(DesiredCapacity=9)
STACK = '[[stack]]\nname = "{}"\ntemplate = "web.yaml"\nparameters = {{Min = {}}}\n'


def write(files):
    write_files(Path.cwd(), files)


def record(files, *arguments):
    write(files)
    result = cfn_asg("check", "--write-baseline", FILE, *arguments)
    assert (result.code, result.error) == (0, "")
    return result.out


def compare(*arguments):
    """Return the new findings and the fixed entries."""
    document = check_files("--baseline", FILE, *arguments)
    parts = document["findings"], document["baseline"]["fixed"]
    return tuple([f"{one['id']} {one['file']}" for one in part] for part in parts)


def recorded():
    templates = json.loads(Path(FILE).read_text())["templates"]
    return {name: [entry["id"] for entry in template["findings"]] for name, template in templates.items()}


def test_only_new_findings_are_reported():
    assert record({"a.yaml": CROSSED, "b.yaml": CLEAN}) == f"Recorded 1 error of 2 templates in {FILE}.\n"
    assert cfn_asg("check", "--baseline", FILE) == (
        0,
        "No new findings in 2 templates; 1 in the baseline.\n",
        "",
    )
    write({"b.yaml": CROSSED})
    assert compare() == (["E9551 b.yaml"], [])
    assert cfn_asg("check", "--baseline", FILE).code == 2


def test_moved_lines_and_changed_numbers_are_known_but_another_group_is_new():
    record({"a.yaml": CROSSED})
    moved = f"# A comment\n\nDescription: moved\n{group_template(MinSize=77)}"
    write({"a.yaml": moved})
    assert compare() == ([], [])
    write({"a.yaml": moved + CROSSED.replace("Resources:\n  Web:", "  Api:")})
    assert [found["logical_id"] for found in check_files("--baseline", FILE)["findings"]] == ["Api"]


def test_fixed_entries_are_listed_without_failing_and_a_rewrite_removes_them():
    record({"a.yaml": CROSSED, "b.yaml": CROSSED, "c.yaml": CROSSED})
    write({"a.yaml": CLEAN})
    os.remove("b.yaml")
    assert compare() == ([], ["E9551 a.yaml", "E9551 b.yaml"])
    result = cfn_asg("check", "--baseline", FILE)
    assert (result.code, "  a.yaml: E9551 Web\n" in result.out) == (0, True)
    record({})
    assert recorded() == {"a.yaml": [], "c.yaml": ["E9551"]}


@pytest.mark.parametrize(
    ("text", "arguments"),
    [
        (CLEAN, ["b.yaml"]),
        (CROSSED, ["--ignore-checks=E95"]),
        (CLEAN, ["--region=eu-west-1"]),
        (CROSSED + "  Broken: [", []),
        (f"Transform: Custom\n{CROSSED}", []),
    ],
    ids=["other file", "rule ignored", "one region", "unreadable", "macro"],
)
def test_an_entry_that_the_run_did_not_look_for_is_not_fixed(text, arguments):
    record({"a.yaml": CROSSED, "b.yaml": CLEAN})
    write({"a.yaml": text})
    assert compare(*arguments) == ([], [])


def test_only_a_run_with_the_same_parameters_reports_an_entry_as_fixed():
    record({"web.yaml": SIZED}, "--parameters", "Min=5")
    assert (compare(), compare("--parameters", "Min=5")) == (([], []), ([], []))
    assert compare("--parameters", "Min=6") == (["W9551 web.yaml"], [])
    assert compare("--parameters", "Min=1") == ([], [])
    write({"web.yaml": SIZED.replace("Default: 4", "Default: 9")})
    assert compare("--parameters", "Min=5") == ([], ["W9551 web.yaml"])


def test_a_partial_rewrite_keeps_the_other_entries():
    record({"a.yaml": CROSSED, "b.yaml": CROSSED})
    record({"a.yaml": TOO_LARGE}, "a.yaml")
    assert recorded() == {"a.yaml": ["E9550"], "b.yaml": ["E9551"]}
    write({"b.yaml": CROSSED + "  Broken: ["})
    assert cfn_asg("check", "--write-baseline", FILE).code == 1
    assert recorded() == {"a.yaml": ["E9550"], "b.yaml": ["E9551"]}


def test_the_same_fault_in_another_stack_is_new():
    record({"web.yaml": SIZED, "cfn-asg.toml": STACK.format("dev", 5) + STACK.format("prod", 1)})
    write({"cfn-asg.toml": STACK.format("dev", 1) + STACK.format("prod", 5)})
    document = check_files("--baseline", FILE)
    assert [
        [one["stack"] for one in part] for part in (document["findings"], document["baseline"]["fixed"])
    ] == [["prod"], ["dev"]]


def test_a_nested_template_is_known_without_its_parent():
    record({"root.yaml": parent(nested("Child", "web.yaml")), "web.yaml": CROSSED})
    assert compare("web.yaml") == ([], [])
    write({"web.yaml": CLEAN})
    assert compare("root.yaml") == ([], ["E9551 web.yaml"])


def test_a_baseline_works_in_another_clone_and_from_any_folder(tmp_path, monkeypatch):
    write({"one/stacks/a.yaml": CROSSED})
    assert cfn_asg("check", tmp_path / "one", "--write-baseline", f"one/{FILE}").code == 0
    os.rename("one", "two")
    monkeypatch.chdir("two/stacks")
    assert cfn_asg("check", "./a.yaml", "--baseline", f"../{FILE}").code == 0


def test_each_project_names_its_own_baseline():
    write({f"{name}/a.yaml": CROSSED for name in ("one", "two", "three")})
    for name in ("one", "two"):
        write({f"{name}/cfn-asg.toml": f'baseline = "{FILE}"'})
        assert "no such file" in cfn_asg("check", name).error.lower()
        assert cfn_asg("check", name, "--write-baseline", f"{name}/{FILE}").code == 0
    assert [found.file for found in api.check().findings] == [os.path.join("three", "a.yaml")]
    assert [len(api.check(baseline=one).findings) for one in (False, f"one/{FILE}")] == [3, 2]
    assert cfn_asg("check", "one", "--no-baseline").code == 2


def test_branches_that_fix_and_add_in_neighbouring_templates_merge():
    record({"a.yaml": CROSSED, "b.yaml": CROSSED, "c.yaml": CLEAN, "d.yaml": CLEAN})
    start = commit_all(Path.cwd())
    commits = []
    for name, text in {"a.yaml": CLEAN, "b.yaml": CLEAN, "c.yaml": CROSSED, "d.yaml": TOO_LARGE}.items():
        git(".", "checkout", "--quiet", start)
        record({name: text})
        commits.append(commit_all(Path.cwd()))
    for commit in commits:
        git(".", "merge", "--quiet", "--no-edit", commit)
    merged = Path(FILE).read_text()
    record({})
    assert Path(FILE).read_text() == merged
    assert recorded() == {"a.yaml": [], "b.yaml": [], "c.yaml": ["E9551"], "d.yaml": ["E9550"]}


def test_a_baseline_does_not_contain_a_given_value():
    record({"web.yaml": SIZED}, "--parameters", "Min=31337")
    assert (recorded(), "31337" in Path(FILE).read_text()) == ({"web.yaml": ["W9551"]}, False)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[: len(text) // 2], "not valid"),
        (
            lambda text: text.replace("      ]", "<<<<<<< HEAD\n=======\n>>>>>>> other\n      ]"),
            "merge conflict",
        ),
        (lambda text: text.replace('"format": 1', '"format": 2'), "needs a newer cfn-asg"),
        (lambda text: text.replace("fingerprint", "finger"), "is not a baseline"),
        (lambda text: text.replace("a.yaml", r"a\u0000"), "is not a baseline"),
        (lambda text: "{}", "is not a baseline"),
        (lambda text: "[]", "is not a baseline"),
        (lambda text: CLEAN, "is not a baseline"),
    ],
)
def test_a_damaged_baseline_is_an_error_and_is_not_overwritten(damage, cause):
    record({"a.yaml": CROSSED})
    write({FILE: (damaged := damage(Path(FILE).read_text()))})
    for flag in ("--baseline", "--write-baseline"):
        result = cfn_asg("check", "a.yaml", flag, FILE)
        assert (result.code, result.out, cause in result.error) == (1, "", True), result.error
    assert Path(FILE).read_text() == damaged


def test_an_empty_file_cannot_be_compared_with_but_can_be_overwritten():
    write({"a.yaml": CROSSED, FILE: ""})
    assert cfn_asg("check", "--baseline", FILE).error == f"{FILE}: is empty"
    record({})
    assert recorded() == {"a.yaml": ["E9551"]}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_baseline_is_read_in_other_encodings_and_layouts(encoding):
    record({"größe a.yaml": CROSSED})
    text = json.dumps(json.loads(Path(FILE).read_text()), indent="\t", ensure_ascii=False)
    Path(FILE).write_text(text, encoding=encoding, newline="\r\n")
    assert compare() == ([], [])


def test_a_failed_write_keeps_the_old_baseline_and_leaves_no_temporary_file(monkeypatch):
    record({"a.yaml": CROSSED})
    write({"a.yaml": CLEAN})

    def disk_is_full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_is_full)
    assert (
        cfn_asg("check", "--write-baseline", FILE).error
        == f"{FILE}: cannot be written: No space left on device"
    )
    assert (recorded(), sorted(os.listdir())) == ({"a.yaml": ["E9551"]}, ["a.yaml", FILE])


def test_a_symlink_and_the_file_mode_survive_a_rewrite():
    write({"real.json": ""})
    os.chmod("real.json", 0o664)
    os.symlink("real.json", FILE)
    record({"a.yaml": CROSSED})
    assert (os.path.islink(FILE), os.stat("real.json").st_mode & 0o777) == (True, 0o664)


def test_a_changed_baseline_does_not_affect_a_plan():
    record({"a.yaml": CROSSED, "cfn-asg.toml": ""})
    commit_files(Path.cwd(), {})
    record({"cfn-asg.toml": f'baseline = "{FILE}"'}, "--include-checks=I", "--region=eu-west-1")
    assert subprocess.run(["git", "diff", "--quiet", FILE]).returncode == 1
    document = planned()
    assert (document["groups"], document["not_examined"]) == ([], [])


def test_a_stack_that_is_declared_later_is_new_and_nothing_is_fixed():
    record({"web.yaml": CROSSED})
    write({"cfn-asg.toml": '[[stack]]\nname = "prod"\ntemplate = "web.yaml"'})
    assert compare() == (["E9551 web.yaml"], [])


def test_a_new_fault_in_a_list_reports_every_fault_in_that_list():
    record({"a.yaml": group_template(TerminationPolicies="[OldestFirst]")})
    assert compare() == ([], [])
    write({"a.yaml": group_template(TerminationPolicies="[Newest, OldestFirst]")})
    messages = " ".join(found["message"] for found in check_files("--baseline", FILE)["findings"])
    assert ("Newest" in messages, "OldestFirst" in messages) == (True, True)


@pytest.mark.parametrize(
    ("files", "broken"),
    [
        ({"web.yaml": CROSSED}, {"web.yaml": f"Transform: Custom\n{CROSSED}"}),
        (
            {"web.yaml": SIZED, "root.yaml": parent(nested("Child", "web.yaml", "Min: 5, Max: 4"))},
            {"web.yaml": SIZED + "  B: ["},
        ),
        (
            {"web.yaml": CROSSED, "root.yaml": (ROOT := parent(nested("Child", "web.yaml")))},
            {"root.yaml": ROOT + "  B: ["},
        ),
        (
            {
                "web.yaml": SIZED,
                "samconfig.toml": (
                    SAM
                    := '[prod.deploy.parameters]\ntemplate_file = "web.yaml"\nstack_name = "prod"\nparameter_overrides = "Min=5"'
                ),
            },
            {"samconfig.toml": f"{SAM}\n["},
        ),
        (
            {
                "web.yaml": SIZED,
                "p.json": values(Min="5"),
                "cfn-asg.toml": STACK.format("dev", 1)
                + '[[stack]]\nname = "prod"\ntemplate = "web.yaml"\nparameter-file = "p.json"',
            },
            {"p.json": "[{"},
        ),
    ],
    ids=["macro", "child", "parent", "samconfig", "parameter file"],
)
def test_an_entry_hidden_by_a_broken_file_is_neither_fixed_nor_removed(files, broken):
    record(files)
    (entry,) = [line.strip(" ,") for line in Path(FILE).read_text().splitlines() if "fingerprint" in line]
    write(broken)
    assert compare()[1] == []
    cfn_asg("check", "--write-baseline", FILE)
    assert entry in Path(FILE).read_text()


def test_an_unfollowed_nested_stack_does_not_hide_a_fix_in_its_parent():
    elsewhere = nested("Child", "'https://example.com/other.yaml'")
    record({"a.yaml": CROSSED + elsewhere})
    write({"a.yaml": CLEAN + elsewhere})
    assert compare() == ([], ["E9551 a.yaml"])


def test_a_file_that_is_not_built_or_not_checked_out_does_not_count_as_deleted():
    files = dict.fromkeys(("out/a.yaml", "out/b.yaml", "here/a.yaml", "there/a.yaml"), CROSSED)
    record({**files, ".gitignore": "out/"}, ".", "out")
    commit_all(Path.cwd())
    os.remove("out/a.yaml")
    assert compare("out") == ([], ["E9551 out/a.yaml"])
    shutil.rmtree("out")
    git(".", "sparse-checkout", "set", "here")
    assert (os.path.exists("there"), compare()) == (False, ([], []))
    record({})
    assert set(recorded()) == set(files)


def test_parameter_files_with_the_same_name_are_distinguished():
    files = {"web.yaml": SIZED, "prod/values.json": values(Min="5"), "dev/values.json": values(Min="1")}
    record(files, "--parameter-file=prod/values.json")
    assert compare("--parameter-file=dev/values.json") == ([], [])


def test_a_nested_stack_keeps_its_name_when_the_project_root_changes():
    commit_files(
        Path.cwd(), {"infra/root.yaml": parent(nested("Child", "web.yaml")), "infra/web.yaml": CROSSED}
    )
    record({})
    write({"infra/cfn-asg.toml": ""})
    assert compare("infra") == ([], [])


def test_the_hook_agrees_with_the_run_that_wrote_the_baseline():
    child = SIZED.replace("Default: 2", "Default: 5")
    middle = parent(
        nested("Child", "web.yaml", "Min: !Ref Min"), head="Parameters: {Min: {Type: Number, Default: 5}}"
    )
    record(
        {
            "root.yaml": parent(nested("Middle", "middle.yaml", "Min: 1")),
            "middle.yaml": middle,
            "web.yaml": child,
        }
    )
    write({"unrelated.yaml": f"# not web.yaml\n{CROSSED}{nested('Other', 'other.yaml')}"})
    assert (compare("web.yaml")[0], compare("--only-templates", "web.yaml")[0]) == (["W9551 web.yaml"], [])


def test_an_edit_merges_with_the_addition_of_an_adjacent_template():
    record({"b.yaml": CROSSED, "c.yaml": CROSSED})
    start, commits = commit_all(Path.cwd()), []
    queue = "Resources: {Queue: {Type: AWS::SQS::Queue}}"
    for files in (
        {"c.yaml": CLEAN},
        {"d.yaml": CROSSED},
        {"a.yaml": CROSSED},
        {"b.yaml": CLEAN},
        {"e.yaml": queue},
    ):
        git(".", "checkout", "--quiet", start)
        record(files)
        commits.append(commit_all(Path.cwd()))
    for commit in commits:
        git(".", "merge", "--quiet", "--no-edit", commit)
    assert recorded() == {"a.yaml": ["E9551"], "b.yaml": [], "c.yaml": [], "d.yaml": ["E9551"]}


def test_unsaved_text_is_not_recorded():
    assert "standard input" in cfn_asg("check", "--stdin-filename=a.yaml", "--write-baseline", FILE).error
