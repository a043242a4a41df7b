"""The results of judging a drift report. They are data: values, verdicts and kinds of remark."""

import json
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.inputs.template_file import RepeatedKey


class Verdict(str, Enum):
    REAL = "real"
    UNVERIFIED = "unverified"
    EXPECTED = "expected"
    FALSE = "false"

    @property
    def needs_attention(self) -> bool:
        return self in (Verdict.REAL, Verdict.UNVERIFIED)


class Fetch(NamedTuple):
    """What would get a live value: an operation of `aws autoscaling`, for a group by its name."""

    operation: str
    region: str
    name: str


@dataclass(frozen=True)
class Judgement:
    """One difference of one group. A value is None where there is none."""

    stack: str
    logical_id: str
    physical_id: str
    path: str
    """As the report writes it."""
    verdict: Verdict
    reasons: tuple[Remark, ...]
    values_as_json: str
    """The expected, the reported and the live one. As a text they cannot be modified."""
    has_live_data: bool
    """Tells a value that the live group lacks from one that is not known."""
    fetch: Fetch | None

    @property
    def expected(self) -> Any:
        return json.loads(self.values_as_json)[0]

    @property
    def reported(self) -> Any:
        return json.loads(self.values_as_json)[1]

    @property
    def live(self) -> Any:
        return json.loads(self.values_as_json)[2]


@dataclass(frozen=True)
class UnjudgedResource:
    stack: str
    logical_id: str
    type: str
    status: str
    reason: Remark


@dataclass(frozen=True)
class DriftResult:
    differences: tuple[Judgement, ...]
    not_examined: tuple[UnjudgedResource, ...]
    incomplete: tuple[Remark, ...]
    """Why the input may not be the whole story."""
    checked_at: datetime | None
    """That of the oldest entry, since each resource keeps the result of its own last check."""
    resource_count: int
    stack_count: int
    repeated_keys: tuple[RepeatedKey, ...]
    """Those of the template."""

    @property
    def is_clean(self) -> bool:
        needs_attention = any(judgement.verdict.needs_attention for judgement in self.differences)
        return not (needs_attention or self.not_examined or self.incomplete)
