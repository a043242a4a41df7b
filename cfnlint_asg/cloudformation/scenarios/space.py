"""Lists the inputs that vary between scenarios, and the values to try for each input."""

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.values.inputs import Choices, Input, Option, Other

EACH_DEFAULT = Other("")
"""Means that each version of the template uses its own default, where the two defaults differ."""


class Space:
    """The inputs of one stack and their possible values. A subclass in `diff/` covers two versions."""

    def __init__(self, *sessions: Session) -> None:
        self.sessions = sessions
        self.trail = sessions[0].trail

    def declarations(self, name: str) -> list[Input]:
        return [declared for session in self.sessions if (declared := session.inputs.get(name))]

    def usual(self, name: str) -> Option:
        return self.sessions[0].scenario().option(name)

    def options(self, name: str) -> list[Option]:
        return self.sessions[0].options(name)

    def default_stands_for_others(self, name: str) -> bool:
        return self.sessions[0].default_stands_for_others(name)

    def holds(self, decided: Choices) -> bool:
        """Return whether the inputs can have these values.

        A run starts with an unlisted value, even for an input that turns out to allow only listed values.
        """
        return all(option in self.options(name) for name, option in decided.items() if option == Other(name))


def stated(decided: Choices) -> Choices:
    """Return the choices that are the same for every version of the template."""
    return {name: option for name, option in decided.items() if option != EACH_DEFAULT}
