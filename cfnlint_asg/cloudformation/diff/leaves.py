"""Says how one value differs between the versions, without showing user data or a NoEcho value."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.diff.difference import Caveat, Difference, Doubt, Edit, Step
from cfnlint_asg.cloudformation.diff.meaning import StoredValue, is_readable, meaning_of
from cfnlint_asg.cloudformation.diff.resource_types import NESTED_STACK, resource_type
from cfnlint_asg.cloudformation.durations import parse_duration
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import Ambiguous, Passed, Path, functions_in, names_in, objects_in
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.cloudformation.values.inputs import Input
from cfnlint_asg.cloudformation.values.secrets import NEVER_SHOWN
from cfnlint_asg.cloudformation.values.template import INIT_KEY, Template
from cfnlint_asg.cloudformation.values.unknowns import Attribute, Computed, Reference, unknowns_in
from cfnlint_asg.cloudformation.values.value import Kind, Origin, Value

_NOT_WORTH_NAMING = {"LaunchTemplateData"}
_FREE_TEXT = {"Key", "Value"}
_DURATIONS = {"PauseTime", "Timeout"}
_MAX_ITEMS = 4
# The key itself, a config, a section and an entry such as a file's name. Below that come its contents.
_INIT_LEVELS = 4


def source_of(declared: Input) -> tuple[bool, str | None]:
    """Whether a parameter is looked up in SSM, and under which name."""
    return declared.from_ssm, declared.ssm_name


class Position(NamedTuple):
    """Where in a resource two values are compared."""

    resource: str
    keys: tuple[str, ...] = ()
    condition: str = ""
    """A condition that has flipped between the versions on the way here."""
    item: str = ""
    """The name of the list item that holds the value."""
    path: Path = ()
    """Where the new version has it, as far as that is known."""

    def at(self, *steps: str | int) -> "Position":
        return self._replace(path=(*self.path, *steps))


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
        return before.present and meaning_of(before) == meaning_of(after) and self.is_readable

    @property
    def is_open(self) -> bool:
        return any(next(unknowns_in(value.identity), None) for value in (self.before, self.after))

    @property
    def is_readable(self) -> bool:
        return is_readable(self.before.identity) and is_readable(self.after.identity)

    def moved_parameters(self) -> Iterator[str]:
        """The parameters in the value whose default or source is not what it was."""
        for name in sorted(names_in(self.old) & names_in(self.new)):
            old, new = (value.scenario.inputs.get(name) for value in (self.before, self.after))
            is_open = new and new.fixed is None and name not in self.after.scenario.choices
            if old and new and is_open and (old.default, old.ssm_name) != (new.default, new.ssm_name):
                yield from () if new.is_supplied else (name,)

    def new_value(self, condition: str) -> str | None:
        """A parameter or output behind the value, or behind that condition, that is given something else."""
        nodes = [self.new, *_tests_behind(self.after.scenario.template, condition)]
        was = {node.through: node for node in objects_in(self.old) if isinstance(node, Passed)}
        for name in sorted(names_in(nodes)):
            old, new = (value.scenario.inputs.get(name) for value in (self.before, self.after))
            has_moved = old and new and (old.fixed, old.ssm_name) != (new.fixed, new.ssm_name)
            if new and new.is_supplied and (has_moved or name in was):
                return name
        passed = [node for node in objects_in(self.new) if isinstance(node, Passed)]
        return next((node.through for node in passed[::-1] if was.get(node.through) != node), None)

    @property
    def is_secret(self) -> bool:
        """Also where a parameter is NoEcho in only one of the versions."""
        values, names = (self.before, self.after), names_in([self.old, self.new])
        return any(value.secret or any(map(value.scenario.inputs.is_secret, names)) for value in values)


def _tests_behind(template: Template, condition: str) -> list[Any]:
    names = [condition]
    for name in names:
        named = (node.get("Condition") for node in objects_in(template.conditions.get(name)))
        names += [other for other in named if isinstance(other, str) and other not in names]
    return [template.conditions.get(name) for name in names]


def _identified(value: Value) -> str | None:
    """The resource whose id this is, by `Ref` or by the attribute that gives the same."""
    if value.attribute is None:
        return value.reference
    name, attribute = value.attribute
    return name if attribute == _id_attribute(value.scenario.template, name) else None


def _id_attribute(template: Template, name: str) -> str | None:
    kind = template.type_of(name) or ""
    if kind == "AWS::EC2::SecurityGroup":  # without a VpcId, Ref gives its name
        return "GroupId" if "VpcId" in template.properties_of(name) else None
    return facts.identifier if (facts := resource_type(kind)) else None


def leaf_difference(leaf: Leaf, position: Position) -> Difference:
    before, after = leaf.before, leaf.after
    resource, keys, condition, item, _ = position
    shown = keys[: keys.index(INIT_KEY) + _INIT_LEVELS] if INIT_KEY in keys else keys
    names = (resource, *(key for key in shown if key not in _NOT_WORTH_NAMING))
    step = Step.PROPERTY_OF_ITEM(item, *names) if item and not is_hidden(keys) else Step.PROPERTY(*names)
    defaults = list(leaf.moved_parameters())
    origin = Step.CONDITION(condition) if condition else None
    caveat = doubt = None
    if defaults:
        origin, caveat = Step.DEFAULT(defaults[0]), Caveat.NEW_DEFAULT(defaults[0])
    elif Kind.OPAQUE in (before.kind, after.kind) or (before.same_as(after) and not leaf.is_readable):
        doubt = _why_opaque(leaf)(step)
    elif before.present and after.present and _unresolved_lookups(before) != _unresolved_lookups(after):
        doubt = Doubt.LOOKUP()
    elif before.origin is after.origin is Origin.MAPPING:
        origin = Step.MAPPING_ENTRY(*after.source)
    elif before.present and after.present and any(map(_is_outside, (before, after))) and not is_hidden(keys):
        caveat = Caveat.OTHER_EXPRESSION(step)
    given = None if defaults or doubt else leaf.new_value(condition)
    chain = (*filter(None, (Step.VALUE(given) if given else None, origin)), step)
    return Difference(
        keys, chain, shown[-1] if shown else "", None if doubt else _edit(leaf, position), doubt, caveat
    )


def _why_opaque(leaf: Leaf) -> Doubt:
    nodes = [leaf.old, leaf.new, leaf.before.data, leaf.after.data]
    functions = {function for function, _ in functions_in(nodes)}
    if Ambiguous.FUNCTION in functions:
        return Doubt.REPEATED_KEY
    return Doubt.MACRO if "Fn::Transform" in functions else Doubt.UNRESOLVED


def is_hidden(keys: tuple[str, ...]) -> bool:
    return not NEVER_SHOWN.isdisjoint(keys)


def item_name(item: Value, naming_keys: tuple[str, ...]) -> str:
    """What a reader knows a list item by, such as a tag's key; empty if there is nothing to show."""
    if item.is_map:
        item = next((item[key] for key in naming_keys if key in item.data), item)
    return str(item) if _is_plain(item) and not item.secret else ""


def item_changes(before: list[str], after: list[str]) -> Remark:
    """What a list loses and gains, given the names of the items that are in one version only."""
    if not all([*before, *after]) or len({*before, *after}) > _MAX_ITEMS:
        return Edit.CHANGED()
    return Edit.ITEMS(
        tuple(name for name in after if name not in before),
        tuple(name for name in before if name not in after),
        tuple(name for name in after if name in before),
    )


def _is_plain(value: Value) -> bool:
    return bool(value.text is not None or value.reference or value.attribute or _stored_path(value))


def _stored_path(value: Value) -> str | None:
    meaning = meaning_of(value) if value.kind is Kind.UNKNOWN else None
    return meaning.path if isinstance(meaning, StoredValue) else None


def _shown(value: Value) -> str:
    path = _stored_path(value)
    is_secret = path in value.scenario.template.secret_texts
    return f"SSM {printable(path)}" if path and not is_secret else str(value)


def _is_outside(value: Value) -> bool:
    is_resource = value.reference in value.scenario.template.resources or value.attribute is not None
    return value.kind is Kind.UNKNOWN and not is_resource


def _goes_into_nested_stack(position: Position, template: Template) -> bool:
    """Only a nested stack that is not looked into is compared by its properties.

    Any of its parameters may be NoEcho or hold a script, and linking puts a digest in its `TemplateBody`.
    """
    is_nested = template.type_of(position.resource) in (NESTED_STACK, "AWS::Serverless::Application")
    return is_nested and position.keys[:1] in (("Parameters",), ("TemplateBody",))


def _edit(leaf: Leaf, position: Position) -> Remark:
    before, after = leaf.before, leaf.after
    if before.absent or after.absent:
        return Edit.ADDED() if before.absent else Edit.REMOVED()
    if (
        not (_is_plain(before) and _is_plain(after))
        or is_hidden(position.keys)
        or _goes_into_nested_stack(position, after.scenario.template)
        or leaf.is_secret
        or _shown(before) == _shown(after)
    ):
        return Edit.CHANGED()
    return Edit.VALUES(_shown(before), _shown(after))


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
    return bool(_unresolved_lookups(value))


def _unresolved_lookups(value: Value) -> set[Computed]:
    parts = unknowns_in(value.data) if value.kind is Kind.UNKNOWN else ()
    return {part for part in parts if isinstance(part, Computed) and part.function == "Fn::FindInMap"}
