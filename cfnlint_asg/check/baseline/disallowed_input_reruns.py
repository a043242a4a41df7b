"""Reruns a rule with input values that the stack does not currently allow, to see what a fault depends on.

Suppose that `Env` can only be `dev`, and that a size of 9 is a fault. Then `!If [IsDev, 9, 3]` and a plain 9
are both faults in every deployment. Only running the rule with another value of `Env` shows that the first
is a fault of `dev` alone. A baseline records that, so that the fault is new if it later spreads to `prod`.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cached_property, partial

from cfnlint_asg.check.catalogue import load_rule
from cfnlint_asg.check.diagnostic import Diagnostic, ScenariosTriedForFinding
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.cloudformation.input_read_log import DECIDES
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, keys_in, value_at
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.values.deployment_inputs import (
    REGION,
    AnyOtherParameterValue,
    Choices,
    Option,
    ParameterOrPseudoParameter,
)


class DisallowedValueRuleRerunner:
    """Tests the findings of one stack with input values that the stack does not allow."""

    def __init__(self, runner: RuleRunner) -> None:
        self._runner = runner
        session, given = runner.session, runner.stack.root.supplied
        inputs = (session.inputs.get(name) for name in (REGION, *session.template.parameters))
        self._pinned = {
            one.name: one.fixed for one in inputs if one and one.fixed is not None and one.name not in given
        }
        """The inputs with only one possible value, unless the user gave that value to the root stack."""

    def extend_scenarios(self, finding: Diagnostic) -> ScenariosTriedForFinding:
        """Return the finding's scenarios, extended in two ways.

        Each affected scenario gains the pinned inputs that the rule read in it. The unaffected scenarios
        gain the disallowed scenarios that do not have the fault.
        """
        tried = finding.tried
        if self._pinned or any(tried.affected):
            with self._runner.recording_crash(load_rule(finding.rule_id), finding.logical_id):
                has_fault = partial(self._has_fault, finding)
                affected = tuple(self._with_pinned(scenario, has_fault) for scenario in tried.affected)
                tried = tried._replace(affected=affected)
                unaffected = (
                    scenario for scenario in self._untried_variations(tried) if not has_fault(scenario)
                )
                tried = tried._replace(unaffected=(*tried.unaffected, *unaffected))
        return tried

    def mentioned_values(self, name: str) -> list[str]:
        """Return the values of an input that the templates allow, compare with, or use as mapping keys."""
        return self._unpinned_session.cached(self._mentioned_values, name)

    def _mentioned_values(self, name: str) -> list[str]:
        stack, path = self._runner.stack.site(("Parameters", name))
        allowed = ParameterOrPseudoParameter(name, as_dict(value_at(stack.template.body, path))).allowed or ()
        regions = self._runner.stack.regions if name == REGION else ()
        return list(dict.fromkeys([*allowed, *regions, *self._unpinned_session.mentioned_values(name)]))

    def is_like_any_other_value(self, name: str, value: str) -> bool:
        """Return whether this is a pinned or default value that no template treats specially."""
        session = self._runner.session
        if name in self._pinned:
            return value not in self.mentioned_values(name)
        return session.default_is_like_unlisted(name) and value == session.scenario().option(name)

    @cached_property
    def _unpinned_session(self) -> StackEvaluationSession:
        """A session in which the pinned inputs can be given other values."""
        session = self._runner.session
        if not self._pinned:
            return session
        parameters = dict(session.template.parameters)
        for name in self._pinned.keys() & parameters.keys():
            kept = {key: node for key, node in parameters[name].items() if key in ("Type", "NoEcho")}
            parameters[name] = {**kept, "Default": self._pinned[name]}
        supplied = {name: text for name, text in session.inputs.supplied.items() if name not in self._pinned}
        regions = () if REGION in self._pinned else session.inputs.regions
        return StackEvaluationSession(replace(session.template, parameters=parameters), supplied, regions)

    def _has_fault(self, finding: Diagnostic, choices: Choices) -> bool:
        """Return whether the rule reports the same setting, in any `Fn::If` branch, for these inputs."""
        rule, name = load_rule(finding.rule_id), finding.logical_id
        kind = rule.subject_for(self._unpinned_session.template.type_of(name))
        scenario = self._unpinned_session.scenario({**self._pinned, **choices})
        self._unpinned_session.read_log.reads = []
        if scenario.exists(name) is False:
            return False
        return any(
            keys_in(one.at.path) == keys_in(finding.path) for one in rule.check(scenario.view(kind, name))
        )

    def _with_pinned(self, scenario: Choices, has_fault: Callable[[Choices], bool]) -> Choices:
        if not (self._pinned and has_fault(scenario)):
            return scenario
        read = (name for how, name in self._unpinned_session.read_log.reads if how == DECIDES)
        return {**{name: self._pinned[name] for name in read if name in self._pinned}, **scenario}

    def _untried_variations(self, tried: ScenariosTriedForFinding) -> Iterator[Choices]:
        """Yield each affected scenario with one input changed to a value that has not been tried."""
        for name in dict.fromkeys(name for scenario in tried.affected for name in scenario):
            seen = {scenario[name] for scenario in (*tried.affected, *tried.unaffected) if name in scenario}
            options: list[Option] = [value for value in self.mentioned_values(name) if value not in seen]
            if not any(
                isinstance(one, AnyOtherParameterValue) or self.is_like_any_other_value(name, one)
                for one in seen
            ):
                options.append(AnyOtherParameterValue(name))
            for option in options:
                varied = ({**scenario, name: option} for scenario in tried.affected if name in scenario)
                yield from {frozenset(one.items()): one for one in varied}.values()
