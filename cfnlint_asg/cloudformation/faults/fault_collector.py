"""Collects the faults that the checkers in this package find in one template."""

from typing import Any

from cfnlint_asg.cloudformation.faults.declared_template_names import TemplateDeclaredNames
from cfnlint_asg.cloudformation.faults.invalid_literals import FaultText
from cfnlint_asg.cloudformation.faults.template_fault import TemplateFault
from cfnlint_asg.cloudformation.raw_template_inspection import Path
from cfnlint_asg.cloudformation.scenarios.input_constraints import Guards
from cfnlint_asg.cloudformation.values.parsed_template import LANGUAGE_EXTENSIONS, Template

UNKNOWN = "is unknown to CloudFormation"
NEEDS_EXTENSIONS = f"needs the transform {LANGUAGE_EXTENSIONS}"


class TemplateFaultCollector:
    """The template that is being checked, the names that it declares, and the faults found so far."""

    def __init__(self, template: Template) -> None:
        self.template, self.declared = template, TemplateDeclaredNames(template)
        self.faults: list[TemplateFault] = []

    def add(
        self,
        path: Path,
        noun: str,
        name: Any,
        problem: str,
        guards: Guards = (),
        *,
        may_be_secret: bool = False,
    ) -> None:
        may_be_secret = may_be_secret or name in self.template.secret_texts
        self.faults.append(TemplateFault(path, noun, str(name), problem, guards, may_be_secret))

    def add_if_new(self, path: Path, text: FaultText, guards: Guards = ()) -> None:
        """Add a fault that is ignored if the old version of the template has it too."""
        self.faults.append(TemplateFault(path, *text, guards, only_if_new=True))
