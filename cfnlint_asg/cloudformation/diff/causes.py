"""Says how one value differs between the versions, without showing user data or a NoEcho value."""

from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.durations import parse_duration
from cfnlint_asg.cloudformation.syntax import as_dict, functions_in, names_in
from cfnlint_asg.cloudformation.values.inputs import Input
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.cloudformation.values.unknowns import Attribute, Computed, Reference, unknowns_in
from cfnlint_asg.cloudformation.values.value import Kind, Origin, Value
from cfnlint_asg.host.provider_schemas import identifier_of
from cfnlint_asg.model.change import Difference

INIT = "AWS::CloudFormation::Init"
_NEVER_SHOWN = {"UserData", INIT}
_NOT_WORTH_NAMING = {"LaunchTemplateData"}
_FREE_TEXT = {"Key", "Value"}
_DURATIONS = {"PauseTime", "Timeout"}
_ITEM_NAMES = ("Key", "LifecycleHookName", "DeviceName", "InstanceType")
_MAX_ITEMS = 4


def source_of(declared: Input) -> tuple[bool, str | None]:
    """Whether a parameter is looked up in SSM, and under which name."""
    return declared.from_ssm, declared.ssm_name


class Leaf(NamedTuple):
    """Two nodes as written, and their values."""

    old: Any
    new: Any
    before: Value
    after: Value

    def is_equal(self, key: str) -> bool:
        before, after = self.before, self.after
        if before.boolean is not None and key not in _FREE_TEXT:
            return before.boolean is after.boolean
        if key in _DURATIONS and (seconds := parse_duration(before.text)) is not None:
            return seconds == parse_duration(after.text)
        if before.kind is after.kind is Kind.UNKNOWN and bool(before.attribute) != bool(after.attribute):
            return _identified(before) == _identified(after) is not None
        if before.number is not None and float in (type(self.old), type(self.new)):
            return before.number == after.number
        return before.same_as(after) and not any(self.moved_parameters(source_of))

    def moved_parameters(self, aspect: Callable[[Input], Any]) -> Iterator[str]:
        """The parameters in the value whose default or source is not what it was."""
        for name in sorted(names_in(self.old) & names_in(self.new)):
            old, new = (value.scenario.inputs.get(name) for value in (self.before, self.after))
            is_open = new and new.fixed is None and name not in self.after.scenario.choices
            if old and new and is_open and aspect(old) != aspect(new):
                yield name

    @property
    def is_secret(self) -> bool:
        """Also where a parameter is NoEcho in only one of the versions."""
        templates = (self.before.scenario.inputs, self.after.scenario.inputs)
        declarations = (
            template.get(name) for template in templates for name in names_in([self.old, self.new])
        )
        return any(declared and declared.secret for declared in declarations)


def _identified(value: Value) -> str | None:
    """The resource whose id this is, by `Ref` or by the attribute that gives the same."""
    if value.attribute is None:
        return value.reference
    name, attribute = value.attribute
    return name if attribute == _id_attribute(value.scenario.template, name) else None


def _id_attribute(template: Template, name: str) -> str | None:
    kind = template.type_of(name) or ""
    if kind == "AWS::EC2::SecurityGroup":  # without a VpcId, Ref gives its name
        return "GroupId" if "VpcId" in as_dict(template.resources[name].get("Properties")) else None
    return identifier_of(kind)


def leaf_difference(
    leaf: Leaf, resource: str, keys: tuple[str, ...], condition: str, item: str
) -> Difference:
    before, after = leaf.before, leaf.after
    shown = keys[: keys.index(INIT) + 1] if INIT in keys else keys
    label = ".".join([resource, *(key for key in shown if key not in _NOT_WORTH_NAMING)])
    label += f" of {item}" if item and not is_hidden(keys) and keys[-1] not in _ITEM_NAMES else ""
    defaults = list(leaf.moved_parameters(lambda declared: (declared.default, declared.ssm_name)))
    origin = f"Conditions.{condition}" if condition else ""
    note = doubt = ""
    if defaults:
        origin = f"Parameters.{defaults[0]}.Default"
        note = default_note(defaults[0])
    elif Kind.OPAQUE in (before.kind, after.kind):
        has_macro = any(function == "Fn::Transform" for function, _ in functions_in([leaf.old, leaf.new]))
        doubt = f"{label} {'comes from a macro' if has_macro else 'cannot be worked out from the template'}"
    elif before.origin is after.origin is Origin.MAPPING:
        origin = ".".join(("Mappings", *after.source))
    elif before.present and after.present and any(map(_is_outside, (before, after))) and not is_hidden(keys):
        note = f"{label} now comes from another expression, whose value is taken to differ."
    values = "" if doubt else _values(leaf, keys)
    return Difference(
        keys, tuple(filter(None, (origin, label))), shown[-1] if shown else "", values, doubt, note
    )


def is_hidden(keys: tuple[str, ...]) -> bool:
    return not _NEVER_SHOWN.isdisjoint(keys)


def item_name(item: Value) -> str:
    """What a reader knows a list item by, such as a tag's key; empty if there is nothing to show."""
    if item.is_map:
        item = next((item[key] for key in _ITEM_NAMES if key in item.data), item)
    return str(item) if _is_plain(item) and not item.secret else ""


def item_changes(old: list[Value], new: list[Value]) -> str:
    """What a list loses and gains, given the items that are in one version only."""
    before, after = list(map(item_name, old)), list(map(item_name, new))
    if not all([*before, *after]) or len({*before, *after}) > _MAX_ITEMS:
        return "changed"
    kinds = {
        "gains": [name for name in after if name not in before],
        "loses": [name for name in before if name not in after],
        "changes": [name for name in after if name in before],
    }
    return "; ".join(f"{kind} {', '.join(names)}" for kind, names in kinds.items() if names)


def _is_plain(value: Value) -> bool:
    return bool(value.text is not None or value.reference or value.attribute)


def _is_outside(value: Value) -> bool:
    is_resource = value.reference in value.scenario.template.resources or value.attribute is not None
    return value.kind is Kind.UNKNOWN and not is_resource


def _values(leaf: Leaf, keys: tuple[str, ...]) -> str:
    before, after = leaf.before, leaf.after
    if before.absent or after.absent:
        return "added" if before.absent else "removed"
    if (
        not (_is_plain(before) and _is_plain(after))
        or is_hidden(keys)
        or leaf.is_secret
        or str(before) == str(after)
    ):
        return "changed"
    return f"was {before}, now {after}"


def references_in(value: Value) -> list[tuple[str, str | None]]:
    """The resources that a resolved value refers to, each with an attribute or None for `Ref`."""
    found: dict[tuple[str, str | None], None] = {}
    for unknown in unknowns_in(value.identity):
        if isinstance(unknown, Reference):
            found[unknown.name, None] = None
        elif isinstance(unknown, Attribute):
            found[unknown.resource, unknown.name] = None
    return [entry for entry in found if entry[0] in value.scenario.template.resources]


def has_unresolved_lookup(value: Value) -> bool:
    return any(
        isinstance(part, Computed) and part.function == "Fn::FindInMap"
        for part in unknowns_in(value.identity)
    )


def default_note(parameter: str) -> str:
    return (
        f"The new Default of {parameter} reaches an existing stack only if the deployment drops the "
        "previous value; aws cloudformation deploy keeps it."
    )
