"""Tests what can be concluded about ARNs that are only partly known."""

import pytest

from cfnlint_asg.model.arns import Arn, certainly_differ, service_of, starts_as_arn
from cfnlint_asg.model.lookup_by_physical_name import find_by_physical_name
from tests.support.templates import group_of, group_template

RESOURCES = """
    Topic: {Type: 'AWS::SNS::Topic'}
    Alerts: {Type: 'AWS::SNS::Topic'}
    Queue: {Type: 'AWS::SQS::Queue'}
"""


def value(text):
    return group_of(group_template(resources=RESOURCES, Context=text)).properties["Context"]


@pytest.mark.parametrize(
    ("text", "service"),
    [
        ("!Ref Topic", "sns"),
        ("!GetAtt Queue.Arn", "sqs"),
        (
            "!Join ['', ['arn:', !Ref AWS::Partition, ':lambda:', !Ref AWS::Region, ':1:function:f']]",
            "lambda",
        ),
        ("!Ref Queue", None),  # its URL
        ("!Sub 'arn:aws:${AWS::StackName}:r:1:x'", None),
        ("!Sub '${AWS::StackName}:aws:sns:r:1:x'", None),
        ("'{{resolve:ssm:sns:1}}'", None),
        ("[arn]", None),
    ],
)
def test_service_of(text, service):
    assert service_of(value(text)) == service


@pytest.mark.parametrize(
    ("one", "other", "differ"),
    [
        ("!Ref Topic", "!Ref Alerts", True),
        ("arn:aws:sns:r:1:a", "arn:aws:sns:r:1:b", True),
        ("arn:aws:sns:r:1:a", "arn:aws:sns:r:1:a", False),
        ("arn:aws:sns:r:1:a", "!ImportValue a", False),
        ("!Ref Topic", "arn:aws:sqs:r:1:x", True),
        ("!Sub arn:aws:sns:${AWS::Region}:1:a", "!Sub arn:aws:sns:${AWS::Region}:1:b", True),
        ("!Ref Topic", "!GetAtt Topic.TopicArn", False),
        ("!Ref Topic", "arn:aws:sns:r:1:x", False),
        ("!Sub arn:aws:sns:${AWS::Region}:1:a", "arn:aws:sns:us-east-1:1:a", False),
        ("!ImportValue a", "!ImportValue b", False),
    ],
)
def test_certainly_differ(one, other, differ):
    assert certainly_differ(value(one), value(other)) is differ


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("arn:aws:sns:r:1:a:b", ("sns", "r", "1", "a:b")),
        ("arn:aws:sns:r", ("sns", "", "", "")),
        ("arn:aws:sns", ("", "", "", "")),
        ("urn:aws:sns:r:1:a", ("", "", "", "")),
        (None, ("", "", "", "")),
    ],
)
def test_parse(text, fields):
    assert Arn.parse(text) == fields


@pytest.mark.parametrize(
    ("one", "other", "differ"),
    [
        ("r:1", "r:1", False),
        ("r:1", "s:1", True),
        ("r:1", "r:2", True),
        (":1", "r:2", False),
        ("r:1", ":2", False),
    ],
)
def test_region_or_account_differs(one, other, differ):
    assert (
        Arn.parse(f"arn:aws:sns:{one}:a").is_in_other_region_or_account(Arn.parse(f"arn:aws:sns:{other}:a"))
        is differ
    )


@pytest.mark.parametrize(
    ("text", "is_arn"),
    [
        ("arn:aws-cn:x", True),
        ("!Sub 'arn:${AWS::Partition}:x'", True),
        ("'arn:'", False),
        ("!Ref Topic", False),
    ],
)
def test_starts_as_arn(text, is_arn):
    assert starts_as_arn(value(text)) is is_arn


@pytest.mark.parametrize(
    ("kind", "name", "given", "is_found"),
    [
        ("SNS::Topic", "web", "web", True),
        ("SNS::Topic", "''", "''", False),
        ("SNS::Topic", "web", "!Sub 'arn:aws:sns:r:${AWS::AccountId}:web'", True),
        ("SNS::Topic", "web", "!Sub 'arn:aws:sns:r:${AWS::AccountId}:myweb'", False),
        ("SNS::Topic", "web", "!Sub 'arn:aws:sns:r:${AWS::AccountId}:api'", False),
        ("SNS::Topic", "web", "!Sub 'arn:aws:sqs:r:${AWS::AccountId}:web'", False),
        ("SNS::Topic", "web", "arn:aws:sns:r:1:web", False),
        ("SNS::Topic", "[web]", "!Sub 'arn:aws:sns:r:${AWS::AccountId}:web'", False),
        ("IAM::Role", "web", "arn:aws:iam::1:role/web", True),
        ("IAM::Role", "web", "x:iam::1:role/web", False),
    ],
)
def test_resource_is_found_by_its_name_or_arn(kind, name, given, is_found):
    resource = f"Named: {{Type: 'AWS::{kind}', Properties: {{{kind.partition('::')[2]}Name: {name}}}}}"
    group = group_of(group_template(resources=resource, Context=given))
    assert find_by_physical_name(group, group.properties["Context"], f"AWS::{kind}") == (
        "Named" if is_found else None
    )
