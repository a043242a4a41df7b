"""Evaluates the functions of the `Conditions` and `Rules` sections. None means that the result is unknown."""

from collections.abc import Iterable
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import is_list_of
from cfnlint_asg.cloudformation.values.evaluated_value import EvaluationContext, Value, ValueKind


def any_of(answers: Iterable[bool | None]) -> bool | None:
    result: bool | None = False
    for answer in answers:
        if answer:
            return True
        if answer is None:
            result = None
    return result


def all_of(answers: Iterable[bool | None]) -> bool | None:
    return negate(any_of(negate(answer) for answer in answers))


def negate(answer: bool | None) -> bool | None:
    return None if answer is None else not answer


def holds(scenario: EvaluationContext, node: Any) -> bool | None:
    if isinstance(node, bool):
        return node
    if not isinstance(node, dict) or len(node) != 1:
        return None
    ((function, argument),) = node.items()
    if function == "Condition":
        return scenario.condition(argument)
    if not isinstance(argument, list) or not argument:
        return None
    if function == "Fn::And":
        return all_of(map(scenario.test, argument))
    if function == "Fn::Or":
        return any_of(map(scenario.test, argument))
    if function == "Fn::Not" and len(argument) == 1:
        return negate(scenario.test(argument[0]))
    if not is_list_of(argument, 2):
        return None
    left, wanted = _operand(scenario, argument[0]), argument[1]
    if function == "Fn::Equals" and left.text is not None and isinstance(wanted, str) and "{{" not in wanted:
        return left.text == wanted  # nearly all are of this form
    right = _operand(scenario, wanted)
    if function == "Fn::Equals":
        return _equal(left, right)
    if function == "Fn::Contains":
        return _is_in(right, left)
    members = left.items()
    if function == "Fn::EachMemberEquals" and members is not None:
        return all_of(_equal(member, right) for member in members)
    if function == "Fn::EachMemberIn" and members is not None:
        return all_of(_is_in(member, right) for member in members)
    return None


def _operand(scenario: EvaluationContext, node: Any) -> Value:
    if isinstance(node, dict) and "Fn::Select" in node:
        return scenario.shared(node, deciding=True)
    return scenario.evaluate(node, ("Conditions",), deciding=True)


def _is_in(value: Value, whole: Value) -> bool | None:
    if (
        value.text is not None
        and whole.kind is ValueKind.LIST
        and all(isinstance(item, str) for item in whole.data)
    ):
        return value.text in whole.data  # lists of hundreds of instance types are common
    items = whole.items()
    return None if items is None else any_of(_equal(value, item) for item in items)


def _equal(left: Value, right: Value) -> bool | None:
    if left.same_as(right):
        return True
    # An input with an unlisted value differs from every value that the template names.
    plain = (ValueKind.SCALAR, ValueKind.LIST)
    if not all(side.kind in plain or side.is_open_input for side in (left, right)):
        return None
    value, other = (left, right) if left.kind is ValueKind.UNKNOWN else (right, left)
    return value.kind is ValueKind.UNKNOWN and value.scenario.guess(value, [other]) is not None
