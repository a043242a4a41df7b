"""Tests which IAM actions the boot scripts need, what a role allows, and the rules that compare the two."""

import json

import botocore.session
import pytest

from cfnlint_asg.cloudformation.trail import VALUE
from cfnlint_asg.model.access.published import DIGEST
from cfnlint_asg.model.access.required_actions import required_actions
from cfnlint_asg.model.access.roles import IamRole
from tests.support.booting import found_in
from tests.support.templates import group_of, group_template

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


def found(*arguments, **settings):
    return found_in("access W9579 W9527", template(*arguments, **settings)).split()


@pytest.mark.parametrize(
    ("script", "actions"),
    [
        (TAG, ["ec2:CreateTags"]),
        ("sudo /usr/bin/aws --region $R --output=text ec2 describe-tags", ["ec2:DescribeTags"]),
        ("X=$(aws --no-cli-pager ssm --region ${AWS::Region} get-parameter --name x)", ["ssm:GetParameter"]),
        ("'/opt/aws/bin/aws' ec2 describe-tags", ["ec2:DescribeTags"]),
        ("AWS.exe\tec2 describe-tags", ["ec2:DescribeTags"]),
        ("aws rds describe-db-instances", ["rds:DescribeDBInstances"]),
        ("aws elbv2 wait target-in-service", ["elasticloadbalancing:DescribeTargetHealth"]),
        ("aws ecr get-login-password | docker login", ["ecr:GetAuthorizationToken"]),
        ("aws s3 cp --quiet s3://b/k /tmp --region $R", ["s3:GetObject"]),
        ("aws s3 cp --acl private /tmp/log s3://b/k", ["s3:PutObject"]),
        ("aws s3 sync s3://b /srv", ["s3:GetObject", "s3:ListBucket"]),
        ("aws s3 cp $FROM /tmp", [""]),
        ("aws s3 cp $OPTIONS s3://b/k /tmp", []),
        ("aws s3 cp s3://b/k /tmp --no-sign-request", []),
        ("aws ec2 describe-tags --profile other", []),
        ("aws ec2 describe-tags help", []),
        ("aws ec2 no-such-command; aws $SERVICE describe-tags; aws; aws ec2 wait", []),
        ("aws sts get-caller-identity; aws sqs send-message-batch", []),
        (f"export AWS_PROFILE=other\n{TAG}", []),
        (f"# {TAG}\necho '{TAG}'", []),
        ("cat >> /etc/ecs/ecs.config <<END\nECS_CLUSTER=web\nEND", ["ecs:RegisterContainerInstance"]),
        ("# echo ECS_CLUSTER=web >> /etc/ecs/ecs.config", []),
        ("ECS_CLUSTER=web", []),
    ],
)
def test_iam_actions_that_a_script_needs(script, actions):
    assert [need.action for need in required_actions(group_of(template(script)))] == actions


@pytest.mark.parametrize(
    ("script", "is_certain", "is_retried"),
    [
        (TAG, True, False),
        (f"if true; then :; fi\nfor i in 1; do :; done\nf() {{ :; }}\n{TAG} || exit", True, False),
        (f"X=$({TAG})", True, False),
        (f"test -f x && {TAG}", False, False),
        (f"if true; then\n  {TAG}\nfi", False, False),
        (f"if true; then X=$({TAG}); fi", False, False),
        (f"case $X in\n  a) {TAG} ;;\nesac", False, False),
        (f"until {TAG}; do sleep 1; done", False, True),
        (f"while [ -z $X ]; do X=$({TAG}); done", False, True),
        (f"tag() {{\n  {TAG}\n}}", False, True),
        (f"function tag {{\n  {TAG}\n}}", False, True),
        (f"cat > /opt/tag.sh <<END\n{TAG}\nEND", False, True),
    ],
)
def test_whether_a_call_is_unconditional_and_whether_it_is_retried(script, is_certain, is_retried):
    (need,) = required_actions(group_of(template(script)))
    assert (need.is_certain, need.is_retried) == (is_certain, is_retried)


@pytest.mark.parametrize(
    ("role", "own"),
    [
        ({}, False),
        (inline(Action="EC2:createtags"), True),
        (inline(Action=["s3:*", "ec2:Create????"]), True),
        (inline(Action="*"), True),
        (inline(Action="ec2:CreateTag"), False),
        (inline(Action="*", Effect="Deny"), False),
        (inline(NotAction="iam:*"), True),
        (inline(NotAction=["ec2:*"]), False),
        (inline(Action={"Fn::Sub": "s3:${Given}"}), False),
        (inline(Action={"Fn::Sub": "ec2:${Given}"}), None),
        (inline(Action=GIVEN), None),
        (inline(), None),
        (managed("AmazonSSMManagedInstanceCore"), False),
        (managed("AmazonEC2FullAccess"), True),
        (managed("AdministratorAccess"), None),
        ({"ManagedPolicyArns": ["arn:aws:iam::111122223333:policy/AmazonS3FullAccess"]}, None),
        ({"ManagedPolicyArns": GIVEN}, None),
        ({"Policies": [{"PolicyDocument": "{}"}]}, None),
        ({"Policies": [{"Fn::Transform": {"Name": "AWS::Include"}}]}, None),
        ({"Policies": 1, "ManagedPolicyArns": [[], {}]}, None),
    ],
)
def test_whether_the_properties_of_a_role_allow_an_action(role, own):
    assert group_of(template(role=role)).find(IamRole, "Role").grants("ec2:CreateTags").own is own


@pytest.mark.parametrize(
    ("arn", "own", "reads"),
    [
        ({"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/AmazonEC2FullAccess"}, True, False),
        ({"Fn::Join": ["", ["arn:", PARTITION, ":iam::aws:policy/AmazonS3FullAccess"]]}, False, False),
        ({"Fn::Sub": "arn:${AWS::Partition}:iam::aws:policy/${Given}"}, None, True),
        ({"Fn::Join": ["", ["arn:", PARTITION, ":iam::aws:policy/", GIVEN]]}, None, True),
    ],
)
def test_the_partition_of_an_aws_managed_policy_adds_no_scenarios(arn, own, reads):
    role = group_of(template(role={"ManagedPolicyArns": [arn]})).find(IamRole, "Role")
    assert (role.grants("ec2:CreateTags").own, (VALUE, "AWS::Region") in role.trail.reads) == (own, reads)


TAGS = document(Action="ec2:CreateTags")


@pytest.mark.parametrize(
    ("role", "other", "expected"),
    [
        ({}, resource("IAM::Policy", Roles=[ROLE], PolicyDocument=TAGS), ["I9982"]),
        ({}, resource("IAM::RolePolicy", RoleName=ROLE, PolicyDocument=TAGS), ["I9982"]),
        ({}, resource("IAM::ManagedPolicy", Roles=[ROLE], PolicyDocument=TAGS), ["I9982"]),
        ({}, resource("IAM::ManagedPolicy", PolicyDocument=TAGS), ["W9980"]),
        ({"ManagedPolicyArns": [{"Ref": "Other"}]}, resource("IAM::ManagedPolicy", PolicyDocument=TAGS), []),
        ({}, resource("IAM::Policy", Roles=[GIVEN], PolicyDocument=TAGS), ["W9980"]),
        ({"RoleName": "web"}, resource("IAM::Policy", Roles=[GIVEN], PolicyDocument=TAGS), []),
        ({"RoleName": "web"}, resource("IAM::Policy", Roles=["web"], PolicyDocument=TAGS), ["I9982"]),
        ({"RoleName": "web"}, resource("IAM::Policy", Roles=["api"], PolicyDocument=TAGS), ["W9980"]),
        ({}, resource("CloudFormation::CustomResource", Role=ROLE), []),
    ],
)
def test_policies_that_are_separate_resources(role, other, expected):
    assert found(TAG, role, {"Other": other}) == expected


@pytest.mark.parametrize(
    ("statement", "expected"),
    [
        ({"Principal": "*", "Action": "s3:*", "Effect": "Deny"}, ["W9980"]),
        ({"Principal": {"Service": "logs.amazonaws.com"}, "Action": "s3:*"}, ["W9980"]),
        ({"Principal": "*", "Action": "s3:Get*"}, []),
    ],
)
def test_a_bucket_policy_may_grant_the_permission(statement, expected):
    policy = resource("S3::BucketPolicy", PolicyDocument=document(**statement))
    assert (
        found("aws s3 cp s3://${Bucket}/k /tmp", {}, {"Bucket": resource("S3::Bucket"), "P": policy})
        == expected
    )


def test_a_download_of_cfn_init_needs_its_policy_first():
    url = {"Fn::Sub": "https://${Given}.s3.amazonaws.com/k"}
    metadata = {
        "AWS::CloudFormation::Authentication": {"S3": {"type": "S3", "roleName": ROLE, "buckets": [GIVEN]}},
        "AWS::CloudFormation::Init": {"config": {"files": {"/k": {"source": url}}}},
    }
    script = "cfn-init --stack ${AWS::StackName} --resource Servers --region ${AWS::Region}"
    policy = resource("IAM::Policy", Roles=[ROLE], PolicyDocument=document(Action="s3:GetObject"))
    waits = "CreationPolicy: {ResourceSignal: {Count: 2}}"
    assert found(script, more={"Policy": policy}, metadata=metadata, attributes=waits) == ["I9982"]
    late = {"Policy": policy | {"DependsOn": "Logs"}, "Logs": resource("S3::Bucket")}
    assert found(script, more=late, metadata=metadata, attributes=waits) == ["W9982"]
    assert found(script, more=late, metadata=metadata, attributes=f"{waits}\nDependsOn: Logs") == ["I9982"]
    assert found(script, metadata=metadata) == ["I9980"]
    assert found(script, metadata=metadata, profile=None) == ["W9981"]
    assert found("", metadata=metadata, profile=None) == []


ALLOWED = inline(Action="autoscaling:Complete*")


@pytest.mark.parametrize(
    ("script", "settings", "expected"),
    [
        (f"{COMPLETE} --lifecycle-hook-name ready", {"role": ALLOWED}, []),
        (f"{COMPLETE} --lifecycle-hook-name=${{Given}}", {"role": ALLOWED}, []),
        (f"{COMPLETE} --cli-input-json file://call.json", {"role": ALLOWED}, []),
        (f"{COMPLETE} --lifecycle-hook-name other", {"role": ALLOWED}, ["W9579"]),
        (f"{COMPLETE} --auto-scaling-group-name Web", {"role": ALLOWED}, ["W9579"]),
        (f"# {COMPLETE}", {"role": ALLOWED}, ["W9579"]),
        ("true", {"profile": None}, ["W9579"]),
        (COMPLETE, {}, ["W9980"]),
        (COMPLETE, {"profile": None}, ["W9981"]),
        ("/opt/web/start", {"role": ALLOWED}, []),
        ("/opt/web/start", {"role": inline(Action="sts:AssumeRole")}, []),
        ("/opt/web/start", {}, ["I9579"]),
        ("true", {"more": {"Handler": resource("Lambda::Function")}}, []),
    ],
)
def test_a_hook_that_is_never_completed_gives_one_finding(script, settings, expected):
    refresh = "CreationPolicy: {ResourceSignal: {Count: 2}}\nUpdatePolicy: {AutoScalingInstanceRefresh: {}}"
    assert found(script, attributes=refresh, LifecycleHookSpecificationList=HOOK, **settings) == expected


@pytest.mark.parametrize(
    "malformed", [1, "", [], [[]], {}, {"Ref": []}, [{"Statement": [1]}], {"Statement": {}}, None]
)
def test_malformed_values_crash_nothing(malformed):
    role = dict.fromkeys(("AssumeRolePolicyDocument", "Policies", "ManagedPolicyArns", "RoleName"), malformed)
    more = {
        "Policy": resource("IAM::Policy", Roles=[ROLE, malformed], PolicyDocument=malformed)
        | {"DependsOn": malformed}
    }
    metadata = {
        "AWS::CloudFormation::Authentication": {"S3": malformed},
        "AWS::CloudFormation::Init": malformed,
    }
    keys = (
        "ServiceLinkedRoleARN",
        "TerminationPolicies",
        "LifecycleHookSpecificationList",
        "LoadBalancerNames",
    )
    found(TAG, role, more, metadata=metadata, **dict.fromkeys(keys, json.dumps(malformed)))
    found(TAG, profile=malformed)


def test_the_permissions_file_lists_only_services_of_the_aws_cli():
    services = json.loads(DIGEST.read_text(encoding="utf-8"))["services"]
    assert set(services) <= set(botocore.session.get_session().get_available_services())


@pytest.mark.parametrize("given", ["!Ref Linked", "AWSServiceRoleForAutoScaling_web"])
def test_a_service_linked_role_is_not_given_by_name(given):
    assert found(more={"Linked": resource("IAM::ServiceLinkedRole")}, ServiceLinkedRoleARN=given) == ["W9988"]
