"""Detects mappings that a build step fills in before deployment, such as a mapping of images by region.

Normally a failing `Fn::FindInMap` proves that a stack with those inputs cannot exist. If a lookup fails for
all possible inputs, however, the deployed template must differ from the file. Such lookups are ignored.
"""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    as_dict,
    function_of,
    is_list_of,
    text_of,
    value_at,
)
from cfnlint_asg.cloudformation.scenarios.constraint_solver import InputConstraintSolver
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_constraints import (
    Constraint,
    MappingEntryExistsConstraint,
    assertions,
    required_entries,
    required_resources,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices, StackParameterLookup
from cfnlint_asg.cloudformation.values.parsed_template import Template


def may_exist(old: StackEvaluationSession, fixed: Choices) -> bool | None:
    """Return whether a stack of the old version can have these inputs, or None if the search gives up."""
    return old.cached(
        _enforced_constraints, old, old, (assertions, required_entries, required_resources)
    ).allows(fixed)


def required_lookups(old: StackEvaluationSession, new: StackEvaluationSession) -> InputConstraintSolver:
    """Return the lookups that the new version must satisfy.

    Lookups in a mapping that is unfilled in both versions are left out.
    """
    return new.cached(_enforced_constraints, old, new, (required_entries,))


def _enforced_constraints(
    old: StackEvaluationSession, session: StackEvaluationSession, kinds: tuple[Any, ...]
) -> InputConstraintSolver:
    unfilled = {_mapping_name(one) for one in old.cached(_always_failing_lookups, old)}
    ignored = {
        id(one) for one in session.cached(_always_failing_lookups, session) if _mapping_name(one) in unfilled
    }
    members = [
        one for kind in kinds for one in session.cached(kind, session.template) if id(one) not in ignored
    ]
    return InputConstraintSolver(session, lambda _: members)


def _mapping_name(lookup: MappingEntryExistsConstraint) -> str | None:
    return text_of(value_at(lookup.node, ("Fn::FindInMap", 0)))


def _always_failing_lookups(session: StackEvaluationSession) -> list[MappingEntryExistsConstraint]:
    """Return the lookups that fail for all inputs, including values other than those that the user gave."""
    template: Template = session.template
    inputs, mappings = StackParameterLookup(template.parameters, {}, ()), template.body.get("Mappings")
    lookups: list[Constraint] = session.cached(required_entries, template)
    return [
        one
        for one in lookups
        if isinstance(one, MappingEntryExistsConstraint)
        and is_list_of(keys := one.node["Fn::FindInMap"], 3)
        and not _may_have_entry(mappings, keys, inputs)
    ]


def _may_have_entry(node: Any, keys: list[Any], inputs: StackParameterLookup) -> bool:
    return not keys or any(
        str(name).startswith("Fn::")
        or (_may_evaluate_to(keys[0], name, inputs) and _may_have_entry(child, keys[1:], inputs))
        for name, child in as_dict(node).items()
    )


def _may_evaluate_to(key: Any, text: str, inputs: StackParameterLookup) -> bool:
    function, name = function_of(key)
    if function is None:
        return text_of(key) == text_of(text)
    declared = inputs.get(name) if function == "Ref" and isinstance(name, str) else None
    return declared is None or declared.may_admit(text_of(text) or "")
