"""Infers a stack from a parameter file that no declared stack uses, if it fits exactly one template."""

from collections.abc import Collection, Iterator
from functools import cache

from cfnlint_asg.deployment.compared_versions.project_versions import OldAndNewProject
from cfnlint_asg.deployment.nested_stacks.stack_trees import ancestors_of
from cfnlint_asg.deployment.parameter_value_validation import rejected_values
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.deployment.project.stack_declarations import values_in
from cfnlint_asg.deployment.stack import DeclaredStackConfig, Stack
from cfnlint_asg.inputs import InputError


def inferred_stacks(
    sides: OldAndNewProject,
    files: list[str],
    templates: list[str],
    declared: Collection[str],
    given: Collection[str],
) -> Iterator[DeclaredStackConfig]:
    """Yield the inferred stacks that the plan would otherwise miss.

    `declared` has the templates of the declared stacks. `given` has the parameters from the command line.
    They apply to both versions and would hide a change, so a file in which one of them changes is skipped.
    """

    @cache
    def is_nested(template: str) -> bool:
        return bool(ancestors_of([template], sides.new))

    changed = [name for name in templates if name in sides.changed]

    def is_narrowed(template: str) -> bool:
        """Return whether a changed template is planned only for some values.

        A standalone template is planned for all values, which covers the values of any unchanged file.
        """
        return template in sides.changed and (template in declared or is_nested(template))

    for file in files:
        before, after = (project.read_once(values_in, file) for project in (sides.old, sides.new))
        if not (before and after) or any(before.get(name) != after.get(name) for name in given):
            continue
        if file in sides.changed or any(
            _fits(sides.new, file, name) and is_narrowed(name) for name in changed
        ):
            fitting = [
                name for name in templates if _fits(sides.new, file, name) and _fits(sides.old, file, name)
            ]
            roots = [name for name in fitting if not is_nested(name)] or fitting
            if len(roots) == 1 and (file in sides.changed or is_narrowed(roots[0])):
                yield DeclaredStackConfig(file, file, roots[0], is_deployed_name=False, parameter_file=file)


def _fits(project: Project, file: str, template: str) -> bool:
    """Return whether the template declares every key of the parameter file, and allows its value."""
    values = project.read_once(values_in, file) or {}
    if not all(name in project.text(template) for name in values):
        return False  # avoids parsing the template
    try:
        stack = Stack(project.template(template), values)
    except InputError:
        return False
    return values.keys() <= stack.template.parameters.keys() and not any(rejected_values(stack))
