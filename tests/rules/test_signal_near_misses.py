"""Tests the boundaries and the exceptions of each rule about signals and helper scripts."""

import json

import pytest

from tests.support.booting import (
    BASH,
    HEAD,
    INIT,
    SIGNAL,
    STRICT,
    WAITS,
    booting,
    diagnostics_of,
    found_in,
    init_metadata,
    message_in,
)
from tests.support.planning import LATEST

SUCCESS, FAILURE = SIGNAL.replace("$?", "0"), SIGNAL.replace("$?", "1")
TO_GONE = SIGNAL.replace("Web", "Gone")
CONFIG = init_metadata({"config": {"packages": {"yum": {"nginx": []}}}})
MODULE = "Parts: {Type: My::Own::Parts::MODULE}"
TRANSFORM = "{'Fn::Transform': {Name: AWS::Include}}"
ROLE = "Role: {Type: AWS::IAM::Role, Properties: {Action: 'cloudformation:SignalResource'}}\n"
OTHER_GROUP = "Edge: {Type: AWS::AutoScaling::AutoScalingGroup, CreationPolicy: {ResourceSignal: {}}}"


def rolling(settings=""):
    return f"UpdatePolicy: {{AutoScalingRollingUpdate: {{WaitOnResourceSignals: true, {settings}}}}}"


def creation(settings):
    return f"CreationPolicy: {{ResourceSignal: {{{settings}}}}}"


def with_overrides(overrides):
    policy = f"{{LaunchTemplate: {{LaunchTemplateSpecification: {LATEST}, Overrides: [{overrides}]}}}}"
    return {"LaunchTemplate": None, "MixedInstancesPolicy": policy}


EXTERNAL_OVERRIDE = with_overrides(
    "{InstanceType: a}, {LaunchTemplateSpecification: {LaunchTemplateId: lt-1}}"
)


@pytest.mark.parametrize(
    ("script", "settings", "expected"),
    [
        *((SIGNAL.replace("Web", name), {}, "") for name in ("_Web", "MY_GROUP", "@Web@", "W\u00e9b")),
        *((SIGNAL.replace("Web", name), {}, "E9540") for name in ("WEB", "my_group")),
        ("sed -i s/Gone/$NAME/ /a\n" + TO_GONE, {}, ""),
        ("OLD=Gone\nsed -i s/a/b/ /a\n" + TO_GONE, {}, "E9540"),
        (TO_GONE, EXTERNAL_OVERRIDE, "W9540"),
        ("register Web\n" + TO_GONE, {}, "E9540"),
        (SIGNAL + SIGNAL.replace("Web", "Launch"), {}, "W9540"),
        (
            SIGNAL + SIGNAL.replace("Web", "Edge"),
            {"resources": "Edge: {Type: AWS::AutoScaling::AutoScalingGroup}"},
            "",
        ),
        (SIGNAL + FAILURE + FAILURE.replace("Web", "Edge"), {"resources": OTHER_GROUP}, ""),
        (SIGNAL + (SIGNAL + FAILURE).replace("Web", "Edge"), {"resources": OTHER_GROUP}, ""),
        (SIGNAL.replace("Web", "$NAME") + FAILURE.replace("Web", "Edge"), {"resources": OTHER_GROUP}, ""),
        ("cat > /a <<E\ntext\nE\nbash /b\n" + TO_GONE, {}, "W9540"),
        (TO_GONE.replace("-e", "-v -e"), {}, ""),
    ],
)
def test_signal_to_wrong_resource(script, settings, expected):
    assert found_in("E9540", booting("own", BASH + script, **settings)) == expected


@pytest.mark.parametrize(
    ("attributes", "other", "words"),
    [
        (f"{WAITS}\n{rolling()}", "", "creation fails"),
        (rolling(), "", "a rolling update fails"),
        (WAITS, f", {rolling()}", "which is another group"),
        (WAITS, "", "which waits for no signal"),
    ],
)
def test_the_message_for_a_signal_to_another_group(attributes, other, words):
    resources = f"Edge: {{Type: AWS::AutoScaling::AutoScalingGroup{other}}}"
    text = booting("own", BASH + SIGNAL.replace("Web", "Edge"), attributes=attributes, resources=resources)
    assert words in message_in("E9540", text)


@pytest.mark.parametrize(
    ("attributes", "key"), [(f"{WAITS}\n{rolling()}", "CreationPolicy"), (rolling(), "UpdatePolicy")]
)
def test_a_missing_signal_is_reported_at_the_policy_that_waits_first(attributes, key):
    (diagnostic,) = diagnostics_of("W9543", booting("al2023", BASH, attributes=attributes))
    assert key in diagnostic.path


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"resources": ROLE}, "W9543"),
        ({"resources": MODULE}, ""),
        ({"head": "Parameters: {Command: {Type: String, Default: cfn-signal}}"}, ""),
        ({"attributes": f"{WAITS}\nMetadata: {TRANSFORM}"}, ""),
        *(
            (
                {
                    "resources": f"{ROLE}Nested: {{Type: AWS::CloudFormation::Stack, Properties: {{Parameters: {given}}}}}"
                },
                ids,
            )
            for given, ids in (("{A: !Ref Role}", ""), ("{A: !Ref Extra}", "W9543"), (TRANSFORM, ""))
        ),
        (
            {
                "resources": ROLE.replace("IAM::Role", "IAM::Policy")
                + "Function: {Type: AWS::Lambda::Function}"
            },
            "",
        ),
    ],
)
def test_something_else_may_send_the_signal(settings, expected):
    assert found_in("W9543", booting("al2023", BASH, **settings)) == expected


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("--region a -v", "has no option -v"),
        ("--success yes --region a", "lacks --stack and --resource"),
        ("--stack a--resource Web --region a -v", "no space before --resource"),
        ("--stack a -v\n--resource Web --region a", "ends before --resource"),
        ("-s a -r Web --region a -v", "reads -s as --success"),
        (
            "--stack a --resource Web\n--region a",
            "ends before --region, as the next line is not joined to it, so it works",
        ),
        ("--stack a --resource Web -v\n--region a", "so it sends nothing"),
        ("--stack a --resource Web --region a -v\n--id a", "has no option -v"),
    ],
)
def test_the_message_for_an_invalid_call_names_the_most_useful_cause(call, words):
    assert words in message_in("W9541", booting("own", f"{BASH}cfn-signal {call}\n"))


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        (BASH + INIT + FAILURE, ""),
        (BASH + INIT + SUCCESS.replace("-e 0", "--success false"), ""),
        (BASH + INIT + SUCCESS.replace("-e 0", "-v"), ""),
        (BASH + INIT + SUCCESS + "aws cloudformation signal-resource\n", ""),
        (BASH + INIT + "date && " + SUCCESS, ""),
        (STRICT + INIT + SUCCESS, ""),
        (BASH + "trap date ERR\n" + INIT + SUCCESS, ""),
        (BASH + "set -x\n" + INIT + SUCCESS, "I9548"),
        (BASH + f"({INIT.strip()}\ndate)\ndate\n" + SUCCESS, ""),
        (BASH + f"if true; then\n{INIT}fi\ndate\n" + SUCCESS, ""),
        (BASH + "true || " + INIT + "date\n" + SUCCESS, ""),
        (BASH + INIT + "bash verify\n" + SIGNAL, ""),
        (BASH + INIT + "systemctl is-active a\n" + SIGNAL, ""),
    ],
)
def test_signal_hides_failure(script, expected):
    assert found_in("I9548", booting("own", script)) == expected


@pytest.mark.parametrize(
    ("script", "expected"),
    [
        ("setup\n" + SIGNAL, "I9546"),
        ("setup\n" + SIGNAL + "aws cloudformation signal-resource\n", ""),
        ("setup\n" + SIGNAL.replace("-e", "-v -e"), ""),
        ("setup\necho a && " + SIGNAL, ""),
        ("setup\necho a || " + SIGNAL, ""),
        ("setup\nif " + SIGNAL + "then :; fi\n", ""),
        ("false || setup\n" + SIGNAL, ""),
        ("setup &\n" + SIGNAL, ""),
        ("(\nset +e\nsetup\n" + SIGNAL + ")\n", ""),
        ("clean() {\nrm /a\n}\ntrap clean EXIT\nsetup\n" + SIGNAL, "I9546"),
        ("fail() {\n" + FAILURE + "}\ntrap fail ERR\nsetup\n" + SIGNAL, ""),
    ],
)
def test_signal_skipped_on_failure(script, expected):
    assert found_in("I9546", booting("own", STRICT + script)) == expected


@pytest.mark.parametrize(
    ("script", "resources", "words"),
    [
        ("date", "", "never calls cfn-init"),
        (
            "date",
            "Other: {Type: AWS::EC2::Instance, Properties: {UserData: cfn-init -r Other}}",
            "never calls",
        ),
        ("date", "Other: {Type: AWS::EC2::Instance, Properties: {UserData: cfn-init -r Web}}", None),
        ("# CFN-INIT comes later", "", None),
        ("cfn-init --resume", "", None),
        ("cfn-init --help", "", None),
        (INIT + "--verbose", "", None),
        ("echo triggers\n" + INIT.replace("Web", "Gone"), "", "Web calls cfn-init for Gone"),
        ("echo Resources.Gone.Metadata\n" + INIT.replace("Web", "Gone"), "", "Pass --resource Web"),
        ("sed -i s/a/Web/ /a\n" + INIT.replace("Web", "Gone"), "", None),
        (INIT.replace("Web", "Other"), f"Other: {{Type: AWS::SNS::Topic, Metadata: {TRANSFORM}}}", None),
        (INIT.replace("Web", "Other"), "Other: {Type: AWS::SNS::Topic, 'Fn::Transform': {Name: a}}", None),
    ],
)
def test_cfn_init_runs_nothing(script, resources, words):
    found = diagnostics_of("W9549", booting("al2023", BASH + script, attributes=CONFIG, resources=resources))
    assert [words in one.message for one in found] == ([True] if words else [])


@pytest.mark.parametrize(
    ("init", "expected"),
    [
        ({}, ""),
        ({"Ref": "Extra"}, ""),
        ({"configSets": {"default": [{"Ref": "Extra"}]}}, ""),
        ({"a": {}}, "W9549"),
    ],
)
def test_empty_or_unknown_metadata_lacks_no_config(init, expected):
    assert found_in("W9549", booting("own", BASH + INIT, attributes=init_metadata(init))) == expected


@pytest.mark.parametrize(
    ("hook", "script", "words"),
    [
        ("path=Resources.Gone.Metadata", "", "Name Web in the hook's path,"),
        ("path=Resources.Gone.Metadata\naction=cfn-init -r Gone", "", "path and action"),
        ("path=Outputs.Gone", "", None),
        ("path=Resources.Gone.Metadata", "sed -i s/a/Web/ /a", None),
    ],
)
def test_cfn_hup_watches_missing_metadata(hook, script, words):
    metadata = init_metadata({"config": {"files": {"/etc/cfn/hooks.conf": {"content": f"[a]\n{hook}\n"}}}})
    found = diagnostics_of("W9999", booting("own", BASH + script, attributes=metadata))
    assert [words in one.message for one in found] == ([True] if words else [])


@pytest.mark.parametrize(
    ("signal", "update", "words"),
    [
        ("Timeout: PT20M", "PauseTime: PT5M", "Set PauseTime to PT20M"),
        ("Timeout: PT19M", "PauseTime: PT5M", None),
        ("Timeout: PT60M", "PauseTime: PT5M", "Set PauseTime to PT60M"),
        ("Timeout: PT61M", "PauseTime: PT5M", "Set PauseTime to PT1H"),
        ("Timeout: PT20M, Count: 0", "PauseTime: PT5M", None),
        ("Timeout: PT20M", "PauseTime: PT5M, MinSuccessfulInstancesPercent: 0", None),
    ],
)
def test_pause_time_far_below_creation_timeout(signal, update, words):
    found = diagnostics_of("W9996", booting("own", None, attributes=f"{creation(signal)}\n{rolling(update)}"))
    assert [words in one.message for one in found] == ([True] if words else [])


@pytest.mark.parametrize(
    ("timeout", "expected"), [("PT5M", "I9997"), ("PT301S", ""), ("PT0S", ""), ("!Ref Extra", "")]
)
def test_signal_wait_within_grace_period(timeout, expected):
    health = {"HealthCheckType": "ELB", "HealthCheckGracePeriod": "300", "LoadBalancerNames": "[web]"}
    assert (
        found_in("I9997", booting("own", None, attributes=creation(f"Timeout: {timeout}"), **health))
        == expected
    )


@pytest.mark.parametrize(
    ("count", "settings", "expected"),
    [
        ("3", {}, "I9545"),
        ("!Ref Extra", {}, ""),
        ("3", {"resources": MODULE}, ""),
        ("3", with_overrides("{WeightedCapacity: 2}"), ""),
    ],
)
def test_signal_count_above_capacity(count, settings, expected):
    assert (
        found_in("I9545", booting("own", None, attributes=creation(f"Count: {count}"), **settings))
        == expected
    )


@pytest.mark.parametrize(
    ("attributes", "min_size", "expected"),
    [
        (WAITS, "2", "I9547"),
        (WAITS + "\nUpdatePolicy: {AutoScalingRollingUpdate: {}}", "2", "I9547"),
        (WAITS, "0", ""),
        (WAITS, "-2", ""),
    ],
)
def test_signals_from_weighted_instances(attributes, min_size, expected):
    text = booting(
        "own", None, attributes=attributes, MinSize=min_size, **with_overrides("{WeightedCapacity: 2}")
    )
    assert found_in("W9547", text) == expected


BY_ID = "Ready: {Type: AWS::CloudFormation::WaitCondition, CreationPolicy: {ResourceSignal: {Count: 5}}}\n"
BY_HANDLE = (
    "Ready: {Type: AWS::CloudFormation::WaitCondition, Properties: {Handle: !Ref Handle, Count: 5}}\n"
    "Handle: {Type: AWS::CloudFormation::WaitConditionHandle}\n"
)
TO_READY = SIGNAL.replace("Web", "Ready")


def instance_running(text):
    return f"Other: {{Type: AWS::EC2::Instance, Properties: {{UserData: {json.dumps(text)}}}}}"


@pytest.mark.parametrize(
    ("script", "resources", "settings", "expected"),
    [
        (TO_READY, BY_ID, {}, "W9998"),
        (TO_READY, BY_ID + instance_running("echo Ready"), {}, "W9998"),
        (TO_READY, BY_ID + instance_running("cfn-signal --resource Ready"), {}, ""),
        (
            TO_READY,
            BY_ID + "Function: {Type: AWS::Lambda::Function, Properties: {Code: signal_resource}}",
            {},
            "",
        ),
        (TO_READY + "aws cloudformation signal-resource", BY_ID, {}, ""),
        (TO_READY.strip() + " --id $ID", BY_ID, {}, ""),
        (TO_READY.strip() + " $MORE", BY_ID, {}, ""),
        ("date", BY_ID, {}, ""),
        (
            TO_READY,
            BY_ID.replace("{Type", "{Condition: Never, Type"),
            {"head": f"{HEAD}\nConditions: {{Never: !Equals [a, b]}}"},
            "",
        ),
        ("cfn-signal '${Handle}'\n" + SIGNAL, BY_HANDLE, {}, "W9998"),
        ("cfn-signal '${Handle}'", BY_HANDLE + MODULE, {}, ""),
        ("cfn-signal '${Handle}'", BY_HANDLE, EXTERNAL_OVERRIDE, ""),
    ],
)
def test_wait_condition_count_above_max_size(script, resources, settings, expected):
    assert found_in("W9998", booting("own", BASH + script, resources=resources, **settings)) == expected
