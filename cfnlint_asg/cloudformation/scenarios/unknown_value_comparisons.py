"""Comparisons of unknown values, whose possible answers a plan explores like the values of an input."""

from typing import Any

from cfnlint_asg.cloudformation.values.deployment_inputs import Option, ValueNotInTemplate

YES = "yes"


class UnknownInputQuestion(str):
    """An open question about unknown inputs. As a string, it is the internal name of the question."""

    inputs: tuple[str, ...]
    options: list[Option]
    """The possible answers. The first means "no" or "none of these", and more are added as they occur."""

    @classmethod
    def about(cls, subject: Any, inputs: tuple[str, ...]) -> "UnknownInputQuestion":
        guess = cls(f"{cls.__name__} {subject!r}")
        guess.inputs, guess.options = inputs, [ValueNotInTemplate(guess)]
        return guess


class DefaultOverriddenQuestion(UnknownInputQuestion):
    """Does the stack give this parameter another value than its default?"""


class FunctionResultQuestion(UnknownInputQuestion):
    """Which text does a function compute from these inputs? An example is the family of an instance type."""


class UnknownsEqualQuestion(UnknownInputQuestion):
    """Does a function's result equal another unknown value, or a NoEcho value?"""
