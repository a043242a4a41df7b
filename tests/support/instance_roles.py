"""Builds a group whose instances have an IAM role, and the policies for that role."""

import json

from tests.support.templates import group_template

STOCK = "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
TRUST = {"Statement": {"Effect": "Allow", "Principal": {"Service": "ec2.amazonaws.com"}, "Action": "sts:*"}}
TAG = "aws ec2 create-tags --resources $ID"
COMPLETE = "aws autoscaling complete-lifecycle-action"
HOOK = "[{LifecycleHookName: ready, LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'}]"
ROLE = {"Ref": "Role"}
PROFILE = {"Ref": "Profile"}
GIVEN = {"Ref": "Given"}
PARTITION = {"Ref": "AWS::Partition"}


def document(**statement):
    return {"Statement": [{"Effect": "Allow", "Resource": "*", **statement}]}


def inline(**statement):
    return {"Policies": [{"PolicyName": "main", "PolicyDocument": document(**statement)}]}


def managed(name):
    return {"ManagedPolicyArns": [f"arn:aws-cn:iam::aws:policy/{name}"]}


def resource(kind, **properties):
    return {"Type": f"AWS::{kind}", "Properties": properties}


def template(script="", role=None, more=None, profile=PROFILE, metadata=None, **group):
    """Return a template with a group, a launch configuration, an instance profile and a role."""
    data = {"ImageId": STOCK, "UserData": {"Fn::Base64": {"Fn::Sub": f"#!/bin/bash\n{script}\n"}}}
    data |= {"IamInstanceProfile": profile} if profile else {}
    resources = {
        "Servers": resource("AutoScaling::LaunchConfiguration", **data) | {"Metadata": metadata or {}},
        "Profile": resource("IAM::InstanceProfile", Roles=[ROLE]),
        "Role": resource("IAM::Role", **{"AssumeRolePolicyDocument": TRUST, **(role or {})}),
        **(more or {}),
    }
    return group_template(
        "Parameters: {Given: {Type: String}}",
        resources="\n".join(f"{name}: {json.dumps(body)}" for name, body in resources.items()),
        LaunchTemplate=None,
        LaunchConfigurationName="!Ref Servers",
        **group,
    )


TAGS = document(Action="ec2:CreateTags")
ALLOWED = inline(Action="autoscaling:Complete*")
