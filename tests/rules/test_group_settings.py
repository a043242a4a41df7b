"""Tests boundary cases of the rules about a group's sizes, update policy, schedules, hooks and warm pool."""

import pytest

from tests.support.checking import found_ids
from tests.support.expected_finding import assert_rule_reports
from tests.support.planning import findings_of, plan
from tests.support.templates import group_template, parse

TERMINATING = "LifecycleTransition: 'autoscaling:EC2_INSTANCE_TERMINATING'"
ROLE = "RoleARN: 'arn:aws:iam::111122223333:role/publish'"
TOPIC = "arn:aws:sns:us-west-2:111122223333:events"
SEGMENTS = "DistributionSegments: [{TargetCapacityTypes: [capacity-block, on-demand]}]"
RESERVATION = "CapacityReservationTarget: {CapacityReservationIds: [cr-1]}"
DAILY = "Recurrence: 0 7 * * *"


def attached(kind, *settings):
    line = "{0}{1}: {{Type: 'AWS::AutoScaling::{0}', Properties: {{AutoScalingGroupName: !Ref Web, {2}}}}}"
    return {"resources": "\n".join(line.format(kind, *pair) for pair in enumerate(settings))}


def actions(*settings):
    return attached("ScheduledAction", *settings)


def mixed(distribution="", overrides="{InstanceType: m6i.large}"):
    template = "LaunchTemplateSpecification: {LaunchTemplateId: lt-1, Version: '1'}"
    launch = f"LaunchTemplate: {{{template}, Overrides: [{overrides}]}}"
    policy = f"{{{launch}, InstancesDistribution: {{{distribution}}}}}"
    return {"LaunchTemplate": None, "MixedInstancesPolicy": policy}


def requirements(ranges):
    return mixed(overrides=f"{{InstanceRequirements: {{{ranges}}}}}")


def hooks(count):
    listed = ", ".join(f"{{LifecycleHookName: h{number}, {TERMINATING}}}" for number in range(count))
    return {"LifecycleHookSpecificationList": f"[{listed}]"}


def tag(key):
    return {"Tags": f"[{{Key: {key}, Value: x, PropagateAtLaunch: true}}]"}


def reservation(preference):
    return {
        "CapacityReservationSpecification": f"{{CapacityReservationPreference: {preference}, {RESERVATION}}}"
    }


def refresh(settings):
    return {"attributes": f"UpdatePolicy: {{AutoScalingInstanceRefresh: {{{settings}}}}}"}


def found(settings, *arguments):
    return found_ids(group_template(**settings), *arguments)


@pytest.mark.parametrize(
    ("allowed", "rejected", "expected"),
    [
        ({"Cooldown": "'0'"}, {"Cooldown": "'-1'"}, "E9504"),
        ({"MaxInstanceLifetime": 31536000}, {"MaxInstanceLifetime": 31536001}, "E9504"),
        ({"HealthCheckType": "'EC2,'"}, {"HealthCheckType": "'EC2,EBS'"}, "E9504"),
        ({"HealthCheckType": "'ELB,EBS'"}, {"HealthCheckType": "'EBS, EC2'"}, "E9504"),
        (hooks(5), hooks(6), "E9504"),
        (
            attached(
                "LifecycleHook",
                f"{TERMINATING}, LifecycleHookName: a",
                f"{TERMINATING}, LifecycleHookName: b",
            ),
            attached(
                "LifecycleHook",
                f"{TERMINATING}, LifecycleHookName: a",
                f"{TERMINATING}, LifecycleHookName: a",
            ),
            "W9922",
        ),
        (tag("aws-team"), tag("!Sub 'aws:${AWS::StackName}'"), "E9504"),
        (reservation("capacity-reservations-only"), reservation("None"), "E9504"),
        (reservation("default") | mixed(SEGMENTS), reservation("default"), "W9504"),
        ({"DefaultInstanceWarmup": -1}, {"DefaultInstanceWarmup": -2}, "W9504"),
        (attached("WarmPool", "PoolState: stopped"), attached("WarmPool", "PoolState: Stop"), "E9504"),
        (actions(f"MinSize: 3, {DAILY}"), actions("MinSize: 3, Recurence: 0 7 * * *"), "E9504"),
        (actions(f"MinSize: 3, {DAILY}"), actions("MinSize: 3"), "E9557"),
        (actions(f"MaxSize: 2, {DAILY}"), actions(f"MaxSize: 1, {DAILY}"), "W9559"),
        (mixed("OnDemandBaseCapacity: 4"), mixed("OnDemandBaseCapacity: 5"), "E9564"),
        (
            requirements("MemoryGiBPerVCpu: {Min: 0.5, Max: 0.5}"),
            requirements("MemoryGiBPerVCpu: {Min: 0.5, Max: 0.25}"),
            "E9564",
        ),
        (
            mixed(SEGMENTS),
            mixed(SEGMENTS.replace("capacity-block, on-demand", "on-demand, capacity-block")),
            "E9564",
        ),
        (mixed(SEGMENTS), mixed(f"{SEGMENTS}, OnDemandAllocationStrategy: lowest-price"), "W9564"),
        (mixed(SEGMENTS), mixed(SEGMENTS) | reservation("capacity-reservations-first"), "W9564"),
        (
            mixed(overrides="{InstanceType: m6i.large}, {InstanceType: m7i.large, ImageId: ami-1}"),
            mixed(overrides="{InstanceType: m6i.large}, {InstanceType: m6i.large, ImageId: ami-1}"),
            "W9564",
        ),
        (mixed() | attached("WarmPool", ""), mixed(SEGMENTS) | attached("WarmPool", ""), "W9567"),
        ({"LoadBalancerNames": "[web]"}, {"TargetGroupARNs": "[web]"}, "E9577"),
    ],
)
def test_last_allowed_and_first_rejected_value(allowed, rejected, expected):
    assert found(allowed) == []
    assert found(rejected) == [expected]


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({"TerminationPolicies": "[DEFAULT, oldestinstance]"}, []),
        ({"MetricsCollection": "[{Granularity: 1minute, Metrics: [GROUPMINSIZE]}]"}, []),
        (
            attached(
                "LifecycleHook",
                f"{TERMINATING.lower().replace('lifecycletransition', 'LifecycleTransition')}",
            ),
            [],
        ),
        (refresh("Strategy: rolling, Preferences: {StandbyInstances: ignore}"), []),
        (
            {
                "attributes": "UpdatePolicy: {AutoScalingRollingUpdate: {PauseTime: PT5M, SuspendProcesses: [scheduledactions]}}"
            }
            | actions(f"MinSize: 3, {DAILY}"),
            [],
        ),
        ({"LoadBalancerNames": "[web]", "HealthCheckType": "elb"}, ["W9570"]),
        (
            mixed(
                "SpotAllocationStrategy: Capacity-Optimized, SpotInstancePools: 2, OnDemandPercentageAboveBaseCapacity: 0"
            ),
            ["E9564"],
        ),
    ],
)
def test_letter_case_is_ignored(settings, expected):
    assert found(settings) == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ([f"MaxSize: 5, {DAILY}", "MaxSize: 6, Recurrence: 0 7 * * 0-6"], ["W9558"]),
        ([f"MaxSize: 5, {DAILY}", f"MaxSize: 6, {DAILY}, TimeZone: Etc/UTC"], ["W9558"]),
        ([f"MaxSize: 5, {DAILY}", "MaxSize: 5, Recurrence: 0 7 * * MON"], []),
        ([f"MaxSize: 5, {DAILY}", "MaxSize: 6, Recurrence: 1 7 * * *"], []),
        (
            [
                "MaxSize: 5, StartTime: '2999-06-01T07:00:00Z'",
                "MaxSize: 5, StartTime: '2999-06-01T09:00:00+02:00'",
            ],
            ["E9558"],
        ),
        # Each mistake gives only one finding.
        ([f"MinSize: 5, {DAILY}", "MaxSize: 3, Recurrence: 0 20 * * *"], ["W9559"]),
        ([f"MinSize: 9, DesiredCapacity: 8, {DAILY}"], ["E9554"]),
        ([f"DesiredCapacity: -1, {DAILY}"], ["E9504"]),
        (["MinSize: 3, StartTime: tomorrow, EndTime: '2999-06-01T07:00:00Z'"], ["E9504"]),
    ],
)
def test_scheduled_actions_of_one_group(settings, expected):
    assert found(actions(*settings)) == expected


@pytest.mark.parametrize(("region", "expected"), [("us-west-2", []), ("us-west-1", ["E9576"])])
def test_a_named_region_is_compared_with_the_target(region, expected):
    hook = attached("LifecycleHook", f"{TERMINATING}, {ROLE}, NotificationTargetARN: '{TOPIC}'")
    assert found(hook, f"--region={region}") == expected
    queue = TOPIC.replace(":sns:", ":sqs:")
    hook = attached("LifecycleHook", f"{TERMINATING}, {ROLE}, NotificationTargetARN: '{queue}'")
    assert found(hook, f"--region={region}") == ["W9576"] * len(expected)


TIMED = f"MinSize: 3, {DAILY}, StartTime: '2030-06-01T07:00:00Z'"


@pytest.mark.parametrize(
    ("clock", "is_past"), [("2030-06-01T07:00:00Z", False), ("2030-06-01T07:00:01Z", True)]
)
def test_a_past_time_is_only_advice_in_check(clock, is_past, monkeypatch):
    monkeypatch.setenv("CFN_ASG_NOW", clock)
    assert found(actions(TIMED)) == []
    assert ("I9920" in found(actions(TIMED), "--include-checks=I")) is is_past


@pytest.mark.parametrize(
    ("before", "after", "is_sent"),
    [
        ({}, actions(TIMED), True),
        (actions(TIMED), actions(TIMED.replace("MinSize: 3", "MinSize: 4")), True),
        (actions(TIMED), actions(f"{TIMED}, MaxSize: 4"), True),
        (actions(TIMED), actions(TIMED) | {"AutoScalingGroupName": "renamed"}, True),
        (actions(TIMED), actions(TIMED) | {"MaxSize": "'5'"}, False),
        (actions(TIMED), {}, False),
    ],
)
@pytest.mark.parametrize(
    ("clock", "is_past"), [("2030-01-01T00:00:00Z", False), ("2031-01-01T00:00:00Z", True)]
)
def test_a_plan_fails_when_it_sends_a_past_time(before, after, is_sent, clock, is_past, monkeypatch):
    monkeypatch.setenv("CFN_ASG_NOW", clock)
    findings = findings_of(plan(group_template(**before), group_template(**after)))
    assert ("E9585" in [finding["id"] for finding in findings]) is (is_sent and is_past)


@pytest.mark.parametrize("junk", ["null", "[]", "{}", "[[1]]", "[{}]", "7", "!Ref Missing", "!Select [a]"])
def test_malformed_settings_cause_no_crash(junk):
    keys = "MetricsCollection NotificationConfigurations TrafficSources TargetGroupARNs LoadBalancerNames"
    keys += " LifecycleHookSpecificationList AvailabilityZones InstanceLifecyclePolicy PlacementGroup Tags"
    found(dict.fromkeys(keys.split(), junk))
    found(
        mixed(f"DistributionSegments: {junk}", f"{{InstanceType: {junk}}}, {{InstanceRequirements: {junk}}}")
    )
    found(actions(*[f"MinSize: {junk}, StartTime: {junk}, EndTime: {junk}, TimeZone: {junk}"] * 2))
    found(actions(*[f"MinSize: 1, Recurrence: {junk}"] * 2))
    found(attached("LifecycleHook", *[f"LifecycleHookName: {junk}, NotificationTargetARN: {junk}"] * 2))
    found(attached("WarmPool", f"MinSize: {junk}, MaxGroupPreparedCapacity: {junk}"))


@pytest.mark.parametrize(("outputs", "level"), [("", "W"), ("Outputs: {Name: {Value: !Ref Web}}", "I")])
def test_findings_become_advice_if_another_stack_can_refer_to_the_group(outputs, level):
    text = group_template(
        outputs,
        MaxSize="'2'",
        InstanceLifecyclePolicy="{RetentionTriggers: {TerminateHookAbandon: retain}}",
        resources="""
        Pool: {Type: AWS::AutoScaling::WarmPool, Properties: {AutoScalingGroupName: !Ref Web}}
        Policy:
          Type: AWS::AutoScaling::ScalingPolicy
          Properties:
            AutoScalingGroupName: !Ref Web
            PolicyType: TargetTrackingScaling
            TargetTrackingConfiguration:
              TargetValue: 50
              PredefinedMetricSpecification: {PredefinedMetricType: ASGAverageCPUUtilization}
        """,
    )
    assert sorted(found_ids(text, "--include-checks=I")) == [f"{level}{n}" for n in (9918, 9923, 9925)]


HEAD = """
Parameters:
  Open: {Type: String}
  Zero: {Type: Number, Default: 0}
Conditions:
  Never: !Equals [a, b]
"""
LOAD_BALANCED = {"LoadBalancerNames": "[web]"}
REPLACES = {"attributes": "UpdatePolicy: {AutoScalingReplacingUpdate: {WillReplace: true}}"}
NIGHTLY = "Recurrence: 0 20 * * *"
ONCE = "StartTime: '2999-06-01T07:00:00Z'"
RETAINS = {"InstanceLifecyclePolicy": "{RetentionTriggers: {TerminateHookAbandon: retain}}"}
WEIGHTED = mixed(overrides="{InstanceType: m6i.large, WeightedCapacity: '2'}")
SCALED = attached("ScalingPolicy", "")
LAUNCH_HOOK = attached("LifecycleHook", "LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'")
ALARM = {"resources": "Errors: {Type: 'AWS::CloudWatch::Alarm', Properties: {AlarmName: errors}}"}


def sizes(least, most, desired=None):
    return {"MinSize": least, "MaxSize": most, "DesiredCapacity": desired}


def rolling(settings):
    return {"attributes": f"UpdatePolicy: {{AutoScalingRollingUpdate: {{{settings}}}}}"}


def preferences(settings):
    return refresh(f"Strategy: Rolling, Preferences: {{{settings}}}")


def maintenance(least, most):
    return {"InstanceMaintenancePolicy": f"{{MinHealthyPercentage: {least}, MaxHealthyPercentage: {most}}}"}


def replaced_with_signals(count):
    creation = f"CreationPolicy: {{ResourceSignal: {{Count: {count}}}, AutoScalingCreationPolicy: {{MinSuccessfulInstancesPercent: 0}}}}"
    return {"attributes": f"{REPLACES['attributes']}\n{creation}", **LOAD_BALANCED}


def listed_hooks(*settings):
    return {"LifecycleHookSpecificationList": f"[{', '.join(f'{{{hook}}}' for hook in settings)}]"}


def together(*parts):
    return {"resources": "\n".join(part["resources"] for part in parts)}


def pool(settings, *scheduled):
    return together(attached("WarmPool", settings), actions(*scheduled))


def pool_with_user_data(text):
    launch = f"Launch: {{Type: 'AWS::AutoScaling::LaunchConfiguration', Properties: {{UserData: '{text}'}}}}"
    return together(pool(""), {"resources": launch}) | {
        "LaunchTemplate": None,
        "LaunchConfigurationName": "!Ref Launch",
    }


BOUNDARY_CASES = {
    "W9506": [
        (REPLACES | LOAD_BALANCED | sizes(1, 4), "a Count of 1"),
        (REPLACES | LOAD_BALANCED | sizes("!Sub '2'", 4), "a Count that follows"),
        (REPLACES | LOAD_BALANCED | sizes(2, 4, "!If [Never, 3, !Ref AWS::NoValue]"), "a Count that follows"),
        (REPLACES | LOAD_BALANCED | {"DesiredCapacityType": "vcpu"}, "a Count that follows"),
        (replaced_with_signals(0), "Give its ResourceSignal"),
        (replaced_with_signals(1), "Raise its CreationPolicy's"),
    ],
    "W9507": [(REPLACES, None), (REPLACES | {"AutoScalingGroupName": "''"}, None)],
    "E9510": [(rolling("MinInstancesInService: 1") | sizes(1, 1), "Raise MaxSize to 2")],
    "W9513": [
        (rolling("MaxBatchSize: 2") | sizes(2, 2), "Set MinInstancesInService to 1"),
        (rolling("MaxBatchSize: 2") | sizes(2, "!Sub '4'"), "above 0 and below MaxSize"),
        (rolling("MaxBatchSize: 4") | sizes(4, 8) | WEIGHTED, "above 0 and below MaxSize"),
        (rolling("MaxBatchSize: 5") | sizes(5, 4), None),
        (rolling("MaxBatchSize: !Ref Open") | sizes(0, 1, "!Ref Open"), None),
        (rolling("MaxBatchSize: !Ref Open") | sizes("!Ref Open", "!Ref Open") | LOAD_BALANCED, "W9513"),
        (rolling("MaxBatchSize: 2") | {"DesiredCapacityType": "vcpu"}, None),
    ],
    "W9514": [
        (rolling("MinInstancesInService: 4") | LOAD_BALANCED, None),
        (rolling("MinInstancesInService: !Ref Open, MaxBatchSize: 2"), None),
        (rolling("MinInstancesInService: !Ref Open, MaxBatchSize: 1"), "W9514"),
        (rolling("MaxBatchSize: 0"), None),
        (rolling("MaxBatchSize: 1") | sizes("!Ref Open", 4), None),
    ],
    "W9518": [
        (
            rolling("MinInstancesInService: 100") | maintenance(100, 150) | sizes(101, 200),
            "drops to 100 of 101",
        ),
        (rolling("MinInstancesInService: 1") | maintenance(50, 100), None),
        (rolling("MinInstancesInService: 1") | maintenance(51, 100), "drops to 1 of 2"),
        (rolling("MinInstancesInService: 1") | maintenance(101, 150), None),
        (rolling("MinInstancesInService: 1") | maintenance(100, 150) | sizes(5, 4), None),
        (rolling("MaxBatchSize: 1") | maintenance(1, 100) | sizes(1, 1), "drops to 0 of 1"),
    ],
    "I9519": [
        (
            rolling("MinInstancesInService: 1, MaxBatchSize: 2")
            | sizes(3, 3)
            | actions(f"MinSize: 4, MaxSize: 4, {DAILY}"),
            "I9519",
        ),
        (rolling("MinInstancesInService: 1, MaxBatchSize: 2") | sizes(1, 3), "take out 2 at once"),
        (rolling("MinInstancesInService: 1, MaxBatchSize: 2") | sizes(3, 3), None),
    ],
    "W9524": [(preferences("CheckpointPercentages: [50, 100]") | sizes(2, "!Ref Open"), None)],
    "W9525": [
        (preferences("CheckpointPercentages: [50, 100], CheckpointDelay: !Ref Open, BakeTime: 129599"), None)
    ],
    "W9529": [(preferences("") | {"LaunchTemplate": None, "InstanceId": "i-1"}, None)],
    "W9530": [(preferences("") | mixed(overrides="{InstanceRequirements: !Ref AWS::NoValue}"), None)],
    "W9533": [
        (preferences("AlarmSpecification: {Alarms: [!GetAtt Errors.Name]}") | ALARM, None),
        (preferences("AlarmSpecification: {Alarms: [!GetAtt Web.Arn]}"), None),
    ],
    "I9534": [
        (preferences("AlarmSpecification: {Alarms: [errors]}") | ALARM, "I9534"),
        (
            preferences("AlarmSpecification: {Alarms: [errors]}")
            | {"resources": ALARM["resources"].replace("Properties", "Condition: Never, Properties")},
            None,
        ),
    ],
    "W9535": [
        (LOAD_BALANCED, None),
        (preferences("MinHealthyPercentage: 0") | LOAD_BALANCED | sizes(2, "!Ref Open"), "can go at once"),
        (preferences("MinHealthyPercentage: 0") | LOAD_BALANCED | sizes("!Ref Open", 4), "can go at once"),
        (
            preferences("MinHealthyPercentage: 0, CheckpointPercentages: [100]")
            | LOAD_BALANCED
            | sizes("!Ref Open", 4),
            "can go at once",
        ),
        (
            preferences("MinHealthyPercentage: 90") | LOAD_BALANCED | sizes(1, 4) | WEIGHTED,
            "an instance weight of 2",
        ),
    ],
    "E9550": [
        (sizes(3, 2, 1), None),
        (sizes(2, 2, 1), "below its MinSize"),
        (sizes(2, 2, 3), "above its MaxSize"),
    ],
    "I9552": [
        (SCALED | sizes(2, 4, 3), "may start at MinSize"),
        (together(SCALED, actions(f"MinSize: 3, {DAILY}")) | sizes(2, 4, 3), "I9552"),
    ],
    "E9554": [
        (actions("MinSize: 1, MaxSize: 0"), "above its MaxSize of 0"),
        (actions("DesiredCapacity: 1, MaxSize: 0"), "above its MaxSize of 0"),
        (actions("DesiredCapacity: 1, MaxSize: -1"), None),
    ],
    "E9555": [
        (maintenance(-1, 100), "W9555"),
        (maintenance(100, -1), "W9555"),
        (maintenance(101, -1), None),
        (maintenance(0, 201), None),
    ],
    "I9556": [
        (REPLACES | actions(f"MinSize: 2, DesiredCapacity: 2, {DAILY}"), None),
        (REPLACES | actions(f"MinSize: 3, {DAILY}"), "I9556"),
    ],
    "E9558": [
        (actions(*[f"{DAILY}, TimeZone: Asia/Tokyo"] * 2), "recurs at the same times"),
        (actions(f"{DAILY}, TimeZone: Asia/Tokyo", DAILY), None),
        (actions(f"{DAILY}, {ONCE}", DAILY), None),
        (actions(*["StartTime: tomorrow"] * 2), None),
        (actions(*["Recurrence: !Ref Open"] * 2), "recurs at the same times"),
        (actions(*["Recurrence: 0 7 ? * *"] * 2), None),
        (actions("Recurrence: !Ref Open", DAILY), None),
        (actions(DAILY, "Recurrence: !Ref Open"), None),
        (actions(f"MinSize: 2, {DAILY}", "MinSize: 3, Recurrence: 0 7 * * MON"), "sets MinSize to 3"),
        (actions(f"MinSize: 3, {DAILY}", "MinSize: 2, Recurrence: 0 7 * * MON"), "sets MinSize to 2"),
    ],
    "W9559": [
        (actions(f"MinSize: 5, DesiredCapacity: 5, {DAILY}"), "above its MaxSize of 4"),
        (actions(f"MaxSize: 1, DesiredCapacity: 1, {DAILY}"), "below its MinSize of 2"),
        (actions(f"MaxSize: 0, DesiredCapacity: 1, {DAILY}"), None),
        (actions(f"DesiredCapacity: 5, {DAILY}", f"Maxsize: 5, {NIGHTLY}"), None),
        (
            actions(f"DesiredCapacity: 5, {DAILY}", f"MaxSize: !Ref AWS::NoValue, {NIGHTLY}"),
            "above its MaxSize of 4",
        ),
        (actions(f"DesiredCapacity: 4, {DAILY}", f"MaxSize: !Ref AWS::NoValue, {NIGHTLY}"), None),
        (actions(f"DesiredCapacity: 4, {DAILY}", f"MaxSize: 3, {NIGHTLY}"), "leaves behind"),
        (actions(f"DesiredCapacity: 4, {DAILY}", f"MaxSize: 3, {ONCE}"), None),
    ],
    "I9573": [(LAUNCH_HOOK | sizes(1, 4, "!Ref Open"), "at least 1")],
    "E9574": [
        (listed_hooks("RoleARN: ''"), None),
        (
            listed_hooks(f"NotificationTargetARN: '{TOPIC}', {ROLE}", "RoleARN: other"),
            "without a NotificationTargetARN",
        ),
    ],
    "E9576": [
        (
            listed_hooks("NotificationTargetARN: !GetAtt Queue.QueueName")
            | {"resources": "Queue: {Type: 'AWS::SQS::Queue'}"},
            "is the name of Queue",
        ),
        (listed_hooks("NotificationTargetARN: 'arn:aws:s3:::events'"), "W9576"),
    ],
    "W9921": [
        (actions(f"{ONCE}, TimeZone: Asia/Tokyo"), "W9921"),
        (actions(f"{ONCE}, TimeZone: '+09:00 Tokyo'"), None),
        (actions("StartTime: !Ref Open, TimeZone: Asia/Tokyo"), None),
    ],
    "E9922": [
        (listed_hooks(*["LifecycleHookName: ''"] * 2), None),
        (listed_hooks(*["LifecycleHookName: !Ref AWS::NoValue"] * 2), None),
        (attached("LifecycleHook", *["LifecycleHookName: ''"] * 2), None),
        (
            {
                "resources": "Hook: {Type: 'AWS::AutoScaling::LifecycleHook', Properties: {AutoScalingGroupName: other, LifecycleHookName: a}}"
            },
            None,
        ),
    ],
    "W9923": [
        (pool("MaxGroupPreparedCapacity: -1") | sizes(2, 2), "up to the MaxSize of 2"),
        (pool("MaxGroupPreparedCapacity: 1"), "W9923"),
        (pool("MaxGroupPreparedCapacity: 2, MinSize: !Ref Zero"), None),
        (pool("") | sizes(3, 2), None),
        (pool("MaxGroupPreparedCapacity: 2", "MinSize: 2"), "W9923"),
        (pool("MaxGroupPreparedCapacity: 2", "MaxSize: 9"), "W9923"),
        (pool("", "DesiredCapacity: 2") | sizes(2, 2), "W9923"),
        (pool("", "MaxSize: 9") | sizes(2, 2), None),
    ],
    "I9924": [(pool_with_user_data("IyEvYmluL3No"), "I9924"), (pool_with_user_data(""), None)],
    "W9925": [
        (RETAINS | {"LifecycleHookSpecificationList": "!Ref Open"}, None),
        (RETAINS | {"resources": "Deploy: {Type: 'AWS::CodeDeploy::DeploymentGroup'}"}, None),
    ],
}
"""For each rule: the arguments of `group_template`, and the expected finding."""


@pytest.mark.parametrize(
    ("rule_id", "settings", "expected"),
    [(rule_id, *case) for rule_id, cases in BOUNDARY_CASES.items() for case in cases],
)
def test_boundary_cases(rule_id, settings, expected):
    assert_rule_reports(rule_id, parse(group_template(HEAD, **settings)), expected)
