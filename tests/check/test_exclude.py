"""The `exclude` setting in cfn-asg.toml."""

import json
from pathlib import Path

import pytest

from cfnlint_asg import api
from cfnlint_asg.deployment.project.cfn_asg_toml import is_excluded
from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder
from tests.support.baselines import FILE, record, run
from tests.support.git import write_files
from tests.support.projects import SIZED, nested, parent, values
from tests.support.templates import group_template

FAULTY = group_template(DesiredCapacity=99)
SAM = '[default.deploy.parameters]\nstack_name = "sam"\ntemplate_file = "../web.yaml"\nparameter_overrides = "Min=9"\n'
STACK = '[[stack]]\nname = "prod"\ntemplate = "infra/samples/web.yaml"\nparameter-file = "infra/samples/prod.json"\n'


@pytest.fixture(autouse=True)
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def excluding(*patterns, rest=""):
    return {"cfn-asg.toml": f"exclude = {json.dumps(patterns)}\n{rest}"}


def read(files, *paths, **options):
    return sorted(run(files, paths=paths or ".", **options).templates)


@pytest.mark.parametrize(
    ("patterns", "left"),
    [
        ([], ["a/samples/x.yaml", "samples/deep/y.yaml", "samples/x.yaml", "x.yaml"]),
        (["samples/**"], ["a/samples/x.yaml", "x.yaml"]),
        (["/samples"], ["a/samples/x.yaml", "x.yaml"]),
        (["samples"], ["x.yaml"]),
        (["samples/"], ["x.yaml"]),
        (["x.*"], ["samples/deep/y.yaml"]),
        (["samples", "!samples/deep/y.yaml"], ["samples/deep/y.yaml", "x.yaml"]),
        (["!y.yaml", "samples/**"], ["a/samples/x.yaml", "x.yaml"]),
        (["/*", "!/a"], ["a/samples/x.yaml"]),
    ],
)
def test_patterns_have_the_gitignore_syntax(patterns, left):
    files = dict.fromkeys(["x.yaml", "samples/x.yaml", "samples/deep/y.yaml", "a/samples/x.yaml"], SIZED)
    assert read(files | excluding(*patterns)) == left
    assert sorted(group.file for group in api.plan(".").groups) == left


@pytest.mark.parametrize("pattern", ["!", "a\\", "[z-a]", "[a", "#a", " ", "./a", "!../a", "a\\b", "a\\**"])
def test_a_pattern_that_cannot_match_is_an_error(pattern):
    with pytest.raises(api.InputError, match=r"cfn-asg\.toml: exclude has the invalid pattern"):
        read({"web.yaml": SIZED} | excluding(pattern))


@pytest.mark.parametrize("value", ['"samples"', "[1]", '[""]'])
def test_exclude_takes_a_list_of_patterns(value):
    with pytest.raises(api.InputError, match="exclude must be a list of patterns"):
        read({"web.yaml": SIZED, "cfn-asg.toml": f"exclude = {value}"})


def test_every_config_above_a_file_can_exclude_it():
    files = dict.fromkeys(["old/a.yaml", "team/a.yaml", "team/old/a.yaml", "team/b.bak.yaml"], SIZED)
    files |= {"team/cfn-asg.toml": 'exclude = ["/old", "!*.bak.yaml"]'} | excluding("*.bak.yaml")
    assert read(files) == ["old/a.yaml", "team/a.yaml"]


def test_a_config_does_not_exclude_itself():
    write_files(Path.cwd(), excluding("*"))
    assert [is_excluded(ProjectInFolder("."), name) for name in ("cfn-asg.toml", "a/cfn-asg.toml")] == [
        False,
        True,
    ]


@pytest.mark.parametrize("paths", [["."], ["web.yaml"], ["infra", "web.yaml"]])
def test_excluded_files_declare_no_stacks(paths):
    files = {
        "web.yaml": SIZED,
        "infra/other.yaml": SIZED,
        "samples/samconfig.toml": SAM,
        "samples/root.yaml": parent(nested("Web", "../web.yaml", "Min: 9")),
        "samples/broken/cfn-asg.toml": "not TOML",
        "samples/broken.yaml": "AWSTemplateFormatVersion: [",
        "sync.yaml": "template-file-path: web.yaml\nparameters: {Min: 9}\n",
    }
    result = run(files | excluding("samples/**", "sync.yaml"), paths=paths)
    assert ("web.yaml" in result.templates, result.findings, result.not_examined) == (True, (), ())


@pytest.mark.parametrize(
    ("path", "is_hook"),
    [(".", False), ("infra", False), ("infra/samples/web.yaml", True), ("infra/samples/prod.json", True)],
)
def test_the_files_of_a_declared_stack_are_still_read(path, is_hook):
    files = {"infra/samples/web.yaml": SIZED, "infra/samples/prod.json": values(Min="9")}
    result = run(files | excluding("samples", rest=STACK), paths=path, only_templates=is_hook)
    assert [found.stack for found in result.findings] == ["prod"]


@pytest.mark.parametrize(("path", "is_hook"), [(".", False), ("samples/web.yaml", True)])
def test_a_nested_template_is_still_read(path, is_hook):
    files = {
        "root.yaml": parent(nested("Middle", "samples/middle.yaml")),
        "samples/middle.yaml": parent(nested("Web", "web.yaml")),
        "samples/unused.yaml": parent(nested("Web", "web.yaml")),
        "samples/web.yaml": FAULTY,
    }
    result = run(files | excluding("samples/**"), paths=path, only_templates=is_hook)
    assert sorted(result.templates) == ["root.yaml", "samples/middle.yaml", "samples/web.yaml"]
    assert [found.stack for found in result.findings] == ["root.yaml/Middle/Web"]


@pytest.mark.parametrize("pattern", ["samples", "samples/", "samples/*", "samples/**"])
@pytest.mark.parametrize("path", ["samples/web.yaml", "samples"])
def test_an_excluded_path_is_checked_if_it_is_named_except_in_a_hook(pattern, path):
    files = {"samples/web.yaml": FAULTY} | excluding(pattern)
    assert read(files, path) == ["samples/web.yaml"]
    assert read(files, path, only_templates=True) == []


def test_a_hook_obeys_the_config_above_an_excluded_project():
    files = {".git/HEAD": "", "samples/one/web.yaml": FAULTY, "samples/one/cfn-asg.toml": "not TOML"}
    assert read(files | excluding("samples/**"), *list(files)[1:], only_templates=True) == []


def test_baseline_entries_of_an_excluded_file_are_kept_and_not_fixed():
    record({"web.yaml": FAULTY, "samples/web.yaml": FAULTY})
    recorded = Path(FILE).read_bytes()
    result = run(excluding("samples/**"), baseline=FILE)
    assert ([found.file for found in result.baselined], result.fixed) == (["web.yaml"], ())
    record({})
    assert Path(FILE).read_bytes() == recorded
