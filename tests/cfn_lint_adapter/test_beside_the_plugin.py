"""Tests that `cfn-asg check` reports the faults that the plugin leaves to cfn-lint's own rules."""

import pytest

from tests.support.checking import found_ids
from tests.support.linting import CFN_LINT_RELEASE, errors, lint, ours
from tests.support.templates import group_template


def policy(text):
    return {"attributes": f"UpdatePolicy: {{{text}}}"}


def attached(kind, settings):
    return {
        "resources": f"Other: {{Type: 'AWS::AutoScaling::{kind}', Properties: {{AutoScalingGroupName: !Ref Web, {settings}}}}}"
    }


LAUNCH = "Launch: {Type: 'AWS::EC2::LaunchTemplate', Properties: {LaunchTemplateData: {ImageId: ami-0123456789abcdef0}}}"
MIXED = "{LaunchTemplate: {LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}, Overrides: [%s]}}"
LEFT_TO_CFN_LINT = [
    ("E9551", {"MinSize": "'5'"}),
    ("E9502", policy("AutoScalingInstanceRefresh: {}")),
    ("E9502", policy("AutoScalingInstanceRefresh: Rolling")),
    ("E9502", policy("AutoScalingInstanceRefresh: null")),
    ("E9502", policy("AutoScalingInstanceRefresh: {Strategy: null}")),
    ("W9502", policy("AutoScalingInstanceRefresh: {Strategy: Rolling, Prefs: null}")),
    (
        "E9502",
        policy(
            "AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {CheckpointPercentages: [null]}}"
        ),
    ),
    ("E9502", policy("AutoScalingInstanceRefresh: {Strategy: Quick}")),
    ("E9502", policy("AutoScalingInstanceRefresh: {Strategy: [Rolling]}")),
    ("W9502", policy("AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {Warmup: 1}}")),
    (
        "E9502",
        policy("AutoScalingInstanceRefresh: {Strategy: Rolling, Preferences: {MinHealthyPercentage: 101}}"),
    ),
    ("W9502", policy("AutoScalingRollingUpdates: {}")),
    ("W9502", policy("AutoScalingRollingUpdate: {MinInstanceInService: 1}")),
    ("E9502", policy("AutoScalingRollingUpdate: {MaxBatchSize: all}")),
    ("E9502", policy("AutoScalingRollingUpdate: {SuspendProcesses: [ScheduledAction]}")),
    ("E9502", policy("AutoScalingReplacingUpdate: {WillReplace: always}")),
    ("E9503", {"attributes": "CreationPolicy: {ResourceSignals: {Count: 2}}"}),
    ("E9504", attached("ScheduledAction", "Minsize: 1, Recurrence: 0 8 * * *")),
    (
        "E9504",
        attached("LifecycleHook", "LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING', RoleArn: a"),
    ),
    (
        "E9504",
        {
            "LaunchTemplate": None,
            "MixedInstancesPolicy": MIXED % "{InstanceType: m5.large, WeightCapacity: '1'}",
        },
    ),
    (
        "E9562",
        {
            "LaunchTemplate": "{LaunchTemplateId: !Ref Launch, LaunchTemplateName: !Ref Launch, Version: '1'}",
            "resources": LAUNCH,
        },
    ),
    ("E9566", {"VPCZoneIdentifier": None, "VpcZoneIdentifier": "[subnet-0123456789abcdef0]"}),
]


@pytest.mark.contract
@pytest.mark.parametrize(("rule_id", "settings"), LEFT_TO_CFN_LINT, ids=lambda value: str(value)[-60:])
def test_check_reports_a_fault_that_cfn_lint_covers_and_the_plugin_does_not_repeat_it(rule_id, settings):
    text = group_template(**settings)
    assert [found for found in found_ids(text) if found[0] == "E" or found == rule_id] == [rule_id]
    matches = lint(text)
    assert errors(matches)
    if CFN_LINT_RELEASE >= (1, 56):
        assert errors(ours(matches)) == []


@pytest.mark.parametrize(
    "value", ["2.0", "' 2'", "!Ref AWS::NoValue", "'{{resolve:ssm:size}}'", "!ImportValue size"]
)
def test_a_value_that_may_be_a_whole_number_is_not_an_error(value):
    assert (
        found_ids(group_template(**policy(f"AutoScalingRollingUpdate: {{MaxBatchSize: {value}}}")), "-i", "W")
        == []
    )


def test_ignoring_e3016_suppresses_an_unknown_key_but_not_an_invalid_pause_time():
    ignoring, new_key = "Metadata: {cfn-lint: {config: {ignore_checks: [E3016]}}}", "UpdatePolicy: {New: {}}"
    assert found_ids(group_template(ignoring, attributes=new_key)) == []
    assert found_ids(group_template(attributes=f"{ignoring}\n{new_key}")) == []
    assert found_ids(group_template(ignoring, **policy("AutoScalingRollingUpdate: {PauseTime: 5m}"))) == [
        "E9502"
    ]
