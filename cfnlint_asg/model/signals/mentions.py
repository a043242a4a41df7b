"""What the template says anywhere, in any branch. This is the same in all scenarios."""

from cfnlint_asg.cloudformation.syntax import strings_in
from cfnlint_asg.cloudformation.values.template import Template


def resource_text(template: Template, name: str) -> str:
    return strings_in(template.resources[name])
