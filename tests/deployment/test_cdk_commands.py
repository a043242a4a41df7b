"""Tests `check` and `plan` on cloud assemblies that the CDK has synthesised."""

import shutil
from pathlib import Path

import pytest

from tests.support.checking import check_files
from tests.support.cli import cfn_asg
from tests.support.git import commit_all
from tests.support.projects import actions, planned, reasons

CDK = Path(__file__).parents[1] / "cdk"
ASSEMBLIES = CDK / "assemblies"
FAULTY = "Prod/Api/Service/Fleet/ASG"


@pytest.fixture(autouse=True)
def _among_assemblies(monkeypatch):
    monkeypatch.chdir(ASSEMBLIES)


def findings(document):
    return {
        (group["construct_path"], found["id"]): found["message"]
        for group in document["groups"]
        for one in group["outcomes"]
        for found in one["findings"]
    }


@pytest.mark.parametrize(
    "named", ["base", "bare", "base/manifest.json", "base/assembly-Prod/ProdApi2466CF1F.template.json"]
)
def test_a_finding_has_its_construct_and_source_line_unless_it_is_acknowledged(named):
    (found,) = [one for one in check_files(named)["findings"] if one["id"] == "E9510"]
    assert (found["stack"], found["construct_path"], found["message"].split()[0]) == (
        "Prod/Api",
        FAULTY,
        FAULTY,
    )
    file, line = found["construct_source"].split(":")
    assert "'Fleet'" in (CDK / "app" / file).read_text().splitlines()[int(line) - 1]


def test_an_old_template_in_the_assembly_is_skipped(tmp_path):
    shutil.copytree("base", tmp_path / "out")
    shutil.copy("base/Excused.template.json", tmp_path / "out/Stale.template.json")
    assert [found["id"] for found in check_files(tmp_path / "out")["findings"]] == [
        found["id"] for found in check_files("base")["findings"]
    ]


def test_an_assembly_against_itself_or_without_metadata():
    assert {tuple(one) for one in actions(planned("base", against="base")).values()} == {("unchanged",)}
    assert actions(planned("bare", against="base"))["Parent/Child/Grandchild/Own/ASG"] == ["unchanged"]


def test_a_new_image_reaches_nested_stacks_and_references():
    document = planned("image", against="base")
    found = actions(document)
    assert found["Parent/Child/FromParent/ASG"] == found["Weak/Fleet/ASG"] == ["rolling-update"]
    assert (found["Strong/Fleet/ASG"], reasons(document)) == (["unknown"], "")
    assert set(findings(document)) == {
        (FAULTY, "E9510"),
        ("Strong/Fleet/ASG", "E9584"),
        ("Silent/NoPolicy/ASG", "W9590"),
    }


def test_stacks_are_renamed_created_and_deleted():
    found = actions(planned("rename", against="base"))
    assert [found[f"{path}/ASG"] for path in ("Web/Frontend", "Extra/Fleet", "Silent/Fleet")] == [
        ["replace-group"],
        ["create"],
        ["delete"],
    ]


def test_fixes_name_the_cdk_api():
    assert (
        "overrideLogicalId('FleetASG3971DFE5')"
        in findings(planned("rename", against="base"))["Web/Frontend/ASG", "W9591"]
    )
    assert (
        "UpdatePolicy.instanceRefresh()"
        in findings(planned("image", against="base"))["Silent/NoPolicy/ASG", "W9590"]
    )
    assert "addSignalOnExitCommand" in cfn_asg("check", "base").out


@pytest.mark.parametrize("name", ["Web/Fleet", "Web/Fleet/ASG"])
def test_a_live_capacity_is_matched_by_construct_path(name):
    groups = planned("image", "--capacity", f"{name}=3", against="base")["groups"]
    assert [group["construct_path"] for group in groups if "(live)" in str(group["outcomes"])] == [
        "Web/Fleet/ASG"
    ]


@pytest.mark.parametrize("form", ["text", "markdown"])
def test_every_format_has_the_construct_and_its_line(form):
    out = cfn_asg("plan", "rename", "--against=base", f"--format={form}").out.replace("\\", "")
    assert ("Web/Frontend/ASG" in out, "app.js:" in out) == (True, True)


@pytest.mark.parametrize("is_ignored", [False, True])
def test_an_assembly_in_git(tmp_path, monkeypatch, is_ignored):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(ASSEMBLIES / "base", "cdk.out")
    Path(".gitignore").write_text("cdk.out" * is_ignored)
    commit_all(tmp_path)
    # Copy with new timestamps, as synthesis does. git assumes that the same size and time mean no change.
    shutil.copytree(ASSEMBLIES / "image", "cdk.out", dirs_exist_ok=True, copy_function=shutil.copyfile)
    if is_ignored:
        assert "compare it with another folder" in cfn_asg("plan", "cdk.out", "--against=HEAD").error
    else:
        assert actions(planned("cdk.out"))["Parent/Child/FromParent/ASG"] == ["rolling-update"]


def test_comparing_two_manifests_compares_their_assemblies():
    assert actions(planned("image/manifest.json", against="base/manifest.json")) == actions(
        planned("image", against="base")
    )


@pytest.mark.parametrize("is_old", [False, True])
def test_a_missing_template_is_an_error_and_not_a_created_or_deleted_stack(tmp_path, is_old):
    shutil.copytree("base", tmp_path / "out", ignore=shutil.ignore_patterns("Web.template.json"))
    new, old = ("base", tmp_path / "out") if is_old else (tmp_path / "out", "base")
    result = cfn_asg("plan", new, "--against", old)
    assert (result.code, "Web/Fleet" in result.out, "Web.template.json: cannot be read" in result.out) == (
        1,
        False,
        True,
    )
