"""Tests each quota of an Auto Scaling group at its limit and one above the limit."""

import pytest

from cfnlint_asg.check.catalogue import load_rule
from tests.support.templates import group_of, group_template

MAIN = "{LaunchTemplateId: lt-main, Version: '1'}"
HOOK = "LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'"


def repeated(item, count):
    return "[" + ", ".join(item.replace("#", str(number)) for number in range(count)) + "]"


def listing(key, item):
    return lambda count: {key: repeated(item, count)}


def overrides(item, besides=0):
    def settings(count):
        inner = f"{{LaunchTemplateSpecification: {MAIN}, Overrides: {repeated(item, count - besides)}}}"
        return {"LaunchTemplate": None, "MixedInstancesPolicy": f"{{LaunchTemplate: {inner}}}"}

    return settings


def attached(kind):
    resource = f"{{Type: 'AWS::AutoScaling::{kind}', Properties: {{AutoScalingGroupName: !Ref Web}}}}"
    return lambda count: {"resources": "\n".join(f"{kind}{number}: {resource}" for number in range(count))}


def hooks_of_both_kinds(count):
    inline = repeated(f"{{LifecycleHookName: h#, {HOOK}}}", 2)
    return {"LifecycleHookSpecificationList": inline, **attached("LifecycleHook")(count - 2)}


def found(**settings):
    return [
        finding.problem.partition(",")[0]
        for finding in load_rule("E9504").check(group_of(group_template(**settings)))
    ]


@pytest.mark.parametrize(
    ("what", "most", "settings"),
    [
        ("instance types", 40, overrides("{InstanceType: m#.large}")),
        ("sets of InstanceRequirements", 4, overrides("{InstanceRequirements: {VCpuCount: {Min: #}}}")),
        ("launch templates", 20, overrides("{LaunchTemplateSpecification: {LaunchTemplateId: lt-#}}", 1)),
        ("Classic Load Balancers", 50, listing("LoadBalancerNames", "web#")),
        ("target groups", 50, listing("TargetGroupARNs", "!ImportValue targets#")),
        ("SNS topics", 10, listing("NotificationConfigurations", "{TopicARN: topic#}")),
        ("vpc-lattice traffic sources", 5, listing("TrafficSources", "{Type: vpc-lattice, Identifier: t#}")),
        ("elb traffic sources", 50, listing("TrafficSources", "{Type: elb, Identifier: t#}")),
        ("elbv2 traffic sources", 50, listing("TrafficSources", "{Type: elbv2, Identifier: t#}")),
        ("tags", 50, listing("Tags", "{Key: key#}")),
        ("lifecycle hooks", 50, hooks_of_both_kinds),
        ("scaling policies", 50, attached("ScalingPolicy")),
        ("scheduled actions", 125, attached("ScheduledAction")),
    ],
)
def test_quota(what, most, settings):
    assert found(**settings(most)) == []
    assert found(**settings(most + 1)) == [f"has {most + 1} {what}"]


def test_a_launch_template_counts_once_however_many_overrides_use_it():
    assert found(**overrides(f"{{InstanceType: m#.large, LaunchTemplateSpecification: {MAIN}}}")(30)) == []


def test_removed_items_do_not_count():
    assert found(LoadBalancerNames=repeated("web#", 50)[:-1] + ", !Ref AWS::NoValue]") == []
