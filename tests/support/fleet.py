"""Builds a template with a group and its launch template, for tests that compare two versions."""

from tests.support.planning import LATEST, OLD_IMAGE, ROLLING
from tests.support.templates import group_template


def fleet(head="", *, image=OLD_IMAGE, data="", attributes=ROLLING, resources="", **properties):
    launch = f"Launch:\n  Type: AWS::EC2::LaunchTemplate\n  Properties:\n    LaunchTemplateData:\n      ImageId: {image}\n"
    launch += f"      {data}\n" if data else ""
    properties = {"LaunchTemplate": LATEST, **properties}
    return group_template(head, attributes=attributes, resources=launch + resources, **properties)


def rolling(settings):
    return f"UpdatePolicy: {{AutoScalingRollingUpdate: {{{settings}}}}}"


def refresh(preferences="", strategy="Rolling"):
    return f"UpdatePolicy: {{AutoScalingInstanceRefresh: {{Strategy: {strategy}, Preferences: {{{preferences}}}}}}}"
