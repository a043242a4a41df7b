"""Reads the parameter values that the user's projects hold, in declared stacks and in parameter files."""

import glob
import os
import posixpath
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.deployment.nested_stacks.stack_trees import deployment_of
from cfnlint_asg.deployment.parameter_value_parsing import SuppliedParameterValues
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole, may_matter
from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder, root_of
from cfnlint_asg.deployment.project.stack_declarations import (
    DeclaredStackConfigs,
    declared_values,
    values_in,
)
from cfnlint_asg.deployment.stack import DeclaredStackConfig, Deployment, Parameters, Stack
from cfnlint_asg.diagnose.evidence.stack_events import StackHistory
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.text_file_reader import is_folder

_NEARBY_FILES = ("*", "*/*", "*/*/*")


class DeclaredStack(NamedTuple):
    config: DeclaredStackConfig
    source: str
    """The path of the file that declares the stack."""
    given: SuppliedParameterValues
    error: InputError | None
    """Why the stack's parameter values could not be read."""

    def is_named(self, name: str) -> bool:
        return self.config.is_deployed_name and self.config.name == name


class ProjectValues:
    """The project around one path. A file that cannot be read gives a note, and never stops a diagnosis."""

    def __init__(self, path: str) -> None:
        self._project = ProjectInFolder(root_of(path), path)
        name = self._project.name_of(path)
        # The project searches from the folder of a file, so a folder needs the name of some file in it.
        self._start = posixpath.join(name, "*") if is_folder(path) else name

    @cached_property
    def _declarations(self) -> DeclaredStackConfigs:
        return DeclaredStackConfigs(self._project, self._project.sources_near(self._start))

    @cached_property
    def _stacks(self) -> list[DeclaredStack]:
        return [*map(self._read, self._declarations.stacks)]

    def _read(self, config: DeclaredStackConfig) -> DeclaredStack:
        source = self._project.file(config.source)
        fault = InputError(source, config.fault) if config.fault else None
        try:
            return DeclaredStack(config, source, declared_values(self._project, config), fault)
        except InputError as error:
            return DeclaredStack(config, source, SuppliedParameterValues(config.parameters), error)

    def stack_for(
        self, history: StackHistory, file: TemplateFile, region: str | None
    ) -> DeclaredStack | None:
        """Return the declared stack with this stack's name, or else the only one that uses the template."""
        declared = {str(name) for name in as_dict(file.body.get("Parameters"))}
        own = [one for one in self._stacks if self._uses(one, [file])]
        # The user may have passed a packaged copy of the declared template.
        copied = [one for one in self._stacks if one.given.values and one.given.values.keys() <= declared]
        for stacks in (own, copied):
            if named := _in_region([one for one in stacks if one.is_named(history.name)], region):
                return None if named[1:] else named[0]
        return None if own[1:] else next(iter(_in_region(own, region)), None)

    def _uses(self, stack: DeclaredStack, files: Iterable[TemplateFile]) -> bool:
        path = os.path.realpath(self._project.file(stack.config.template))
        return any(os.path.realpath(file.path) == path for file in files)

    def _matching_stacks(self, files: list[TemplateFile], names: Iterable[str]) -> list[DeclaredStack]:
        """Return the declared stacks that use one of the templates, or that have one of the names.

        A nested stack's name matches its root stack too, because it starts with the root stack's name.
        """
        return [
            one
            for one in self._stacks
            if self._uses(one, files) or any(f"{name}-".startswith(f"{one.config.name}-") for name in names)
        ]

    def deployments(self, files: list[TemplateFile], names: list[str]) -> Iterator[Deployment]:
        """Yield each of these templates and declared stacks that the project has, with its nested stacks."""
        roots = {one.config.template: one.given.values for one in self._matching_stacks(files, names)}
        given = (self._project.name_of(file.path) for file in files)
        for name in dict.fromkeys([*roots, *(name for name in given if name == self._start)]):
            with suppress(InputError):  # a template may be built later, and `check` reports a broken one
                root = Stack(self._project.template(name), roots.get(name, {}), key=name, location=name)
                yield deployment_of([root], self._project)

    def errors(self, files: list[TemplateFile], names: list[str]) -> Iterator[InputError]:
        """Yield the error of each file that may have had values for these templates or stacks."""
        yield from self._declarations.errors.values()
        yield from (one.error for one in self._matching_stacks(files, names) if one.error)

    @cached_property
    def all_values(self) -> list[Parameters]:
        """The values of every declared stack, and of every parameter file nearby.

        Files that git ignores count too, because secrets are often kept in them.
        """
        project = self._project
        declared = (name for one in self._stacks for name in one.config.value_files)
        folders = {*project.folders_in_scope(self._start), *map(posixpath.dirname, declared)}
        names = {
            name.replace(os.sep, "/")
            for folder in folders
            for pattern in _NEARBY_FILES
            for name in glob.iglob(os.path.join(glob.escape(folder), pattern), root_dir=project.root)
            if may_matter(name) and project.within("", name)
        }
        files = (name for name in sorted(names) if project.kind(name) is DeploymentFileRole.VALUES)
        return [
            *(one.given.values for one in self._stacks),
            *(config.parameters for config in self._declarations.unmerged),
            *filter(None, (values_in(project, name) for name in files)),
        ]


def _in_region(stacks: list[DeclaredStack], region: str | None) -> list[DeclaredStack]:
    return [one for one in stacks if region is None or one.config.region in (None, region)]


def projects_around(paths: Iterable[str]) -> dict[str, ProjectValues]:
    """Return the project of each path. A pipe has none."""
    on_disk = (path for path in paths if os.path.isfile(path) or is_folder(path))
    return {path: ProjectValues(path) for path in on_disk if not path.startswith("/dev/")}
