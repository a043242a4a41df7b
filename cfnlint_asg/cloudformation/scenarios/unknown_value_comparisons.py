"""Comparisons of unknown values, whose possible answers a plan explores like the values of an input."""

from typing import Any

from cfnlint_asg.cloudformation.values.deployment_inputs import AnyOtherParameterValue, Option

YES = "yes"


class UndecidedComparison(str):
    """An open question about unknown inputs. As a string, it is the internal name of the question."""

    inputs: tuple[str, ...]
    options: list[Option]
    """The possible answers. The first means "no" or "none of these", and more are added as they occur."""

    @classmethod
    def about(cls, subject: Any, inputs: tuple[str, ...]) -> "UndecidedComparison":
        guess = cls(f"{cls.__name__} {subject!r}")
        guess.inputs, guess.options = inputs, [AnyOtherParameterValue(guess)]
        return guess


class UndecidedDefaultOverride(UndecidedComparison):
    """Does the stack give this parameter another value than its default?"""


class UndecidedFunctionResult(UndecidedComparison):
    """Which text does a function compute from these inputs? An example is the family of an instance type."""


class UndecidedEqualityOfUnknowns(UndecidedComparison):
    """Does a function's result equal another unknown value, or a NoEcho value?"""
