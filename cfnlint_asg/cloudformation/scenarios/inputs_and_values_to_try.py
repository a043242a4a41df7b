"""Lists the inputs that vary between scenarios, and the values to try for each input."""

from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.values.deployment_inputs import (
    AnyOtherParameterValue,
    Choices,
    Option,
    ParameterOrPseudoParameter,
)

EACH_DEFAULT = AnyOtherParameterValue("")
"""Means that each version of the template uses its own default, where the two defaults differ."""


class ScenarioSpace:
    """The inputs of one stack and their possible values. A subclass in `diff/` covers two versions."""

    def __init__(self, *sessions: StackEvaluationSession) -> None:
        self.sessions = sessions
        self.read_log = sessions[0].read_log

    def declarations(self, name: str) -> list[ParameterOrPseudoParameter]:
        return [declared for session in self.sessions if (declared := session.inputs.get(name))]

    def usual(self, name: str) -> Option:
        return self.sessions[0].scenario().option(name)

    def options(self, name: str) -> list[Option]:
        return self.sessions[0].options(name)

    def default_is_like_unlisted(self, name: str) -> bool:
        return self.sessions[0].default_is_like_unlisted(name)

    def holds(self, decided: Choices) -> bool:
        """Return whether the inputs can have these values.

        A run starts with an unlisted value, even for an input that turns out to allow only listed values.
        """
        return all(
            option in self.options(name)
            for name, option in decided.items()
            if option == AnyOtherParameterValue(name)
        )


def common_to_both_versions(decided: Choices) -> Choices:
    """Return the choices that are the same for every version of the template."""
    return {name: option for name, option in decided.items() if option != EACH_DEFAULT}
