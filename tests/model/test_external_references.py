"""Tests whether something outside a template may refer to one of its resources."""

import pytest

from cfnlint_asg.model.external_reference_detection import may_be_used_externally
from tests.support.templates import group_of, group_template


@pytest.mark.parametrize(
    ("head", "resources", "is_exposed"),
    [
        ("", "Alarm: {Type: 'AWS::CloudWatch::Alarm', Properties: {AlarmName: !Ref Web}}", False),
        ("", "Helper: {Type: 'Custom::Helper', Properties: {Group: !Ref Web}}", True),
        ("Outputs: {Group: {Value: !Ref Web}}", "", True),
        ("", "Fn::Transform: {Name: 'AWS::Include'}", True),
    ],
)
def test_resource_may_be_used_externally(head, resources, is_exposed):
    assert may_be_used_externally(group_of(group_template(head, resources=resources)), "Web") is is_exposed
