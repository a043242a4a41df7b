"""Finds the faults in one template, in a single pass that evaluates nothing.

This is not a substitute for cfn-lint. It finds only the mistakes that would otherwise let a plan describe a
rejected update as harmless. Anything that a transform may make valid is not a fault.

This module checks the template's sections and the top-level keys of their entries. `expression_checker`
checks the values inside the entries, and `reference_checker` checks the names that the values refer to.
"""

import re
from functools import lru_cache
from typing import Any

from cfnlint_asg.cloudformation.diff.resource_update_behavior import Shape, shape_of
from cfnlint_asg.cloudformation.faults.declared_template_names import is_expanding_key
from cfnlint_asg.cloudformation.faults.expression_checker import IntrinsicFunctionChecker, is_unanalyzable
from cfnlint_asg.cloudformation.faults.fault_collector import (
    NEEDS_EXTENSIONS,
    UNKNOWN,
    TemplateFaultCollector,
)
from cfnlint_asg.cloudformation.faults.function_signatures import is_condition
from cfnlint_asg.cloudformation.faults.invalid_literals import mistakes_in_entry
from cfnlint_asg.cloudformation.faults.reference_checker import NameReferenceChecker
from cfnlint_asg.cloudformation.faults.template_fault import TemplateFault
from cfnlint_asg.cloudformation.raw_template_inspection import Path, as_dict, function_of, text_of
from cfnlint_asg.cloudformation.scenarios.input_constraints import Guards
from cfnlint_asg.cloudformation.values.for_each_loops import LOOP
from cfnlint_asg.cloudformation.values.parsed_template import Template

# A logical id with any other punctuation may contain a preprocessor's placeholder.
_INVALID_ID = re.compile(r"[A-Za-z0-9]*[-_.][-_.A-Za-z0-9]*")
_FORMAT_VERSION = "2010-09-09"
_PARAMETER_KEYS = (
    "Type Default Description ConstraintDescription NoEcho AllowedValues AllowedPattern MinLength MaxLength "
    "MinValue MaxValue"
)
_RESOURCE_KEYS = (
    "Type Properties Condition DependsOn Metadata CreationPolicy UpdatePolicy DeletionPolicy "
    "UpdateReplacePolicy Description Version"
)
# For each section: the noun for an entry, the required key, and the allowed keys.
_ENTRY_KEYS = {
    "Parameters": ("parameter", "Type", frozenset(_PARAMETER_KEYS.split())),
    "Resources": ("resource", "Type", frozenset(_RESOURCE_KEYS.split())),
    "Outputs": ("output", "Value", frozenset(("Value", "Description", "Export", "Condition"))),
}
_COMMON_SHAPES: dict[str, Shape] = {"Properties": {}, "DeletionPolicy": "", "UpdateReplacePolicy": ""}


@lru_cache(maxsize=128)  # the plan for each stack also checks the other stacks under the same root stack
def faults_of(template: Template) -> tuple[TemplateFault, ...]:
    """Return the faults in a template. A template that a macro rewrites is not checked."""
    if template.macros:
        return ()
    collector = TemplateFaultCollector(template)
    _TemplateSectionChecker(collector).check_template()
    return tuple(collector.faults)


class _TemplateSectionChecker:
    """Checks the sections of a template, and the top-level keys of each entry in them."""

    def __init__(self, collector: TemplateFaultCollector) -> None:
        self._template, self._declared = collector.template, collector.declared
        self._add, self._add_if_new = collector.add, collector.add_if_new
        self._references = NameReferenceChecker(collector)
        self._expressions = IntrinsicFunctionChecker(collector, self._references)
        self._exports: list[Any] = []

    def check_template(self) -> None:
        for section, entries in self._template.body.items():
            if not self._declared.is_section(section):
                self._add((section,), "section", section, UNKNOWN, may_be_secret=True)
            elif section == "Description":
                self._expressions.check_type(entries, (section,), (), "")
            elif section == "AWSTemplateFormatVersion" and text_of(entries) not in (None, _FORMAT_VERSION):
                self._add_if_new((section,), ("value of", section, f"is not {_FORMAT_VERSION}"))
            elif section in (*_ENTRY_KEYS, "Conditions", "Mappings"):
                self._check_section(section, entries)
        self._references.check_for_cycle()

    def _check_section(self, section: str, entries: Any) -> None:
        if entries and not isinstance(entries, dict):
            self._add((section,), "section", section, "is not a map")
        if is_unanalyzable(entries):
            return
        for name, entry in as_dict(entries).items():
            path = (section, name)
            if str(name).startswith(LOOP) and not self._declared.has_extensions:
                self._add(path, "function", LOOP.rstrip(":"), NEEDS_EXTENSIONS)
            if is_expanding_key(name) or is_unanalyzable(entry):
                continue
            if section == "Conditions":
                self._check_condition(path, entry)
            elif section in _ENTRY_KEYS:
                self._check_entry(path, entry)
            elif isinstance(entry, list):
                self._add(path, "declaration", name, "is a list, and must be a map", may_be_secret=True)

    def _check_condition(self, path: Path, node: Any) -> None:
        if not is_condition(node) or function_of(node)[0] == "Ref":
            self._add(path, "condition", path[1], "is not one test, such as Fn::Equals")
        self._expressions.check(node, path, ())

    def _check_entry(self, path: Path, entry: Any) -> None:
        """Check the definition of a parameter, a resource or an output."""
        (section, name), fields = path, as_dict(entry)
        noun, required, allowed = _ENTRY_KEYS[str(section)]
        if required not in fields and not any(map(is_expanding_key, fields)):
            self._add(path, "declaration", name, f"has no {required}", may_be_secret=True)
            return
        if _INVALID_ID.fullmatch(str(name)) and not self._declared.has_extensions:
            self._add(path, "logical id", name, "is not alphanumeric", may_be_secret=True)
        if section != "Resources" or not self._declared.is_expanded(entry):
            for key in fields:
                if key not in allowed and not is_expanding_key(key):
                    problem = f"is not allowed at the top level of the {noun}"
                    self._add((*path, key), "key", key, problem, may_be_secret=True)
        self._references.check_plain_name(fields.get("Type"), "type", (*path, "Type"), ())
        if section == "Resources" and self._declared.lacks_sam(fields.get("Type")):
            self._add_if_new((*path, "Type"), ("resource", str(name), "needs the transform AWS::Serverless"))
        for key, mistake in mistakes_in_entry(str(section), str(name), fields):
            self._add_if_new((*path, key), mistake)
        if "Export" in fields and "Condition" not in fields:
            if fields["Export"] in self._exports:
                self._add_if_new((*path, "Export"), ("output", str(name), "repeats the name of an export"))
            self._exports.append(fields["Export"])
        if section != "Parameters":
            self._check_values(path, {key: node for key, node in fields.items() if key in allowed})

    def _check_values(self, path: Path, fields: dict[Any, Any]) -> None:
        """Check the values under the top-level keys of a resource or an output."""
        guards: Guards = ()
        if "Condition" in fields:
            if not self._references.check_condition_name(fields["Condition"], (*path, "Condition"), ()):
                return
            guards = ((fields["Condition"], True),)
        self._references.check_depends_on(fields.get("DependsOn", []), (*path, "DependsOn"), guards)
        shapes = _COMMON_SHAPES | as_dict(shape_of(text_of(fields.get("Type"))))
        resource = self._template.resources.get(str(path[1]), ())
        if shapes["Properties"] and not any(map(is_expanding_key, resource)):
            fields = {"Properties": {}, **fields}  # so that missing required properties are reported
        for key, node in fields.items():
            self._expressions.check(node, (*path, key), guards, shapes.get(key))
