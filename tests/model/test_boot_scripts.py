"""Tests `BootScripts`, `BootSequence`, and whether the template shows all the code that instances run."""

import base64

import pytest

from cfnlint_asg.cloudformation.input_read_log import DECIDES
from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of
from cfnlint_asg.model.boot.hidden_boot_code_detection import runs_only_visible_code
from cfnlint_asg.model.boot.instance_boot_sequence import boot_sequences
from cfnlint_asg.model.network.boot_time_outbound_access import OutboundAccessReason, outbound_need_of
from tests.support.booting import BASH, IMAGES, INIT, SIGNAL, STRICT, WAITS, booting, init_metadata
from tests.support.planning import LATEST
from tests.support.templates import group_of

ASSOCIATION = "Setup: {Type: AWS::SSM::Association}"
SWITCHES = """
    Parameters: {A: {Type: String, Default: 'no'}, B: {Type: String, Default: 'no'}}
    Conditions: {A: !Equals [!Ref A, 'yes'], B: !Equals [!Ref B, 'yes']}
"""
EXTERNAL = "{LaunchTemplateId: lt-1, Version: '1'}"


def group_with(script, config=None, **settings):
    if config is not None:
        settings["attributes"] = init_metadata({"config": config})
    return group_of(booting("al2023", script, **settings))


def sequence_of(*arguments, **settings):
    (sequence,) = boot_sequences(group_with(*arguments, **settings))
    return sequence


def command(text):
    return {"commands": {"a": {"command": {"Fn::Sub": text}}}}


def mixed(overrides):
    policy = f"{{LaunchTemplate: {{LaunchTemplateSpecification: {LATEST}, Overrides: {overrides}}}}}"
    return {"LaunchTemplate": None, "MixedInstancesPolicy": policy}


def deciding_inputs(group):
    return {name for how, name in group.read_log.reads if how == DECIDES}


@pytest.mark.parametrize(
    ("script", "is_visible"),
    [
        ("yum install -y nginx", True),
        ("yum install -y $PACKAGE", False),
        ("yum install -y /tmp/package", False),
        ("yum install -y package.rpm", False),
        ("greet() { echo hello; }\ngreet", True),
        ("case $A in\nweb) date;;\nesac", True),
        ("(start-app)", False),
        ("aws ec2 describe-tags", True),
        ("aws ec2", False),
        ("echo job > /etc/cron.d/job", False),
        ("chmod 600 /etc/cron.d/job", True),
        ("cat > /etc/rc.local <<E\n#!/bin/sh\ndate\nE", True),
        ("cat > /etc/motd <<E\nwelcome\nE", True),
        ("cat > /etc/yum.repos.d/a.repo <<E\nbaseurl=x\nE", False),
        ("cat > /etc/motd <<E\n${Extra}\nE", False),
        ("echo docker", True),
        ("echo docker > /tmp/a", False),
        ("echo docker | tee /tmp/a", False),
        ("grep docker /etc/group > /tmp/a", True),
        ("/usr/bin/date", True),
        ("/srv/date", False),
        ("bash -c date", True),
        ("cfn-init --stack other --resource Web", False),
    ],
)
def test_whether_all_the_code_in_a_script_is_visible(script, is_visible):
    assert runs_only_visible_code(boot_scripts_of(group_with(f"{BASH}{script}\n"))) is is_visible


@pytest.mark.parametrize(
    ("settings", "is_visible"),
    [
        ({"config": {"files": {"/a": {"content": "text"}}}}, True),
        ({"config": {"files": {"/a": {"source": "https://example.com/a"}}}}, False),
        ({"config": {"packages": {"yum": {"a": []}}}}, True),
        ({"config": {"packages": {"python": {"a": []}}}}, False),
        ({"config": {"Ref": "Extra"}}, False),
        ({"attributes": init_metadata({"Ref": "Extra"})}, False),
        ({"resources": ASSOCIATION}, False),
        (mixed(f"[{{InstanceType: a}}, {{LaunchTemplateSpecification: {EXTERNAL}}}]"), False),
        ({"LaunchTemplate": EXTERNAL}, False),
    ],
)
def test_whether_code_outside_the_user_data_is_visible(settings, is_visible):
    assert runs_only_visible_code(boot_scripts_of(group_with(BASH, **settings))) is is_visible


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, True),
        ({"data": "Fn::Transform: {Name: AWS::Include}"}, False),
        ({"LaunchTemplate": None}, False),
        (mixed(f"[{{LaunchTemplateSpecification: {LATEST}}}]"), True),
        (mixed("[{LaunchTemplateSpecification: !Ref AWS::NoValue}]"), True),
        (mixed("[{LaunchTemplateSpecification: !Ref Extra}]"), False),
        (mixed(f"[{{LaunchTemplateSpecification: {EXTERNAL}}}]"), False),
        (mixed("!Ref Extra"), False),
    ],
)
def test_whether_the_template_shows_all_user_data(settings, expected):
    assert boot_scripts_of(group_with(None, **settings)).shows_all_user_data is expected


def test_one_launch_template_can_show_its_user_data_although_another_is_defined_elsewhere():
    scripts = boot_scripts_of(group_with(BASH, **mixed(f"[{{LaunchTemplateSpecification: {EXTERNAL}}}]")))
    assert scripts.of_source(scripts.sources[0]).shows_all_user_data


@pytest.mark.parametrize(
    ("call", "attributes", "expected"),
    [
        ("cfn-init --stack ${AWS::StackName}", "", ["Other"]),
        ("cfn-init --stack $STACK", "", ["Other"]),
        ("cfn-init --stack other", "", []),
        ("cfn-signal --stack ${AWS::StackName}", "", []),
        ("cfn-init --stack $STACK", "Condition: A, ", []),
    ],
)
def test_resources_whose_metadata_is_used(call, attributes, expected):
    other = f"Other: {{Type: AWS::SNS::Topic, {attributes}{init_metadata({'config': {}})}}}"
    group = group_with(f"{BASH}{call} --resource Other\n", head=SWITCHES, resources=other)
    assert boot_scripts_of(group).init_resources == expected


def test_metadata_that_a_condition_removes_is_not_used():
    metadata = init_metadata({"Fn::If": ["A", {"config": {}}, {"Ref": "AWS::NoValue"}]})
    assert boot_scripts_of(group_with(BASH, head=SWITCHES, attributes=metadata)).init_resources == []


def test_only_metadata_entries_that_may_signal_are_searched_for_calls():
    commands = {
        "a": {"command": "aws cloudformation signal-resource"},
        "b": {"command": {"Fn::If": ["B", {"Fn::Select": [0, ["date"]]}, "true"]}},
    }
    scripts = boot_scripts_of(group_with(BASH, {"commands": commands}, head=SWITCHES))
    assert [document.path[-2] for document in scripts.documents_with_helpers] == ["a"]


@pytest.mark.parametrize(
    ("overrides", "images"),
    [
        ("[{InstanceType: a}, {InstanceType: b}]", ["al2023"]),
        (f"[{{ImageId: {IMAGES['ubuntu']}}}, {{InstanceType: b}}]", ["ubuntu", "al2023"]),
        (f"[{{LaunchTemplateSpecification: {EXTERNAL}}}, {{InstanceType: b}}]", ["al2023"]),
        ("!Ref Extra", [None]),
    ],
)
def test_there_is_a_sequence_for_each_image(overrides, images):
    sequences = boot_sequences(group_with(BASH, **mixed(overrides)))
    assert [sequence.ask_image(short_name) for sequence in sequences] == images


def short_name(image):
    return next(name for name, reference in IMAGES.items() if image.path in reference)


@pytest.mark.parametrize(
    ("image", "branches", "expected"),
    [
        ("!Ref Image", ["a", "b"], None),
        ("!Ref Image", ["\n", "b"], "al2"),
        ("!Ref Image", [{"Ref": "B"}, "b"], "al2"),
        ("al2", ["a", "b"], "al2"),
    ],
)
def test_an_image_parameter_is_unknown_if_an_alternative_script_is_selected(image, branches, expected):
    path = IMAGES["al2"].partition("ssm:")[2].rstrip('}"')
    parameter = f"Image: {{Type: 'AWS::SSM::Parameter::Value<AWS::EC2::Image::Id>', Default: {path}}}, "
    script = {"Fn::Join": ["", [BASH, {"Fn::If": ["A", *branches]}]]}
    text = booting(image, script, head=SWITCHES.replace("{A:", "{" + parameter + "A:", 1))
    (sequence,) = boot_sequences(group_of(text, A="yes"))
    assert sequence.ask_image(short_name) == expected


@pytest.mark.parametrize(
    ("script", "config", "is_known"),
    [
        (BASH + "yum install -y a", None, True),
        (BASH + "yum install -y a.rpm", None, False),
        (BASH + "yum install -y $PACKAGE", None, False),
        (BASH + "ls -R /usr/bin", None, True),
        (BASH + "ansible-pull", None, False),
        (BASH + "bash -c date", None, True),
        (BASH + "/usr/local/bin/" + SIGNAL, None, True),
        ("yum install -y a", None, False),
        (BASH + INIT, command("date"), True),
        (BASH + INIT, command(INIT), False),
        (BASH + INIT, {"Fn::Transform": {"Name": "AWS::Include"}}, False),
        (BASH + INIT, {"files": {"Fn::Transform": {"Name": "AWS::Include"}}}, False),
        (BASH + INIT.replace("Web", "Launch"), command("date"), False),
        (BASH + INIT.replace("${AWS::StackName}", "other"), command("date"), False),
        (BASH + INIT.strip() + " -c missing", command("date"), False),
        (BASH + INIT.strip() + " -c default", command("date"), True),
    ],
)
def test_whether_an_instance_runs_only_known_code(script, config, is_known):
    assert sequence_of(script, config).runs_only_known_code is is_known


@pytest.mark.parametrize(
    ("call", "text", "expected"),
    [
        ("CALL", "date", {"is_certain", "is_awaited", "is_nested"}),
        ("CALL", "set -e\ndate", {"is_certain", "is_awaited", "is_nested"}),
        ("CALL || true", "date", {"is_certain", "is_awaited", "is_nested"}),
        ("CALL", "which a && date", {"is_awaited", "is_nested"}),
        ("which a && CALL", "date", {"is_awaited", "is_nested"}),
        ("CALL", "date &", {"is_certain", "is_nested"}),
        ("CALL &", "date", {"is_certain", "is_nested"}),
        ("CALL", "trap date EXIT", {"is_awaited", "is_nested", "is_trap"}),
        ("trap 'CALL' EXIT", "date", {"is_awaited", "is_nested", "is_trap"}),
    ],
)
def test_a_command_of_cfn_init_inherits_the_flow_of_the_call(call, text, expected):
    (step,) = sequence_of(BASH + call.replace("CALL", INIT.strip()), command(text)).steps_running("date")
    assert {name for name, value in step.flow._asdict().items() if value is True} == expected


@pytest.mark.parametrize(("script", "count"), [(BASH + INIT + "echo word", 2), (BASH + "echo word", 1)])
def test_metadata_is_searched_only_if_cfn_init_is_called(script, count):
    assert sequence_of(script, command("echo word")).count("word") == count
    assert len(sequence_of(script, command("echo word")).documents_with("word")) == count


def test_a_command_in_an_encoded_file_of_the_metadata_is_found():
    file = {"content": base64.b64encode(b"#!/bin/sh\ndate\n").decode(), "encoding": "base64"}
    assert len(sequence_of(BASH + INIT, {"files": {"/a.sh": file}}).documents_with("date")) == 1


@pytest.mark.parametrize(
    ("line", "expected"),
    [("true", {"A"}), ("which a && date", {"A"}), ("date", {"A", "B"})],
)
def test_all_fragments_are_read_only_after_a_step_has_matched(line, expected):
    parts = [f"{BASH}{line}\n", {"Fn::If": ["A", "date\n", ""]}, {"Fn::If": ["B", "pwd\n", ""]}]
    sequence = sequence_of({"Fn::Join": ["", parts]}, head=SWITCHES)
    sequence.find_steps(("date",), lambda found: found.program == "date", lambda step: step.blocks_script)
    assert deciding_inputs(sequence.group) == expected


def test_a_fragment_that_changes_the_control_flow_is_read():
    parts = [BASH, {"Fn::If": ["A", "", "exit 0\n"]}, "date\n"]
    sequence = sequence_of({"Fn::Join": ["", parts]}, head=SWITCHES)
    steps = sequence.find_steps(
        ("date",), lambda found: found.program == "date", lambda step: step.blocks_script
    )
    assert (steps, deciding_inputs(sequence.group)) == ([], {"A"})


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (BASH + "date\n" + SIGNAL, True),
        (BASH + "cfn-init --help\ndate\n" + SIGNAL, False),
        (BASH + "date\n" + SIGNAL.replace("$?", "0"), False),
        (BASH + "date\n" + SIGNAL + SIGNAL, False),
        (BASH + "date &\n" + SIGNAL, False),
        (STRICT + "if which a; then\ndate\nfi\n" + SIGNAL, False),
        (BASH + "if date\n" + SIGNAL + "then :; fi", False),
        (STRICT + "date\n" + SIGNAL + "aws cloudformation signal-resource", False),
        (STRICT + "unused() {\n" + SIGNAL + "}\ndate\n" + SIGNAL, False),
        (STRICT + "date\ntrap '" + SIGNAL.strip() + "' EXIT", False),
    ],
)
def test_whether_a_failed_step_prevents_the_success_signal(script, expected):
    sequence = sequence_of(script)
    assert sequence.failure_prevents_success(sequence.steps_running("date")[0]) is expected


def test_a_call_of_cfn_init_is_no_signal():
    sequence = sequence_of(STRICT + INIT + "date\n" + SIGNAL, command("true"))
    assert sequence.signals_only_after(sequence.steps_running("date")[0])
    assert not sequence.signals_only_after(sequence.steps[-1])


@pytest.mark.parametrize(
    ("script", "config", "expected"),
    [
        ("date\nyum install -y tool", None, False),
        ("date || yum install -y tool", None, True),
        (INIT + "yum install -y tool", command("date"), True),
    ],
)
def test_whether_a_package_may_be_installed_before_a_step(script, config, expected):
    sequence = sequence_of(BASH + script, config)
    assert sequence.may_install_before(sequence.steps_running("date")[0], "tool") is expected


@pytest.mark.parametrize(
    ("script", "is_download"),
    [
        ("yum install -y a", True),
        ("yum list", False),
        ("yum install -y ./a", False),
        ("yum install -y $PACKAGE", False),
        ("yum --cacheonly install a", False),
        ("true || yum install -y a", False),
        ("cat > /a.sh <<E\n#!/bin/sh\nyum install -y a\nE", False),
        ("aws s3 ls", True),
        ("aws --version", False),
        ("aws configure list", False),
        ("docker pull nginx", True),
        ("docker pull $IMAGE", False),
        ("docker ps", False),
        (INIT, True),
        ("curl https://example.com/a", True),
        ("curl http://localhost/a", False),
        ("curl https://internal.example.com/a", False),
        ("curl https://a.elb.amazonaws.com/a", False),
    ],
)
def test_whether_a_script_downloads_something(script, is_download):
    assert outbound_need_of(group_with(BASH + script, attributes="")) is (
        OutboundAccessReason.DOWNLOAD if is_download else None
    )


def rolling(settings):
    return f"UpdatePolicy: {{AutoScalingRollingUpdate: {{{settings}}}}}"


@pytest.mark.parametrize(
    ("attributes", "script", "expected"),
    [
        (WAITS, SIGNAL, OutboundAccessReason.OWN_SIGNAL),
        (WAITS, "", OutboundAccessReason.SOME_SIGNAL),
        (WAITS, SIGNAL.strip() + " --url https://example.com", None),
        (rolling("WaitOnResourceSignals: true"), SIGNAL, OutboundAccessReason.OWN_SIGNAL),
        (rolling("WaitOnResourceSignals: true, MinSuccessfulInstancesPercent: 0"), SIGNAL, None),
        (rolling(""), SIGNAL, None),
        ("", "echo ECS_CLUSTER=a >> /etc/ecs/ecs.config", OutboundAccessReason.CLUSTER),
    ],
)
def test_outbound_need_for_signals_and_clusters(attributes, script, expected):
    assert outbound_need_of(group_with(BASH + script, attributes=attributes)) is expected
