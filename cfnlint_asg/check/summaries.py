"""Runs a rule in every scenario that it can tell apart, and sums up what it claims."""

from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import Extent
from cfnlint_asg.check.optional_settings import Case, without_deployers_mistakes
from cfnlint_asg.check.twins import Claim, Place, Trial
from cfnlint_asg.cloudformation.scenarios.assertions import permits
from cfnlint_asg.cloudformation.scenarios.circumstances import Circumstances, circumstances_of
from cfnlint_asg.cloudformation.scenarios.explore import Exploration, Run, Space
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import key_path
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.rules import Findings, Rule


class Summary(NamedTuple):
    """A rule's claims about one place, over all scenarios."""

    place: Place
    claim: Claim
    extent: Extent = Extent()
    scenarios: tuple[Choices, ...] = ({},)


class Summariser:
    def __init__(self, session: Session, partly_explored: dict[str, list[str]]) -> None:
        self._session, self._space, self._partly_explored = (
            session,
            session.cached(Space, session),
            partly_explored,
        )

    def summarise(self, rule: Rule, kind: Any, name: str) -> list[Summary]:
        exploration = Exploration(
            self._space, lambda choices: Trial(rule, self._session, kind, name, choices).judge()
        )
        if not exploration.is_complete:
            self._partly_explored.setdefault(name, []).append(rule.id)
        if not any(run.result for run in exploration.runs):
            return []
        runs = [run for run in exploration.deployable_runs() if run.result is not None]
        claims = list(map(self._permitted_claims, runs))
        summaries = []
        for place in dict.fromkeys(place for found in claims for place in found):
            cases = [(run.decided, found.get(place)) for run, found in zip(runs, claims, strict=True)]
            if rule.twin:
                cases = without_deployers_mistakes(self._session, cases)
            if any(claim for _, claim in cases):
                summaries.append(self._summary(place, cases))
        if not rule.twin:
            return summaries
        # A setting with an error in one branch needs no warning about another.
        certain = {key_path(one.place[0]) for one in summaries if not one.claim.defaults}
        return [one for one in summaries if not one.claim.defaults or key_path(one.place[0]) not in certain]

    def _permitted_claims(self, run: Run[dict[Place, Claim] | None]) -> dict[Place, Claim]:
        """Leave out what needs a default that the template's `Rules` forbid."""
        scenario = self._session.scenario(run.choices)
        return {
            place: claim
            for place, claim in (run.result or {}).items()
            if permits(
                self._session, {**{name: scenario.option(name) for name in claim.defaults}, **run.decided}
            )
        }

    def _summary(self, place: Place, cases: list[Case]) -> Summary:
        """The most certain claim, with the scenarios in which it holds."""
        chosen = min((claim for _, claim in cases if claim), key=lambda claim: bool(claim.defaults))
        same = [inputs for inputs, claim in cases if claim and claim.reads_as(chosen)]
        similar = [inputs for inputs, claim in cases if claim and not claim.reads_as(chosen)]
        clean = [inputs for inputs, claim in cases if not claim]
        likewise = None
        if similar:
            likewise = circumstances_of(self._space, similar, same + clean) if clean else Circumstances()
        extent = Extent(chosen.defaults, circumstances_of(self._space, same, similar + clean), likewise)
        return Summary(place, chosen, extent, (*same, *similar))


def summarise_once(findings: Findings) -> list[Summary]:
    """For a rule that has run in one scenario of the caller's choice."""
    return [
        Summary((found.at.path, found.text_line), Claim(found.problem, found.fix, found.about_shape))
        for found in findings
    ]
