"""Detects that the line with a fault is also used by deployments that do not have the fault.

A fix that removes or changes such a line could break those deployments, so the finding gets a caution.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import Path, names_in, value_at
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices


def is_line_shared(
    session: StackEvaluationSession, path: Path, defaults: tuple[str, ...], clean: list[Choices]
) -> bool:
    """Return whether a deployment without the fault uses the value at `path`.

    `clean` lists the scenarios without the fault. `defaults` lists the parameters whose default values the
    fault depends on: a deployment that overrides one of them does not have the fault either.
    """
    defaults_used_elsewhere = set(defaults) - names_in(value_at(session.template.body, path))
    return bool(defaults_used_elsewhere) or any(_uses(session.scenario(inputs), path) for inputs in clean)


def _uses(scenario: Scenario, path: Path) -> bool:
    """Return whether the scenario may create the resource and take the `Fn::If` branches on the path."""
    branches = (name.rpartition(" ") for name in scenario.template.conditions_around(path))
    return scenario.exists(str(path[1])) is not False and all(
        scenario.condition(name) is not bool(negation) for negation, _, name in branches
    )
