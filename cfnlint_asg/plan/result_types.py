"""Defines the result of a plan. The result is data only; `render/plan/` turns it into text."""

from dataclasses import dataclass, field
from datetime import datetime
from enum import Enum
from typing import NamedTuple

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import FATAL_SKIP_REASONS, NotExamined
from cfnlint_asg.check.unmatched_rule_warnings import SettingWarning
from cfnlint_asg.cloudformation.diff.property_change import PropertyChange
from cfnlint_asg.cloudformation.iso8601_durations import format_duration
from cfnlint_asg.cloudformation.scenarios.scenario_descriptions import ScenarioDescription
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.deployed.result_types import MissingFact
from cfnlint_asg.inputs.rollout_requirements import MinInService
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.update_policies.rollout_simulator import InServiceInstanceCounts, SimulatedRollout
from cfnlint_asg.model.update_policies.rollout_waits import RolloutWaits
from cfnlint_asg.plan.message_kinds import RolloutWaitNote

Messages = tuple[StructuredMessage, ...]


class RolloutSetting(NamedTuple):
    """A setting that controls a rollout, with the place that its value comes from."""

    name: str
    value: str
    unit: str
    source: StructuredMessage


class Requirements(NamedTuple):
    """What a team requires of the rollouts of a stack."""

    min_in_service: MinInService | None = None
    max_duration: int | None = None
    """In seconds."""
    fail_on: tuple[str, ...] = ()
    """The actions and rule ids that `cfn-asg.toml` forbids."""

    @property
    def limits(self) -> dict[str, str]:
        """Return the text of each limit that is set, by the name of its option."""
        limits = {
            "min-in-service": self.min_in_service and str(self.min_in_service),
            "max-duration": self.max_duration and format_duration(self.max_duration),
        }
        return {name: text for name, text in limits.items() if text}


class RequirementStatus(str, Enum):
    MET = "met"
    BROKEN = "broken"
    UNCHECKED = "unchecked"
    """The requirement cannot be checked, which fails the plan as a broken requirement does."""


class RequirementCheck(NamedTuple):
    """Whether an outcome meets one requirement, such as `min-in-service` with the value `75%`."""

    name: str
    value: str
    status: RequirementStatus
    reason: StructuredMessage


class BatchSettings(NamedTuple):
    """`MinInstancesInService` and `MaxBatchSize`, or `MinHealthyPercentage` and `MaxHealthyPercentage`."""

    minimum: int
    maximum: int


class RolloutCase(NamedTuple):
    """What is needed to simulate a group's rollout again with other settings, in one scenario."""

    size: int
    """The number of instances to replace."""
    size_before: int
    """The size of the group before the update resizes it."""
    shortfall: int
    max_size: int | None
    checkpoints: tuple[int, ...]
    waits: RolloutWaits | None
    settings: BatchSettings | None

    @property
    def available(self) -> int:
        """Return the most instances that any settings can keep in service."""
        return min(self.size, self.size_before - self.shortfall)


class RolloutCourse(NamedTuple):
    """The rollout with the lowest capacity among the possible ones, for a chart."""

    rollout: SimulatedRollout
    waits: RolloutWaits | None


@dataclass(frozen=True)
class RolloutForecast:
    """The expected batches, capacity and waits of an update.

    A number is None if it is unknown or does not apply.
    """

    capacity: int | None = None
    batch_size: int | None = None
    lowest_in_service: int | None = None
    peak_instances: int | None = None
    batches: Messages = ()
    capacity_details: Messages = ()
    waits: Messages = ()
    pauses: Messages = ()
    rollback: Messages = ()
    frames: tuple[InServiceInstanceCounts | None, ...] = ()
    """The numbers of old and new instances at each step. None marks batches that are left out."""
    batch_count: int | None = None
    wait_seconds: int | None = None
    """The longest that the template's own waits add up to."""
    estimated_seconds: int | None = None
    """The duration at the pace of the group's last rollout."""
    duration: Messages = ()
    course: RolloutCourse | None = None
    resize: tuple[int, int] | None = None
    """The size before and after the update, if the update changes it."""

    @property
    def waits_for_signals(self) -> bool:
        signals = (RolloutWaitNote.SIGNALS, RolloutWaitNote.CREATION_SIGNALS)
        return any(wait.kind in signals for wait in self.waits)

    @property
    def lowest_share(self) -> tuple[int, int] | None:
        """Return the fewest instances in service and the size before the update.

        The result is None if that is unknown, or if the update neither replaces nor removes an instance.
        """
        if self.lowest_in_service is not None and self.capacity is not None:
            before = self.resize[0] if self.resize else self.capacity
            return min(self.lowest_in_service, before), before
        is_shrunk = self.resize and self.resize[1] < self.resize[0] and not self.batches
        return self.resize[::-1] if self.resize and is_shrunk else None


class AssumedSize(NamedTuple):
    """The size that an outcome assumes for lack of a live size, and the same update at `MaxSize`."""

    size: int
    max_size: int | None = None
    at_max_size: "Outcome | None" = None
    is_scaled: bool = False
    """Whether the template shows that something scales the group."""


class NextRollout(NamedTuple):
    """How a new image would roll out before and after the update."""

    before: "Outcome"
    after: "Outcome"


@dataclass(frozen=True)
class Outcome:
    """What happens to a group in the scenarios that `circumstances` describes."""

    action: Action
    forecast: RolloutForecast = field(default_factory=RolloutForecast)
    causes: tuple[PropertyChange, ...] = ()
    reasons: Messages = ()
    """Why the action is unknown."""
    notes: Messages = ()
    settings: tuple[RolloutSetting, ...] = ()
    findings: tuple[Diagnostic, ...] = ()
    circumstances: ScenarioDescription = field(default_factory=ScenarioDescription)
    at_defaults: bool = True
    """Whether the outcome applies to a stack that uses the `Default` of each parameter that was not given."""
    next_rollout: NextRollout | None = None
    """Set if the update changes the update policy or the waits, and replaces no instance."""
    cases: tuple[RolloutCase, ...] = ()
    assumed_sizes: tuple[AssumedSize, ...] = ()
    uncertain_resizes: tuple[str, ...] = ()
    """The settings that may shrink the group by an unknown number of instances."""
    checks: tuple[RequirementCheck, ...] = ()
    advice: Messages = ()
    """What would meet the requirements, if one is broken."""
    readiness_findings: tuple[Diagnostic, ...] = ()
    """The findings, old or new, that say that the rollout does not wait for new instances to be ready."""

    @property
    def unmet_checks(self) -> tuple[RequirementCheck, ...]:
        return tuple(check for check in self.checks if check.status is not RequirementStatus.MET)

    @property
    def when(self) -> str:
        """Describe the inputs that lead to this outcome. The text is empty if the outcome always applies."""
        return str(self.circumstances)


@dataclass(frozen=True)
class GroupPlan:
    """The possible outcomes of a change for one Auto Scaling group."""

    file: str
    logical_id: str
    line: int
    outcomes: tuple[Outcome, ...]
    former_logical_id: str | None = None
    former_file: str | None = None
    """The file that was used as the old version, if it has a different name."""
    stack: str | None = None
    construct_path: str | None = None
    construct_source: str | None = None
    requirements: Requirements = field(default_factory=Requirements)
    live_stack: str | None = None
    """The stack of the live group that gives the size, if several live groups match this group."""


@dataclass(frozen=True)
class PassedOver:
    """A changed file that was skipped, because it is excluded or is not connected to any stack."""

    file: str
    reason: str


@dataclass(frozen=True)
class Assumption:
    """An assumption about a file that limits what the plan covers."""

    file: str
    text: str


@dataclass(frozen=True)
class PlanResult:
    """The plan for every group, and how each changed file was handled.

    Each changed file is in exactly one of `examined`, `not_examined` and `passed_over`.
    """

    groups: tuple[GroupPlan, ...]
    not_examined: tuple[NotExamined, ...] = ()
    """The changes that may affect a group in a way that the plan has not worked out."""
    examined: tuple[str, ...] = ()
    """The changed files whose whole effect the plan has worked out."""
    passed_over: tuple[PassedOver, ...] = ()
    assumptions: tuple[Assumption, ...] = ()
    deployed_stack: str | None = None
    """The name of the stack, if the old version was read from AWS or from saved responses."""
    missing_facts: tuple[MissingFact, ...] = ()
    """The facts about the account that were needed and missing. The checks that need them did not run."""
    fetched_at: datetime | None = None
    """When the responses were fetched, if that is known."""
    warnings: tuple[SettingWarning, ...] = ()
    requirements: tuple[tuple[str | None, Requirements], ...] = ()
    """The requirements of each planned stack, by the path of its template, and of its project, by None."""

    def requirements_for(self, file: str) -> list[Requirements]:
        """Return the requirements that a change to a file may break. Only a template belongs to a stack."""
        own = [stated for path, stated in self.requirements if path == file]
        return own or [stated for _, stated in self.requirements]

    @property
    def unexamined_requirements(self) -> tuple[str, ...]:
        """Return the names of the requirements that cannot be checked because a change was not examined."""
        files = dict.fromkeys(entry.file for entry in self.not_examined)
        return tuple(
            dict.fromkeys(
                name for file in files for one in self.requirements_for(file) for name in one.limits
            )
        )

    @property
    def meets_requirements(self) -> bool:
        """Return False if `min-in-service` or `max-duration` is broken, or cannot be checked."""
        return not (self.unexamined_requirements or any(outcome.unmet_checks for outcome in self.outcomes))

    @property
    def failures(self) -> tuple[NotExamined, ...]:
        """Return the entries for files whose new version cannot be used, and for rules that crashed."""
        return tuple(entry for entry in self.not_examined if entry.skip_reason in FATAL_SKIP_REASONS)

    @property
    def outcomes(self) -> tuple[Outcome, ...]:
        return tuple(outcome for group in self.groups for outcome in group.outcomes)

    @property
    def findings(self) -> tuple[Diagnostic, ...]:
        """Return the findings of all outcomes, without duplicates."""
        return tuple(dict.fromkeys(found for outcome in self.outcomes for found in outcome.findings))
