"""Reads the output of `aws autoscaling describe-auto-scaling-groups`."""

from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.json_and_yaml_data_loader import read_document, validate
from cfnlint_asg.inputs.text_file_reader import name_of

_EXPECTED = "the output of aws autoscaling describe-auto-scaling-groups"
LOGICAL_ID_TAG = "aws:cloudformation:logical-id"
STACK_ID_TAG = "aws:cloudformation:stack-id"
STACK_NAME_TAG = "aws:cloudformation:stack-name"


class LiveGroup(NamedTuple):
    data: dict[str, Any]

    @property
    def name(self) -> str:
        return str(self.data["AutoScalingGroupName"])

    def tag(self, key: str) -> str | None:
        return next((tag.get("Value", "") for tag in self.data.get("Tags") or [] if tag["Key"] == key), None)


class LiveGroups(NamedTuple):
    source: str
    groups: list[LiveGroup]
    is_complete: bool
    """False if the file holds only one page of a longer listing."""


def read_live_groups(path: str) -> LiveGroups:
    document, source = read_document(path), name_of(path)
    if isinstance(document, list):  # from --query AutoScalingGroups
        document = {"AutoScalingGroups": document}
    elif "AutoScalingGroupName" in as_dict(document):  # from --query AutoScalingGroups[0]
        document = {"AutoScalingGroups": [document]}
    if isinstance(document, dict) and {"StackResourceDrifts", "StackResourceDrift"} & set(document):
        raise InputError(source, f"is a drift report, not {_EXPECTED}; are the two files swapped?")
    validate(document, "live_groups_input", source, _EXPECTED)
    return LiveGroups(
        source, [LiveGroup(data) for data in document["AutoScalingGroups"]], not document.get("NextToken")
    )
