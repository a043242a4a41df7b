"""Finds the distinct answers to a question about a stack, and the inputs that make the answers differ."""

from collections.abc import Callable, Hashable
from itertools import combinations

from cfnlint_asg.cloudformation.scenarios.equivalent_values import MergedScenarioSpace
from cfnlint_asg.cloudformation.scenarios.evaluation_session import EvaluationSession
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.scenarios.scenario_space import ScenarioSpace


def relevant_inputs(session: EvaluationSession, question: Callable[[Scenario], Hashable]) -> set[str] | None:
    """Return the inputs that can change the answer, or None if there are too many scenarios to find out."""
    space = MergedScenarioSpace(session.cached(ScenarioSpace, session), on_demand=True)
    with session.read_log.set_aside():
        exploration = space.explore(lambda choices: question(session.scenario(choices)))
    if not exploration.is_complete:
        return None
    relevant: set[str] = set()
    if len({run.result for run in exploration.runs}) > 1:
        for one, other in combinations(exploration.runs, 2):
            # A scenario in which a mapping lookup fails cannot be deployed, which also makes it different.
            if (one.result, one.has_failed_lookup) != (other.result, other.has_failed_lookup):
                differing = [
                    name for name, value in one.decided.items() if other.decided.get(name, value) != value
                ]
                relevant.update(differing if len(differing) == 1 else ())
    return relevant
