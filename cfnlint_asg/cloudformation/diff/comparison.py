"""Two versions of a template in one scenario, and what becomes of the resources that a group refers to."""

from typing import Any

from cfnlint_asg.cloudformation.diff.differ import ABSENT, Differ, ListHints
from cfnlint_asg.cloudformation.diff.difference import Difference, Doubt, Step
from cfnlint_asg.cloudformation.diff.leaves import Position
from cfnlint_asg.cloudformation.diff.resource_types import LAUNCH_TEMPLATE, NESTED_STACK, Keys, resource_type
from cfnlint_asg.cloudformation.diff.sameness import Sameness, is_in_doubt
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import Ambiguous, as_dict, function_of
from cfnlint_asg.cloudformation.values.template import INIT_KEY

_MAX_CHAIN = 20
_MAX_CAUSES = 20


class Comparison:
    def __init__(self, before: Scenario, after: Scenario, sameness: Sameness, hints: ListHints) -> None:
        self.before, self.after, self._sameness = before, after, sameness
        self._differ = Differ(before, after, sameness, self._follow, hints)
        self._followed: dict[tuple[str, str | None], list[Difference]] = {}
        self._depth = 0

    def section(self, old_name: str, new_name: str, section: str) -> list[Difference]:
        """The differences in a resource's `Properties`, `UpdatePolicy` or the like."""
        old = self.before.template.resources[old_name].get(section, {})
        new = self.after.template.resources[new_name].get(section, {})
        keys = () if section == "Properties" else (section,)
        return list(self._differ.compare(old, new, Position(new_name, keys)))

    def init_metadata(self, name: str) -> list[Difference]:
        old, new = (_init_of(resource) for resource in self._versions(name))
        return list(self._differ.compare(old, new, Position(name, (INIT_KEY,))))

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
        return [
            difference
            for difference in self._differ.compare(old, new, Position(name))
            if among is None
            or any(keys[: len(difference.keys)] == difference.keys[: len(keys)] for keys in among)
        ]

    def _follow(self, name: str, attribute: str | None) -> list[Difference]:
        if not self.is_disturbed(name):
            return []
        if self._depth > _MAX_CHAIN:
            return [Difference((), (Step.PROPERTY(name),), name, doubt=Doubt.LONG_CHAIN(name))]
        if (name, attribute) not in self._followed:
            self._followed[name, attribute] = []  # a cycle, which the host reports, ends here
            self._depth += 1
            self._followed[name, attribute] = self._moves(name, attribute)[:_MAX_CAUSES]
            self._depth -= 1
        return self._followed[name, attribute]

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
        replaced = self.replacement(name)
        # An attribute that echoes a property, such as the Value of an SSM parameter, moves with it.
        echoed = self._properties(name, [(attribute,)]) if attribute and not replaced else []
        return echoed + [
            cause.then(Step.POSSIBLE_REPLACEMENT(name) if cause.doubt else Step.REPLACEMENT(name))
            for cause in replaced
        ]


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
