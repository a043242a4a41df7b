"""Says how one value differs between the versions, without showing user data or a NoEcho value."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.model.change import Difference
from cfnlint_asg.resolve.syntax import functions_in, names_in
from cfnlint_asg.resolve.values import Kind, Origin, Value

INIT = "AWS::CloudFormation::Init"
_NEVER_SHOWN = {"UserData", INIT}
_NOT_WORTH_NAMING = {"LaunchTemplateData"}


class Leaf(NamedTuple):
    """Two nodes as written, and their values."""

    old: Any
    new: Any
    before: Value
    after: Value

    @property
    def is_equal(self) -> bool:
        before, after = self.before, self.after
        if before.boolean is not None:
            return before.boolean is after.boolean
        if before.number is not None and float in (type(self.old), type(self.new)):
            return before.number == after.number
        return before.same_as(after) and not any(self.moved_parameters("ssm_name"))

    def moved_parameters(self, attribute: str) -> Iterator[str]:
        """The parameters in the value whose `default` or `ssm_name` is not what it was."""
        for name in sorted(names_in(self.old) & names_in(self.new)):
            old, new = (value.scenario.template.input(name) for value in (self.before, self.after))
            is_open = old and new and new.fixed is None and name not in self.after.scenario.choices
            if is_open and getattr(old, attribute) != getattr(new, attribute):
                yield name

    @property
    def is_secret(self) -> bool:
        """Also where a parameter is NoEcho in only one of the versions."""
        templates = (self.before.scenario.template, self.after.scenario.template)
        declarations = (
            template.input(name) for template in templates for name in names_in([self.old, self.new])
        )
        return any(declared and declared.secret for declared in declarations)


def leaf_difference(leaf: Leaf, resource: str, keys: tuple[str, ...], condition: str) -> Difference:
    before, after = leaf.before, leaf.after
    shown = keys[: keys.index(INIT) + 1] if INIT in keys else keys
    label = ".".join([resource, *(key for key in shown if key not in _NOT_WORTH_NAMING)])
    defaults = [*leaf.moved_parameters("default"), *leaf.moved_parameters("ssm_name")]
    origin = f"Conditions.{condition}" if condition else ""
    note = doubt = ""
    if defaults:
        origin = f"Parameters.{defaults[0]}.Default"
        note = default_note(defaults[0])
    elif Kind.OPAQUE in (before.kind, after.kind):
        has_macro = any(function == "Fn::Transform" for function, _ in functions_in([leaf.old, leaf.new]))
        doubt = f"{label} {'comes from a macro' if has_macro else 'cannot be worked out from the template'}"
    elif before.origin is after.origin is Origin.MAPPING:
        origin = after.source
    elif (
        before.present and after.present and any(map(_is_outside, (before, after))) and "UserData" not in keys
    ):
        note = f"{label} now comes from another expression, whose value is taken to differ."
    values = "" if doubt else _values(leaf, keys)
    return Difference(
        keys, tuple(filter(None, (origin, label))), shown[-1] if shown else "", values, doubt, note
    )


def _is_outside(value: Value) -> bool:
    is_resource = value.reference in value.scenario.template.resources or value.attribute is not None
    return value.kind is Kind.SYMBOL and not is_resource


def _values(leaf: Leaf, keys: tuple[str, ...]) -> str:
    before, after = leaf.before, leaf.after
    if before.absent or after.absent:
        return "added" if before.absent else "removed"
    is_plain = all(value.text is not None or value.reference or value.attribute for value in (before, after))
    if not is_plain or _NEVER_SHOWN & set(keys) or leaf.is_secret or str(before) == str(after):
        return "changed"
    return f"was {before}, now {after}"


def references_in(value: Value) -> list[tuple[str, str | None]]:
    """The resources that a resolved value refers to, each with an attribute or None for `Ref`."""
    resources = value.scenario.template.resources
    calls = (call for call in _unknowns_in(value) if call[0] in ("Ref", "GetAtt") and call[1] in resources)
    return list(dict.fromkeys((call[1], call[2] if len(call) > 2 else None) for call in calls))


def has_unresolved_lookup(value: Value) -> bool:
    return any(call[0] == "Fn::FindInMap" for call in _unknowns_in(value))


def _unknowns_in(value: Value) -> Iterator[tuple[Any, ...]]:
    pending = [value.identity]
    while pending:
        identity = pending.pop()
        if isinstance(identity, tuple) and len(identity) > 1:
            yield identity
            pending += identity[1:]


def default_note(parameter: str) -> str:
    return (
        f"The new Default of {parameter} reaches an existing stack only if the deployment does not keep the "
        "previous value, as aws cloudformation deploy does for a parameter that is left out."
    )
