"""Finds references to names that a template does not declare, and circular dependencies."""

from collections import defaultdict
from graphlib import CycleError, TopologicalSorter
from typing import Any

from cfnlint_asg.cloudformation.faults.declared_template_names import is_expanding_key
from cfnlint_asg.cloudformation.faults.fault_collector import TemplateFaultCollector
from cfnlint_asg.cloudformation.faults.function_signatures import LIST, MAP, SIGNATURES, value_type_of
from cfnlint_asg.cloudformation.faults.template_fault import MAPPING, TemplateFault
from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    Path,
    attribute_arguments,
    function_of,
    split_sub,
    sub_arguments,
    value_at,
)
from cfnlint_asg.cloudformation.scenarios.input_constraints import Guards

_RESOURCES, _REF_TARGETS = ("Resources",), ("Parameters", "Resources")


class NameReferenceChecker:
    """Checks each name that a template refers to, and records the dependencies between its entries."""

    def __init__(self, collector: TemplateFaultCollector) -> None:
        self._collector, self._template, self._declared = collector, collector.template, collector.declared
        self._dependencies: dict[Path, dict[Path, None]] = defaultdict(dict)
        """The entries that each resource and condition refers to, outside any `Fn::If` or `Condition`."""

    def check_plain_name(self, node: Any, noun: str, path: Path, guards: Guards) -> bool:
        """Check a name where no function is allowed, and return whether the name is a string."""
        is_call = function_of(node)[0] in SIGNATURES and not self._declared.has_extensions
        if is_call or value_type_of(node) in (LIST, MAP):
            self._collector.add(path, noun, "", "is not given as a plain name", guards)
        return isinstance(node, str)

    def check_condition_name(self, name: Any, path: Path, guards: Guards) -> bool:
        """Check a reference to a condition, and return whether the template defines the condition."""
        if not self.check_plain_name(name, "condition", path, guards):
            return False
        if not self._declared.may_declare(name, "Conditions"):
            self._add_undeclared(path, "condition", name, guards)
        elif path[0] == "Conditions" and not guards:
            self._dependencies[path[:2]]["Conditions", name] = None
        return name in self._template.conditions

    def check_depends_on(self, targets: Any, path: Path, guards: Guards) -> None:
        for target in targets if isinstance(targets, list) else [targets]:
            if self.check_plain_name(target, "dependency", path, guards):
                self._check_reference(target, path, guards, _RESOURCES)

    def check_function(self, function: str, argument: Any, path: Path, guards: Guards) -> None:
        """Check the names that a well-formed `Ref`, `Fn::GetAtt`, `Fn::FindInMap` or `Fn::Sub` refers to."""
        if function == "Ref" and isinstance(argument, str):
            self._check_reference(argument, path, guards, _REF_TARGETS)
        elif function == "Fn::GetAtt" and (parts := attribute_arguments(argument)):
            if isinstance(parts[0], str):
                self._check_reference(parts[0], path, guards, _RESOURCES)
        elif function == "Fn::FindInMap" and isinstance(name := value_at(argument, (0,)), str):
            # No source says that the mapping must exist if the lookup has a default value.
            if len(argument) == 3 and not self._declared.may_declare(name, "Mappings"):
                self._add_undeclared(path, MAPPING, name, guards)
        elif function == "Fn::Sub" and (sub := sub_arguments(argument)):
            self._check_variables(*sub, (*path, function, 0), guards)

    def check_for_cycle(self) -> None:
        """Report a circular dependency among the references that have been checked."""
        try:
            TopologicalSorter(self._dependencies).prepare()
        except CycleError as error:
            path = error.args[1][0]
            noun = "resource" if path[0] == "Resources" else "condition"
            self._collector.add(path, noun, path[1], "is part of a circular dependency")

    def _check_variables(self, text: str, given: dict[Any, Any], path: Path, guards: Guards) -> None:
        if any(map(is_expanding_key, given)):
            return
        line = 0
        for part in split_sub(text):
            if not isinstance(part, FnSubVariable):
                line += part.count("\n")
            elif part.name not in given:
                name, dot, _ = part.name.partition(".")
                if not self._record_reference(name, path, guards, _RESOURCES if dot else _REF_TARGETS):
                    problem = "of Fn::Sub names no parameter or resource"
                    self._collector.faults.append(
                        TemplateFault(
                            path, "variable", part.name, problem, guards, may_be_secret=True, text_line=line
                        )
                    )

    def _check_reference(self, name: str, path: Path, guards: Guards, sections: tuple[str, ...]) -> None:
        if not self._record_reference(name, path, guards, sections):
            noun = "parameter or resource" if sections == _REF_TARGETS else "resource"
            self._add_undeclared(path, "parameter" if path[0] == "Conditions" else noun, name, guards)

    def _record_reference(self, name: str, path: Path, guards: Guards, sections: tuple[str, ...]) -> bool:
        """Record a dependency on the name, and return whether one of the sections may declare it."""
        if path[0] == "Conditions":  # a condition cannot refer to a resource
            return self._declared.may_declare(name, "Parameters")
        resources = self._template.resources
        # The resources that SAM or a module generates have different dependencies from the original.
        is_plain = path[0] == "Resources" and not self._declared.is_expanded(resources.get(str(path[1])))
        if is_plain and not guards and name in resources and name not in self._template.parameters:
            self._dependencies[path[:2]]["Resources", name] = None
        return self._declared.may_declare(name, *sections)

    def _add_undeclared(self, path: Path, noun: str, name: str, guards: Guards) -> None:
        is_in_script = "UserData" in path or "Metadata" in path
        self._collector.add(path, noun, name, "is not declared", guards, may_be_secret=is_in_script)
