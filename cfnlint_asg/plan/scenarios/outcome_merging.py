"""Merges the scenarios that have equal outcomes into one outcome."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any, TypeVar

from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.plan.result_types import Outcome

T = TypeVar("T")


def merge(cases: list[tuple[Choices, Outcome | None]]) -> list[tuple[Outcome, list[Choices]]]:
    """Return each distinct outcome with the inputs that lead to it.

    Outcomes are equal if their action, forecast and rule ids are. Their causes, notes and settings are
    combined.
    """
    alike: dict[Any, list[tuple[Choices, Outcome]]] = {}
    for inputs, outcome in cases:
        if outcome:
            key = (outcome.action, outcome.forecast, tuple(found.id for found in outcome.findings))
            alike.setdefault(key, []).append((inputs, outcome))
    return [
        (_union([outcome for _, outcome in members]), [inputs for inputs, _ in members])
        for members in alike.values()
    ]


def _union(outcomes: list[Outcome]) -> Outcome:
    settings = _unique(outcome.settings for outcome in outcomes)
    names = [setting.name for setting in settings]
    return replace(
        outcomes[0],
        causes=_unique(outcome.causes for outcome in outcomes),
        reasons=_unique(outcome.reasons for outcome in outcomes),
        notes=_unique(outcome.notes for outcome in outcomes),
        settings=tuple(sorted(settings, key=lambda setting: names.index(setting.name))),
    )


def _unique(groups: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(dict.fromkeys(item for group in groups for item in group))
