"""The results of a plan."""

from dataclasses import dataclass, field
from typing import NamedTuple

from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Difference


class PlannedFinding(NamedTuple):
    id: str
    message: str
    line: int


class Setting(NamedTuple):
    name: str
    value: str
    source: str


class Frame(NamedTuple):
    """The instances in service at one moment of a rollout."""

    old: int
    new: int


@dataclass
class Forecast:
    """How the instances are replaced. Numbers are None where they do not apply or are unknown."""

    capacity: int | None = None
    batch_size: int | None = None
    lowest_in_service: int | None = None
    peak_instances: int | None = None
    details: dict[str, str] = field(default_factory=dict)
    settings: list[Setting] = field(default_factory=list)
    frames: list[Frame | None] = field(default_factory=list)
    """None stands for batches that are left out."""
    notes: list[str] = field(default_factory=list)


@dataclass
class Outcome:
    action: Action
    forecast: Forecast = field(default_factory=Forecast)
    causes: list[Difference] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)
    """Why the action is unknown."""
    notes: list[str] = field(default_factory=list)
    findings: list[PlannedFinding] = field(default_factory=list)
    when: str = ""


@dataclass
class GroupPlan:
    file: str
    logical_id: str
    line: int
    outcomes: list[Outcome]
    former_logical_id: str | None = None
