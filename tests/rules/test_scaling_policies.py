"""All that the pack says of a scaling policy and its alarms: each fault once, in any spelling."""

import copy
import json

import pytest

from cfnlint_asg.check.catalogue import lint_rules
from tests.support.checking import check_files
from tests.support.linting import ROOT
from tests.support.templates import group_template, parse, runner_of

RULES = [rule for rule in lint_rules() if rule.family == "scaling" or rule.id in ("E9504", "I9575")]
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
        PolicyType="StepScaling", AdjustmentType="ChangeInCapacity", StepAdjustments=listed, **settings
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
    return sorted(found.id for rule in RULES for found in runner.lint_if_concerned(rule.id))


def beside_group(resources):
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
def test_a_policy_that_a_high_alarm_runs(settings, expected):
    assert beside_group({"Grow": settings, "Busy": alarm("Grow")}) == expected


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
def test_a_policy_that_needs_no_alarm(settings, expected):
    assert beside_group({"Scale": settings}) == expected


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
    assert beside_group({"Grow": simple(), "Alarm": settings}) == expected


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
    assert beside_group({"Grow": simple(), "Shrink": simple(-1), **named}) == expected


def test_a_policy_whose_alarm_is_in_the_parent_stack_is_run(tmp_path):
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


def places_in(node):
    children = node.items() if isinstance(node, dict) else enumerate(node) if isinstance(node, list) else ()
    for key, child in list(children):
        yield node, key
        yield from places_in(child)


@pytest.mark.search
@pytest.mark.parametrize(
    "rule", [rule for rule in RULES if rule.family == "scaling"], ids=lambda rule: rule.id
)
def test_malformed_values_crash_nothing(rule):
    text = (ROOT / "snapshot_templates/scaling" / rule.id / "failing.yaml").read_text(encoding="utf-8")
    body = json.loads(json.dumps(parse(text)))
    for owner, key in list(places_in(body["Resources"])):
        written = owner[key]
        for junk in (None, "x", [[]], {"Fn::Transform": 1}):
            owner[key] = copy.deepcopy(junk)
            runner_of(body).lint(rule)
        owner[key] = written
