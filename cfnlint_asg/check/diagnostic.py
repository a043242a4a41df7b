"""What the engine reports, for lint and change rules alike."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cfnlint_asg.check.digests import digest_of
from cfnlint_asg.cloudformation.scenarios.circumstances import Circumstances
from cfnlint_asg.cloudformation.syntax import Path
from cfnlint_asg.cloudformation.text import first_few, printable
from cfnlint_asg.cloudformation.values.inputs import Choices, Option
from cfnlint_asg.deployment.stack import Site, Stack
from cfnlint_asg.inputs.spans import Span
from cfnlint_asg.inputs.template_file import TemplateFile

_NOWHERE = Site(Stack(TemplateFile("", {}, dict)), ())
_FINGERPRINT_DIGITS = 32
_PLACE_DIGITS = 12

ScenarioInputs = frozenset[tuple[str, Option]]


class Location(NamedTuple):
    """Where a fault is. An edit moves lines, list indexes and branches, but the keys stay."""

    keys: tuple[str, ...] = ()
    """The logical id that the finding names, and then the keys that lead to the fault."""
    passed_at: tuple[str, ...] | None = None
    """The keys in a parent's template, if the finding is placed there."""

    def fingerprint(self, reported_id: str, number: int) -> str:
        """Findings with the same id and location are numbered from 1."""
        return self._digest(_FINGERPRINT_DIGITS, reported_id, *self.keys, str(number))

    def place(self, rule_id: str) -> str:
        return self._digest(_PLACE_DIGITS, rule_id, *self.keys)

    def _digest(self, digits: int, *parts: str) -> str:
        digest = digest_of(*parts, digits=digits)
        return digest if self.passed_at is None else digest_of(digest, *self.passed_at, digits=digits)


class SourceLine(NamedTuple):
    """The part of a finding's line that may be shown, and the columns in it that the finding points at."""

    text: str
    start: int
    end: int


class Extent(NamedTuple):
    """How far a finding holds. By default, everywhere."""

    defaults: tuple[str, ...] = ()
    """The parameters on whose defaults it rests, which makes an error its twin."""
    when: Circumstances = Circumstances()
    likewise: Circumstances | None = None
    """Where it holds too, with other values than those that it names."""
    stacks: tuple[str, ...] = ()

    def __str__(self) -> str:
        plural = "s" if len(self.defaults) > 1 else ""
        notes = (
            [f"at the default{plural} of parameter{plural} {' and '.join(self.defaults)}"]
            if self.defaults
            else []
        )
        if self.stacks:
            notes.insert(0, f"in stack{'s' * bool(self.stacks[1:])} {first_few(self.stacks)}")
        if self.when.cases:
            notes.append(f"when {self.when}")
        if self.likewise is not None:
            notes.append(
                f"likewise when {self.likewise}" if self.likewise.cases else "likewise in the other cases"
            )
        return printable("; ".join(notes))


class TriedScenarios(NamedTuple):
    """The scenarios that were tried, by their deciding inputs. They can hold secrets."""

    affected: tuple[Choices, ...] = ({},)
    """Those that have the fault, at the level at which it is reported."""
    spared: tuple[Choices, ...] = ()
    """The others, among them those in which the resource is not created."""


@dataclass(frozen=True)
class Diagnostic:
    """A rule's finding, placed in a file."""

    id: str
    rule_id: str
    """The id of the rule's page, which differs for a twin."""
    stack: str | None
    file: str
    logical_id: str
    """The resource that the message names. `path` can lead into another, such as its launch template."""
    path: Path
    span: Span
    problem: str
    """A sentence that starts with the logical id or the construct path. Like `fix`, it has no full stop."""
    fix: str
    fingerprint: str
    """The same for the same fault in the same file, wherever its line is and however it is worded."""
    site: Site = field(repr=False, compare=False)
    """The line to edit, which can be in another file than `path`."""
    extent: Extent = field(default_factory=Extent)
    scenarios: tuple[ScenarioInputs, ...] = field(default=(frozenset(),), repr=False)
    """For each scenario in which it holds, the inputs that decided."""
    text_line: int | None = None
    """The line within the script at `path`, counted from 0."""
    about_shape: bool = False
    source_line: SourceLine | None = None
    construct_path: str | None = None
    construct_source: str | None = None
    passed_at: Site | None = field(default=None, repr=False, compare=False)
    """Where a parent passes the value without which a nested stack would not have the fault."""
    tried: TriedScenarios = field(default=TriedScenarios(), repr=False, compare=False)
    location: Location = field(default=Location(), repr=False)
    number: int = field(default=1, repr=False)
    """Its number in the `fingerprint`."""
    items: tuple[str, ...] = field(default=(), repr=False)
    """The names of what is at fault, if the finding can be about several things."""

    def detached(self) -> "Diagnostic":
        """For a result, which must not keep the parsed templates alive, nor hold a secret."""
        return replace(self, site=_NOWHERE, passed_at=None, tried=TriedScenarios())

    @property
    def cause(self) -> tuple[str, Path, int | None]:
        """Groups that share a launch template share its faults."""
        return self.rule_id, self.path, self.text_line

    @property
    def place(self) -> str:
        """Like `fingerprint`, but shared by a rule's findings of any level in a list, script or setting."""
        return self.location.place(self.rule_id)

    @property
    def line(self) -> int:
        return self.span.line + 1

    @property
    def column(self) -> int:
        return self.span.column + 1

    @property
    def message(self) -> str:
        extent = str(self.extent)
        return f"{self.problem}. {self.fix}" + (f" ({extent})" if extent else "")
