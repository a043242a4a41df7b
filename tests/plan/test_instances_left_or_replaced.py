"""Tests rollouts that replace no instance, and edits that replace instances without a rollout."""

import pytest

from tests.support.fleet import fleet, refresh
from tests.support.planning import LATEST, NEW_IMAGE, OLD_IMAGE, ROLLING, outcome, outcomes

IGNORE = refresh("ScaleInProtectedInstances: Ignore, InstanceWarmup: 60")
PROVIDER = """
Provider:
  Type: AWS::ECS::CapacityProvider
  Properties:
    AutoScalingGroupProvider: {AutoScalingGroupArn: !Ref Web, ManagedTerminationProtection: ENABLED, ManagedScaling: {Status: ENABLED}}
"""
OTHER_IMAGE = "ami-0aaaaaaaaaaaaaaaa"


def summary(result):
    return result["action"], [finding["id"] for finding in result["findings"]]


@pytest.mark.parametrize(
    ("was_protected", "is_protected", "policy", "expected"),
    [
        ("true", "true", IGNORE, ("not-rolled-out", ["W9590"])),
        ("true", "false", IGNORE, ("not-rolled-out", ["W9590"])),  # the running instances stay protected
        ("false", "true", IGNORE, ("instance-refresh", ["I9526"])),
        ("true", "true", IGNORE.replace("Ignore", "Refresh"), ("instance-refresh", [])),
        ("true", "true", ROLLING, ("rolling-update", [])),
        ("!ImportValue protect", "!ImportValue protect", IGNORE, ("unknown", [])),
        ("true", "true", IGNORE.replace("Ignore", "!ImportValue how"), ("unknown", [])),
    ],
)
def test_protected_instances(was_protected, is_protected, policy, expected):
    before = fleet(attributes=policy, NewInstancesProtectedFromScaleIn=was_protected)
    after = fleet(image=NEW_IMAGE, attributes=policy, NewInstancesProtectedFromScaleIn=is_protected)
    result = outcome(before, after)
    assert summary(result) == expected
    assert (result["batch_size"] is None) == (expected[0] in ("not-rolled-out", "unknown"))


def test_an_empty_group_has_no_protected_instances():
    before = fleet(attributes=IGNORE, MinSize=0, NewInstancesProtectedFromScaleIn="true")
    result = outcome(before, before.replace(OLD_IMAGE, NEW_IMAGE), "--capacity", "Web=0")
    assert summary(result) == ("instance-refresh", [])


def test_protection_that_ecs_manages_gives_unknown():
    before = fleet(attributes=IGNORE, resources=PROVIDER, NewInstancesProtectedFromScaleIn="true")
    result = outcome(before, before.replace(OLD_IMAGE, NEW_IMAGE))
    assert summary(result) == ("unknown", ["W9590"])
    assert "ECS protects each instance that runs a task" in result["reasons"][0]


@pytest.mark.parametrize(
    ("policy", "action", "note"),
    [
        (IGNORE, "not-rolled-out", "ignores protected instances"),
        (refresh(), "instance-refresh", "waits an hour"),
    ],
)
def test_the_next_image_of_protected_instances(policy, action, note):
    result = outcome(None, fleet(attributes=policy, NewInstancesProtectedFromScaleIn="true"))
    assert result["action"] == action
    assert note in result["notes"][0]


def mixed(overrides, *, specification=LATEST, attributes=IGNORE, **settings):
    policy = f"{{LaunchTemplate: {{LaunchTemplateSpecification: {specification}, Overrides: [{overrides}]}}}}"
    return fleet(attributes=attributes, LaunchTemplate=None, MixedInstancesPolicy=policy, **settings)


def override(image=None, kind="m6i.large"):
    return f"{{InstanceType: {kind}{f', ImageId: {image}' if image else ''}}}"


ELSEWHERE = (
    "{InstanceType: m6a.large, LaunchTemplateSpecification: {LaunchTemplateId: !Ref Other, Version: '1'}}"
)
OTHER = f"Other:\n  Type: AWS::EC2::LaunchTemplate\n  Properties: {{LaunchTemplateData: {{ImageId: {OTHER_IMAGE}}}}}"


@pytest.mark.parametrize(
    ("overrides", "policy", "expected"),
    [
        (override(OTHER_IMAGE), IGNORE, ("instance-refresh", ["W9590"])),
        (override(OTHER_IMAGE), ROLLING, ("rolling-update", ["W9590"])),
        (f"{override(OTHER_IMAGE)}, {ELSEWHERE}", ROLLING, ("rolling-update", ["W9590"])),
        (
            override(OTHER_IMAGE),
            refresh("InstanceWarmup: 60", "ReplaceRootVolume"),
            ("not-rolled-out", ["W9590"]),
        ),
        (
            override(OTHER_IMAGE),
            refresh("SkipMatching: false", "ReplaceRootVolume"),
            ("instance-refresh", ["W9590"]),
        ),
        (f"{override(OTHER_IMAGE)}, {override(kind='m6a.large')}", IGNORE, ("instance-refresh", [])),
        (override(), IGNORE, ("instance-refresh", [])),
    ],
)
def test_a_new_image_that_the_overrides_hide(overrides, policy, expected):
    before, after = (
        mixed(overrides, image=image, attributes=policy, resources=OTHER) for image in (OLD_IMAGE, NEW_IMAGE)
    )
    assert summary(outcome(before, after)) == expected


@pytest.mark.parametrize("strategy", ["Rolling", "ReplaceRootVolume"])
def test_an_image_that_changes_in_the_overrides_too_is_rolled_out(strategy):
    before = mixed(override(OLD_IMAGE), attributes=refresh("InstanceWarmup: 60", strategy))
    assert summary(outcome(before, before.replace(OLD_IMAGE, NEW_IMAGE))) == ("instance-refresh", [])


@pytest.mark.parametrize(("new_type", "findings"), [("c6i.large", ["W9590"]), ("m6i.large", [])])
def test_a_new_instance_type_that_the_overrides_hide(new_type, findings):
    before, after = (mixed(override(), data=f"InstanceType: {kind}") for kind in ("t3.large", new_type))
    assert summary(outcome(before, after)) == ("instance-refresh", findings)


def test_a_root_volume_refresh_that_replaces_nothing_can_still_fail():
    settings = {"attributes": refresh("InstanceWarmup: 60", "ReplaceRootVolume")}
    before, after = (
        mixed(override(OTHER_IMAGE), image=image, MaxSize=size, **settings)
        for image, size in ((OLD_IMAGE, 4), (NEW_IMAGE, 5))
    )
    assert summary(outcome(before, after)) == ("not-rolled-out", ["W9590", "W9595"])


def test_many_optional_overrides_are_not_combined():
    numbers = range(14)
    head = "Parameters:\n" + "".join(f"  Use{n}: {{Type: String, AllowedValues: [a, b]}}\n" for n in numbers)
    head += "Conditions:\n" + "".join(f"  Has{n}: !Equals [!Ref Use{n}, a]\n" for n in numbers)
    optional = (f"!If [Has{n}, {override(OTHER_IMAGE, f'm{n}.large')}, !Ref AWS::NoValue]" for n in numbers)
    overrides = ", ".join([override(OTHER_IMAGE), *optional])
    before, after = (mixed(overrides, head=head, image=image) for image in (OLD_IMAGE, NEW_IMAGE))
    assert summary(outcome(before, after)) == ("instance-refresh", ["W9590"])


def test_the_next_image_goes_into_the_overrides_that_have_one():
    pinned = "{LaunchTemplateId: !Ref Launch, Version: '1'}"
    policy = refresh(strategy="ReplaceRootVolume")
    for specification in (LATEST, pinned):
        template = mixed(override(OTHER_IMAGE), specification=specification, attributes=policy)
        assert outcome(None, template)["action"] == "instance-refresh"


@pytest.mark.parametrize(
    ("old", "new", "action"),
    [
        (None, 86400, "unknown"),
        (0, 86400, "unknown"),
        (604800, 86400, "unknown"),
        (604800, "!ImportValue lifetime", "unknown"),
        (86400, 604800, "in-place"),
        (86400, 0, "in-place"),
        (None, 0, "in-place"),
        (86400, None, "in-place"),
    ],
)
def test_a_shorter_lifetime_replaces_instances(old, new, action):
    result = outcome(fleet(MaxInstanceLifetime=old), fleet(MaxInstanceLifetime=new))
    assert result["action"] == action
    assert any("MaxInstanceLifetime" in reason for reason in result["reasons"]) == (action == "unknown")


@pytest.mark.parametrize(("policy", "action"), [(ROLLING, "rolling-update"), ("", "unknown")])
def test_a_shorter_lifetime_beside_a_new_image(policy, action):
    result = outcome(
        fleet(attributes=policy), fleet(image=NEW_IMAGE, attributes=policy, MaxInstanceLifetime=86400)
    )
    assert result["action"] == action
    assert any("MaxInstanceLifetime" in reason for reason in result["reasons"]) == (not policy)
    assert ("W9590" in summary(result)[1]) == (not policy)


@pytest.mark.parametrize(
    ("policy", "has_note"),
    [
        ("{AutoScalingReplacingUpdate: {WillReplace: true}}", True),
        ("{AutoScalingReplacingUpdate: {WillReplace: false}}", False),
        ("{AutoScalingRollingUpdate: !If [Rolls, {PauseTime: PT5M}, !Ref AWS::NoValue]}", False),
    ],
)
def test_only_an_active_policy_can_be_triggered_by_stale_instances(policy, has_note):
    head = "Parameters: {Roll: {Type: String}}\nConditions: {Rolls: !Equals [!Ref Roll, y]}"
    before, after = (fleet(head, attributes=f"UpdatePolicy: {policy}", MaxSize=size) for size in (4, 5))
    (result,) = outcomes(before, after, "--parameters", "Roll=n")
    assert any("sets off the update policy" in note for note in result["notes"]) == has_note
