"""The CDK app for the plugin tests. app.ts is the same app in TypeScript.

The tests find the line that creates a group by the comment at its end, which is the group's construct path.
"""

import json
import os

import aws_cdk as cdk
from aws_cdk import aws_autoscaling as autoscaling
from aws_cdk import aws_ec2 as ec2
from aws_cdk.aws_autoscaling import AutoScalingGroup
from aws_cdk.cloudformation_include import CfnInclude

from cfnlint_asg.cdk import CfnAsgPlugin

settings = json.loads(os.environ["SETTINGS"])
env = cdk.Environment(region="eu-west-1")
app = cdk.App()
prod = cdk.Stage(app, "Prod", env=env)
plugin = CfnAsgPlugin(**settings["options"])
cdk.Validations.of(prod if settings["scope"] == "Prod" else app).add_plugins(plugin)


def valid_props(scope, in_service=1, **changes):
    vpc = scope.node.try_find_child("Vpc") or ec2.Vpc.from_vpc_attributes(
        scope,
        "Vpc",
        vpc_id="vpc-0123456789abcdef0",
        availability_zones=["eu-west-1a", "eu-west-1b"],
        private_subnet_ids=["subnet-0aaaaaaaaaaaaaaaa", "subnet-0bbbbbbbbbbbbbbbb"],
        private_subnet_route_table_ids=["rtb-0aaaaaaaaaaaaaaaa", "rtb-0bbbbbbbbbbbbbbbb"],
    )
    return {
        "vpc": vpc,
        "instance_type": ec2.InstanceType("t3.micro"),
        "machine_image": ec2.MachineImage.generic_linux({"eu-west-1": "ami-0aaaaaaaaaaaaaaaa"}),
        "user_data": ec2.UserData.custom("#!/bin/bash\necho hunter2"),
        "min_capacity": 2,
        "max_capacity": 4,
        "update_policy": autoscaling.UpdatePolicy.rolling_update(
            min_instances_in_service=in_service, pause_time=cdk.Duration.minutes(10)
        ),
        **changes,
    }


def e9510_props(scope):
    """Return properties whose MinInstancesInService equals MaxSize."""
    return valid_props(scope, 4)


def acknowledge(scope, rule):
    cdk.Validations.of(scope).acknowledge(cdk.Acknowledgment(id=rule, reason="For the tests"))


def errors():
    web = cdk.Stack(app, "Web", env=env, stack_name="another-name")
    AutoScalingGroup(web, "Fleet", **e9510_props(web))  # Web/Fleet
    warning_id = cdk.Stack(app, "Twin", env=env)
    AutoScalingGroup(warning_id, "Fleet", **valid_props(warning_id))
    child = cdk.NestedStack(warning_id, "Child")
    AutoScalingGroup(child, "Fleet", **e9510_props(child))  # Twin/Child/Fleet
    inner = cdk.NestedStack(child, "Inner")
    AutoScalingGroup(inner, "Fleet", **e9510_props(inner))  # Twin/Child/Inner/Fleet

    passed = cdk.NestedStack(web, "Passed", parameters={"InService": "4"})
    in_service = cdk.CfnParameter(passed, "InService", type="Number").value_as_number
    AutoScalingGroup(passed, "Fleet", **valid_props(passed, in_service))  # Web/Passed/Fleet

    for name, region in (("Here", "eu-west-1"), ("There", "us-east-1")):
        stack = cdk.Stack(app, name, env=cdk.Environment(region=region))
        is_here = cdk.CfnCondition(
            stack, "IsHere", expression=cdk.Fn.condition_equals(cdk.Aws.REGION, "eu-west-1")
        )
        in_service = cdk.Token.as_number(cdk.Fn.condition_if(is_here.logical_id, 4, 1))
        image = ec2.MachineImage.generic_linux({region: "ami-0aaaaaaaaaaaaaaaa"})
        AutoScalingGroup(stack, "Fleet", **valid_props(stack, in_service, machine_image=image))  # Here/Fleet

    CfnInclude(cdk.Stack(app, "Moved", env=env), "Old", template_file="included.json")


def staged():
    api = cdk.Stack(prod, "Api")
    AutoScalingGroup(api, "Fleet", **e9510_props(api))  # Prod/Api/Fleet
    jobs = cdk.NestedStack(api, "Jobs")
    AutoScalingGroup(jobs, "Fleet", **e9510_props(jobs))  # Prod/Api/Jobs/Fleet


def suppressed():
    stack = cdk.Stack(app, "Excused", env=env)
    acknowledge(AutoScalingGroup(stack, "Acknowledged", **e9510_props(stack)), "cfn-asg::E9510")
    ignored = AutoScalingGroup(stack, "Ignored", **e9510_props(stack)).node.default_child
    ignored.add_metadata("cfn-lint", {"config": {"ignore_checks": ["E9510"]}})
    for name, rule in (("Test", "cfn-asg::E9510"), ("Dev", "E9510")):
        stage = cdk.Stage(app, name, env=env)
        acknowledge(stage, rule)
        api = cdk.Stack(stage, "Api")
        AutoScalingGroup(api, "Fleet", **e9510_props(api))


def warnings():
    stack = cdk.Stack(app, "Mild", env=env)
    no_pause = autoscaling.UpdatePolicy.rolling_update(min_instances_in_service=1)
    AutoScalingGroup(stack, "Hasty", **valid_props(stack, update_policy=no_pause))  # Mild/Hasty
    sized = AutoScalingGroup(stack, "Sized", **valid_props(stack, desired_capacity=2))  # Mild/Sized
    sized.scale_on_cpu_utilization("Cpu", target_utilization_percent=50)
    cdk.CfnStack(stack, "Remote", template_url="https://example.com/remote.json")


for part in settings["parts"]:
    {"errors": errors, "staged": staged, "suppressed": suppressed, "warnings": warnings}[part]()
for rule in settings["acknowledged"]:
    acknowledge(app, rule)
app.synth()
