"""Stacks that the old version allows, and that CloudFormation refuses to update to the new one."""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.diff.difference import Obstruction
from cfnlint_asg.cloudformation.diff.resource_types import LAUNCH_TEMPLATE, resource_type
from cfnlint_asg.cloudformation.diff.sameness import Sameness
from cfnlint_asg.cloudformation.diff.unfilled_mappings import binding_lookups, may_exist
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.circumstances import (
    Circumstances,
    Clause,
    Relation,
    circumstances_of,
    has_secret_text,
    is_secret,
)
from cfnlint_asg.cloudformation.scenarios.constraints import (
    Assertion,
    Constraint,
    RequiredName,
    required_names,
)
from cfnlint_asg.cloudformation.scenarios.equivalent_values import MergedSpace
from cfnlint_asg.cloudformation.scenarios.feasibility import Constraints, lookups_of, rules_of
from cfnlint_asg.cloudformation.scenarios.guess import Guess
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.scenarios.space import Space, stated
from cfnlint_asg.cloudformation.syntax import Path, nodes_in
from cfnlint_asg.cloudformation.values.inputs import Choices, Input
from cfnlint_asg.cloudformation.values.narrowing import keeps_limits, keeps_pattern
from cfnlint_asg.cloudformation.values.template import Template


class Refusal(NamedTuple):
    obstruction: Obstruction
    path: Path
    """The parameter, assertion, lookup or reference in the new version."""
    when: Circumstances = Circumstances()
    """With no case, any stack may be refused."""
    at_defaults: bool = True
    name: str = ""
    """What a reference names, or the cause of a fault that the old version does not have."""
    is_total: bool = False
    """It is certain that no stack is left that can be updated."""
    about: tuple[object, ...] = ()
    """The arguments of the `obstruction`."""

    @property
    def reason(self) -> Remark:
        return self.obstruction(*self.about)


def holds_at_defaults(space: Space, decided: Choices) -> bool:
    """An input that has no default can have any value."""

    def has_default(name: str) -> bool:
        if isinstance(name, Guess):
            return any(map(has_default, name.inputs))
        return any(declared.default is not None for declared in space.declarations(name)[-1:])

    return all(option == space.usual(name) or not has_default(name) for name, option in decided.items())


def missing_entry(space: Space, decided: Choices) -> Refusal | bool:
    """For inputs under which a lookup failed: the refusal, or else whether such a stack can be updated."""
    (old, new), choices = space.sessions, stated(decided)
    if may_exist(old, choices) is False:
        return False
    # A lookup that also fails for want of an input which these leave open is not this one's fault.
    failures = [
        failure
        for failure in binding_lookups(old, new).failures(choices)
        if decided.keys() >= set(failure[1])
    ]
    for lookup, names in failures:
        if not any(_is_deployers_choice(space, name, decided) for name in names):
            return Refusal(Obstruction.ENTRY, lookup.path)
    return not failures


def _is_deployers_choice(space: Space, name: str, decided: Choices) -> bool:
    """A new parameter is yet to be given a value, unless it is left at its default."""
    is_new = not _is_declared_in(space.sessions[0], name)
    has_default = any(declared.default is not None for declared in space.declarations(name))
    return is_new and not (has_default and decided[name] == space.usual(name))


def _is_declared_in(session: Session, name: str) -> bool:
    return all(map(session.inputs.get, name.inputs if isinstance(name, Guess) else [name]))


def broken_constraints(space: Space, merged: MergedSpace, sameness: Sameness) -> Iterator[Refusal]:
    """Anywhere in the stack, since one is enough to refuse the whole update."""
    old, new = space.sessions
    kinds = {
        Obstruction.ASSERTION: (rules_of(old).members, rules_of(new).members),
        Obstruction.ENTRY: (lookups_of(old).members, binding_lookups(old, new).members),
        Obstruction.REFERENCE: (
            old.cached(required_names, old.template),
            new.cached(required_names, new.template),
        ),
    }
    for obstruction, (known, constraints) in kinds.items():
        for constraint in sameness.novel(known, constraints):
            yield from _refusal_by(constraint, obstruction, space, merged)


def _refusal_by(
    constraint: Constraint, obstruction: Obstruction, space: Space, merged: MergedSpace
) -> Iterator[Refusal]:
    """For the old stacks that fail it whatever values the new parameters get."""
    old, new = space.sessions
    alone = rules_of(new) if isinstance(constraint, Assertion) else Constraints(new, lambda _: [constraint])
    refused: list[Choices] = []
    accepted: list[Choices] = []
    exploration = merged.explore(lambda choices: constraint.fails(new.scenario(choices)))
    for run in exploration.runs if any(run.result for run in exploration.runs) else ():
        given = {name: option for name, option in run.decided.items() if _is_declared_in(old, name)}
        if run.is_in_space and may_exist(old, stated(given)):
            usual = {name: new.scenario().option(name) for name in given}
            is_refused = run.result and alone.allows(usual | stated(given)) is False
            (refused if is_refused else accepted).extend(merged.equivalent_choices(given))
    if refused:
        when = circumstances_of(space, refused, accepted)
        at_defaults = any(holds_at_defaults(space, inputs) for inputs in refused)
        name = constraint.name if isinstance(constraint, RequiredName) else ""
        is_total = exploration.is_complete and not accepted
        yield Refusal(obstruction, constraint.path, when, at_defaults, name, is_total)
    elif not exploration.is_complete:
        yield Refusal(Obstruction.UNTRIED, constraint.path)


def forbidden_values(space: Space, resource: str) -> Iterator[Refusal]:
    """Only for parameters that reach the resource, since the deployer's remedy is another value."""
    old, new = space.sessions
    edited = [
        (before, after)
        for name, declaration in new.template.parameters.items()
        if declaration != old.template.parameters.get(name)
        if (before := old.inputs.get(name)) and (after := new.inputs.get(name))
    ]
    refusals = [refusal for versions in edited if (refusal := _narrowing(space, *versions))]
    reaching = names_behind(new.template, resource) if refusals else set()
    return (refusal for refusal in refusals if refusal.path[1] in reaching)


def _narrowing(space: Space, before: Input, after: Input) -> Refusal | None:
    path, clause = ("Parameters", before.name), Clause(before.name, Relation.IS_FORBIDDEN)
    has_new_pattern = not keeps_pattern(before, after)
    if after.is_supplied:
        if not before.is_supplied or after.fixed is None:
            return None
        if not after.may_admit(after.fixed):
            return Refusal(Obstruction.VALUE, path)
        is_undecided = has_new_pattern and not after.admits(after.fixed)
        return Refusal(Obstruction.PATTERN, path) if is_undecided else None
    if None not in (before.fixed, after.fixed):
        return None
    lost = _lost_values(space, before, after)
    if lost is None:
        doubt = possible_narrowing(before, after)
        return Refusal(doubt, path, Circumstances(((clause,),)), False) if doubt else None
    if (
        before.allowed
        and not before.is_list
        and not (is_secret(space, before.name) or has_secret_text(space, lost))
    ):
        clause = Clause(before.name, Relation.IS, tuple(lost))
    is_total = before.allowed is not None and not any(map(after.may_admit, before.allowed))
    when = Circumstances() if is_total else Circumstances(((clause,),))
    return Refusal(Obstruction.VALUE, path, when, is_total or before.default in lost)


def possible_narrowing(before: Input, after: Input) -> Obstruction | None:
    """Why `after` may refuse a value that `before` admits. None if it certainly refuses none."""
    if before.allowed is not None and all(map(after.admits, before.allowed)):
        return None
    if not keeps_pattern(before, after):
        return Obstruction.PATTERN
    return None if keeps_limits(before, after) else Obstruction.LIMIT


def _lost_values(space: Space, before: Input, after: Input) -> list[str] | None:
    """None if no value is known to be lost."""
    old = space.sessions[0]
    named = [before.fixed, before.default, *old.named_values(before.name), *after.values_past_bounds]
    lost = [
        text
        for text in dict.fromkeys(named)
        if text is not None and before.admits(text) and not after.may_admit(text)
        if may_exist(old, {before.name: text})
    ]
    is_closed_now = after.allowed is not None and not before.is_exhausted_by(list(after.allowed))
    return lost if lost or (is_closed_now and not before.from_ssm) else None


def names_behind(template: Template, resource: str) -> set[str]:
    """What goes into a resource, and into the properties that give those it refers to a new id or version."""
    found: set[str] = set()
    conditions: set[str] = set()
    pending = [template.resources[resource]]
    while pending:
        node = pending.pop()
        names = template.possible_names_in(node) - found
        tests = {
            part for part in nodes_in(node) if isinstance(part, str) and part in template.conditions
        } - conditions
        found, conditions = found | names, conditions | tests
        pending += (template.conditions[name] for name in tests)
        pending += (_moving_properties(template, name) for name in names if name in template.resources)
    return found


def _moving_properties(template: Template, name: str) -> dict[str, object]:
    kind, properties = template.type_of(name), template.properties_of(name)
    schema = None if kind == LAUNCH_TEMPLATE else resource_type(kind)
    if schema is None:
        return properties
    moving = schema.replacing_properties
    return {key: node for key, node in properties.items() if key in moving}
