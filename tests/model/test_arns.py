"""Tests what can be concluded about ARNs that are only partly known."""

import pytest

from cfnlint_asg.model.arns import certainly_differ, service_of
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
