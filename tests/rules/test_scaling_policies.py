"""Tests the rules about scaling policies and their alarms, both together and one at a time."""

import copy
import json

import pytest

from cfnlint_asg.check.catalogue import lint_rules
from tests.support.checking import check_files
from tests.support.expected_finding import assert_rule_reports
from tests.support.linting import ROOT
from tests.support.templates import group_template, parse, runner_of

RULES = [rule for rule in lint_rules() if rule.family == "scaling" or rule.id == "E9504"]
WEB = {"Ref": "Web"}
CPU = {"PredefinedMetricType": "ASGAverageCPUUtilization"}
JOBS = {"Namespace": "Shop", "MetricName": "Jobs"}
PAIR = {"PredefinedMetricPairSpecification": {"PredefinedMetricType": "ASGCPUUtilization"}, "TargetValue": 60}
P90 = {"Statistic": None, "ExtendedStatistic": "p90"}
LOW = {"ComparisonOperator": "LessThanThreshold", "Threshold": 20}


def policy(**settings):
    return {
        "Type": "AWS::AutoScaling::ScalingPolicy",
        "Properties": {"AutoScalingGroupName": WEB, **settings},
    }


def simple(by=1, **settings):
    return policy(**{"AdjustmentType": "ChangeInCapacity", "ScalingAdjustment": by, **settings})


def steps(*rows, **settings):
    keys = ("MetricIntervalLowerBound", "MetricIntervalUpperBound", "ScalingAdjustment")
    listed = [{key: one for key, one in zip(keys, row, strict=True) if one is not None} for row in rows]
    return policy(
        PolicyType="StepScaling", StepAdjustments=listed, **{"AdjustmentType": "ChangeInCapacity", **settings}
    )


def tracking(target=60, **customized):
    metric = (
        {"CustomizedMetricSpecification": customized}
        if customized
        else {"PredefinedMetricSpecification": CPU}
    )
    return policy(
        PolicyType="TargetTrackingScaling", TargetTrackingConfiguration={"TargetValue": target, **metric}
    )


def predictive(*specifications):
    settings = {"Mode": "ForecastAndScale", "MetricSpecifications": list(specifications)}
    return policy(PolicyType="PredictiveScaling", PredictiveScalingConfiguration=settings)


def dimensions(**named):
    return [{"Name": name, "Value": value} for name, value in named.items()]


def of_group(name, namespace="AWS/EC2", group=WEB):
    return {"Namespace": namespace, "MetricName": name, "Dimensions": dimensions(AutoScalingGroupName=group)}


def query(name, metric, returns=True, **reading):
    return {"Id": name, "ReturnData": returns, "MetricStat": {"Metric": metric, "Stat": "Average", **reading}}


def alarm(*runs, **settings):
    settings = {
        **of_group("CPUUtilization"),
        "Statistic": "Average",
        "Period": 300,
        "EvaluationPeriods": 2,
        "ComparisonOperator": "GreaterThanThreshold",
        "Threshold": 70,
        "AlarmActions": [{"Ref": name} for name in runs],
        **settings,
    }
    given = {key: value for key, value in settings.items() if value is not None}
    return {"Type": "AWS::CloudWatch::Alarm", "Properties": given}


def queried(*queries, **settings):
    flat = dict.fromkeys(("Namespace", "MetricName", "Dimensions", "Statistic", "Period"))
    return alarm("Grow", **flat, Metrics=list(queries), **settings)


def reported(body):
    runner = runner_of(body)
    return sorted(found.id for rule in RULES for found in runner.lint_if_applicable(rule.id))


def ids_with_group(resources):
    body = parse(group_template())
    body["Resources"].update(parse(json.dumps(resources)))
    return reported(body)


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (simple(1, AdjustmentType="PercentChangeInCapacity", MinAdjustmentMagnitude=1), []),
        (simple(1, AdjustmentType="PercentChangeInCapacity", MinAdjustmentMagnitude=0), ["E9504"]),
        (simple(1, MinAdjustmentMagnitude="0"), ["E9504"]),
        (steps((0, None, 1), Cooldown="60"), ["I9575"]),
        (steps((0, None, 1), TargetTrackingConfiguration={"TargetValue": 60}), ["E9900"]),
        (simple(1, PolicyType="StepScaling", Cooldown="60"), ["E9900"]),
        (simple(1, PolicyType="simplescaling"), []),
        (simple(1, PolicyType="stepscaling"), ["E9900"]),
        (steps((0, 10, 1), (20, 30, 2)), ["E9902"]),
        (steps((0, 10, 1), (5, {"Fn::ImportValue": "end"}, 2), (8, None, 3)), ["E9902"]),
        (steps((0, 10, 1), (10, {"Fn::ImportValue": "end"}, 2), (20, None, 3)), []),
        (steps((0, {"Ref": "AWS::NoValue"}, 1)), []),
        (steps((0, "1e1", 1), ("10", None, 2)), []),
        (steps((None, 0, 0), (0, None, 1)), []),
        (steps((None, 0, -1), (0, None, 1)), ["W9909"]),
        (steps((None, 0, -1)), ["W9909"]),
        (steps((70, 85, 1), (85, None, 2)), ["W9909"]),
        (steps((0, None, -1)), ["W9915"]),
    ],
)
def test_policy_triggered_by_a_high_cpu_alarm(settings, expected):
    assert ids_with_group({"Grow": settings, "Busy": alarm("Grow")}) == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (tracking(0), ["E9504"]),
        (tracking("-5"), ["E9504"]),
        (tracking(0.001, **JOBS, Statistic="Sum"), []),
        (tracking(1e18, **JOBS, Statistic="Sum"), ["E9504"]),
        (tracking(**JOBS, Statistic="Sum", Period=60), []),
        (tracking(**JOBS, Statistic="Sum", Period=61), ["E9504"]),
        (tracking(Metrics=[query("a", JOBS, False, Period=60), query("b", JOBS, Period=300)]), ["E9504"]),
        (tracking(Metrics=[]), ["E9903"]),
        (tracking(120, **of_group("CPUUtilization"), Statistic="Average"), ["W9910"]),
        (tracking(120, **of_group("CPUUtilization"), Statistic="Sum"), []),
        (tracking(Metrics=[query("a", of_group("GroupTotalInstances", "AWS/AutoScaling"))]), ["W9913"]),
        (tracking(Metrics=[query("a", of_group("GroupTotalInstances"))]), ["W9911"]),
        (predictive(PAIR), []),
        (predictive(), ["E9504"]),
        (predictive(PAIR, {**PAIR, "TargetValue": 70}), ["E9504"]),
        (predictive({"TargetValue": 60}), ["E9905"]),
        (
            predictive(
                {**PAIR, "CustomizedCapacityMetricSpecification": {"MetricDataQueries": [query("a", JOBS)]}}
            ),
            ["W9905"],
        ),
    ],
)
def test_target_tracking_and_predictive_policies(settings, expected):
    assert ids_with_group({"Scale": settings}) == expected


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        (alarm(AlarmActions=[{"Fn::GetAtt": ["Grow", "Arn"]}], **LOW), ["W9915"]),
        (alarm(AlarmActions=[{"Fn::Sub": "${Grow}"}], **LOW), ["W9915"]),
        (alarm(AlarmAction=[{"Ref": "Grow"}]), []),
        (alarm("Grow", Namespace="AWS/Ec2"), ["W9911"]),
        (alarm("Grow", Namespace="EC2"), ["W9911"]),
        (alarm("Grow", Namespace="AWS/ECS"), ["W9912"]),
        (alarm("Grow", MetricName="Memory", Dimensions=None), ["W9911"]),
        (alarm("Grow", **of_group("GroupTerminatingRetainedInstances", "AWS/AutoScaling")), ["W9913"]),
        (alarm("Grow", **of_group("GroupRebalancingInstances", "AWS/AutoScaling")), []),
        (alarm("Grow", MetricName="NetworkMirrorIn"), []),
        (alarm("Grow", Unit="Percent"), []),
        (alarm("Grow", Dimensions=dimensions(AutoscalingGroupName=WEB)), ["W9912"]),
        (alarm("Grow", Dimensions=dimensions(AutoScalingGroupName=WEB, InstanceType="m6i.large")), ["W9912"]),
        (alarm("Grow", **of_group("CPUUtilization", group="${Web}")), ["W9912"]),
        (alarm("Grow", **of_group("CPUUtilization", group={"Ref": "AWS::StackName"})), ["W9912"]),
        (
            alarm("Grow", **of_group("CPUUtilization", group={"Fn::GetAtt": "Web.AutoScalingGroupARN"})),
            ["W9912"],
        ),
        (alarm("Grow", **of_group("CPUUtilization", group={"Fn::Sub": "${Web}"})), []),
        (alarm("Grow", ComparisonOperator="LessThanLowerThreshold", Threshold=None), []),
        (alarm("Grow", Threshold=100, TreatMissingData="breaching"), []),
        (queried(query("a", of_group("CPUUtilization"), Period=300), **LOW), ["W9915"]),
        (
            queried(
                query("a", of_group("CPUUtilization"), False), {"Id": "b", "Expression": "100 - a"}, **LOW
            ),
            [],
        ),
        (queried(query("a", of_group("CPU"), False), {"Id": "b", "Expression": "100 - a"}), ["W9911"]),
    ],
)
def test_an_alarm_that_adds_an_instance(settings, expected):
    assert ids_with_group({"Grow": simple(), "Alarm": settings}) == expected


@pytest.mark.parametrize(
    ("alarms", "expected"),
    [
        ([alarm("Grow"), alarm("Shrink", **LOW)], []),
        ([alarm("Grow", Threshold=10), alarm("Shrink", **LOW)], ["W9916"]),
        ([alarm("Grow", Threshold=10, **P90), alarm("Shrink", **LOW, **P90)], ["W9916"]),
        ([alarm("Grow", Threshold=10, **P90), alarm("Shrink", **LOW)], []),
        ([alarm("Grow"), alarm("Shrink", Threshold=20)], ["W9915"]),
        ([alarm("Grow", **JOBS), alarm("Shrink", **JOBS, Threshold=20)], ["W9916"]),
        ([alarm("Grow", **JOBS, **LOW), alarm("Shrink", **JOBS)], []),
        ([alarm("Grow", **JOBS, Threshold=1), alarm("Shrink", **JOBS, **LOW | {"Threshold": 1})], []),
        ([alarm("Grow", MetricName="CPU", OKActions=[{"Ref": "Shrink"}])], ["W9911"]),
        ([alarm("Grow"), alarm("Shrink", **LOW), alarm(MetricName="CPU")], ["W9911"]),
    ],
)
def test_two_policies_and_their_alarms(alarms, expected):
    named = {f"Alarm{number}": one for number, one in enumerate(alarms)}
    assert ids_with_group({"Grow": simple(), "Shrink": simple(-1), **named}) == expected


def test_an_alarm_in_the_parent_stack_triggers_a_policy(tmp_path):
    child = parse(group_template())
    child["Resources"] |= {"Grow": simple(), "Forgotten": simple(-1)}
    child["Outputs"] = {"Policy": {"Value": {"Ref": "Grow"}}, "Group": {"Value": WEB}}
    watcher = alarm(
        **of_group("CPUUtilization", group={"Fn::GetAtt": "Child.Outputs.Group"}),
        AlarmActions=[{"Fn::GetAtt": "Child.Outputs.Policy"}],
    )
    nested = {"Type": "AWS::CloudFormation::Stack", "Properties": {"TemplateURL": "child.json"}}
    (tmp_path / "child.json").write_text(json.dumps(child))
    (tmp_path / "parent.json").write_text(json.dumps({"Resources": {"Child": nested, "Busy": watcher}}))
    found = [one for one in check_files(tmp_path)["findings"] if one["id"][1:] in {r.id[1:] for r in RULES}]
    assert [(one["id"], one["message"].split()[0]) for one in found] == [("W9914", "Forgotten")]


@pytest.mark.parametrize(("attached", "expected"), [("Targets", []), ("Others", ["E9906"])])
def test_a_target_group_of_the_parent_stack_is_followed(tmp_path, attached, expected):
    head = "Parameters: {Arn: {Type: String}, Label: {Type: String}}"
    child = parse(group_template(head, TargetGroupARNs="[!Ref Arn]"))
    metric = {"PredefinedMetricType": "ALBRequestCountPerTarget", "ResourceLabel": {"Ref": "Label"}}
    settings = {"TargetValue": 100, "PredefinedMetricSpecification": metric}
    child["Resources"]["Scale"] = policy(
        PolicyType="TargetTrackingScaling", TargetTrackingConfiguration=settings
    )
    passed = {"Arn": {"Ref": attached}, "Label": {"Fn::Sub": "app/shop/1/${Targets.TargetGroupFullName}"}}
    nested = {
        "Type": "AWS::CloudFormation::Stack",
        "Properties": {"TemplateURL": "child.json", "Parameters": passed},
    }
    targets = {"Type": "AWS::ElasticLoadBalancingV2::TargetGroup", "Properties": {"Port": 80}}
    (tmp_path / "child.json").write_text(json.dumps(child))
    (tmp_path / "parent.json").write_text(
        json.dumps({"Resources": {"Child": nested, "Targets": targets, "Others": targets}})
    )
    assert [one["id"] for one in check_files(tmp_path)["findings"] if one["id"][1:] == "9906"] == expected


IMPORTED = {"Fn::ImportValue": "value"}
NEVER = {"Condition": "Never"}
AT_MOST, AT_LEAST = "LessThanOrEqualToThreshold", "GreaterThanOrEqualToThreshold"
QUEUE = {"Namespace": "AWS/SQS", "MetricName": "ApproximateNumberOfMessagesVisible", "Dimensions": None}
OTHER_CPU = of_group("CPUUtilization", group={"Ref": "Api"})
LABEL = {"Fn::Sub": "${Balancer.LoadBalancerFullName}/${Targets.TargetGroupFullName}"}
ATTACHED = {"TargetGroupARNs": [{"Ref": "Targets"}]}
LOAD = {"PredefinedLoadMetricSpecification": {"PredefinedMetricType": "ASGTotalCPUUtilization"}}
REQUESTS = {"PredefinedMetricType": "ALBRequestCountPerTarget"}


def resource(kind, **properties):
    return {"Type": f"AWS::{kind}", "Properties": properties}


def script(text):
    return resource("Lambda::Function", Code={"ZipFile": text})


def low(threshold, *policies, **settings):
    return alarm(*policies or ["Grow"], **LOW | {"Threshold": threshold} | settings)


def predefined(**metric):
    settings = {"TargetValue": 60, "PredefinedMetricSpecification": metric}
    return policy(PolicyType="TargetTrackingScaling", TargetTrackingConfiguration=settings)


def grow(trigger, scaling_policy=None, **others):
    return {"Grow": scaling_policy or simple(), "Alarm": trigger, **others}


def grow_and_shrink(scale_out, scale_in, **others):
    return {"Grow": simple(), "Shrink": simple(-1), "High": scale_out, "Low": scale_in, **others}


def watching(group, name="CPUUtilization", **others):
    return grow(alarm("Grow", **of_group(name, group=group)), **others)


def load_balanced(listener=None, label=LABEL, **others):
    forwards = resource(
        "ElasticLoadBalancingV2::Listener", DefaultActions=[{"TargetGroupArn": {"Ref": "Targets"}}]
    )
    return {
        "Scale": predefined(**REQUESTS, ResourceLabel=label),
        "Balancer": resource("ElasticLoadBalancingV2::LoadBalancer"),
        "Targets": resource("ElasticLoadBalancingV2::TargetGroup"),
        "Listener": forwards | (listener or {}),
        **others,
    }


def launch(**data):
    return resource("EC2::LaunchTemplate", LaunchTemplateData=data)


def version_of(name):
    return {"LaunchTemplateId": {"Ref": name}, "Version": {"Fn::GetAtt": [name, "LatestVersionNumber"]}}


def monitored(trigger=None, **others):
    basic = {"Launch": launch(), "Web": {"LaunchTemplate": version_of("Launch")}}
    return grow(trigger or alarm("Grow", Period=60), **basic | others)


def with_override(specification):
    overrides = [{"InstanceType": "m6i.large"}, {"LaunchTemplateSpecification": specification}]
    mixed = {"LaunchTemplateSpecification": version_of("Launch"), "Overrides": overrides}
    return {"LaunchTemplate": {"Ref": "AWS::NoValue"}, "MixedInstancesPolicy": {"LaunchTemplate": mixed}}


def sized(least, most, **others):
    return {"Scale": tracking(), "Web": {"MinSize": least, "MaxSize": most}, **others}


BOUNDARY_CASES = {
    "E9900": [
        (
            {
                "Scale": policy(
                    PolicyType="StepScaling",
                    StepAdjustments=IMPORTED,
                    AdjustmentType="ExactCapacity",
                    TargetTrackingConfiguration={"Fn::Select": ["a"]},
                )
            },
            None,
        ),
        ({"Scale": policy(PolicyType="Sideways")}, None),
        (
            {"Scale": policy(PolicyType="StepScaling", AdjustmentType="ExactCapacity", ScalingAdjustment="")},
            "without StepAdjustments",
        ),
    ],
    "E9901": [({"Scale": simple(PolicyType="TargetTrackingScaling", MinAdjustmentMagnitude=1)}, None)],
    "E9902": [
        ({"Scale": steps((5, 5, 1), (5, None, 2))}, "has a step from 5 to 5"),
        ({"Scale": steps((0, 1, 1))}, "no step for offsets above 1"),
        ({"Scale": steps((None, 0, 1))}, None),
    ],
    "E9903": [
        ({"Scale": tracking(Metrics=IMPORTED)}, None),
        ({"Scale": tracking(**JOBS, Statistic="Sum", Period=0)}, None),
        ({"Scale": tracking(**JOBS, Statistic="Sum", Period=1)}, "W9903"),
    ],
    "E9904": [
        (
            {"Scale": tracking(Metrics=[query("a", JOBS, False, Period=60), query("b", JOBS, Period=61)])},
            None,
        ),
        (
            {
                "Scale": predictive(
                    {"CustomizedLoadMetricSpecification": {"MetricDataQueries": [query("a", JOBS, False)]}}
                )
            },
            "W9904",
        ),
    ],
    "E9905": [
        ({"Scale": predictive({"TargetValue": 60})}, "has no load or scaling metric"),
        ({"Scale": predictive({**PAIR, "PredefinedScalingMetricSpecification": CPU})}, "E9905"),
        ({"Scale": predictive({**LOAD, "CustomizedLoadMetricSpecification": {}})}, "E9905"),
    ],
    "E9906": [
        ({"Scale": predefined(**REQUESTS, ResourceLabel="")}, None),
        ({"Scale": predefined(PredefinedMetricType=IMPORTED, ResourceLabel="app/a")}, None),
        (
            {"Scale": predictive({"PredefinedScalingMetricSpecification": CPU | {"ResourceLabel": "app/a"}})},
            None,
        ),
        (
            {"Scale": predictive({"PredefinedScalingMetricSpecification": REQUESTS})},
            "without a ResourceLabel",
        ),
        ({"Scale": predictive({"PredefinedLoadMetricSpecification": REQUESTS})}, "without a ResourceLabel"),
        (load_balanced(), "not attached to Web"),
        (load_balanced(Code=script("AttachTrafficSources")), None),
        (load_balanced(Web={"TargetGroupARNs": IMPORTED}), None),
        (load_balanced(Web={"TrafficSources": IMPORTED}), None),
        (load_balanced(label={"Fn::GetAtt": "Targets.TargetGroupFullName"}, Web=ATTACHED), "W9906"),
    ],
    "W9907": [
        ({"A": tracking(), "B": tracking(30)}, "as A"),
        ({"A": tracking(), "B": tracking(**JOBS)}, None),
        ({"A": tracking() | NEVER, "B": tracking()}, None),
    ],
    "W9908": [
        (
            load_balanced(
                Scale=policy(
                    **predefined(**REQUESTS, ResourceLabel=LABEL)["Properties"]
                    | {"AutoScalingGroupName": "other"}
                )
            ),
            "W9908",
        ),
        (load_balanced(), "W9908"),
        (load_balanced(NEVER), None),
        (load_balanced({"Properties": {"Port": 80}}), None),
        (load_balanced(label={"Fn::Sub": "app/shop/1/${Targets.TargetGroupFullName}"}), "I9908"),
    ],
    "W9909": [
        (grow(low(20, **JOBS), steps((20, None, 1))), "no step below"),
        (grow(low(-1, ComparisonOperator=AT_MOST), steps((None, 0, 1))), None),
        (grow(low(0, ComparisonOperator=AT_MOST), steps((None, 0, -1))), None),
        (
            grow(alarm("Grow"), steps((None, 0, 0), (0, None, 1), AdjustmentType="ExactCapacity")),
            "never applies",
        ),
        (grow(alarm("Grow", Threshold=1), steps((1, None, 1))), None),
        (grow(alarm("Grow", Threshold=2), steps((2, None, 1))), "repeats the threshold"),
        (grow(alarm("Grow", Threshold=3), steps((2, None, 1))), None),
        (grow(alarm("Grow"), steps((0, 1, 1), (1, None, 2))), None),
        (grow(alarm("Grow", Threshold=100), steps((None, 0, 1))), None),
        (grow(alarm("Grow", Threshold=101), steps((None, 0, 1))), None),
        (grow(alarm("Grow", Threshold=100, ComparisonOperator=AT_LEAST), steps((0, None, 1))), None),
        (grow(alarm("Grow", ComparisonOperator="LessThanLowerThreshold"), steps((0, None, 1))), None),
        (grow(low(20), steps((None, -20, -2), (-20, 0, -1))), None),
        (grow(low(20), steps((None, -21, -2), (-21, 0, -1))), "begins at -1% CPU"),
        (grow(low(0, **QUEUE, ComparisonOperator=AT_MOST), steps((0, None, -1))), None),
        (grow(low(0, **QUEUE, ComparisonOperator=AT_MOST), steps((1, None, -1))), "no step below"),
        (grow(low(5, **QUEUE, ComparisonOperator=AT_MOST), steps((0, None, -1))), "no step below"),
        (grow(low(0, **QUEUE), steps((0, None, -1))), "no step below"),
        (grow(low(0, ComparisonOperator=AT_MOST), steps((0, None, -1))), "no step below"),
        (grow(alarm("Grow", OKActions=[{"Ref": "Grow"}]), steps((None, 0, -1), (0, None, 1))), None),
        (grow(alarm("Grow"), steps((None, 0, -1), (0, None, 1)), Code=script({"Ref": "Grow"})), None),
        (
            grow(alarm("Grow"), steps((None, 0, -1), (0, None, 1)), Quiet=alarm(OKActions=[{"Ref": "Grow"}])),
            None,
        ),
        # The rule ignores steps that are invalid or partly unknown.
        (grow(alarm("Grow"), steps((None, -10, -2), (-5, 0, -1))), None),
        (grow(alarm("Grow"), steps((None, 0, -1), (0, IMPORTED, 1))), None),
        (grow(alarm("Grow"), steps((None, 0, -1), (0, 0, 1))), None),
    ],
    "W9910": [
        (
            {"Scale": predictive({"TargetValue": 100, "PredefinedScalingMetricSpecification": CPU})},
            "never exceeds",
        ),
        ({"Scale": tracking(IMPORTED)}, None),
        ({"Scale": tracking(120, **of_group("NetworkIn"), Statistic="Average")}, None),
        ({"Scale": tracking(120, **of_group("CPUUtilization", "AWS/ECS"), Statistic="Average")}, None),
    ],
    "W9911": [
        (grow(alarm("Grow", Namespace=IMPORTED)), None),
        (grow(alarm("Grow", MetricName="DiskReadOps", Unit="Count")), None),
        (grow(alarm("Grow", Unit="Bytes"), Code=script("AWS/EC2 CPUUtilization")), "its unit is Percent"),
        (grow(alarm("Grow", MetricName="Memory"), Code=script("AWS/EC2 Memory")), None),
        (grow(alarm("Grow", MetricName="Memory"), Code=script("Memory")), "no such metric"),
        (grow(alarm("Grow", MetricName="Memory"), Code=script("AWS/EC2")), "no such metric"),
        (grow(queried(query("a", of_group("Memory")) | {"AccountId": "111122223333"})), None),
    ],
    "W9912": [
        (grow(alarm(Dimensions=IMPORTED, AlarmDescription=WEB)), None),
        (grow(alarm("Grow", Dimensions=IMPORTED)), None),
        (grow(alarm("Grow", Dimensions=[{"Name": IMPORTED, "Value": WEB}])), None),
        (grow(alarm("Grow", Dimensions=dimensions(AutoscalingGroup="other"))), "under the dimension"),
        (grow(alarm("Grow", Namespace="AWS/ECS", Dimensions=dimensions(ServiceName="web"))), None),
        (
            grow(
                alarm(
                    "Grow", Namespace="AWS/SQS", Dimensions=dimensions(QueueName={"Fn::GetAtt": "Code.Arn"})
                ),
                Code=script(""),
            ),
            None,
        ),
        (grow(alarm("Grow", **of_group("Jobs", "Shop", group="Web"))), None),
        (watching({"Ref": "Api"}, "Memory"), None),
        (watching({"Ref": "Api"}), "scales Web but"),
        (watching({"Ref": "Code"}, Code=script("")), None),
        (watching({"Ref": "Launch"}, Launch=launch()), "no group's name"),
        (watching({"Ref": "Gone"}, Gone=resource("AutoScaling::AutoScalingGroup") | NEVER), None),
        (
            watching(
                "old", Gone=resource("AutoScaling::AutoScalingGroup", AutoScalingGroupName="old") | NEVER
            ),
            None,
        ),
        (watching("!Ref Web"), "no group's name"),
        (watching("Web", Web={"AutoScalingGroupName": IMPORTED}), None),
        (grow(alarm("Grow", "Other", **OTHER_CPU), Other=simple(AutoScalingGroupName={"Ref": "Api"})), None),
        (grow(queried(query("a", OTHER_CPU))), "scales Web but"),
        (grow(queried(query("a", OTHER_CPU), query("b", JOBS))), None),
        ({"Scale": tracking(**OTHER_CPU)}, "scales Web but"),
        ({"Scale": tracking(Metrics=[query("a", OTHER_CPU)])}, "scales Web but"),
        ({"Scale": tracking(Metrics=[query("a", OTHER_CPU), query("b", JOBS)])}, None),
    ],
    "W9913": [
        (
            grow(alarm(**of_group("GroupMinSize", "AWS/AutoScaling")), Web={"MetricsCollection": IMPORTED}),
            None,
        ),
        (
            grow(
                alarm(**of_group("GroupMinSize", "AWS/AutoScaling", "web")),
                Web={"AutoScalingGroupName": "web"},
            ),
            "W9913",
        ),
    ],
    "W9914": [
        (grow(alarm("Grow", ActionsEnabled=True)), None),
        (grow(alarm(), Code=script({"Fn::Transform": {"Name": "AWS::Include"}})), None),
    ],
    "W9915": [
        (grow(low(20, Dimensions=IMPORTED)), None),
        (grow(low(IMPORTED)), "adds instances"),
        (grow(low(99)), "adds instances"),
        (grow(low(100)), None),
        (grow(low(100, **QUEUE)), "adds instances"),
        (grow(alarm("Grow", Threshold=0), simple(-1)), None),
        (grow(alarm("Grow", Threshold=1), simple(-1)), "removes instances"),
        (grow(alarm("Grow"), steps((0, 10, -1), (10, None, 1))), None),
        (grow(low(20, **OTHER_CPU)), None),
        (
            grow(low(20, **of_group("CPUUtilization", group="web")), Web={"AutoScalingGroupName": "web"}),
            "adds instances",
        ),
        (grow(queried(query("a", JOBS, False), {"Id": "b", "Expression": "a"}, **LOW)), None),
    ],
    "W9916": [
        (
            grow_and_shrink(
                alarm("Grow", ComparisonOperator=AT_LEAST), low(70, "Shrink", ComparisonOperator=AT_MOST)
            ),
            "W9916 Shrink scales in on Low (at or below 70) and Grow out on High (at or above 70), so the two can fire together",
        ),
        (
            grow_and_shrink(
                alarm("Grow", ComparisonOperator=AT_LEAST), low(69, "Shrink", ComparisonOperator=AT_MOST)
            ),
            None,
        ),
        (grow_and_shrink(alarm("Grow", ComparisonOperator=AT_LEAST), low(70, "Shrink")), "I9916"),
        (grow_and_shrink(alarm("Grow"), low(70, "Shrink", ComparisonOperator=AT_MOST)), "I9916"),
        (grow_and_shrink(alarm("Grow", Threshold=0), low(0, "Shrink", ComparisonOperator=AT_MOST)), None),
        (
            grow_and_shrink(
                alarm("Grow", Threshold=1, ComparisonOperator=AT_LEAST),
                low(1, "Shrink", ComparisonOperator=AT_MOST),
            ),
            "W9916",
        ),
        (grow_and_shrink(alarm("Grow", Threshold=-5), low(0, "Shrink")), None),
        (grow_and_shrink(alarm("Grow", Threshold=100), low(105, "Shrink")), None),
        (grow_and_shrink(alarm("Grow"), low(IMPORTED, "Shrink")), None),
        (grow_and_shrink(low(50), low(80, "Shrink")), None),
        (grow_and_shrink(alarm("Grow", MetricName="NetworkIn"), low(80, "Shrink")), None),
        (grow_and_shrink(alarm("Grow", Namespace="Shop"), low(80, "Shrink")), None),
        (grow_and_shrink(alarm("Grow", **OTHER_CPU), low(80, "Shrink")), None),
        (grow_and_shrink(alarm("Grow", MetricName=None), low(80, "Shrink")), None),
        (grow_and_shrink(alarm("Grow"), low(80, "Shrink", MetricName=None)), None),
        (grow_and_shrink(alarm("Grow"), low(80, "Shrink"), Grow=simple() | NEVER), None),
        (grow_and_shrink(alarm("Grow"), low(80, "Shrink"), Grow=simple(AutoScalingGroupName="other")), None),
    ],
    "W9917": [(grow(alarm("Grow", ComparisonOperator="LessThanLowerThreshold", Threshold=0)), None)],
    "W9918": [
        (sized(1, 1), "W9918"),
        (sized(3, 2), None),
        (sized({"Fn::Sub": "2"}, 2), "I9918"),
        (
            sized(2, 2, Night=resource("AutoScaling::ScheduledAction", AutoScalingGroupName=WEB, MinSize=0)),
            None,
        ),
    ],
    "W9919": [
        (monitored(), "W9919"),
        (monitored(alarm("Grow", Period=60, Namespace="Shop")), None),
        (monitored(alarm(Period=60)), None),
        (
            monitored(alarm(Period=60, AlarmActions=[{"Fn::If": ["Never", {"Ref": "Grow"}, "arn:topic"]}])),
            None,
        ),
        (monitored(Grow=simple(AutoScalingGroupName={"Ref": "Api"})), None),
        (monitored(alarm(), Grow=tracking(**of_group("CPUUtilization"), Period=60)), None),
        (monitored(Launch=launch(Monitoring={"Enable": True})), None),
        (monitored(Web=with_override(version_of("Launch"))), "W9919"),
        (monitored(Web=with_override(version_of("Fast")), Fast=launch(Monitoring={"Enabled": True})), None),
        (monitored(Web=with_override({"LaunchTemplateId": "lt-1", "Version": "1"})), None),
    ],
}
"""For each rule: the resources to add, where `Web` holds properties of the group, and the expected finding."""


@pytest.mark.parametrize(
    ("rule_id", "resources", "expected"),
    [(rule_id, *case) for rule_id, cases in BOUNDARY_CASES.items() for case in cases],
)
def test_boundary_cases(rule_id, resources, expected):
    body = json.loads(json.dumps(parse(group_template("Conditions: {Never: !Equals [a, b]}"))))
    body["Resources"]["Web"]["Properties"] |= resources.get("Web", {})
    body["Resources"] = {"Api": resource("AutoScaling::AutoScalingGroup"), **resources, **body["Resources"]}
    assert_rule_reports(rule_id, parse(json.dumps(body)), expected)


def places_in(node):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in list(children):
        yield node, key
        yield from places_in(child)


@pytest.mark.search
@pytest.mark.parametrize(
    "rule", [rule for rule in RULES if rule.family == "scaling"], ids=lambda rule: rule.id
)
def test_malformed_values_cause_no_crash(rule):
    text = (ROOT / "snapshot_templates/scaling" / rule.id / "failing.yaml").read_text(encoding="utf-8")
    body = json.loads(json.dumps(parse(text)))
    for owner, key in list(places_in(body["Resources"])):
        written = owner[key]
        for junk in (None, "x", [[]], {"Fn::Transform": 1}):
            owner[key] = copy.deepcopy(junk)
            runner_of(body).lint(rule)
        owner[key] = written
