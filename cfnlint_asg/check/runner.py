"""Runs rules on one stack, and turns their findings into diagnostics."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import Diagnostic, Extent
from cfnlint_asg.check.optional_settings import Case, without_deployers_mistakes
from cfnlint_asg.check.twins import Claim, Place, Trial
from cfnlint_asg.cloudformation.scenarios.assertions import permits
from cfnlint_asg.cloudformation.scenarios.circumstances import Circumstances, circumstances_of
from cfnlint_asg.cloudformation.scenarios.explore import Exploration, Run, Space
from cfnlint_asg.cloudformation.syntax import key_path, keys_in
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.cloudformation.trail import DECIDES, VALUE, Trail
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.rules import Rule

_FINGERPRINT_DIGITS = 32


class _Summary(NamedTuple):
    """A rule's claims about one place, over all scenarios."""

    place: Place
    claim: Claim
    extent: Extent = Extent()
    scenarios: tuple[Choices, ...] = ({},)


class Runner:
    def __init__(self, stack: Stack, trail: Trail | None = None) -> None:
        self.stack = stack
        self.session = stack.open_session(trail)
        self.partly_explored: dict[str, list[str]] = {}
        """For each resource, the rules that met more scenarios than are tried."""
        self._space = Space(self.session)
        self._results: dict[str, list[Diagnostic]] = {}

    def lint(self, rule: Rule) -> list[Diagnostic]:
        """Run a rule on each of its resources, in every scenario that it can tell apart."""
        if rule.id not in self._results:
            template = self.stack.template
            kinds = () if template.macros else rule.subjects  # a macro may rewrite anything
            self._results[rule.id] = [
                diagnostic
                for kind in kinds
                for name in template.of_type(kind.TYPE)
                if not self._is_plainly_quiet(rule, kind, name)
                for diagnostic in self._diagnostics(rule, name, self._explore(rule, kind, name))
            ]
        return self._results[rule.id]

    def apply(self, rule: Rule, subject: object, name: str) -> Iterator[Diagnostic]:
        """Run a rule once, on a subject whose scenario the caller has chosen."""
        summaries = [
            _Summary((found.at.path, found.text_line), Claim(found.problem, found.fix, found.about_shape))
            for found in (rule.check(subject) if isinstance(subject, rule.subjects) else ())
        ]
        return self._diagnostics(rule, name, summaries)

    def _is_plainly_quiet(self, rule: Rule, kind: Any, name: str) -> bool:
        """Most rules find nothing and read no input that could take another value, which one run shows."""
        trail = self.session.trail
        trail.reads = []
        if next(rule.check(self.session.scenario().view(kind, name)), None) is not None:
            return False
        ways = {how for how, _ in trail.reads}
        # The resource's own condition may vary a parameter that the rule reads as a number.
        return DECIDES not in ways and not (
            VALUE in ways and "Condition" in self.stack.template.resources[name]
        )

    def _explore(self, rule: Rule, kind: Any, name: str) -> list[_Summary]:
        exploration = Exploration(
            self._space, lambda choices: Trial(rule, self.session, kind, name, choices).judge()
        )
        if not exploration.is_complete:
            self.partly_explored.setdefault(name, []).append(rule.id)
        if not any(run.result for run in exploration.runs):
            return []
        runs = [run for run in exploration.deployable_runs() if run.result is not None]
        claims = list(map(self._permitted_claims, runs))
        summaries = []
        for place in dict.fromkeys(place for found in claims for place in found):
            cases = [(run.decided, found.get(place)) for run, found in zip(runs, claims, strict=True)]
            if rule.twin:
                cases = without_deployers_mistakes(self.session, cases)
            if any(claim for _, claim in cases):
                summaries.append(self._summarise(place, cases))
        if not rule.twin:
            return summaries
        # A setting with an error in one branch needs no warning about another.
        certain = {key_path(one.place[0]) for one in summaries if not one.claim.defaults}
        return [one for one in summaries if not one.claim.defaults or key_path(one.place[0]) not in certain]

    def _permitted_claims(self, run: Run[dict[Place, Claim] | None]) -> dict[Place, Claim]:
        """Leave out what needs a default that the template's `Rules` forbid."""
        scenario = self.session.scenario(run.choices)
        return {
            place: claim
            for place, claim in (run.result or {}).items()
            if permits(
                self.session, {**{name: scenario.option(name) for name in claim.defaults}, **run.decided}
            )
        }

    def _summarise(self, place: Place, cases: list[Case]) -> _Summary:
        """The most certain claim, with the scenarios in which it holds."""
        chosen = min((claim for _, claim in cases if claim), key=lambda claim: bool(claim.defaults))
        same = [inputs for inputs, claim in cases if claim and claim.reads_as(chosen)]
        similar = [inputs for inputs, claim in cases if claim and not claim.reads_as(chosen)]
        clean = [inputs for inputs, claim in cases if not claim]
        likewise = None
        if similar:
            likewise = circumstances_of(self._space, similar, same + clean) if clean else Circumstances()
        extent = Extent(chosen.defaults, circumstances_of(self._space, same, similar + clean), likewise)
        return _Summary(place, chosen, extent, (*same, *similar))

    def _diagnostics(self, rule: Rule, name: str, summaries: list[_Summary]) -> Iterator[Diagnostic]:
        seen: Counter[tuple[str, ...]] = Counter()
        for (path, text_line), claim, extent, scenarios in summaries:
            reported_id = rule.twin if claim.defaults and rule.twin else rule.id
            # Lines, list indexes and branches move when a template is edited. The keys stay.
            fault = (reported_id, name, *keys_in(path))
            seen[fault] += 1
            digest = hashlib.sha256("\0".join((*fault, str(seen[fault]))).encode(errors="surrogatepass"))
            yield Diagnostic(
                id=reported_id,
                rule_id=rule.id,
                stack=self.stack.name,
                file=self.stack.file.path,
                logical_id=name,
                path=path,
                span=self.stack.locate(path, text_line),
                problem=printable(f"{name} {claim.problem}"),
                fix=printable(claim.fix),
                fingerprint=digest.hexdigest()[:_FINGERPRINT_DIGITS],
                extent=extent,
                scenarios=tuple(frozenset(inputs.items()) for inputs in scenarios),
                text_line=text_line,
                about_shape=claim.about_shape,
            )
