"""Works out for which input values a template fault makes CloudFormation reject the update."""

from cfnlint_asg.cloudformation.diff.property_change import UpdateRejectionReason
from cfnlint_asg.cloudformation.diff.rejected_updates import UpdateRejection, uses_default_values
from cfnlint_asg.cloudformation.faults.template_fault import TemplateFault
from cfnlint_asg.cloudformation.scenarios.constraint_solver import permits
from cfnlint_asg.cloudformation.scenarios.equivalent_input_values import DeduplicatedScenarioSpace
from cfnlint_asg.cloudformation.scenarios.input_constraints import guards_hold
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import (
    ScenarioSpace,
    common_to_both_versions,
)
from cfnlint_asg.cloudformation.scenarios.scenario_descriptions import describe_scenarios
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices


def rejection_for_fault(
    fault: TemplateFault, space: ScenarioSpace, merged: DeduplicatedScenarioSpace
) -> UpdateRejection | None:
    """Return the rejection, or None if CloudFormation never evaluates the part that has the fault.

    The old version is not used to rule out inputs, because a fault that it shares proves nothing about which
    stacks are deployed.
    """
    rejection, new = UpdateRejection(UpdateRejectionReason.FAULT, fault.path), space.sessions[1]
    if not (fault.guards or fault.applies):
        return rejection
    exploration = merged.explore(
        fault.applies or (lambda choices: guards_hold(fault.guards, new.scenario(choices)))
    )
    rejected: list[Choices] = []
    accepted: list[Choices] = []
    for run in exploration.runs:
        if run.is_in_space and permits(new, common_to_both_versions(run.decided)) is not False:
            (rejected if run.result else accepted).extend(merged.equivalent_choices(run.decided))
    if not rejected:
        return None if exploration.is_complete or fault.applies else rejection
    at_defaults = any(uses_default_values(space, inputs) for inputs in rejected)
    return rejection._replace(when=describe_scenarios(space, rejected, accepted), at_defaults=at_defaults)
