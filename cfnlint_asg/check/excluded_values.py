"""Runs a rule with values that the stack cannot have today, to see whether a fault depends on them.

`!If [IsDev, 9, 3]` is at fault in every deployment of a stack that can only be `dev`, as a plain 9 is. Only
another value of the parameter shows that the first is a fault of `dev` alone.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from cfnlint_asg.check.catalogue import load_rule
from cfnlint_asg.check.diagnostic import Diagnostic, TriedScenarios
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict, keys_in, value_at
from cfnlint_asg.cloudformation.trail import DECIDES
from cfnlint_asg.cloudformation.values.inputs import REGION, Choices, Input, Option, Other


class ExcludedValues:
    def __init__(self, runner: Runner) -> None:
        self._runner = runner
        session, given = runner.session, runner.stack.root.supplied
        inputs = (session.inputs.get(name) for name in (REGION, *session.template.parameters))
        self._pinned = {
            one.name: one.fixed for one in inputs if one and one.fixed is not None and one.name not in given
        }
        """The inputs with only one value. A stack that the user gives another value is still that stack."""

    def added_to(self, found: Diagnostic) -> TriedScenarios:
        """Its scenarios with the pinned inputs that they read, and the excluded ones that lack the fault."""
        tried = found.tried
        if self._pinned or any(tried.affected):
            with self._runner.recording_crash(load_rule(found.rule_id), found.logical_id):
                holds = partial(self._holds, found)
                affected = tuple(self._with_pinned(scenario, holds) for scenario in tried.affected)
                tried = tried._replace(affected=affected)
                spared = (scenario for scenario in self._departures(tried) if not holds(scenario))
                tried = tried._replace(spared=(*tried.spared, *spared))
        return tried

    def mentioned_values(self, name: str) -> list[str]:
        """Those that the templates allow, compare or map for an input."""
        return self._session.cached(self._mentioned_values, name)

    def _mentioned_values(self, name: str) -> list[str]:
        stack, path = self._runner.stack.site(("Parameters", name))
        allowed = Input(name, as_dict(value_at(stack.template.body, path))).allowed or ()
        regions = self._runner.stack.regions if name == REGION else ()
        return list(dict.fromkeys([*allowed, *regions, *self._session.mentioned_values(name)]))

    def stands_for_others(self, name: str, value: str) -> bool:
        """A pinned value or a default that no template mentions decides as any other value does."""
        session = self._runner.session
        if name in self._pinned:
            return value not in self.mentioned_values(name)
        return session.default_stands_for_others(name) and value == session.scenario().option(name)

    @cached_property
    def _session(self) -> Session:
        """One in which the pinned inputs can be given other values."""
        session = self._runner.session
        if not self._pinned:
            return session
        parameters = dict(session.template.parameters)
        for name in self._pinned.keys() & parameters.keys():
            kept = {key: node for key, node in parameters[name].items() if key in ("Type", "NoEcho")}
            parameters[name] = {**kept, "Default": self._pinned[name]}
        supplied = {name: text for name, text in session.inputs.supplied.items() if name not in self._pinned}
        regions = () if REGION in self._pinned else session.inputs.regions
        return Session(replace(session.template, parameters=parameters), supplied, regions)

    def _holds(self, found: Diagnostic, choices: Choices) -> bool:
        """The fault may be in another branch of the same setting."""
        rule, name = load_rule(found.rule_id), found.logical_id
        kind = rule.subject_for(self._session.template.type_of(name))
        scenario = self._session.scenario({**self._pinned, **choices})
        self._session.trail.reads = []
        if scenario.exists(name) is False:
            return False
        return any(
            keys_in(one.at.path) == keys_in(found.path) for one in rule.check(scenario.view(kind, name))
        )

    def _with_pinned(self, scenario: Choices, holds: Callable[[Choices], bool]) -> Choices:
        if not (self._pinned and holds(scenario)):
            return scenario
        read = (name for how, name in self._session.trail.reads if how == DECIDES)
        return {**{name: self._pinned[name] for name in read if name in self._pinned}, **scenario}

    def _departures(self, tried: TriedScenarios) -> Iterator[Choices]:
        """Each affected scenario, with one input at a value that no scenario has."""
        for name in dict.fromkeys(name for scenario in tried.affected for name in scenario):
            seen = {scenario[name] for scenario in (*tried.affected, *tried.spared) if name in scenario}
            options: list[Option] = [value for value in self.mentioned_values(name) if value not in seen]
            if not any(isinstance(one, Other) or self.stands_for_others(name, one) for one in seen):
                options.append(Other(name))
            for option in options:
                varied = ({**scenario, name: option} for scenario in tried.affected if name in scenario)
                yield from {frozenset(one.items()): one for one in varied}.values()
