"""Tests matching the groups that AWS lists to the resource of a stack."""

import pytest

from cfnlint_asg.inputs.describe_groups_output import LOGICAL_ID_TAG, STACK_ID_TAG, STACK_NAME_TAG, LiveGroup
from cfnlint_asg.model.live_group_matching import LiveGroupMismatchReason, LiveGroupSearchCriteria

ELSEWHERE, OTHER_OWNER = LiveGroupMismatchReason.ELSEWHERE, LiveGroupMismatchReason.OTHER_OWNER
ARN = "arn:aws:autoscaling:eu-west-1:111122223333:autoScalingGroup:1:autoScalingGroupName/web"
STACK_ID = "arn:aws:cloudformation:eu-west-1:111122223333:stack/shop/1"
IN_US = {"regions": ["us-east-1"]}


def tagged(key, value):
    return {"Tags": [{"Key": key, "Value": value}]}


@pytest.mark.parametrize(
    ("identity", "listed", "reason"),
    [
        ({}, {"AutoScalingGroupARN": ARN}, None),
        ({"account": "111122223333"}, {"AutoScalingGroupARN": ARN}, None),
        ({"account": "444455556666"}, {"AutoScalingGroupARN": ARN}, ELSEWHERE),
        (IN_US, tagged(STACK_ID_TAG, STACK_ID), ELSEWHERE),
        (IN_US, {}, None),
        (IN_US, {"AvailabilityZones": ["us-east-1a", 1]}, None),
        (IN_US, {"AvailabilityZones": ["eu-west-1a"]}, ELSEWHERE),
        (IN_US | {"trusts_zones": False}, {"AvailabilityZones": ["eu-west-1a"]}, None),
        ({}, tagged(LOGICAL_ID_TAG, "Api"), OTHER_OWNER),
        ({}, tagged(STACK_NAME_TAG, "shop"), None),
        ({}, tagged(STACK_NAME_TAG, "blog"), OTHER_OWNER),
        ({}, tagged(STACK_ID_TAG, STACK_ID), None),
        ({"stack_id": STACK_ID}, tagged(STACK_ID_TAG, STACK_ID), None),
        ({"stack_id": STACK_ID + "0"}, tagged(STACK_ID_TAG, STACK_ID), OTHER_OWNER),
        ({}, {"Status": "Delete in progress"}, LiveGroupMismatchReason.BEING_DELETED),
    ],
)
def test_why_a_listed_group_does_not_match(identity, listed, reason):
    group = LiveGroup({"AutoScalingGroupName": "web", **listed})
    matches = LiveGroupSearchCriteria(["Web"], lambda name: name == "shop", **identity).matches([group])
    assert matches == (([], [(group, reason)]) if reason else ([group], []))
