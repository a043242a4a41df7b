"""The text output of `cfn-asg check`: source lines that never show a secret, and the progress line."""

import json
import os
import sys

import pytest

from cfnlint_asg.render import progress_line
from tests.support.checking import CROSSED, shown
from tests.support.fleet import fleet, rolling
from tests.support.templates import group_template, parse

SECRET = "hunter2"
HEAD = f"Parameters: {{Password: {{Type: String, NoEcho: true, Default: {SECRET}}}}}"
SCRIPT = f"#!/bin/bash\\nPW={SECRET} cfn-signal -e 0 --stack ${{AWS::StackName}} --resource Web\\n"
WITH_SECRETS = fleet(
    HEAD,
    data=f'UserData: {{"Fn::Base64": !Sub "{SCRIPT}"}}',
    MinSize="'5'",
    attributes=rolling("WaitOnResourceSignals: true"),
)


def test_a_finding_shows_its_source_line_and_its_fix_on_separate_lines():
    assert shown(CROSSED).out.partition("template.yaml")[2].splitlines() == [
        ":6:7: E9551 [min-size-above-max-size] Web has a MinSize of 5, above its MaxSize of 4, so AWS rejects the group",
        "  6 |       MaxSize: '4'",
        "    |       ^^^^^^^",
        "  fix: Raise MaxSize to at least 5 or lower MinSize to at most 4",
        "",
        "1 error in 1 template.",
    ]


@pytest.mark.parametrize(
    "text",
    [
        WITH_SECRETS,
        json.dumps(parse(WITH_SECRETS)),
        json.dumps(parse(WITH_SECRETS), indent=1),
        json.dumps(parse(WITH_SECRETS)).replace('"#!', '\n"#!').replace('"MinSize', '\n"MinSize'),
    ],
)
def test_no_line_shows_a_script_or_a_secret(text):
    out = shown(text, "-c", "I").out
    assert ("W9542" in out, "MaxSize" in out.partition("E9551")[2].splitlines()[1]) == (True, True)
    assert SECRET not in out


def test_a_secret_that_an_alias_brings_in_is_not_shown():
    head = f"Parameters: {{Password: {{Type: String, NoEcho: true, Default: &it {SECRET}}}}}"
    lines = shown(group_template(head, TerminationPolicies="[*it]")).out.splitlines()
    assert "not shown" in lines[1]


def test_control_characters_in_a_source_line_are_escaped():
    out = shown(CROSSED.replace("MaxSize: '4'", "MaxSize:\t'4' # \u202e [red]")).out
    assert all(line.isprintable() for line in out.split("\n"))
    assert r"MaxSize: '4' # \u202e [red]" in out


@pytest.mark.skipif(os.name != "posix", reason="needs a terminal")
def test_progress_shows_on_a_terminal_and_is_cleared(monkeypatch):
    monkeypatch.setattr(progress_line, "_QUIET_SECONDS", 0)
    monkeypatch.setenv("TERM", "xterm")
    reader, writer = os.openpty()
    with open(writer, "w") as terminal, open(reader, "rb", buffering=0) as screen:
        monkeypatch.setattr(sys, "stderr", terminal)
        shown(CROSSED)
        written = screen.read(1000)
        while not written.endswith(b"\r\x1b[K"):
            written += screen.read(1000)
    assert b"Checking 1 of 1 files: " in written


def test_no_progress_without_a_terminal(monkeypatch, capsys):
    monkeypatch.setattr(progress_line, "_QUIET_SECONDS", 0)
    shown(CROSSED)
    assert capsys.readouterr().err == ""


@pytest.mark.parametrize("secret", ["!Ref Password", "!Sub 'a-${Password}'"])
def test_a_parameter_that_is_compared_with_a_secret_does_not_show_it(secret):
    head = "Parameters: {Password: {Type: String, NoEcho: true}, User: {Type: String}}\n"
    head += f"Conditions: {{Same: !Equals [!Ref User, {secret}]}}"
    out = shown(group_template(head, MinSize="!If [Same, 5, 1]"), "--parameters", f"Password={SECRET}").out
    assert ("(when User has a certain value)" in out, SECRET in out) == (True, False)
