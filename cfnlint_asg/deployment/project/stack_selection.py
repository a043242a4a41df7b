"""Decides which declared stacks the user means, and which templates are used without a declaration."""

from collections import Counter, defaultdict
from collections.abc import Collection
from functools import cached_property

from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.parameter_value_parsing import SuppliedParameterValues
from cfnlint_asg.deployment.stack import DeclaredStackConfig
from cfnlint_asg.inputs import ArgumentError


class RequestedStackFilter:
    """Selects among the declared stacks of a project.

    A parameter file on the command line selects the declared stack that uses the file. If no stack uses the
    file, it describes an additional stack.
    """

    def __init__(
        self,
        declared: list[DeclaredStackConfig],
        named: Collection[str],
        settings: ParameterAndRegionOptions,
        parameter_file: str | None,
        deployed: SuppliedParameterValues | None = None,
    ) -> None:
        """`parameter_file` is the name, within the project, of the parameter file in `settings`."""
        self._declared, self._named, self._settings, self._deployed = declared, named, settings, deployed
        self._parameter_file = parameter_file
        self._is_parameter_file_used = any(map(self._uses_parameter_file, declared))
        self._count_in_region = Counter(stack.template for stack in declared if self._is_in_region(stack))
        self._by_template = defaultdict(list)
        for stack in declared:
            self._by_template[stack.template].append(stack)

    def wants(self, declaration: DeclaredStackConfig) -> bool:
        if not self._is_in_region(declaration):
            return False
        if declaration.constructs or declaration.template not in self._named:
            return True
        if self._settings.parameter_file:
            return self._uses_parameter_file(declaration)
        return self.has_deployed_values(declaration) or self._deployed is None

    def has_deployed_values(self, declaration: DeclaredStackConfig | None) -> bool:
        """Return whether `--against-parameter-file` describes this stack."""
        if self._deployed is None or declaration is None:
            return self._deployed is not None
        if self._deployed.stack_name and declaration.is_deployed_name:
            return self._deployed.stack_name == declaration.name
        return self._count_in_region[declaration.template] == 1

    def stands_alone(self, template: str) -> bool:
        """Return whether a template is used as a stack of its own, without a declaration."""
        own = self._by_template.get(template, [])
        if template in self._named or not own:
            return not any(map(self.wants, own))
        has_given_values = self._settings.parameter_file and not self._is_parameter_file_used
        return bool(has_given_values or self._is_deployed_stack_undeclared) and not own[0].constructs

    def skipped_declarations(self) -> list[DeclaredStackConfig]:
        """Return the declared stacks of named templates whose values are not used.

        Their values are not used because it is not known which of the stacks the deployed values belong to.
        """
        is_ambiguous = self._deployed is not None and not self._settings.parameter_file
        templates = filter(self.stands_alone, self._named if is_ambiguous else ())
        return [
            stack
            for name in templates
            for stack in self._by_template.get(name, [])
            if self._is_in_region(stack)
        ]

    def check_region(self) -> None:
        """Raise `ArgumentError` if `--region` excludes every stack.

        Call this only if a run has nothing to do.
        """
        if self._declared and not any(map(self._is_in_region, self._declared)):
            regions = ", ".join(sorted({str(stack.region) for stack in self._declared}))
            raise ArgumentError("region", f"no stack is in {self._settings.region}; they are in {regions}")

    @cached_property
    def _is_deployed_stack_undeclared(self) -> bool:
        return self._deployed is not None and not any(map(self.has_deployed_values, self._declared))

    def _uses_parameter_file(self, declaration: DeclaredStackConfig) -> bool:
        return bool(self._parameter_file) and declaration.parameter_file == self._parameter_file

    def _is_in_region(self, declaration: DeclaredStackConfig) -> bool:
        return self._settings.region is None or declaration.region in (None, self._settings.region)
