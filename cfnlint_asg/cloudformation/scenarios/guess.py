"""A question about open inputs that no list of their values settles, explored like an input of its own."""

from typing import Any

from cfnlint_asg.cloudformation.values.inputs import Option, Other

YES = "yes"


class Guess(str):
    """As a text, it is the name under which its answer is chosen. That is never shown."""

    inputs: tuple[str, ...]
    options: list[Option]
    """The first stands for "no" or "none of these". Others are added as the question is met."""

    @classmethod
    def about(cls, subject: Any, inputs: tuple[str, ...]) -> "Guess":
        guess = cls(f"{cls.__name__} {subject!r}")
        guess.inputs, guess.options = inputs, [Other(guess)]
        return guess


class Overridden(Guess):
    """Does the stack give this parameter another value than its default?"""


class Derived(Guess):
    """Which text does a function make of these inputs? The family of an instance type is one."""


class Coincides(Guess):
    """Does it give the same as another open value, or as a NoEcho one?"""
