"""Finds the existing stacks that CloudFormation cannot update to the new version of a template.

For example, the new version may no longer allow a stack's parameter value, or may lack the mapping entry for
the stack's region.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.diff.build_time_mappings import may_exist, required_lookups
from cfnlint_asg.cloudformation.diff.property_change import UpdateRejectionReason
from cfnlint_asg.cloudformation.diff.resource_update_behavior import LAUNCH_TEMPLATE, resource_type
from cfnlint_asg.cloudformation.diff.unchanged_expressions import EquivalenceChecker
from cfnlint_asg.cloudformation.raw_template_inspection import Path, nodes_in
from cfnlint_asg.cloudformation.scenarios.constraint_solver import InputConstraintSolver, lookups_of, rules_of
from cfnlint_asg.cloudformation.scenarios.equivalent_input_values import DeduplicatedScenarioSpace
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_constraints import (
    Constraint,
    ReferenceTargetConstraint,
    RulesSectionAssertion,
    required_resources,
)
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import (
    ScenarioSpace,
    common_to_both_versions,
)
from cfnlint_asg.cloudformation.scenarios.scenario_descriptions import (
    InputComparisonOperator,
    InputValueClause,
    ScenarioDescription,
    describe_scenarios,
    has_secret_text,
    is_secret,
)
from cfnlint_asg.cloudformation.scenarios.unknown_value_comparisons import UndecidedComparison
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices, ParameterOrPseudoParameter
from cfnlint_asg.cloudformation.values.parameter_constraint_changes import keeps_limits, keeps_pattern
from cfnlint_asg.cloudformation.values.parsed_template import Template


class UpdateRejection(NamedTuple):
    """A reason why CloudFormation rejects the update, and the stacks that it applies to."""

    reason_kind: UpdateRejectionReason
    path: Path
    """The path of the parameter, assertion, lookup or reference in the new template."""
    when: ScenarioDescription = ScenarioDescription()
    """The input values for which the update is rejected. With no cases, any stack may be rejected."""
    at_defaults: bool = True
    name: str = ""
    """The target of a broken reference, or the cause of a fault that is new in this version."""
    affects_all_stacks: bool = False
    """Whether it is certain that no stack can be updated."""
    about: tuple[object, ...] = ()
    """The arguments of the note that explains the rejection."""

    @property
    def reason(self) -> StructuredMessage:
        return self.reason_kind(*self.about)


def uses_default_values(space: ScenarioSpace, decided: Choices) -> bool:
    """Return whether each input has its default value. An input with no default may have any value."""

    def has_default(name: str) -> bool:
        if isinstance(name, UndecidedComparison):
            return any(map(has_default, name.inputs))
        return any(declared.default is not None for declared in space.declarations(name)[-1:])

    return all(option == space.usual(name) or not has_default(name) for name, option in decided.items())


def check_failed_lookup(space: ScenarioSpace, decided: Choices) -> UpdateRejection | bool:
    """Classify input values for which an `Fn::FindInMap` lookup failed.

    Return a rejection if the new version lacks an entry that an existing stack needs. Otherwise return
    whether a stack with these values can exist and be updated.
    """
    (old, new), choices = space.sessions, common_to_both_versions(decided)
    if may_exist(old, choices) is False:
        return False
    # Ignore a failed lookup that also depends on inputs other than the ones given here.
    failures = [
        failure
        for failure in required_lookups(old, new).failures(choices)
        if decided.keys() >= set(failure[1])
    ]
    for lookup, names in failures:
        if not any(_is_free_new_parameter(space, name, decided) for name in names):
            return UpdateRejection(UpdateRejectionReason.ENTRY, lookup.path)
    return not failures


def _is_free_new_parameter(space: ScenarioSpace, name: str, decided: Choices) -> bool:
    """Return whether this is a new parameter for which the user can still choose a value that works.

    That is not so if the scenario leaves the parameter at its default.
    """
    is_new = not _is_declared_in(space.sessions[0], name)
    has_default = any(declared.default is not None for declared in space.declarations(name))
    return is_new and not (has_default and decided[name] == space.usual(name))


def _is_declared_in(session: StackEvaluationSession, name: str) -> bool:
    return all(map(session.inputs.get, name.inputs if isinstance(name, UndecidedComparison) else [name]))


def broken_constraints(
    space: ScenarioSpace, merged: DeduplicatedScenarioSpace, equivalence: EquivalenceChecker
) -> Iterator[UpdateRejection]:
    """Yield a rejection for each new or changed assertion, lookup or reference that fails for some stack.

    The whole template is checked, because one failure anywhere rejects the whole update.
    """
    old, new = space.sessions
    kinds = {
        UpdateRejectionReason.ASSERTION: (rules_of(old).members, rules_of(new).members),
        UpdateRejectionReason.ENTRY: (lookups_of(old).members, required_lookups(old, new).members),
        UpdateRejectionReason.REFERENCE: (
            old.cached(required_resources, old.template),
            new.cached(required_resources, new.template),
        ),
    }
    for reason_kind, (known, constraints) in kinds.items():
        for constraint in equivalence.new_constraints(known, constraints):
            yield from _rejections_by(constraint, reason_kind, space, merged)


def _rejections_by(
    constraint: Constraint,
    reason_kind: UpdateRejectionReason,
    space: ScenarioSpace,
    merged: DeduplicatedScenarioSpace,
) -> Iterator[UpdateRejection]:
    """Yield a rejection for the existing stacks that fail a constraint, whatever the new parameters are."""
    old, new = space.sessions
    alone = (
        rules_of(new)
        if isinstance(constraint, RulesSectionAssertion)
        else InputConstraintSolver(new, lambda _: [constraint])
    )
    rejected: list[Choices] = []
    accepted: list[Choices] = []
    exploration = merged.explore(lambda choices: constraint.fails(new.scenario(choices)))
    for run in exploration.runs if any(run.result for run in exploration.runs) else ():
        given = {name: option for name, option in run.decided.items() if _is_declared_in(old, name)}
        if run.is_in_space and may_exist(old, common_to_both_versions(given)):
            defaults = {name: new.scenario().option(name) for name in given}
            is_rejected = run.result and alone.allows(defaults | common_to_both_versions(given)) is False
            (rejected if is_rejected else accepted).extend(merged.equivalent_choices(given))
    if rejected:
        when = describe_scenarios(space, rejected, accepted)
        at_defaults = any(uses_default_values(space, inputs) for inputs in rejected)
        name = constraint.name if isinstance(constraint, ReferenceTargetConstraint) else ""
        affects_all_stacks = exploration.is_complete and not accepted
        yield UpdateRejection(reason_kind, constraint.path, when, at_defaults, name, affects_all_stacks)
    elif not exploration.is_complete:
        yield UpdateRejection(UpdateRejectionReason.UNTRIED, constraint.path)


def forbidden_values(space: ScenarioSpace, resource: str) -> Iterator[UpdateRejection]:
    """Return a rejection for each parameter that no longer allows a value that a stack may have.

    Only parameters that affect the resource are checked, because the user's remedy is to choose another
    value.
    """
    old, new = space.sessions
    edited = [
        (before, after)
        for name, declaration in new.template.parameters.items()
        if declaration != old.template.parameters.get(name)
        if (before := old.inputs.get(name)) and (after := new.inputs.get(name))
    ]
    rejections = [
        rejection for versions in edited if (rejection := _rejection_by_parameter(space, *versions))
    ]
    dependencies = transitive_dependencies(new.template, resource) if rejections else set()
    return (rejection for rejection in rejections if rejection.path[1] in dependencies)


def _rejection_by_parameter(
    space: ScenarioSpace, before: ParameterOrPseudoParameter, after: ParameterOrPseudoParameter
) -> UpdateRejection | None:
    """Return a rejection if the parameter's new constraints may exclude a value that a stack has."""
    path, clause = (
        ("Parameters", before.name),
        InputValueClause(before.name, InputComparisonOperator.IS_FORBIDDEN),
    )
    has_new_pattern = not keeps_pattern(before, after)
    if after.is_supplied:
        if not before.is_supplied or after.fixed is None:
            return None
        if not after.may_admit(after.fixed):
            return UpdateRejection(UpdateRejectionReason.VALUE, path)
        is_undecided = has_new_pattern and not after.admits(after.fixed)
        return UpdateRejection(UpdateRejectionReason.PATTERN, path) if is_undecided else None
    if None not in (before.fixed, after.fixed):
        return None
    excluded = _excluded_values(space, before, after)
    if excluded is None:
        doubt = possible_narrowing(before, after)
        return UpdateRejection(doubt, path, ScenarioDescription(((clause,),)), False) if doubt else None
    if (
        before.allowed
        and not before.is_list
        and not (is_secret(space, before.name) or has_secret_text(space, excluded))
    ):
        clause = InputValueClause(before.name, InputComparisonOperator.IS, tuple(excluded))
    affects_all_stacks = before.allowed is not None and not any(map(after.may_admit, before.allowed))
    when = ScenarioDescription() if affects_all_stacks else ScenarioDescription(((clause,),))
    return UpdateRejection(
        UpdateRejectionReason.VALUE, path, when, affects_all_stacks or before.default in excluded
    )


def possible_narrowing(
    before: ParameterOrPseudoParameter, after: ParameterOrPseudoParameter
) -> UpdateRejectionReason | None:
    """Return why `after` may reject a value that `before` allows, or None if it certainly rejects none."""
    if before.allowed is not None and all(map(after.admits, before.allowed)):
        return None
    if not keeps_pattern(before, after):
        return UpdateRejectionReason.PATTERN
    return None if keeps_limits(before, after) else UpdateRejectionReason.LIMIT


def _excluded_values(
    space: ScenarioSpace, before: ParameterOrPseudoParameter, after: ParameterOrPseudoParameter
) -> list[str] | None:
    """Return the values that only the old version allows, or None if no value is known to be excluded.

    An empty list means that new `AllowedValues` exclude values that the template does not mention.
    """
    old = space.sessions[0]
    named = [before.fixed, before.default, *old.named_values(before.name), *after.values_past_bounds]
    excluded = [
        text
        for text in dict.fromkeys(named)
        if text is not None and before.admits(text) and not after.may_admit(text)
        if may_exist(old, {before.name: text})
    ]
    has_new_allowed_values = after.allowed is not None and not before.is_exhausted_by(list(after.allowed))
    return excluded if excluded or (has_new_allowed_values and not before.from_ssm) else None


def transitive_dependencies(template: Template, resource: str) -> set[str]:
    """Return the parameters and resources that a resource depends on, directly or indirectly.

    A referenced resource is followed only through the properties that give it a new id or version.
    """
    found: set[str] = set()
    conditions: set[str] = set()
    pending = [template.resources[resource]]
    while pending:
        node = pending.pop()
        names = template.possible_names_in(node) - found
        used_conditions = {
            part for part in nodes_in(node) if isinstance(part, str) and part in template.conditions
        } - conditions
        found, conditions = found | names, conditions | used_conditions
        pending += (template.conditions[name] for name in used_conditions)
        pending += (_identity_properties(template, name) for name in names if name in template.resources)
    return found


def _identity_properties(template: Template, name: str) -> dict[str, object]:
    """Return the properties of a resource in which an edit may give it a new id or version."""
    kind, properties = template.type_of(name), template.properties_of(name)
    schema = None if kind == LAUNCH_TEMPLATE else resource_type(kind)
    if schema is None:
        return properties
    replacing = schema.replacing_properties
    return {key: node for key, node in properties.items() if key in replacing}
