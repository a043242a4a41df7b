"""Runs a rule in every scenario that it can tell apart, and turns its findings into reports."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.check.optional_settings import Case, without_deployers_mistakes
from cfnlint_asg.check.twins import Place, Trial, Verdict
from cfnlint_asg.cloudformation.scenarios.assertions import permits
from cfnlint_asg.cloudformation.scenarios.circumstances import circumstances_of
from cfnlint_asg.cloudformation.scenarios.explore import Exploration, Run, Space
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import Path, key_path
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.cloudformation.trail import DECIDES, VALUE
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.rules import Rule


class Report(NamedTuple):
    id: str
    rule: Rule
    resource: str
    message: str
    path: Path
    text_line: int | None = None
    backstop: bool = False
    cases: tuple[Choices, ...] = ({},)
    """The inputs under which it holds."""


def run_rule(rule: Rule, session: Session) -> Iterator[Report]:
    if session.template.macros:
        return  # a macro may rewrite anything, so the template does not tell
    for kind in rule.subjects:
        for name in session.template.of_type(kind.TYPE):
            if not _is_plainly_quiet(rule, session, kind, name):
                yield from run_on(rule, session, kind, name)


def _is_plainly_quiet(rule: Rule, session: Session, kind: Any, name: str) -> bool:
    """Most rules find nothing and read no input that could take another value, which one run shows."""
    session.trail.reads = []
    if next(rule.check(session.scenario().view(kind, name)), None) is not None:
        return False
    ways = {how for how, _ in session.trail.reads}
    # The resource's own condition may vary a parameter that the rule reads as a number.
    return DECIDES not in ways and not (VALUE in ways and "Condition" in session.template.resources[name])


def run_on(rule: Rule, session: Session, kind: Any, name: str) -> Iterator[Report]:
    space = session.cached(Space, session)
    exploration = Exploration(space, lambda choices: Trial(rule, session, kind, name, choices).judge())
    if not any(run.result for run in exploration.runs):
        return
    real = [run for run in exploration.deployable_runs() if run.result is not None]
    verdicts = [_permitted(session, run) for run in real]
    reports = []
    for place in dict.fromkeys(place for found in verdicts for place in found):
        cases = [(run.decided, found.get(place)) for run, found in zip(real, verdicts, strict=True)]
        if rule.twin:
            cases = without_deployers_mistakes(session, cases)
        if any(verdict for _, verdict in cases):
            reports.append(_report(rule, name, place, space, cases))
    # A setting with an error in one branch needs no warning about another.
    certain = {key_path(report.path) for report in reports if report.id == rule.id}
    yield from (report for report in reports if report.id == rule.id or key_path(report.path) not in certain)


def _permitted(session: Session, run: Run[dict[Place, Verdict] | None]) -> dict[Place, Verdict]:
    """Leave out what needs a default that the template's `Rules` forbid."""
    scenario = session.scenario(run.choices)
    return {
        place: verdict
        for place, verdict in (run.result or {}).items()
        if permits(session, {**{name: scenario.option(name) for name in verdict.defaults}, **run.decided})
    }


def _report(rule: Rule, name: str, place: Place, space: Space, cases: list[Case]) -> Report:
    """One report for one place: the most certain verdict, with the scenarios in which it holds."""
    chosen = min((verdict for _, verdict in cases if verdict), key=lambda verdict: bool(verdict.defaults))
    same = [inputs for inputs, verdict in cases if verdict and verdict.text == chosen.text]
    similar = [inputs for inputs, verdict in cases if verdict and verdict.text != chosen.text]
    clean = [inputs for inputs, verdict in cases if not verdict]
    notes = []
    if chosen.defaults:
        plural = "s" if len(chosen.defaults) > 1 else ""
        notes.append(f"at the default{plural} of parameter{plural} {' and '.join(chosen.defaults)}")
    if when := str(circumstances_of(space, same, similar + clean)):
        notes.append(f"when {when}")
    if similar:
        also = str(circumstances_of(space, similar, same + clean)) if clean else ""
        notes.append(f"likewise when {also}" if also else "likewise in the other cases")
    message = f"{name} {chosen.text}" + (f" ({'; '.join(notes)})" if notes else "")
    rule_id = rule.twin if chosen.defaults and rule.twin else rule.id
    return Report(rule_id, rule, name, printable(message), *place, chosen.backstop, (*same, *similar))
