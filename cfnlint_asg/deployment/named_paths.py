"""From the files and folders that a user names to the stacks that they stand for."""

import os
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.deployment.nesting.trees import deployment_of
from cfnlint_asg.deployment.project.config import ignored_for
from cfnlint_asg.deployment.project.declarations import (
    Declarations,
    declared_values,
    is_configured,
    labels,
    sources_near,
)
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.project.folder import Folder, read_version, root_of
from cfnlint_asg.deployment.project.kinds import FileKind, kind_of, may_matter
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.stack import Declaration, Deployment, Stack
from cfnlint_asg.deployment.versions import Version
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.discovery import find_candidates
from cfnlint_asg.inputs.files import STDIN, AccessError
from cfnlint_asg.inputs.templates import NoTemplateError, parse_template

Variants = Callable[[Stack], list[Stack]]
"""The stacks that one stands for."""


class Stacks(NamedTuple):
    """Those that have one template, and the deployment that they are part of."""

    members: list[Stack]
    deployment: Deployment


class NamedFile(NamedTuple):
    path: str
    text: str
    stacks: Callable[[], Stacks]
    """Raises `InputError` if the file cannot be used."""
    ignored: tuple[str, ...] = ()
    """The checks that its project ignores."""


def named_files(
    paths: Iterable[str], settings: StackSettings, variants: Variants = lambda stack: [stack]
) -> list[NamedFile]:
    """The templates among them, and those that they nest or declare."""
    by_root = defaultdict(list)
    for path in paths:
        by_root[root_of(path)].append(path)
    seen: set[str] = set()
    parts = (_NamedPaths(root, named, settings, variants, seen) for root, named in by_root.items())
    return [file for part in parts for file in part.files()]


class _NamedPaths:
    """Those of one project."""

    def __init__(
        self, root: str, paths: list[str], settings: StackSettings, variants: Variants, seen: set[str]
    ) -> None:
        self._project = project = Folder(root, paths[0])
        self._settings, self._variants = settings, variants
        self._kinds: dict[str, FileKind] = {}
        self._named: set[str] = set()
        self._errors: dict[str, InputError] = {}
        for path in paths:
            if path != STDIN and os.path.isdir(path):
                project.add_named_folder(path)
        for candidate in find_candidates(paths, may_matter, seen):
            name, version = project.name_of(candidate.path), read_version(candidate.path)
            kind = kind_of(name, version.text)
            is_unreadable = isinstance(version.error, AccessError)
            if candidate.is_named or is_unreadable or kind & (FileKind.TEMPLATE | FileKind.DECLARES):
                project.preload(name, version)
                self._kinds[name] = kind
                self._named.update([name] * candidate.is_named)

    def files(self) -> Iterator[NamedFile]:
        declarations = self._declarations
        self._errors |= {name: error for name, error in declarations.errors.items() if name in self._kinds}
        deployment = deployment_of(list(self._roots()), self._project)
        by_template = defaultdict(list)
        for stack in deployment.stacks:
            by_template[stack.location].append(stack)
        claimed = {one.parameter_file for one in self._declared}
        for name in dict.fromkeys([*self._kinds, *by_template, *self._errors]):
            version = self._project.version(name) or Version(self._project.file(name), "")
            if name in self._errors:
                yield NamedFile(version.path, version.text, _raising(self._errors[name]))
            if name in by_template:
                stacks = _giving(Stacks(by_template[name], deployment))
            elif name in self._lone and name not in self._errors and name not in claimed:
                stacks = self._alone(name, version)
            else:
                continue
            yield NamedFile(version.path, version.text, stacks, ignored_for(self._project, name))

    @cached_property
    def _declarations(self) -> Declarations:
        folders = {name.rpartition("/")[0]: name for name in self._kinds}
        near = (source for name in folders.values() for source in sources_near(self._project, name))
        found = Declarations(
            self._project, [*(n for n, k in self._kinds.items() if k is FileKind.DECLARES), *near]
        )
        found.raise_for_config()
        return found

    @cached_property
    def _declared(self) -> list[Declaration]:
        """Whoever gives a named template a parameter file describes its stack."""
        described = self._named if self._settings.parameter_file else set()
        return [
            one
            for one in self._declarations.stacks
            if not self._kinds.keys().isdisjoint(
                (one.source, one.template, *{one.parameter_file} & self._named)
            )
            if one.template not in described or one.constructs
        ]

    @cached_property
    def _lone(self) -> dict[str, FileKind]:
        """The templates that nothing declares. An assembly can hold old ones that it no longer lists."""
        admitted = {one.template for one in self._declared if self._settings.admits(one)}
        declared = admitted | ({one.template for one in self._declared} - self._named)
        return {
            name: kind
            for name, kind in self._kinds.items()
            if kind is not FileKind.DECLARES and name not in declared
            if name in self._named or not is_in(name, self._declarations.assemblies)
        }

    def _roots(self) -> Iterator[Stack]:
        """Those that may have to do with others. The rest are read one at a time."""
        project, settings = self._project, self._settings
        for declaration, label in zip(self._declared, labels(self._declared), strict=True):
            name = declaration.template
            try:
                if settings.admits(declaration):
                    if project.version(name) is None and not is_configured(declaration.source):
                        name, cause = (
                            declaration.source,
                            f"its template, {project.file(name)}, does not exist",
                        )
                        raise NoTemplateError(project.file(name), cause)
                    file, name = project.template(name), declaration.parameter_file or name
                    given = declared_values(project, declaration) | settings.given
                    stack = settings.stack(file, declaration.template, given, declaration)
                    yield from self._variants(replace(stack, name=label, key=label))
            except InputError as error:
                self._errors[name] = error
        kinds = self._kinds.values()
        has_both = all(any(kind in one for one in kinds) for kind in (FileKind.IMPORTS, FileKind.EXPORTS))
        linked = FileKind.NESTS | (
            FileKind.IMPORTS | FileKind.EXPORTS if has_both or self._declared else FileKind(0)
        )
        for name, kind in self._lone.items():
            try:
                if kind & linked:
                    yield from self._variants(
                        settings.stack(project.template(name), name, settings.given, None)
                    )
            except InputError as error:
                self._errors[name] = error

    def _alone(self, name: str, version: Version) -> Callable[[], Stacks]:
        def stacks() -> Stacks:
            file = parse_template(version.readable_text(), version.path)
            roots = self._variants(self._settings.stack(file, name, self._settings.given, None))
            deployment = deployment_of(roots, self._project)
            return Stacks(deployment.stacks, deployment)

        return stacks


def _giving(stacks: Stacks) -> Callable[[], Stacks]:
    return lambda: stacks


def _raising(error: InputError) -> Callable[[], Stacks]:
    def stacks() -> Stacks:
        raise error

    return stacks
