"""The base of every resource that the model knows."""

from typing import Any, ClassVar, TypeVar

from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import as_dict, if_arguments, names_in
from cfnlint_asg.cloudformation.trail import derived
from cfnlint_asg.cloudformation.values.value import Kind, Value

R = TypeVar("R", bound="Resource")


class Resource:
    """One resource in one scenario. Get it with `scenario.view(Kind, name)`, which shares it."""

    TYPE: ClassVar[str]

    def __init__(self, scenario: Scenario, name: str) -> None:
        self.scenario = scenario
        self.template = scenario.template
        self.trail = scenario.trail
        self.name = name

    @property
    def exists(self) -> bool | None:
        return self.scenario.exists(self.name)

    @derived
    def node(self) -> Value:
        return self.scenario.evaluate(self.template.resources[self.name], ("Resources", self.name))

    @derived
    def properties(self) -> Value:
        """Unknown when missing or malformed: the host reports that, and nothing follows from it."""
        properties = self.node["Properties"]
        return properties if properties.is_map else Value(self.scenario, properties.path, Kind.OPAQUE)

    def leaves_choice_among(self, keys: tuple[str, ...]) -> bool:
        """Two or more of these properties are optional parameters: `!If [HasZones, !Ref Zones, NoValue]`."""
        written = as_dict(self.properties.data)
        return sum(self._is_optional_parameter(written.get(key)) for key in keys) > 1

    def _is_optional_parameter(self, node: Any) -> bool:
        if not (arguments := if_arguments(node)):
            return False
        condition, *branches = arguments
        return not names_in(self.template.conditions.get(condition)).isdisjoint(names_in(branches))

    def find(self, kind: type[R], name: str | None) -> R | None:
        """The resource with this logical id, if it is of this kind and is created."""
        if name is None or self.template.type_of(name) != kind.TYPE or not self.scenario.exists(name):
            return None
        return self.scenario.view(kind, name)

    def follow(self, kind: type[R], value: Value) -> R | None:
        """The resource that a `Ref` or `Fn::GetAtt` points to."""
        return self.find(kind, value.attribute[0] if value.attribute else value.reference)
