"""Tests effects that the update policy does not control, and harmful updates that need a finding."""

import pytest

from tests.support.fleet import fleet, refresh, rolling
from tests.support.planning import LATEST, NEW_IMAGE, ROLLING, outcome, outcomes, printed
from tests.support.templates import group_template

REPLACING = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
SCALER = """Cpu:
  Type: AWS::AutoScaling::ScalingPolicy
  Properties: {AutoScalingGroupName: !Ref Web, AdjustmentType: ChangeInCapacity, ScalingAdjustment: 1}
"""


def ids(result):
    return [finding["id"] for finding in result["findings"]]


def mixed(distribution="{}", types="m5.large", attributes=""):
    overrides = ", ".join(f"{{InstanceType: {name}}}" for name in types.split())
    launch = f"{{LaunchTemplateSpecification: {LATEST}, Overrides: [{overrides}]}}"
    policy = f"{{InstancesDistribution: {distribution}, LaunchTemplate: {launch}}}"
    return fleet(attributes=attributes, LaunchTemplate=None, MixedInstancesPolicy=policy)


def configured(image, attributes=""):
    launch = f"Config: {{Type: AWS::AutoScaling::LaunchConfiguration, Properties: {{ImageId: {image}}}}}"
    return group_template(
        attributes=attributes, resources=launch, LaunchTemplate=None, LaunchConfigurationName="!Ref Config"
    )


def script(text, head=""):
    return fleet(head, data=f"UserData:\n        Fn::Base64: {text}")


def test_new_zones_are_no_all_clear():
    result = outcome(
        *(fleet(VPCZoneIdentifier=None, AvailabilityZones=f"[us-east-1{zone}]") for zone in "ab")
    )
    assert (result["action"], "rebalance" in result["reasons"][0]) == ("unknown", True)


def test_only_a_new_share_of_on_demand_rebalances():
    share = "{OnDemandPercentageAboveBaseCapacity: %d}"
    assert outcome(mixed(share % 100), mixed(share % 0))["action"] == "unknown"
    assert outcome(mixed(), mixed(share % 100))["action"] == "in-place"


@pytest.mark.parametrize(
    ("preferences", "types", "action"),
    [
        ("", "m5.large m6i.large", "not-rolled-out"),
        ("", "m6i.large", "instance-refresh"),
        ("SkipMatching: false", "m5.large m6i.large", "instance-refresh"),
    ],
)
def test_a_refresh_replaces_only_what_no_longer_matches(preferences, types, action):
    policy = refresh(preferences)
    assert outcome(mixed(attributes=policy), mixed(types=types, attributes=policy))["action"] == action


def test_a_rollback_to_a_launch_configuration_is_not_known_to_refresh():
    result = outcome(configured("a", refresh()), fleet(attributes=refresh()))
    assert result["details"]["rollback"].startswith("unknown")


def test_no_refresh_is_advised_for_a_launch_configuration():
    (finding,) = outcome(configured("a"), configured("b"))["findings"]
    assert "AutoScalingRollingUpdate" in finding["message"]
    assert "Refresh" not in finding["message"]


def test_an_old_error_fails_only_an_update_that_runs_into_it():
    policy = rolling("MinInstancesInService: 4")
    assert printed(fleet(attributes=policy), fleet(attributes=policy, image=NEW_IMAGE)).code == 2
    assert printed(fleet(attributes=policy), fleet(attributes=policy, Cooldown=60)).code == 0


def test_rules_use_the_live_size():
    policy = rolling("MaxBatchSize: 3, PauseTime: PT5M")
    versions = [fleet(attributes=policy, image=image, MinSize=2, MaxSize=20) for image in "ab"]
    assert "W9513" in ids(outcome(*versions, "--capacity", "Web=3"))
    assert "W9513" not in ids(outcome(*versions, "--capacity", "Web=12"))


@pytest.mark.parametrize(("live", "collapses"), [(4, False), (5, True)])
def test_a_new_group_far_below_the_live_size(live, collapses):
    versions = [fleet(attributes=REPLACING, image=image, MaxSize=9) for image in "ab"]
    assert ("W9583" in ids(outcome(*versions, "--capacity", f"Web={live}"))) is collapses


def test_a_scaled_group_is_not_called_empty():
    result = outcome(*(fleet(attributes=ROLLING, image=image, MinSize=0, resources=SCALER) for image in "ab"))
    assert (result["capacity"], "empty" in str(result["details"])) == (None, False)


def test_the_line_of_a_changed_script_is_named_without_its_text():
    before, after = (
        script(f"|\n          #!/bin/sh\n          one\n          {word}") for word in ("two", "other")
    )
    line = after.splitlines().index("            other") + 1
    assert outcome(before, after)["because"] == [
        f"Launch.UserData → LatestVersionNumber (UserData changed at line {line})"
    ]


def test_the_mapping_that_changes_a_script_is_named():
    text = "!Sub ['install ${Version}', {Version: !FindInMap [Apps, Web, Version]}]"
    versions = (
        script(text, f"Mappings: {{Apps: {{Web: {{Version: {one}}}}}}}") for one in ("first", "second")
    )
    (cause,) = outcome(*versions)["because"]
    assert cause.startswith("Mappings.Apps.Web.Version → Launch.UserData")
    assert "second" not in cause


def test_the_condition_that_changes_a_script_is_named():
    head = "Parameters: {Env: {Type: String}}\nConditions: {Debug: !Equals [!Ref Env, %s]}"
    versions = (script("!Join ['', [run, !If [Debug, ' -v', '']]]", head % env) for env in ("dev", "test"))
    assert outcomes(*versions)[0]["because"][0].startswith("Conditions.Debug → Launch.UserData")


def test_an_ssm_image_is_named_by_its_path():
    versions = (fleet(image=f"'{{{{resolve:ssm:/images/{name}}}}}'") for name in "ab")
    assert "was SSM /images/a, now SSM /images/b" in outcome(*versions)["because"][0]
