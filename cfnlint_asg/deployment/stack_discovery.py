"""Finds the templates and stacks to check, given the files and folders that a user names."""

import posixpath
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property, reduce
from itertools import filterfalse
from operator import or_
from typing import NamedTuple

from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.deployment.nested_stacks.stack_trees import ancestors_of, deployment_of
from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.project.cfn_asg_toml import ProjectConfig, config_for, is_excluded
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole, kind_of, may_matter
from cfnlint_asg.deployment.project.project_files_base_class import is_in
from cfnlint_asg.deployment.project.project_on_disk import (
    ProjectInFolder,
    nearest_with,
    read_version,
    root_of,
)
from cfnlint_asg.deployment.project.stack_declarations import (
    DeclaredStackConfigs,
    declared_values,
    labels,
    may_concern,
    missing_template,
)
from cfnlint_asg.deployment.project.stack_selection import RequestedStackFilter
from cfnlint_asg.deployment.stack import DeclaredStackConfig, Deployment, Stack
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.template_file_discovery import find_candidates
from cfnlint_asg.inputs.template_loader import NotATemplateError, parse_template
from cfnlint_asg.inputs.text_file_reader import STDIN, UnreadableFileError, is_folder

Variants = Callable[[Stack], list[Stack]]
"""Expands one stack into its variants, such as one for each set of parameter values."""


class StacksSharingTemplate(NamedTuple):
    """The stacks that share one template, and the deployment that they are part of."""

    members: list[Stack]
    deployment: Deployment


class DiscoveredTemplateFile(NamedTuple):
    """A file that the user's paths select, with a function that loads its stacks."""

    path: str
    text: str
    stacks: Callable[[], StacksSharingTemplate]
    """Loads the stacks of the file. Raises `InputError` if the file cannot be used."""
    project: ProjectInFolder
    config: ProjectConfig = ProjectConfig()
    """The configuration of the file's project."""


class EditorAndGitHookOptions(NamedTuple):
    """Options for reading files that editors and git hooks need."""

    unsaved: str | None = None
    """The path of a file whose unsaved text is on standard input."""
    only_templates: bool = False
    """Whether named files that are excluded, or are not templates, are skipped.

    Such a file still selects the stacks that it declares or supplies values to. A saved template also selects
    the stacks that nest it.
    """


_DEFAULT_OPTIONS = EditorAndGitHookOptions()


def named_files(
    paths: Iterable[str],
    settings: ParameterAndRegionOptions,
    variants: Variants = lambda stack: [stack],
    reading: EditorAndGitHookOptions = _DEFAULT_OPTIONS,
) -> list[DiscoveredTemplateFile]:
    """Return the templates among the paths, and the templates that the named files nest or declare."""
    by_root = defaultdict(list)
    for path in paths:
        by_root[root_of(path)].append(path)
    seen: set[str] = set()
    parts = (
        _ProjectStackFinder(root, named, settings, variants, reading, seen) for root, named in by_root.items()
    )
    return [file for part in parts for file in part.files()]


class _ProjectStackFinder:
    """Finds the templates and stacks for the named paths of one project."""

    def __init__(
        self,
        root: str,
        paths: list[str],
        settings: ParameterAndRegionOptions,
        variants: Variants,
        reading: EditorAndGitHookOptions,
        seen: set[str],
    ) -> None:
        self._project = project = ProjectInFolder(root, paths[0])
        self._settings, self._variants, self._reading = settings, variants, reading
        self._kinds: dict[str, DeploymentFileRole] = {}
        self._named: set[str] = set()
        self._errors: dict[str, InputError] = {}
        self._folders = [project.add_named_folder(path) for path in paths if is_folder(path)]
        self._is_excluded = _exclusion(project, paths, reading.only_templates)
        self._excluded: set[str] = set()
        """The excluded files among the paths. They count only for the stacks that use them."""
        for candidate in find_candidates(paths, may_matter, seen):
            name, is_unsaved = project.name_of(candidate.path), candidate.path == reading.unsaved
            if self._is_excluded(name):
                self._excluded.add(name)
                if not candidate.is_named:
                    continue
            version = (
                read_version(STDIN).called(candidate.path) if is_unsaved else read_version(candidate.path)
            )
            kind = kind_of(name, version.text)
            is_unreadable = isinstance(version.error, UnreadableFileError)
            is_used = is_unreadable or kind & (DeploymentFileRole.TEMPLATE | DeploymentFileRole.DECLARES)
            if name not in self._excluded and (
                is_used or (candidate.is_named and not reading.only_templates)
            ):
                self._kinds[name] = kind
            if is_used or candidate.is_named:
                project.preload(name, version, kind)
                self._named.update([name] * candidate.is_named)
        if reading.only_templates and reading.unsaved is None:
            # A hook must check a nested template in the same way as a run over the whole project, because the
            # baseline records the findings of such a run.
            templates = [name for name, kind in self._kinds.items() if DeploymentFileRole.TEMPLATE in kind]
            for name in ancestors_of([*templates, *sorted(self._excluded & self._named)], project):
                self._named.add(name)
                if self._is_excluded(name):
                    self._excluded.add(name)
                else:
                    self._kinds[name] = project.kinds[name]

    def files(self) -> Iterator[DiscoveredTemplateFile]:
        declarations = self._declarations
        for name, error in self._unusable_sources().items():
            # If another tool's file is not understood, its templates are checked on their own.
            is_asked_for = name in self._named and not self._reading.only_templates
            is_fatal = is_asked_for or is_in(name, declarations.assemblies)
            self._errors[name] = error if is_fatal else NotATemplateError(error.source, error.cause)
        deployment = deployment_of([*self._declared_roots(), *self._linked_roots()], self._project)
        if not (deployment.stacks or self._standalone):
            self._choice.check_region()
        by_template = defaultdict(list)
        for stack in deployment.stacks:
            by_template[stack.location].append(stack)
        claimed = {name for stack in self._concerned for name in stack.value_files}
        for name in dict.fromkeys([*self._kinds, *by_template, *self._errors]):
            version = self._project.version(name) or FileVersion(self._project.file(name), "")
            if name in self._errors:
                yield DiscoveredTemplateFile(
                    version.path, version.text, _raising(self._errors[name]), self._project
                )
            if name in by_template:
                stacks = _returning(StacksSharingTemplate(by_template[name], deployment))
            elif name in self._standalone and name not in self._errors and name not in claimed:
                stacks = self._standalone_loader(name, version)
            else:
                continue
            yield DiscoveredTemplateFile(
                version.path, version.text, stacks, self._project, config_for(self._project, name)
            )

    def _unusable_sources(self) -> dict[str, InputError]:
        """Return the errors of the declaration files that are named, or that may concern a named template."""
        errors = {
            name: error
            for name, error in self._declarations.errors.items()
            if name in self._kinds or may_concern(self._project, name, self._kinds, self._named)
        }
        for stack in self._concerned:
            if stack.fault:
                errors.setdefault(stack.source, InputError(self._project.file(stack.source), stack.fault))
        return errors

    @cached_property
    def _declarations(self) -> DeclaredStackConfigs:
        project, sources = (
            self._project,
            [name for name, kind in self._kinds.items() if kind is DeploymentFileRole.DECLARES],
        )
        sources += project.sources_near(*self._named)
        if any(self._folders):
            # The file that declares the templates of one folder can be in another folder.
            sources += project.having(DeploymentFileRole.DECLARES)
        found = DeclaredStackConfigs(project, filterfalse(self._is_excluded, sources))
        found.raise_for_config()
        return found

    @cached_property
    def _concerned(self) -> list[DeclaredStackConfig]:
        return [
            stack
            for stack in self._declarations.stacks
            if any(name in self._kinds for name in (*stack.sources, stack.template))
            or stack.template in self._excluded
            or not self._named.isdisjoint(stack.value_files)
        ]

    @cached_property
    def _relevant(self) -> list[DeclaredStackConfig]:
        """The declarations whose values could be read. The template of any other is checked on its own."""
        return [stack for stack in self._concerned if not stack.fault]

    @cached_property
    def _choice(self) -> RequestedStackFilter:
        file = self._settings.parameter_file
        return RequestedStackFilter(
            self._relevant, self._named, self._settings, file and self._project.name_of(file)
        )

    @cached_property
    def _standalone(self) -> dict[str, DeploymentFileRole]:
        """The templates that are checked without a declaration.

        Old templates that a CDK assembly no longer lists are left out.
        """
        return {
            name: kind
            for name, kind in self._kinds.items()
            if kind is not DeploymentFileRole.DECLARES and self._choice.stands_alone(name)
            if name in self._named or not is_in(name, self._declarations.assemblies)
        }

    def _declared_roots(self) -> Iterator[Stack]:
        project, settings = self._project, self._settings
        for declaration, label in zip(self._relevant, labels(self._relevant), strict=True):
            failing_file = declaration.template
            if not self._choice.wants(declaration):
                continue
            if project.version(failing_file) is None and not declaration.must_exist:
                source = declaration.source
                self._errors[source] = NotATemplateError(
                    project.file(source), missing_template(project, declaration)
                )
                continue
            try:
                file, failing_file = (
                    project.template(failing_file),
                    declaration.parameter_file or failing_file,
                )
                given = declared_values(project, declaration) | settings.given_to(declaration)
            except InputError as error:
                self._errors[failing_file] = error
            else:
                stack = settings.stack(file, declaration.template, given, declaration)
                yield from self._variants(replace(stack, name=label, key=label))

    def _linked_roots(self) -> Iterator[Stack]:
        """Yield the standalone templates that may be linked to others.

        The rest are parsed later, on demand.
        """
        cross = DeploymentFileRole.IMPORTS | DeploymentFileRole.EXPORTS
        has_both = cross in reduce(or_, self._kinds.values(), DeploymentFileRole(0))
        linked = DeploymentFileRole.NESTS | cross if has_both or self._relevant else DeploymentFileRole.NESTS
        declared = {stack.template for stack in self._relevant}
        for name, kind in self._standalone.items():
            try:
                if kind & linked or name in declared:
                    yield from self._roots_of(self._project.template(name), name)
            except InputError as error:
                self._errors[name] = error

    def _roots_of(self, file: TemplateFile, name: str) -> list[Stack]:
        return self._variants(self._settings.stack(file, name, self._settings.given_to(None), None))

    def _standalone_loader(self, name: str, version: FileVersion) -> Callable[[], StacksSharingTemplate]:
        def stacks() -> StacksSharingTemplate:
            roots = self._roots_of(parse_template(version.readable_text(), version.path), name)
            deployment = deployment_of(roots, self._project)
            return StacksSharingTemplate(deployment.stacks, deployment)

        return stacks


def _exclusion(project: ProjectInFolder, paths: list[str], is_forced: bool) -> Callable[[str], bool]:
    """Return a test of whether a file is excluded.

    A path that the user names is never excluded, unless a hook has chosen the paths (`is_forced`).
    """
    # A hook applies every cfn-asg.toml of the repository, as a run from the repository's root does.
    top = ProjectInFolder((is_forced and nearest_with(project.root, ".git")) or project.root, paths[0])
    start = top.name_of(project.root)

    def matches(name: str) -> bool:
        return not name.startswith("../") and is_excluded(top, posixpath.join(start, name))

    named = {} if is_forced else {project.name_of(path): is_folder(path) for path in paths}
    folders = [name for name, is_one in named.items() if is_one and name and matches(f"{name}/*")]
    return lambda name: name not in named and matches(name) and not is_in(name, folders)


def _returning(stacks: StacksSharingTemplate) -> Callable[[], StacksSharingTemplate]:
    return lambda: stacks


def _raising(error: InputError) -> Callable[[], StacksSharingTemplate]:
    def stacks() -> StacksSharingTemplate:
        raise error

    return stacks
