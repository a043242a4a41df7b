"""Works out for which input values a template fault makes CloudFormation reject the update."""

from cfnlint_asg.cloudformation.diff.difference import Obstruction
from cfnlint_asg.cloudformation.diff.refusals import Refusal, holds_at_defaults
from cfnlint_asg.cloudformation.faults.fault import Fault
from cfnlint_asg.cloudformation.scenarios.circumstances import circumstances_of
from cfnlint_asg.cloudformation.scenarios.constraints import guards_hold
from cfnlint_asg.cloudformation.scenarios.equivalent_values import MergedSpace
from cfnlint_asg.cloudformation.scenarios.feasibility import permits
from cfnlint_asg.cloudformation.scenarios.space import Space, stated
from cfnlint_asg.cloudformation.values.inputs import Choices


def refusal_for_fault(fault: Fault, space: Space, merged: MergedSpace) -> Refusal | None:
    """Return the rejection, or None if CloudFormation never evaluates the part that has the fault.

    The old version is not used to rule out inputs, because a fault that it shares proves nothing about which
    stacks are deployed.
    """
    rejection, new = Refusal(Obstruction.FAULT, fault.path), space.sessions[1]
    if not (fault.guards or fault.applies):
        return rejection
    exploration = merged.explore(
        fault.applies or (lambda choices: guards_hold(fault.guards, new.scenario(choices)))
    )
    rejected: list[Choices] = []
    accepted: list[Choices] = []
    for run in exploration.runs:
        if run.is_in_space and permits(new, stated(run.decided)) is not False:
            (rejected if run.result else accepted).extend(merged.equivalent_choices(run.decided))
    if not rejected:
        return None if exploration.is_complete or fault.applies else rejection
    at_defaults = any(holds_at_defaults(space, inputs) for inputs in rejected)
    return rejection._replace(when=circumstances_of(space, rejected, accepted), at_defaults=at_defaults)
