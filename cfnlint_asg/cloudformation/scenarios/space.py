"""The inputs that scenarios vary, and the values to try for each."""

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.values.inputs import Choices, Input, Option, Other

EACH_DEFAULT = Other("")
"""Stands for an input whose usual value differs between the versions."""


class Space:
    """The inputs of one stack. `diff/version_space.py` has those of two versions."""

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
        """A run starts at "anything else", even for an input that turns out to have no such value."""
        return all(option in self.options(name) for name, option in decided.items() if option == Other(name))


def stated(decided: Choices) -> Choices:
    """Those that are the same for every version."""
    return {name: option for name, option in decided.items() if option != EACH_DEFAULT}
