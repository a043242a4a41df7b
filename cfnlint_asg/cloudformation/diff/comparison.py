"""Two versions of a template in one scenario, and what becomes of the resources that a group refers to."""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.diff.attributes import echoed_property, may_move_in_place
from cfnlint_asg.cloudformation.diff.differ import ABSENT, Differ, ListHints
from cfnlint_asg.cloudformation.diff.difference import Difference, Doubt, Step
from cfnlint_asg.cloudformation.diff.leaves import Position
from cfnlint_asg.cloudformation.diff.resource_types import LAUNCH_TEMPLATE, NESTED_STACK, Keys, resource_type
from cfnlint_asg.cloudformation.diff.sameness import Sameness, is_in_doubt
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import Ambiguous, as_dict, function_of
from cfnlint_asg.cloudformation.trail import DEAD_END, DECIDES
from cfnlint_asg.cloudformation.values.template import INIT_KEY

_MAX_CHAIN = 20
_MAX_CAUSES = 20


class Comparison:
    """With `is_brief`, what certainly differs is taken to differ whatever the inputs that are still usual.

    That can only overstate a change, and it spares the combinations of every condition within a value.
    """

    def __init__(
        self, before: Scenario, after: Scenario, sameness: Sameness, hints: ListHints, is_brief: bool = False
    ) -> None:
        self._is_brief = is_brief
        self.before, self.after, self._sameness = before, after, sameness
        self._differ = Differ(before, after, sameness, self._follow, hints)
        self._followed: dict[tuple[str, str | None], Any] = {}
        self._chain: list[tuple[str, str | None]] = []

    def section(self, old_name: str, new_name: str, section: str) -> list[Difference]:
        """The differences in a resource's `Properties`, `UpdatePolicy` or the like."""
        old = self.before.template.resources[old_name].get(section, {})
        new = self.after.template.resources[new_name].get(section, {})
        keys = () if section == "Properties" else (section,)
        position = Position(new_name, keys, path=("Resources", new_name, section))
        parts = _key_by_key(old, new) if self._is_brief else [(old, new)]
        return [one for part in parts for one in self._collected(self._differ.compare(*part, position))]

    def init_metadata(self, name: str) -> list[Difference]:
        old, new = (_init_of(resource) for resource in self._versions(name))
        return self._collected(self._differ.compare(old, new, Position(name, (INIT_KEY,))))

    def is_disturbed(self, name: str) -> bool:
        return name in self._sameness.disturbed

    def launch_data(self, name: str) -> list[Difference]:
        return self._properties(name, [("LaunchTemplateData",)])

    def replacement(self, name: str) -> list[Difference]:
        """What makes CloudFormation replace a resource; with a `doubt` where it only may."""
        old, new = self._versions(name)
        if unsure := self._defined_twice(name):
            return unsure
        if old.get("Type") != new.get("Type"):
            return [Difference((), (Step.PROPERTY(name, "Type"),), "Type")]
        schema = resource_type(new.get("Type"))
        if schema is None:
            return _doubted(self._properties(name), Doubt.NO_SCHEMA(name))
        certain = self._properties(name, schema.replaces)
        return certain or _doubted(self._properties(name, schema.may_replace), Doubt.MAY_BE_REPLACED(name))

    def _defined_twice(self, name: str) -> list[Difference]:
        if self.is_disturbed(name) and is_in_doubt(name, self.before.template, self.after.template):
            return [Difference((), (Step.PROPERTY(name),), name, doubt=Doubt.DEFINED_TWICE(name))]
        return []

    def _versions(self, name: str) -> tuple[dict[Any, Any], dict[Any, Any]]:
        return self.before.template.resources.get(name, {}), self.after.template.resources.get(name, {})

    def _properties(self, name: str, among: list[Keys] | None = None) -> list[Difference]:
        old, new = (resource.get("Properties", {}) for resource in self._versions(name))
        if among is not None and not function_of(old)[0] and not function_of(new)[0]:
            wanted = {"Fn::Transform", *(keys[0] for keys in among if keys)}  # the rest need not be explored
            old, new = ({key: node[key] for key in as_dict(node) if key in wanted} for node in (old, new))
        position = Position(name, path=("Resources", name, "Properties"))
        return self._collected(
            difference
            for difference in self._differ.compare(old, new, position)
            if among is None
            or any(keys[: len(difference.keys)] == difference.keys[: len(keys)] for keys in among)
        )

    def _collected(self, differences: Iterator[Difference]) -> list[Difference]:
        reads, start = self.after.trail.reads, len(self.after.trail.reads)
        found = list(differences)
        if self._is_brief and DEAD_END not in reads[start:] and not all(one.doubt for one in found):
            reads[start:] = [
                read for read in reads[start:] if read[0] != DECIDES or read[1] in self.after.choices
            ]
        return found

    def _follow(self, name: str, attribute: str | None) -> list[Difference]:
        if not self.is_disturbed(name):
            return []
        if (name, attribute) in self._chain:
            return []  # a cycle, which the host reports
        if len(self._chain) > _MAX_CHAIN:
            return [Difference((), (Step.PROPERTY(name),), name, doubt=Doubt.LONG_CHAIN(name))]
        self._chain.append((name, attribute))
        causes = self.after.trail.remember(
            self._followed, (name, attribute), lambda: self._moves(name, attribute)
        )
        self._chain.pop()
        # Those that are certain must not be cut off.
        return sorted(causes, key=lambda cause: bool(cause.doubt))[:_MAX_CAUSES]

    def _moves(self, name: str, attribute: str | None) -> list[Difference]:
        if unsure := self._defined_twice(name):
            return unsure
        kind = self.after.template.type_of(name)
        if kind == LAUNCH_TEMPLATE and attribute == "LatestVersionNumber":
            doubt = Doubt.MAY_GET_VERSION(name)
            others: list[Keys] = [("VersionDescription",), ("TagSpecifications",)]
            return _then(self.launch_data(name) or _doubted(self._properties(name, others), doubt), attribute)
        if kind == NESTED_STACK and attribute:
            doubt = Doubt.NESTED_STACK(name)
            return _then(_doubted(self._properties(name), doubt), attribute)
        replaced = [
            cause.then(Step.POSSIBLE_REPLACEMENT(name) if cause.doubt else Step.REPLACEMENT(name))
            for cause in self.replacement(name)
        ]
        return replaced or (self._moves_in_place(name, attribute) if attribute else [])

    def _moves_in_place(self, name: str, attribute: str) -> list[Difference]:
        key, template = echoed_property(attribute), self.after.template
        echoed = self._properties(name, [(key,)])
        is_echo = key in template.properties_of(name)
        if echoed or is_echo or not may_move_in_place(template.type_of(name), attribute):
            return echoed
        edits = [edit for edit in self._properties(name) if edit.keys[:1] != ("Tags",)]
        return _doubted(edits, Doubt.MAY_MOVE(name, attribute))


def _key_by_key(old: Any, new: Any) -> list[tuple[Any, Any]]:
    keys = as_dict(new) | as_dict(old)
    if not (as_dict(old) and as_dict(new)) or any(function_of({key: None})[0] for key in keys):
        return [(old, new)]
    return [({key: old.get(key, ABSENT)}, {key: new.get(key, ABSENT)}) for key in keys]


def _init_of(resource: dict[Any, Any]) -> Any:
    metadata = resource.get("Metadata")
    if isinstance(metadata, Ambiguous):
        copies = [as_dict(copy).get(INIT_KEY, ABSENT) for copy in metadata.copies]
        return ABSENT if all(copy is ABSENT for copy in copies) else Ambiguous(copies)
    return as_dict(metadata).get(INIT_KEY, ABSENT)


def _then(differences: list[Difference], attribute: str) -> list[Difference]:
    return [difference.then(Step.ATTRIBUTE(attribute)) for difference in differences]


def _doubted(differences: list[Difference], doubt: Remark) -> list[Difference]:
    return [difference._replace(doubt=difference.doubt or doubt) for difference in differences]
