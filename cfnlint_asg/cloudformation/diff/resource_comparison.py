"""Compares the resources of two versions of a template in one scenario.

A reference to another resource counts as changed if the update replaces that resource, or changes the
attribute that is read.
"""

from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.diff.difference_descriptions import ComparedPropertyPath
from cfnlint_asg.cloudformation.diff.mutable_getatt_attributes import (
    may_change_in_place,
    property_for_attribute,
)
from cfnlint_asg.cloudformation.diff.property_change import (
    ChangeCauseStep,
    PropertyChange,
    UncertainChangeReason,
)
from cfnlint_asg.cloudformation.diff.resource_update_behavior import (
    LAUNCH_TEMPLATE,
    NESTED_STACK,
    Keys,
    resource_type,
)
from cfnlint_asg.cloudformation.diff.unchanged_expressions import EquivalenceChecker, is_ambiguously_defined
from cfnlint_asg.cloudformation.diff.value_differ import ABSENT, ListKeyAndOrderHints, ValueDiffer
from cfnlint_asg.cloudformation.input_read_log import DECIDES, MISSING_ENTRY
from cfnlint_asg.cloudformation.raw_template_inspection import RepeatedKeyValues, as_dict, function_of
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.parsed_template import INIT_KEY

_MAX_CHAIN = 20
_MAX_CAUSES = 20


class ResourceVersionDiffer:
    """Finds the differences between the old and the new version of a resource, in one scenario.

    With `is_brief`, a value that certainly differs is assumed to differ for all values of the inputs that are
    still at their defaults. This can only overstate a change, and it avoids exploring every combination of
    the conditions inside one value.
    """

    def __init__(
        self,
        before: Scenario,
        after: Scenario,
        equivalence: EquivalenceChecker,
        hints: ListKeyAndOrderHints,
        is_brief: bool = False,
    ) -> None:
        self._is_brief = is_brief
        self.before, self.after, self._sameness = before, after, equivalence
        self._differ = ValueDiffer(before, after, equivalence, self._reference_changes, hints)
        self._reference_cache: dict[tuple[str, str | None], Any] = {}
        self._chain: list[tuple[str, str | None]] = []

    def section(self, old_name: str, new_name: str, section: str) -> list[PropertyChange]:
        """Return the differences in one section of a resource, such as `Properties` or `UpdatePolicy`."""
        old = self.before.template.resources[old_name].get(section, {})
        new = self.after.template.resources[new_name].get(section, {})
        keys = () if section == "Properties" else (section,)
        position = ComparedPropertyPath(new_name, keys, path=("Resources", new_name, section))
        parts = _split_by_key(old, new) if self._is_brief else [(old, new)]
        return [one for part in parts for one in self._collect(self._differ.compare(*part, position))]

    def init_metadata(self, name: str) -> list[PropertyChange]:
        """Return the differences in a resource's `AWS::CloudFormation::Init` metadata."""
        old, new = (_init_of(resource) for resource in self._versions(name))
        return self._collect(self._differ.compare(old, new, ComparedPropertyPath(name, (INIT_KEY,))))

    def is_affected(self, name: str) -> bool:
        """Return whether the resource is edited, or refers to one whose id or attributes may change."""
        return name in self._sameness.affected

    def launch_data(self, name: str) -> list[PropertyChange]:
        return self._properties(name, [("LaunchTemplateData",)])

    def replacement(self, name: str) -> list[PropertyChange]:
        """Return the differences that make CloudFormation replace a resource.

        A difference has a `doubt` if it only may cause a replacement.
        """
        old, new = self._versions(name)
        if ambiguity := self._ambiguous_definition(name):
            return ambiguity
        if old.get("Type") != new.get("Type"):
            return [PropertyChange((), (ChangeCauseStep.PROPERTY(name, "Type"),), "Type")]
        schema = resource_type(new.get("Type"))
        if schema is None:
            return _with_doubt(self._properties(name), UncertainChangeReason.NO_SCHEMA(name))
        certain = self._properties(name, schema.replaces)
        return certain or _with_doubt(
            self._properties(name, schema.may_replace), UncertainChangeReason.MAY_BE_REPLACED(name)
        )

    def _ambiguous_definition(self, name: str) -> list[PropertyChange]:
        if self.is_affected(name) and is_ambiguously_defined(name, self.before.template, self.after.template):
            return [
                PropertyChange(
                    (),
                    (ChangeCauseStep.PROPERTY(name),),
                    name,
                    doubt=UncertainChangeReason.DEFINED_TWICE(name),
                )
            ]
        return []

    def _versions(self, name: str) -> tuple[dict[Any, Any], dict[Any, Any]]:
        return self.before.template.resources.get(name, {}), self.after.template.resources.get(name, {})

    def _properties(self, name: str, among: list[Keys] | None = None) -> list[PropertyChange]:
        """Return the differences in a resource's properties, or only in those listed in `among`."""
        old, new = (resource.get("Properties", {}) for resource in self._versions(name))
        if among is not None and not function_of(old)[0] and not function_of(new)[0]:
            relevant = {"Fn::Transform", *(keys[0] for keys in among if keys)}  # skip the other properties
            old, new = ({key: node[key] for key in as_dict(node) if key in relevant} for node in (old, new))
        position = ComparedPropertyPath(name, path=("Resources", name, "Properties"))
        return self._collect(
            difference
            for difference in self._differ.compare(old, new, position)
            if among is None
            or any(keys[: len(difference.keys)] == difference.keys[: len(keys)] for keys in among)
        )

    def _collect(self, differences: Iterator[PropertyChange]) -> list[PropertyChange]:
        """Return the differences.

        With `is_brief`, a certain difference also ends the exploration of inputs.
        """
        reads, start = self.after.read_log.reads, len(self.after.read_log.reads)
        found = list(differences)
        if self._is_brief and MISSING_ENTRY not in reads[start:] and not all(one.doubt for one in found):
            reads[start:] = [
                read for read in reads[start:] if read[0] != DECIDES or read[1] in self.after.choices
            ]
        return found

    def _reference_changes(self, name: str, attribute: str | None) -> list[PropertyChange]:
        """Return the differences that change a `Ref` to the resource, or one of its attributes."""
        if not self.is_affected(name):
            return []
        if (name, attribute) in self._chain:
            return []  # a circular dependency, which cfn-lint reports
        if len(self._chain) > _MAX_CHAIN:
            return [
                PropertyChange(
                    (), (ChangeCauseStep.PROPERTY(name),), name, doubt=UncertainChangeReason.LONG_CHAIN(name)
                )
            ]
        self._chain.append((name, attribute))
        causes = self.after.read_log.remember(
            self._reference_cache, (name, attribute), lambda: self._find_reference_changes(name, attribute)
        )
        self._chain.pop()
        # Sort the certain differences first, so that the limit does not drop them.
        return sorted(causes, key=lambda cause: bool(cause.doubt))[:_MAX_CAUSES]

    def _find_reference_changes(self, name: str, attribute: str | None) -> list[PropertyChange]:
        if ambiguity := self._ambiguous_definition(name):
            return ambiguity
        kind = self.after.template.type_of(name)
        if kind == LAUNCH_TEMPLATE and attribute == "LatestVersionNumber":
            doubt = UncertainChangeReason.MAY_GET_VERSION(name)
            others: list[Keys] = [("VersionDescription",), ("TagSpecifications",)]
            return _with_attribute_step(
                self.launch_data(name) or _with_doubt(self._properties(name, others), doubt), attribute
            )
        if kind == NESTED_STACK and attribute:
            doubt = UncertainChangeReason.NESTED_STACK(name)
            return _with_attribute_step(_with_doubt(self._properties(name), doubt), attribute)
        replaced = [
            cause.then(
                ChangeCauseStep.POSSIBLE_REPLACEMENT(name)
                if cause.doubt
                else ChangeCauseStep.REPLACEMENT(name)
            )
            for cause in self.replacement(name)
        ]
        return replaced or (self._in_place_changes(name, attribute) if attribute else [])

    def _in_place_changes(self, name: str, attribute: str) -> list[PropertyChange]:
        key, template = property_for_attribute(attribute), self.after.template
        property_edits = self._properties(name, [(key,)])
        is_property = key in template.properties_of(name)
        if property_edits or is_property or not may_change_in_place(template.type_of(name), attribute):
            return property_edits
        edits = [edit for edit in self._properties(name) if edit.keys[:1] != ("Tags",)]
        return _with_doubt(edits, UncertainChangeReason.MAY_MOVE(name, attribute))


def _split_by_key(old: Any, new: Any) -> list[tuple[Any, Any]]:
    keys = as_dict(new) | as_dict(old)
    if not (as_dict(old) and as_dict(new)) or any(function_of({key: None})[0] for key in keys):
        return [(old, new)]
    return [({key: old.get(key, ABSENT)}, {key: new.get(key, ABSENT)}) for key in keys]


def _init_of(resource: dict[Any, Any]) -> Any:
    metadata = resource.get("Metadata")
    if isinstance(metadata, RepeatedKeyValues):
        copies = [as_dict(copy).get(INIT_KEY, ABSENT) for copy in metadata.copies]
        return ABSENT if all(copy is ABSENT for copy in copies) else RepeatedKeyValues(copies)
    return as_dict(metadata).get(INIT_KEY, ABSENT)


def _with_attribute_step(differences: list[PropertyChange], attribute: str) -> list[PropertyChange]:
    return [difference.then(ChangeCauseStep.ATTRIBUTE(attribute)) for difference in differences]


def _with_doubt(differences: list[PropertyChange], doubt: StructuredMessage) -> list[PropertyChange]:
    return [difference._replace(doubt=difference.doubt or doubt) for difference in differences]
