"""Documentation links and helper functions that several rules about scaling policies use."""

from collections.abc import Container

from cfnlint_asg.cloudformation.raw_template_inspection import text_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules.sources import USER_GUIDE

API_REFERENCE = "https://docs.aws.amazon.com/autoscaling/ec2/APIReference/"
POLICY_API_PAGE = API_REFERENCE + "API_PutScalingPolicy.html"
STEP_SCALING_PAGE = USER_GUIDE + "as-scaling-simple-step.html"
TRACKING_PAGE = USER_GUIDE + "as-scaling-target-tracking.html"

REJECTED = "so AWS rejects the policy"


def has_unknown_key(settings: Value, allowed: Container[str]) -> bool:
    """Return whether there is an unknown key. cfn-lint reports it, and it may explain a missing setting."""
    return any(key not in allowed for key in settings.keys())  # noqa: SIM118 (not a dict)


def describe_reader(subject: Resource, resource: Resource) -> str:
    """Return the start of a message about a metric that `resource` reads, for a finding on `subject`."""
    return "reads" if resource.name == subject.name else f"has the alarm {resource.name}, which reads"


def _text_of_other_resources(template: Template) -> str:
    readers = ("AWS::CloudWatch::", "AWS::AutoScaling::ScalingPolicy")
    return text_in([node for node in template.resources.values() if not node["Type"].startswith(readers)])


def is_mentioned(subject: Resource, *words: str) -> bool:
    """Return whether a resource other than an alarm or scaling policy contains one of these words.

    Letter case is ignored. The word may appear in a script, a function or a permission.
    """
    text = subject.cached(_text_of_other_resources, subject.template)
    return any(word.lower() in text for word in words)
