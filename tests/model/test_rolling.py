"""Tests the defaults of a rolling update, and which update policy takes effect."""

import pytest

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.effective_update_policy import update_mechanism_of
from tests.support.templates import group_of, group_template

HEAD = "Parameters:\n  Open: {Type: String}"
ROLLING = "AutoScalingRollingUpdate: {MaxBatchSize: 2}"
REFRESH = "AutoScalingInstanceRefresh: {Strategy: Rolling}"


def group_with(attributes="", **properties):
    return group_of(group_template(HEAD, attributes=attributes, **properties))


def rolling(settings="", **properties):
    policy = f"UpdatePolicy: {{AutoScalingRollingUpdate: {{{settings}}}}}"
    return group_with(policy, **properties).rolling_update


def replace(value):
    return f"AutoScalingReplacingUpdate: {{WillReplace: {value}}}"


def test_defaults():
    update = rolling()
    assert (update.min_in_service.integer, update.max_batch.integer) == (0, 1)
    assert update.min_successful_percent.integer == 100
    assert not update.min_successful_percent.is_written
    assert update.waits_for_signals.boolean is False
    assert update.suspends("Launch") is False


@pytest.mark.parametrize(
    ("settings", "seconds", "never_waits"),
    [
        ("", 0, True),
        ("PauseTime: !Ref AWS::NoValue", 0, True),
        ("PauseTime: PT0M, WaitOnResourceSignals: 'false'", 0, True),
        ("WaitOnResourceSignals: 'true'", 300, False),
        ("WaitOnResourceSignals: true, PauseTime: PT0S", 0, False),
        ("PauseTime: PT12M5S", 725, False),
        ("WaitOnResourceSignals: !Ref Open", None, False),
        ("PauseTime: 5m", None, False),
    ],
)
def test_the_default_pause_depends_on_waiting_for_signals(settings, seconds, never_waits):
    update = rolling(settings)
    assert (update.pause_seconds, update.never_waits) == (seconds, never_waits)


@pytest.mark.parametrize(
    ("policies", "in_force"),
    [
        ([], []),
        ([ROLLING], ["rolling"]),
        ([REFRESH], ["refresh"]),
        ([replace("true")], ["replace"]),
        ([ROLLING, replace("'true'")], ["replace"]),
        ([ROLLING, replace("false")], ["rolling"]),
        ([ROLLING, "AutoScalingReplacingUpdate: {}"], ["rolling"]),
        ([ROLLING, replace("!Ref Open")], []),
        ([REFRESH, replace("true")], []),
        (["AutoScalingRollingUpdate: !Ref AWS::NoValue", REFRESH], ["refresh"]),
        (["AutoScalingRollingUpdate: [malformed]"], []),
    ],
)
def test_which_policy_takes_effect(policies, in_force):
    group = group_with(f"UpdatePolicy: {{{', '.join(policies)}}}")
    answers = {
        "rolling": group.rolling_update,
        "refresh": group.instance_refresh,
        "replace": group.is_replaced_on_update,
    }
    assert [name for name, answer in answers.items() if answer] == in_force


def test_a_malformed_update_policy_has_an_unknown_effect():
    group = group_with("UpdatePolicy: {AutoScalingRollingUpdate: [malformed]}")
    assert update_mechanism_of(group).action is Action.UNKNOWN


@pytest.mark.parametrize(
    ("policy", "waits"),
    [
        ("{}", False),
        ("{ResourceSignal: {}}", True),
        ("{ResourceSignal: !Ref Open}", None),
        ("{ResourceSignal: {Count: '0'}}", False),
        ("{ResourceSignal: {Count: !Ref Open}}", None),
        ("{ResourceSignal: {}, AutoScalingCreationPolicy: {MinSuccessfulInstancesPercent: 0}}", False),
        ("{AutoScalingCreationPolicy: {MinSuccessfulInstancesPercent: 50}}", None),
    ],
)
def test_whether_creation_waits(policy, waits):
    assert group_with(f"CreationPolicy: {policy}").creation.waits_for_signals is waits


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("MinInstancesInService: 4", (1, 4, 5)),
        ("MinInstancesInService: 2, MaxBatchSize: 2", (2, 2, 4)),
        ("MinInstancesInService: 3, MaxBatchSize: 2", None),
    ],
)
def test_an_unknown_max_size_matters_only_if_several_instances_launch_first(settings, expected):
    rollout = rolling(settings, MaxSize="!Ref Open").rollout(4)
    assert (rollout and (rollout.batch_size, rollout.lowest, rollout.peak)) == expected


def mixed(*weights):
    overrides = ", ".join(f"{{WeightedCapacity: {weight}}}" for weight in weights)
    return {"MixedInstancesPolicy": f"{{LaunchTemplate: {{Overrides: [{overrides}]}}}}", "MinSize": "'7'"}


@pytest.mark.parametrize(
    ("properties", "fewest"),
    [
        ({}, 2),
        ({"DesiredCapacity": "3"}, 3),
        ({"DesiredCapacity": "!Ref Open"}, 2),
        ({"MinSize": "!Ref Open"}, None),
        ({"DesiredCapacityType": "vcpu"}, None),
        (mixed(1, 1), 7),
        (mixed(1, "'3'"), 3),
        (mixed(1, "!Ref Open"), None),
        (mixed(0), None),
        ({"MixedInstancesPolicy": "{LaunchTemplate: {Overrides: !Ref Open}}"}, None),
    ],
)
def test_fewest_starting_instances(properties, fewest):
    assert group_with(**properties).fewest_starting_instances == fewest


@pytest.mark.parametrize(("running", "batches"), [(-1, None), (0, 0), (2, 2)])
def test_a_rollout_needs_a_size_of_zero_or_more(running, batches):
    rollout = rolling().rollout(running)
    assert (rollout and rollout.batch_count) == batches


@pytest.mark.parametrize(
    ("processes", "expected"),
    [("[Launch]", True), ("[Lanch]", None), ("[!Ref Open]", None), ("[Terminate]", False)],
)
def test_suspended_processes(processes, expected):
    assert rolling(f"SuspendProcesses: {processes}").suspends("Launch") is expected


@pytest.mark.parametrize(
    ("attributes", "waits", "fails"),
    [
        ("", False, False),
        ("CreationPolicy: {ResourceSignal: {}}", True, True),
        ("CreationPolicy: {ResourceSignal: {Count: !Select [a]}}", False, False),
        (f"UpdatePolicy: {{{ROLLING}}}", False, False),
        *(
            (
                f"UpdatePolicy: {{AutoScalingRollingUpdate: {{WaitOnResourceSignals: true, MinSuccessfulInstancesPercent: {percent}}}}}",
                True,
                percent > 0,
            )
            for percent in (0, 1)
        ),
    ],
)
def test_whether_the_group_needs_signals(attributes, waits, fails):
    group = group_with(attributes)
    assert (group.waits_for_signals, group.fails_without_signals) == (waits, fails)
