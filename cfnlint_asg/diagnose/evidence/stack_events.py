"""Turns the events of each stack into its operations, oldest first."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import NamedTuple

from cfnlint_asg.check.aws_error_table import AwsErrorTableRow, RecognisedMessage, aws_errors, recognise
from cfnlint_asg.deployed.queries import Item, Query, short_name
from cfnlint_asg.deployed.stacks import NESTED_STACK, region_of
from cfnlint_asg.deployed.state import DeployedState, Response
from cfnlint_asg.diagnose.evidence.reported_text import without_reported_text
from cfnlint_asg.diagnose.evidence.times import BEGINNING, CLOCK_SKEW, time_of
from cfnlint_asg.diagnose.redaction import redacted
from cfnlint_asg.diagnose.result import Observation
from cfnlint_asg.inputs.aws_cli_timestamps import parse_time

_OPERATIONS = {"CREATE": "creation", "UPDATE": "update", "DELETE": "deletion", "IMPORT": "import"}
_STARTS = {f"{verb}_IN_PROGRESS" for verb in _OPERATIONS}


@lru_cache(maxsize=4096)
def messages_in(text: str) -> tuple[RecognisedMessage, ...]:
    """Return the catalogue's messages in a text from AWS. Their values are safe to quote."""
    rows = (row for row in aws_errors() if not row.in_log)
    return tuple(
        one._replace(values={name: redacted(value) for name, value in one.values.items()})
        for one in (recognise(text, rows) if text else ())
    )


@lru_cache(maxsize=200_000)
def message_of_kind(text: str, *kinds: str) -> RecognisedMessage | None:
    """Like `messages_in`, but tries only a few rows, and so is fast enough for every event."""
    found = recognise(text, _rows_of_kind(kinds)) if text else []
    if not found:
        return None
    return found[0]._replace(values={name: redacted(value) for name, value in found[0].values.items()})


@lru_cache
def _rows_of_kind(kinds: tuple[str, ...]) -> tuple[AwsErrorTableRow, ...]:
    return tuple(row for row in aws_errors() if row.kind in kinds)


def is_failure(status: str) -> bool:
    return "ROLLBACK" in status or status.endswith("_FAILED")


class Event(NamedTuple):
    time: datetime
    logical_id: str
    physical_id: str
    resource_type: str
    status: str
    reason: str
    is_of_stack: bool
    """Whether the event is about the stack itself, and not about one of its resources."""

    def message(self, *kinds: str) -> RecognisedMessage | None:
        return message_of_kind(self.reason, *kinds)

    @property
    def has_failed(self) -> bool:
        return self.status.endswith("_FAILED")

    @property
    def observation(self) -> Observation:
        text = f"{self.logical_id} {self.status}" + (f": {redacted(self.reason)}" if self.reason else "")
        return Observation("stack event", text, self.time)


@dataclass(eq=False)
class Operation:
    """A creation, update, deletion or import, together with its rollback and its clean-up."""

    events: list[Event]
    described_status: str = ""
    """The status from `DescribeStacks`, for events that have been filtered."""

    @cached_property
    def stack_events(self) -> list[Event]:
        return [event for event in self.events if event.is_of_stack]

    @property
    def start(self) -> datetime:
        """The time of the first event, or the beginning of time if the first event is missing."""
        first = self.events[0]
        return first.time if first.is_of_stack and first.status in _STARTS else BEGINNING

    @property
    def name(self) -> str:
        verb = (self.stack_events or self.events)[0].status.partition("_")[0]
        return _OPERATIONS.get(verb, "creation" if verb == "ROLLBACK" else "deployment")

    @property
    def status(self) -> str:
        if self.stack_events or self.described_status:
            return self.stack_events[-1].status if self.stack_events else self.described_status
        return next((event for event in self.events if event.has_failed), self.events[-1]).status

    @cached_property
    def turning_point(self) -> Event | None:
        """The event with which the stack stopped going forward: it failed, rolled back or completed."""
        return next((event for event in self.stack_events if event.status not in _STARTS), None)

    @cached_property
    def forward(self) -> list[Event]:
        """The events of the resources before the turning point."""
        end = self.events.index(self.turning_point) if self.turning_point else None
        return [event for event in self.events[:end] if not event.is_of_stack]

    @property
    def latest_phase(self) -> list[Event]:
        """The events of the resources since the last rollback or clean-up began."""
        starts = [event for event in self.stack_events if event.status.endswith("_IN_PROGRESS")]
        start = self.events.index(starts[-1]) if starts else 0
        return [event for event in self.events[start:] if not event.is_of_stack]

    @property
    def refusal(self) -> Event | None:
        """The event with which a deletion was refused. The stack then returns to its previous status."""
        is_refused = self.name == "deletion" and self.stack_events and not self.status.startswith("DELETE")
        return self.stack_events[-1] if is_refused else None

    @property
    def has_failed(self) -> bool:
        return is_failure(self.status) or self.refusal is not None


@dataclass(eq=False)
class StackHistory:
    id: str
    """The stack's ARN, or its name if the evidence has no ARN."""
    description: Item | None = None
    events: list[Event] = field(default_factory=list)

    @property
    def name(self) -> str:
        return short_name(self.id)

    @property
    def region(self) -> str | None:
        return region_of({"StackId": self.id})

    @property
    def status(self) -> str:
        return str((self.description or {}).get("StackStatus") or "")

    @property
    def describes_old_version(self) -> bool:
        """Whether an update was rolled back, so that the description has the values from before it."""
        return self.status.startswith("UPDATE_ROLLBACK")

    @property
    def latest_status(self) -> str:
        return self.operations[-1].status if self.operations else self.status

    @property
    def _described_start(self) -> datetime | None:
        description = self.description or {}
        return parse_time(description.get("LastUpdatedTime") or description.get("CreationTime"))

    @property
    def has_outdated_events(self) -> bool:
        start = self._described_start
        return bool(start and self.events and start > self.events[-1].time + CLOCK_SKEW)

    def describes(self, operation: Operation) -> bool:
        """Return whether the stack's description is about this operation, and not about an earlier one."""
        start = self._described_start
        return start is not None and start >= operation.start - CLOCK_SKEW

    @cached_property
    def operations(self) -> list[Operation]:
        if not any(event.is_of_stack for event in self.events):
            since = parse_time((self.description or {}).get("LastUpdatedTime")) or BEGINNING
            recent = [event for event in self.events if event.time >= since]
            return [Operation(recent, self.status)] if recent else []
        found: list[Operation] = []
        status = ""
        for event in self.events:
            if event.status == "REVIEW_IN_PROGRESS":
                continue
            # A transform and the consistency check repeat the status with which an operation started.
            if not found or (event.is_of_stack and event.status in _STARTS and event.status != status):
                found.append(Operation([]))
            found[-1].events.append(event)
            status = event.status if event.is_of_stack else status
        return found

    def operation_at(self, time: datetime, is_deletion: bool) -> Operation | None:
        """Return the operation of a nested stack that belongs to an event of its parent."""
        started = [one for one in self.operations if one.start <= time + CLOCK_SKEW]
        return next((one for one in reversed(started) if (one.name == "deletion") == is_deletion), None)

    def physical_ids(self, resource_type: str) -> dict[str, str]:
        """Return the latest physical id of each resource of this type that has not been deleted."""
        found: dict[str, str] = {}
        for event in self.events:
            if event.resource_type == resource_type and event.physical_id and not event.is_of_stack:
                found[event.physical_id] = "" if event.status == "DELETE_COMPLETE" else event.logical_id
        return {logical_id: physical_id for physical_id, logical_id in found.items() if logical_id}


def read_histories(state: DeployedState) -> dict[str, StackHistory]:
    """Return every stack that has events or a description, by its id."""
    events: defaultdict[str, dict[Event, None]] = defaultdict(dict)
    for response in (one for one in state.responses if one.query is Query.EVENTS):
        for stack, event in _oldest_first(response):
            events[stack][event] = None
    histories = {
        stack: StackHistory(stack, None, sorted(found, key=attrgetter("time")))
        for stack, found in events.items()
    }
    for description in state.items(Query.STACK):
        stack_id: str = description.get("StackId") or description["StackName"]
        # Events from which --query has dropped the stack's id belong to the only stack.
        keys = (stack_id, description["StackName"], *([""] if len(events) == 1 else []))
        history = histories.pop(
            next((key for key in keys if key in histories), stack_id), StackHistory(stack_id)
        )
        history.id, history.description = stack_id, description
        histories[stack_id] = history
    return histories


def _oldest_first(response: Response) -> Iterator[tuple[str, Event]]:
    """AWS lists the newest event first. The order of the list decides between events with the same time."""
    events = [
        (item.get("StackId") or item.get("StackName") or "", _event(item, response.source))
        for item in response.items
        if item.get("ResourceStatus") or item.get("ValidationStatusReason")
    ]
    return iter(events) if events and events[0][1].time < events[-1][1].time else reversed(events)


def _event(item: Item, source: str) -> Event:
    stack_id, physical_id = item.get("StackId") or "", item.get("PhysicalResourceId") or ""
    logical_id, kind = item.get("LogicalResourceId") or "", item.get("ResourceType") or ""
    if stack_id and physical_id:
        is_of_stack = physical_id == stack_id
    else:
        is_of_stack = kind in (NESTED_STACK, "") and logical_id == (
            item.get("StackName") or short_name(stack_id)
        )
    status, reason = item.get("ResourceStatus") or "", item.get("ResourceStatusReason") or ""
    if not status:  # an error that `describe-events` lists for the validation before a deployment
        status = "VALIDATION_WARNING" if item.get("ValidationFailureMode") == "WARN" else "VALIDATION_FAILED"
        reason = item["ValidationStatusReason"]
    if item.get("HookStatus") == "HOOK_COMPLETE_FAILED":
        reason = item.get("HookStatusReason") or reason
    reason = without_reported_text(reason)
    return Event(
        time_of(item, "Timestamp", source), logical_id, physical_id, kind, status, reason, is_of_stack
    )
