"""Tests oversized files, broken files, hostile text, and how the process exits."""

import json
import os
import signal
import subprocess
import sys

import pytest

from cfnlint_asg.inputs.json_and_yaml_data_loader import read_document
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES
from tests.support.cli import cfn_asg
from tests.support.commands import executable, run
from tests.support.fleet import fleet
from tests.support.planning import printed
from tests.support.templates import parse

posix_only = pytest.mark.skipif(os.name != "posix", reason="needs signals, pipes and terminals")


def nested(form, times, core="xxxxxxxx"):
    for _ in range(times):
        core = form.replace("CORE", core)
    return core


def aliases(first):
    levels = "".join(f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 12))
    return f"a0: &a0 {first}\n{levels}{fleet()}"


ITEMS = str(list("abcdefghijklmnopqrst"))
BAD_TEMPLATES = {
    "is empty": " \n",
    "is not valid JSON, or is cut short": json.dumps(parse(fleet()))[:-30],
    "is not valid YAML or JSON: line": fleet() + "  Broken: [",
    "spaces, not tabs": fleet().replace("    Type", "\tType"),
    "no-break space": fleet().replace("Type: ", "Type:\u00a0"),
    "Markdown fence": f"```yaml\n{fleet()}```",
    "empty": "\ufeff",
    "250,000 ${} variables": fleet(image="!Sub '" + "${a}" * 250_001 + "'"),
    "5,000 keys in objects with over 500": "".join(
        f"m{m}:\n" + "".join(f" k{n}: 1\n" for n in range(2000)) for m in range(3)
    ),
    "resource Web has no Type": fleet().partition("    Type")[0],
    "it has no Resources": "Description: cut short",
    "is not UTF-8 or UTF-16": "Description: Größe".encode("latin-1"),
    "larger than the limit of 8 MB": "#" * (MAX_TEMPLATE_BYTES + 1),
    "nested deeper than the limit": "[" * 100_000,
    "deeper than the limit of 200": "{\t" + '"a": {' * 500 + "}" * 501,
    "counting each use of a YAML alias": aliases("x"),
    "expands to more than the limit of 64,000,000": aliases("x" * 100_000),
    "undefined or contains itself": "a: &a [*a]",
    "limit of 5,000 keys": "".join(f"k{n}: 1\n" for n in range(5001)),
    "expands to more than the limit": fleet(image=nested("!Sub ['${a}${a}', {a: CORE}]", 40)),
    "more than the limit of 64": fleet(image=nested("!Join [CORE, [a, b, c]]", 40)),
    "has loops that expand": "Transform: AWS::LanguageExtensions\nResources: "
    + nested(f"{{'Fn::ForEach::L': [N, {ITEMS}, CORE]}}", 6, "{'A${N}': {Type: AWS::SQS::Queue}}"),
}


@pytest.mark.parametrize("cause", BAD_TEMPLATES)
@pytest.mark.parametrize("place", ["{bad}", "{good} --against {bad}"])
def test_a_bad_template_is_named_with_its_cause(tmp_path, cause, place):
    bad, good, content = tmp_path / "bad.yaml", tmp_path / "good.yaml", BAD_TEMPLATES[cause]
    bad.write_bytes(content if isinstance(content, bytes) else content.encode())
    good.write_text(fleet())
    result = cfn_asg("plan", *(word.format(bad=bad, good=good) for word in place.split()))
    assert (result.code, result.out) == (1, "")
    assert result.error.startswith(f"{bad}: ")
    assert cause in result.error


@pytest.mark.parametrize("cause", BAD_TEMPLATES)
def test_check_lists_a_bad_template_with_its_cause(tmp_path, cause):
    content = BAD_TEMPLATES[cause]
    (tmp_path / "bad.yaml").write_bytes(content if isinstance(content, bytes) else content.encode())
    result = cfn_asg("check", tmp_path / "bad.yaml")
    assert (result.code, cause in result.out) == (1, True)


BAD_DATA = {
    "is empty": "",
    "is cut short": '{"AutoScalingGroups": [{',
    "more than one JSON document": "{}\n{}",
    "has the key Page twice": '{"Page": [1], "Page": []}',
    "line 1: it has the key Page twice": "Page: [1]\nPage: []",
    "is not valid YAML or JSON: line 1": "a: !!bool maybe",
    "limit of 500,000 values, by its commas": "[" + "{}," * 250_000 + "{}]",
    "limit of 500,000 values, by": json.dumps([{"ExpectedProperties": json.dumps([0] * 500_001)}]),
    "limit of 500,000 values, counting": aliases("x"),
    "nested deeper than the limit": "[" * 100_000,
    ": at ": json.dumps([{}] * 200_000),
}


@pytest.mark.parametrize("cause", BAD_DATA)
@pytest.mark.parametrize(
    "place",
    [
        "drift {bad}",
        "drift {drifts} --groups {bad}",
        "plan {good} --groups {bad}",
        "plan {good} --parameter-file {bad}",
    ],
)
def test_bad_data_is_named_with_its_cause(tmp_path, cause, place):
    files = {name: tmp_path / name for name in ("bad", "good", "drifts")}
    for name, text in {"bad": BAD_DATA[cause], "good": fleet(), "drifts": "[]"}.items():
        files[name].write_text(text)
    result = cfn_asg(*(word.format(**files) for word in place.split()))
    assert (result.code, result.out) == (1, "")
    assert result.error.startswith(f"{files['bad']}: ")
    assert cause in result.error


def test_a_merged_key_may_be_overridden(tmp_path):
    (tmp_path / "data").write_text("a: {b: &b {<<: {x: 1}, x: 2}}\nc: {<<: *b, x: 3}")
    assert read_document(str(tmp_path / "data")) == {"a": {"b": {"x": 2}}, "c": {"x": 3}}


@pytest.mark.parametrize(
    "arguments",
    [["plan", "gone\n\x1b[2J.yaml"], ["plan", ".", "--against", "gone"], ["drift", "gone.json"], ["--nope"]],
)
def test_a_run_that_cannot_start_prints_one_line_and_exits_with_1(tmp_path, arguments):
    done = run("cfn-asg", *arguments, cwd=tmp_path)
    assert (done.returncode, done.stdout, done.stderr.count("\n"), "\x1b" in done.stderr) == (1, "", 1, False)


HOSTILE = r'"\e[2J\e]0;x\a\u202e\n# <b>|[a](http://b) `c` @team [red]"'


def test_control_characters_and_markup_in_a_template_are_escaped():
    versions = fleet(), fleet(image=HOSTILE).replace("  Web:", f"  {HOSTILE}:")
    text, markdown = (printed(*versions, "--format", form).out for form in ("text", "markdown"))
    assert r"\x1b[2J" in text
    assert all(line.isprintable() for line in (text + markdown).split("\n"))
    assert [piece for piece in ("<b>", "[a](", "`c`", "@team", "http://", ">|") if piece in markdown] == []


def test_ascii_output_uses_only_ascii_characters(tmp_path):
    (tmp_path / "web.yaml").write_text(fleet())
    done = run("cfn-asg", "plan", "web.yaml", cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert (done.returncode, "2[oo] -> 1[o.]" in done.stdout) == (0, True)


@posix_only
@pytest.mark.parametrize(("settings", "is_coloured"), [({}, True), ({"NO_COLOR": "1"}, False)])
def test_colour_on_a_terminal(tmp_path, settings, is_coloured):
    (tmp_path / "web.yaml").write_text(fleet())
    screen, terminal = os.openpty()
    environment = {**os.environ, "TERM": "xterm", **settings}
    subprocess.run(
        [executable("cfn-asg"), "plan", "web.yaml"],
        cwd=tmp_path,
        stdout=terminal,
        env=environment,
        check=True,
    )
    shown = os.read(screen, 65536)
    os.close(screen)
    os.close(terminal)
    assert (b"ROLLING UPDATE" in shown, b"\x1b[" in shown) == (True, is_coloured)


@posix_only
@pytest.mark.parametrize("command", [["cfn-asg", "rule"], ["cfn-lint-asg", "--list-rules"]])
def test_a_closed_pipe_leaves_no_traceback(command):
    reader, writer = os.pipe()
    os.close(reader)
    done = subprocess.run([executable(command[0]), *command[1:]], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")


@posix_only
@pytest.mark.parametrize("command", [["cfn-asg", "plan", "-"], ["cfn-lint-asg"]])
def test_ctrl_c_leaves_no_traceback(command):
    with subprocess.Popen(
        [executable(command[0]), *command[1:]],
        stdin=subprocess.PIPE,
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        process.stdin.write(b"# more than a pipe holds\n" * 20_000)  # returns once the program is reading
        process.stdin.flush()
        process.send_signal(signal.SIGINT)
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 130)


@pytest.mark.parametrize(
    ("text", "loaded"),
    [(fleet(), ["cfnlint_asg.model"]), ("Resources: {Queue: {Type: AWS::SQS::Queue}}", [])],
)
def test_the_plugin_loads_only_what_a_template_needs(tmp_path, text, loaded):
    (tmp_path / "web.yaml").write_text(text)
    script = (
        "import sys; from cfnlint import api, config;"
        "api.lint(open('web.yaml').read(), config=config.ManualArgs()); hosts = set(sys.modules);"
        "api.lint(open('web.yaml').read(), config=config.ManualArgs(append_rules=['cfnlint_asg']));"
        "print(sorted({'cfnlint_asg.model', 'cfnlint_asg.plan', 'jsonschema', 'rich'} & set(sys.modules) - hosts))"
    )
    done = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True, text=True)
    assert done.stdout == f"{loaded}\n"
