"""Tests whether `cfn-hup` applies an edit of `AWS::CloudFormation::Init` to running instances."""

import pytest

from cfnlint_asg.model.boot.cfn_hup_metadata_updates import cfn_hup_applies_edits, runs_cfn_hup
from cfnlint_asg.model.group import Group
from tests.support.templates import session_of

INIT = "AWS::CloudFormation::Init"
SERVICE = {"sysvinit": {"cfn-hup": {"ensureRunning": True}}}
HOOK_FILE = "/etc/cfn/hooks.d/reload.conf"


def hook(name="Launch", inside=f".Metadata.{INIT}", triggers="post.update"):
    return f"[on-{name}]\ntriggers={triggers}\npath=Resources.{name}{inside}\naction=cfn-init -r Launch\n"


def group(config, script="true", user_data=None, choices=None):
    launch = {
        "Type": "AWS::AutoScaling::LaunchConfiguration",
        "Metadata": {INIT: {"config": config}},
        "Properties": {"UserData": user_data or {"Fn::Base64": f"#!/bin/bash\n{script}\n"}},
    }
    web = {"Type": Group.TYPE, "Properties": {"LaunchConfigurationName": {"Ref": "Launch"}}}
    body = {
        "Parameters": {"Open": {"Type": "String"}, "On": {"Type": "String", "Default": "yes"}},
        "Conditions": {"IsOn": {"Fn::Equals": [{"Ref": "On"}, "yes"]}},
        "Resources": {"Launch": launch, "Web": web},
    }
    return session_of(body).scenario(choices or {}).view(Group, "Web")


def with_hooks(content, name=HOOK_FILE, files=None, **config):
    return {"files": {name: {"content": content}, **(files or {})}, "services": SERVICE, **config}


@pytest.mark.parametrize(
    ("content", "expected"),
    [
        ("file = /var/log/cfn-hup.log", False),
        ("[/var/log/cfn-hup.log]\nlog_stream_name = {instance_id}/cfn-hup.log.1", False),
        ("[cfn-hup]\nlog_group_name = /web/cfn-hup", False),
        ('{"file_path": "c:\\\\cfn\\\\log\\\\cfn-hup*", "log_group_name": "cfn-hup"}', False),
        ({"collect_list": [{"log_group_name": {"Fn::Sub": "${Open}-cfn-hup"}}]}, False),
        ({"Fn::Join": ["", ["log_group_name = ", {"Ref": "Open"}, "/cfn-hup\n"]]}, False),
        ("# no cfn-hup here", False),
        ("* * * * * root /opt/aws/bin/cfn-hup --no-daemon >/var/log/cfn-hup.log", None),
        ("[program:cfn-hup]\ncommand=/opt/aws/bin/cfn-hup", None),
    ],
)
def test_naming_a_log_of_cfn_hup_does_not_start_the_daemon(content, expected):
    assert cfn_hup_applies_edits(group({"files": {"/etc/agent": {"content": content}}}), "Launch") is expected


@pytest.mark.parametrize(
    ("config", "expected"),
    [
        (with_hooks(hook()), True),
        (with_hooks(hook(inside=".Metadata", triggers="post.add, post.update"), "c:\\cfn\\hooks.conf"), True),
        (with_hooks(hook("Gone") + hook()), True),
        (with_hooks(hook().replace("-r Launch", "--resource Gone")), False),
        (with_hooks(hook().replace("-r Launch", "-r Web")), None),
        (with_hooks(hook().replace("cfn-init -r Launch", "/opt/reload.sh")), None),
        (with_hooks(hook("Gone")), False),
        (with_hooks(hook("launch")), False),
        (with_hooks(hook(triggers="post.add")), False),
        (with_hooks(hook(), services={}), False),
        (with_hooks(hook("Gone", triggers="post.add")), None),
        (with_hooks(hook("Web")), None),
        (with_hooks(hook(inside=f".Metadata.{INIT}.config.files")), None),
        (with_hooks(hook(inside="")), None),
        (with_hooks(hook("{{name}}")), None),
        (with_hooks({"Fn::Sub": hook("${Open}")}), None),
        (with_hooks({"Fn::Sub": hook("Gone") + "${Open}"}), None),
        (with_hooks(hook(), "/etc/notes.txt"), None),
        (with_hooks(hook(), files={"/etc/cfn/cfn-hup.conf": {"content": "[main]\nstack=other"}}), None),
        (with_hooks(hook("Gone"), files={"/etc/cfn/hooks.conf": {"source": "https://example.com/a"}}), None),
        (with_hooks(hook("Gone"), sources={"/etc/cfn": "https://example.com/a.zip"}), None),
        (with_hooks(hook("Gone"), commands={"a": {"command": "cp /opt/a /etc/cfn/hooks.d/"}}), None),
        ({"services": SERVICE}, None),
        (with_hooks(hook().replace(" -r Launch", "")), True),
        (with_hooks(hook().replace("action=", "other=")), None),
        (with_hooks(hook().replace("triggers=", "other=")), None),
        (with_hooks(hook().replace("Resources.", "Outputs.")), None),
        (with_hooks(hook(inside=".Properties")), None),
        (with_hooks(hook("Gone") + "$MORE"), None),
        (with_hooks(hook("Gone"), files={"/etc/cfn/hooks.conf": {"content": "# empty"}}), None),
        (with_hooks(hook("Gone"), commands={"Fn::Transform": {"Name": "AWS::Include"}}), None),
    ],
)
def test_hooks_in_the_metadata(config, expected):
    assert cfn_hup_applies_edits(group(config), "Launch") is expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (f"cat > {HOOK_FILE} <<EOF\n{hook()}EOF", True),
        (f"mkdir -p /etc/cfn/hooks.d\ncat > {HOOK_FILE} <<EOF\n{hook('Gone')}EOF", False),
        (f"cat > {HOOK_FILE} <<EOF\n{hook('$NAME')}EOF", None),
        (f"cat > {HOOK_FILE} <<EOF\n{hook('Gone')}EOF\ncp /opt/a /etc/cfn/hooks.conf", None),
        (f"cat > {HOOK_FILE} <<EOF\n{hook('Gone')}EOF\ntar xf /opt/a -C /etc/cfn", None),
        (f"mkdir /etc/cfn\nls /\ncat > {HOOK_FILE} <<EOF\n{hook('Gone')}EOF", False),
        (f"cat > {HOOK_FILE} <<EOF\n{hook('Gone')}$MORE\nEOF", None),
    ],
)
def test_hooks_in_user_data(script, expected):
    assert cfn_hup_applies_edits(group({}, f"{script}\n/opt/aws/bin/cfn-hup"), "Launch") is expected


def test_user_data_that_is_not_visible_may_add_a_hook():
    assert (
        cfn_hup_applies_edits(group(with_hooks(hook("Gone")), user_data={"Fn::ImportValue": "a"}), "Launch")
        is None
    )


@pytest.mark.parametrize(("choice", "expected"), [("yes", True), ("no", False)])
def test_a_condition_in_a_hook_counts_as_read(choice, expected):
    start, end = hook("NAME").replace("on-NAME", "a").split("NAME")
    content = {"Fn::Join": ["", [start, {"Fn::If": ["IsOn", "Launch", "Gone"]}, end]]}
    web = group(with_hooks(content), choices={"On": choice})
    assert cfn_hup_applies_edits(web, "Launch") is expected
    assert "On" in {name for _, name in web.read_log.reads}


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("systemctl start cfn-hup", True),
        ("systemctl start nginx", False),
        ("echo start cfn-hup", None),
        ("PROGRAMS=(cfn-hup)", None),
        ("A=1", False),
    ],
)
def test_commands_that_start_the_daemon(script, expected):
    assert runs_cfn_hup(group({}, script)) is expected


def test_a_hook_that_fires_is_certain_although_other_user_data_is_unknown():
    assert (
        cfn_hup_applies_edits(group(with_hooks(hook()), user_data={"Fn::ImportValue": "a"}), "Launch") is True
    )


@pytest.mark.parametrize(
    ("script", "fragment", "is_read"),
    [
        ("true\n", f"touch {HOOK_FILE}\n", True),
        (f"cat > {HOOK_FILE} <<EOF\n", "triggers=post.update\n", True),
        (f"touch {HOOK_FILE}\n", "date\n", False),
        ("true\n", "echo triggers\n", False),
    ],
)
def test_only_conditions_that_can_change_a_hook_are_read(script, fragment, is_read):
    parts = [f"#!/bin/bash\n{script}", {"Fn::If": ["IsOn", "", fragment]}, "EOF\n"]
    web = group({"services": SERVICE}, user_data={"Fn::Base64": {"Fn::Join": ["", parts]}})
    cfn_hup_applies_edits(web, "Launch")
    assert ("On" in {name for _, name in web.read_log.reads}) is is_read
