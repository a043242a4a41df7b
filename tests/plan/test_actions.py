"""Tests which action results from each kind of change under each update policy."""

import pytest

from tests.support.fleet import fleet, refresh
from tests.support.planning import NEW_IMAGE, REFRESH, ROLLING, findings_of, outcome, plan

REPLACING = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
BOTH = "UpdatePolicy: {AutoScalingRollingUpdate: {}, %s}"
EDITS = {
    "image": {"image": NEW_IMAGE},
    "subnets": {"VPCZoneIdentifier": "[subnet-2]"},
    "zones": {"AvailabilityZones": "[us-east-1a]"},
    "placement": {"PlacementGroup": "rack"},
    "size": {"MaxSize": "8"},
    "name": {"AutoScalingGroupName": "web"},
}


@pytest.mark.parametrize(
    ("policy", "actions"),
    [
        ("", "not-rolled-out not-rolled-out in-place not-rolled-out in-place replace-group"),
        (ROLLING, "rolling-update rolling-update in-place rolling-update in-place replace-group"),
        (
            REFRESH,
            "instance-refresh instance-refresh instance-refresh instance-refresh in-place replace-group",
        ),
        (REPLACING, "replace-group replace-group in-place replace-group in-place replace-group"),
        (
            BOTH % "AutoScalingReplacingUpdate: {WillReplace: true}",
            "replace-group replace-group in-place replace-group in-place replace-group",
        ),
        (
            BOTH % "AutoScalingInstanceRefresh: {Strategy: Rolling}",
            "unknown unknown unknown unknown in-place replace-group",
        ),
        (
            "UpdatePolicy: {AutoScalingInstanceRefresh: {Strategy: Rolling}, AutoScalingReplacingUpdate: {WillReplace: true}}",
            "unknown unknown unknown unknown in-place replace-group",
        ),
    ],
)
def test_policy_and_property_decide_the_action(policy, actions):
    before = fleet(attributes=policy)
    found = [outcome(before, fleet(attributes=policy, **edit))["action"] for edit in EDITS.values()]
    assert found == actions.split()


def test_a_changed_mixed_instances_policy_triggers_a_rolling_update():
    mixed = "{LaunchTemplate: {LaunchTemplateSpecification: {LaunchTemplateId: lt-1, Version: '%s'}}}"
    result = outcome(*(fleet(LaunchTemplate=None, MixedInstancesPolicy=mixed % version) for version in "12"))
    assert result["action"] == "rolling-update"
    assert "users report" in result["notes"][0]


def test_a_refresh_for_subnets_alone_may_replace_nothing():
    def notes(policy):
        return outcome(fleet(attributes=policy), fleet(attributes=policy, **EDITS["subnets"]))["notes"]

    assert any("SkipMatching is on" in note for note in notes(refresh()))
    assert not any("SkipMatching" in note for note in notes(refresh("SkipMatching: false")))


def test_a_new_policy_alone_touches_no_instance():
    result = outcome(fleet(attributes=""), fleet())
    assert (result["action"], result["findings"], result["batch_size"]) == ("in-place", [], None)


@pytest.mark.parametrize(
    ("old_policy", "rollback"),
    [
        (ROLLING, "rolling update, under the update policy in"),
        (REFRESH, "instance refresh, under the update policy in"),
        ("", "replaces no instance"),
    ],
)
def test_a_rollback_uses_the_old_policy(old_policy, rollback):
    assert outcome(fleet(attributes=old_policy), fleet(image=NEW_IMAGE))["details"]["rollback"].startswith(
        rollback
    )


def test_a_renamed_group_is_paired_and_its_stale_signal_is_found():
    script = 'UserData: {Fn::Base64: !Sub "#!/bin/bash\\ncfn-signal --stack ${AWS::StackName} --resource Web --region ${AWS::Region}"}'
    before = fleet(data=script, attributes="CreationPolicy: {ResourceSignal: {Count: 2}}")
    (group,) = groups = plan(before, before.replace("  Web:", "  Front:"))
    assert (group["logical_id"], group["former_logical_id"]) == ("Front", "Web")
    assert group["outcomes"][0]["action"] == "replace-group"
    assert [finding["id"] for finding in findings_of(groups)] == ["W9591", "E9540"]


def test_unrelated_groups_are_created_and_deleted():
    other = """
        Resources:
          Batch:
            Type: AWS::AutoScaling::AutoScalingGroup
            Properties: {MinSize: 0, MaxSize: 90, InstanceId: i-1}
    """
    found = [(group["logical_id"], group["outcomes"][0]["action"]) for group in plan(fleet(), other)]
    assert found == [("Batch", "create"), ("Web", "delete")]


def test_without_an_old_version_the_next_image_is_planned_with_every_setting():
    result = outcome(None, fleet(attributes=refresh(), HealthCheckGracePeriod="600"))
    assert (result["action"], result["findings"]) == ("instance-refresh", [])
    assert {"name": "warmup", "value": "600 s", "source": "HealthCheckGracePeriod"} in result["settings"]
    assert {"name": "max healthy", "value": "110%", "source": "CloudFormation's default"} in result[
        "settings"
    ]


@pytest.mark.parametrize(
    "settings", [{"attributes": ""}, {"LaunchTemplate": "{LaunchTemplateId: !Ref Launch, Version: 1}"}]
)
def test_the_next_image_is_not_rolled_out_without_a_policy_or_with_a_pinned_version(settings):
    assert outcome(None, fleet(**settings))["action"] == "not-rolled-out"
