"""Finds the parameter value in a parent stack that causes a finding in a nested stack.

The rule is run again with some of the passed values treated as unknown, until the finding disappears.
"""

from bisect import bisect_left
from collections.abc import Callable

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.cloudformation.raw_template_inspection import keys_in, names_in, value_at
from cfnlint_asg.deployment.stack import Stack, TemplateLocation

RerunRule = Callable[[Stack, tuple[str, ...]], list[Diagnostic]]
"""A function that runs the rule again, with the given parameters of the given stack treated as unknown."""


def find_passed_value(stack: Stack, finding: Diagnostic, rerun: RerunRule) -> TemplateLocation | None:
    """Return where a parent passes the value that causes the finding.

    Return None if the nested stack has the fault whatever its parent passes.
    """
    keys = keys_in(finding.path)

    def disappears_without(member: Stack, names: list[str]) -> bool:
        others = (other for other in rerun(member, tuple(names)) if other.logical_id == finding.logical_id)
        return not any(keys[: len(keys_in(other.path))] == keys_in(other.path) for other in others)

    site = None
    referenced = names_in(value_at(stack.template.body, finding.path))
    for member in stack.lineage():
        if member.nest is None:
            break
        parent, logical_id, passed, *_ = member.nest
        # If two values contradict each other, prefer the value that the finding points at.
        names = sorted(passed, key=lambda name: name not in referenced)
        if not names or not disappears_without(member, sorted(names)):
            break
        responsible = names[
            bisect_left(range(1, len(names)), True, key=lambda n: disappears_without(member, names[:n]))
        ]
        site = TemplateLocation(parent, ("Resources", logical_id, "Properties", "Parameters", responsible))
        referenced = names_in(passed[responsible])
    return site
