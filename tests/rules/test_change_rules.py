"""Tests boundary cases of the rules that compare two versions of a template."""

import json

import pytest

from tests.support.expected_finding import assert_finding
from tests.support.fleet import fleet
from tests.support.planning import NEW_IMAGE, REFRESH, ROLLING, findings_of, plan

REPLACES = "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"
REPLACED = {"attributes": REPLACES, "image": NEW_IMAGE}
TERMINATING = "LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'"
PAST = "MinSize: 3, Recurrence: 0 7 * * *, StartTime: '2020-06-01T07:00:00Z'"
NO_POLICY = {"attributes": ""}
CONFIGURED = {"LaunchTemplate": None, "LaunchConfigurationName": "old"}
PROVIDER = {
    "resources": "Provider: {Type: 'AWS::ECS::CapacityProvider', Properties: {AutoScalingGroupProvider: "
    "{AutoScalingGroupArn: !Ref Web, ManagedTerminationProtection: ENABLED}}}"
}
FIREWALL = {
    "resources": "Firewall: {Type: 'AWS::EC2::SecurityGroup', Properties: {GroupDescription: web}}",
    "data": "SecurityGroupIds: [!Ref Firewall]",
}


def attached(kind, settings, attributes="", group="!Ref Web"):
    properties = f"{{AutoScalingGroupName: {group}, {settings}}}"
    return {
        "resources": f"Attached: {{Type: 'AWS::AutoScaling::{kind}', {attributes}Properties: {properties}}}"
    }


def hook(attributes=""):
    return attached("LifecycleHook", TERMINATING, attributes)


def past_action(settings="", head=""):
    return attached("ScheduledAction", f"{PAST}, {settings}") | {"head": head}


def size_parameter(default):
    return f"Parameters: {{Size: {{Type: Number, Default: {default}}}}}"


def sizes(least, most, desired=None):
    return {"MinSize": least, "MaxSize": most, "DesiredCapacity": desired}


def rolling(settings):
    return {"attributes": f"UpdatePolicy: {{AutoScalingRollingUpdate: {{PauseTime: PT5M, {settings}}}}}"}


def pinned(attributes):
    return {"attributes": attributes, "LaunchTemplate": "{LaunchTemplateId: !Ref Launch, Version: '1'}"}


def spot_price(price):
    template = "LaunchTemplate: {LaunchTemplateSpecification: {LaunchTemplateId: lt-1, Version: '1'}}"
    policy = f"{{{template}, InstancesDistribution: {{SpotMaxPrice: {price}}}}}"
    return {"LaunchTemplate": None, "MixedInstancesPolicy": policy}


CASES = {
    "W9582": [({}, {"image": NEW_IMAGE}, None, None)],
    "W9583": [
        (sizes(2, 9), sizes(2, 9) | REPLACED, 4, None),
        (sizes(2, 9), sizes(2, 9) | REPLACED, 5, "from a live size of 5"),
        (sizes(1, 1), sizes(0, 1) | REPLACED, None, "starts at its MinSize of 0"),
        (sizes(2, 9), sizes(-1, 9) | REPLACED, 5, None),
        (sizes(2, 9, 2), sizes(2, 9, 2), 9, None),
        (
            sizes(2, 9),
            sizes(2, 9) | {"attributes": f"{REPLACES}\nUpdateReplacePolicy: Retain", "image": NEW_IMAGE},
            9,
            None,
        ),
    ],
    "E9585": [
        (past_action("MaxSize: 4"), past_action(), None, "edited"),
        (past_action("MaxSize: !ImportValue size"), past_action("MaxSize: 4"), None, None),
        (
            past_action("MaxSize: !Ref Size", size_parameter(4)),
            past_action("MaxSize: !Ref Size", size_parameter(5)) | sizes(2, 5),
            None,
            None,
        ),
    ],
    "W9586": [
        (PROVIDER, PROVIDER | REPLACED, 1, "Use a rolling update"),
        (PROVIDER, PROVIDER | REPLACED, 0, None),
    ],
    "W9587": [
        (hook(), hook() | REPLACED, 1, "Use a rolling update"),
        (hook(), hook() | REPLACED, 0, None),
        (hook(), hook("UpdateReplacePolicy: Retain, ") | REPLACED, None, None),
        (hook("DeletionPolicy: Retain, "), REPLACED, None, None),
        (hook("UpdateReplacePolicy: Retain, "), REPLACED, None, "W9587"),
        (hook(), hook() | REPLACED | {"attributes": f"{REPLACES}\nUpdateReplacePolicy: Retain"}, None, None),
        (hook() | {"LifecycleHookSpecificationList": f"[{{{TERMINATING}}}]"}, hook() | REPLACED, None, None),
        (hook() | {"LifecycleHookSpecificationList": "!ImportValue hooks"}, hook() | REPLACED, None, None),
        (
            attached("LifecycleHook", TERMINATING, group="web") | {"AutoScalingGroupName": "web"},
            {"AutoScalingGroupName": "new"},
            None,
            None,
        ),
    ],
    "W9590": [
        (
            CONFIGURED | {"attributes": REFRESH},
            CONFIGURED | {"attributes": REFRESH, "LaunchConfigurationName": "new"},
            None,
            "Move to a launch template",
        ),
        (
            pinned(REFRESH),
            pinned(REFRESH) | {"image": NEW_IMAGE},
            None,
            "Use the launch template's LatestVersionNumber",
        ),
        (pinned(""), pinned("") | {"image": NEW_IMAGE}, None, "and then use LatestVersionNumber"),
    ],
    "W9591": [
        (
            {"InstanceId": "i-1", "LaunchTemplate": None},
            {"InstanceId": "i-2", "LaunchTemplate": None},
            None,
            "changes its InstanceId",
        )
    ],
    "W9592": [
        (spot_price("'0.1'"), spot_price("!Ref AWS::NoValue"), None, "no longer sets SpotMaxPrice"),
        (spot_price("'0.1'"), {}, None, None),
        (attached("WarmPool", "MinSize: 1"), attached("WarmPool", "MinSize: 2") | sizes(2, 5), None, None),
    ],
    "W9593": [
        (rolling(""), rolling("MaxBatchSize: 1") | {"image": NEW_IMAGE}, None, None),
        (
            rolling(""),
            rolling("MaxBatchSize: 2") | {"image": NEW_IMAGE},
            None,
            "obeys the old rolling update",
        ),
        (
            rolling("MaxBatchSize: 2"),
            rolling("") | {"image": NEW_IMAGE},
            None,
            "obeys the old rolling update",
        ),
        (NO_POLICY, {"attributes": REPLACES, "AutoScalingGroupName": "new"}, None, None),
        (
            {"attributes": f"{REPLACES[:-1]}, {ROLLING.partition('{')[2]}"},
            {"image": NEW_IMAGE},
            None,
            "obeys the old replacing update",
        ),
    ],
    "W9594": [
        (
            hook(),
            attached("LifecycleHook", TERMINATING.replace("TERMINATING", "LAUNCHING")) | {"image": NEW_IMAGE},
            None,
            None,
        )
    ],
    "W9596": [
        (FIREWALL | NO_POLICY | sizes(0, 1), NO_POLICY | sizes(0, 1), None, "Firewall"),
        (FIREWALL | NO_POLICY | sizes(0, 0), NO_POLICY | sizes(0, 0), None, None),
    ],
    "I9598": [
        (sizes(3, 4), sizes(2, 3), None, "from 3 to 2"),
        (sizes(3, 4), sizes(1, 2), None, None),
        (sizes(3, 4, 3), sizes(2, 4, 3), None, None),
        (sizes(3, 9), sizes(2, 4), 9, None),
        (sizes(3, 4), sizes(2, 4) | REPLACED, None, None),
    ],
}
"""For each rule: the old and new arguments of `fleet`, the group's current size, and the expected finding."""


def messages(rule_id, groups):
    return [f"{found['id']} {found['message']}" for found in findings_of(groups) if found["id"] == rule_id]


@pytest.mark.parametrize(
    ("rule_id", "before", "after", "live_size", "expected"),
    [(rule_id, *case) for rule_id, cases in CASES.items() for case in cases],
)
def test_boundary_cases(rule_id, before, after, live_size, expected):
    arguments = () if live_size is None else ("--capacity", f"Web={live_size}")
    assert_finding(messages(rule_id, plan(fleet(**before), fleet(**after), *arguments)), expected)


def manifest(has_refresh, max_size, **spec):
    settings = {"minSize": 2, "maxSize": max_size} | (
        {"instanceRefresh": {"strategy": "Rolling"}} if has_refresh else {}
    )
    header = {"apiVersion": "autoscaling.aws.upbound.io/v1beta3", "kind": "AutoscalingGroup"}
    return json.dumps({**header, "metadata": {"name": "web"}, "spec": {"forProvider": settings, **spec}})


@pytest.mark.parametrize(
    ("had_refresh", "has_refresh", "expected"),
    [(True, False, "W9599"), (True, True, None), (False, False, None)],
)
def test_crossplane_restores_only_a_refresh_that_was_removed(had_refresh, has_refresh, expected):
    groups = plan(manifest(had_refresh, 4), manifest(has_refresh, 5, managementPolicies=["*"]))
    assert_finding(messages("W9599", groups), expected)
