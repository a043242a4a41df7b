"""From the two versions of a project to those of the stacks that a change may reach."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.deployment.change.declared import DeclaredPair, pair_declared
from cfnlint_asg.deployment.change.renames import pair_renamed
from cfnlint_asg.deployment.change.sides import Coverage, Sides
from cfnlint_asg.deployment.change.strays import changed_includes, unclaimed_parameter_files
from cfnlint_asg.deployment.change.values import aligned_values, as_deployed, with_resolved
from cfnlint_asg.deployment.nesting.trees import deployment_of
from cfnlint_asg.deployment.parameters import Given, given_in
from cfnlint_asg.deployment.project.declarations import Declarations, declared_values, is_configured, labels
from cfnlint_asg.deployment.project.files import Project, is_in
from cfnlint_asg.deployment.project.kinds import FileKind, kind_of, may_matter
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.stack import Declaration, Deployment, Stack
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Versions
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.get_template import with_letters_of


class Root(NamedTuple):
    """A stack that nothing nests, before its template is read. A version that lacks it has None."""

    old: str | None
    new: str | None
    declared: DeclaredPair = (None, None)
    label: str | None = None


class DeploymentPair:
    """Roots have the same `key` in both versions."""

    def __init__(
        self, sides: Sides, templates: list[Versions], settings: StackSettings, deployed: Given | None
    ) -> None:
        """`deployed` are the old version's own values, if the user has given any."""
        self._sides, self._settings, self._deployed = sides, settings, deployed
        self.seeds = {versions.name: versions for versions in templates}
        self.gaps: list[CoverageGap] = []
        self.failures: list[InputError] = []
        self.unreadable: dict[str, InputError] = {}
        """By the key of a root, why its old version cannot be used."""
        for versions in templates:
            sides.old.preload(versions.former_name or versions.name, versions.before)
            sides.new.preload(versions.name, versions.after)
        self.before, self.after = self._deployments([*self._stacks()])
        self.gaps += self._strays()

    def is_listed(self, stack: Stack) -> bool:
        """Whether its groups are shown even if nothing changes."""
        if self._sides.coverage is Coverage.EVERYTHING:
            return True
        if self._sides.coverage is Coverage.CHANGED:
            return stack.location in self.seeds
        return any(not self._named.isdisjoint(_files_of(member)) for member in stack.lineage())

    def is_wanted(self, stacks: list[Stack]) -> bool:
        """Whether the user has asked about one of these."""
        names = {name for stack in stacks for member in stack.lineage() for name in _files_of(member)}
        if self._sides.coverage is Coverage.NAMED:
            return not names.isdisjoint(self._named)
        return any(is_in(name, self._sides.folders) for name in names)

    def file_of(self, stack: Stack) -> str:
        """What the user calls its template, also if that is deleted."""
        seed = self.seeds.get(stack.location)
        return seed.file if seed else self._sides.old.file(stack.location)

    def former_file(self, old: Stack, new: Stack) -> str | None:
        if new.location in self.seeds and (former := self.seeds[new.location].former_file):
            return former
        is_moved = old.location != new.location and self._sides.coverage is not Coverage.TWO_FILES
        return self._sides.old.file(old.location) if is_moved else None

    @cached_property
    def _named(self) -> set[str]:
        return {name for one in self.seeds.values() for name in (one.name, one.former_name or one.name)}

    # Which stacks there are

    @cached_property
    def _looks_around(self) -> bool:
        """Whether the rest of the project has to be read."""
        sides = self._sides
        if sides.coverage is Coverage.TWO_FILES:
            return False
        return (
            bool(self.seeds) or sides.coverage is Coverage.EVERYTHING or any(map(may_matter, sides.changed))
        )

    @cached_property
    def _is_described(self) -> bool:
        """Whoever gives a named template a parameter file describes its stack."""
        has_file = self._settings.parameter_file is not None or self._deployed is not None
        return self._sides.coverage is Coverage.NAMED and has_file

    def _having(self, kind: FileKind) -> list[str]:
        """In either version."""
        projects = (self._sides.new, self._sides.old) if self._looks_around else ()
        return [*dict.fromkeys(name for project in projects for name in project.having(kind))]

    @cached_property
    def _declarations(self) -> tuple[Declarations, Declarations]:
        sides, sources = self._sides, self._having(FileKind.DECLARES)
        old, new = Declarations(sides.old, sources), Declarations(sides.new, sources)
        for name, error in new.errors.items():
            if is_configured(Declaration(name, "", "")):
                raise error
            if sides.has_changed(name) or name in self.seeds:
                self.failures.append(error)
        for name in old.errors.keys() - new.errors.keys():
            self.gaps.append(CoverageGap.of_old_version(sides.new.file(name), old.errors[name]))
        # What one version cannot tell is neither created nor deleted.
        lost = [one for one in new.stacks if one.source in old.errors]
        old.stacks = [one for one in old.stacks if one.source not in new.errors] + lost
        return old, new

    @cached_property
    def _former(self) -> dict[str, str]:
        """The old name of each renamed template."""
        sides, taken = self._sides, self._named
        former = {name: one.former_name for name, one in self.seeds.items() if one.former_name}
        names = [
            name for name in self._having(FileKind.TEMPLATE) if name in sides.changed and name not in taken
        ]
        versions = {name: sides.versions_of(name) for name in names}
        gone = {name: before for name, (before, after) in versions.items() if before and not after}
        added = {name: after for name, (before, after) in versions.items() if after and not before}
        return pair_renamed(gone, added, ()) | former

    @cached_property
    def _declared(self) -> list[Root]:
        old, new = self._declarations
        pairs = pair_declared(old.stacks, new.stacks, self._former)
        latest = [after or before for before, after in pairs if after or before]
        return [
            Root(before and before.template, after and after.template, (before, after), label)
            for (before, after), one, label in zip(pairs, latest, labels(latest), strict=True)  # type: ignore[arg-type]
            if one and self._settings.admits(one)
            if not (self._is_described and one.template in self._named)
        ]

    def _roots(self) -> list[Root]:
        """All that the change may reach, and those that they read from."""
        sides, declared = self._sides, self._declared
        names = [name for name in self.seeds if kind_of(name, sides.new.text(name)) is not FileKind.DECLARES]
        names = [name for name in names if name not in self._claimed]
        # A nested template is planned alone if the user gives it values, which its parent would overrule.
        texts = " ".join(map(sides.new.text, names if sides.coverage is Coverage.NAMED else ()))
        if not (self._is_described or any(name in texts for name in self._settings.named.values)):
            names += self._having(FileKind.NESTS)
        has_new_values = self._old_file_values.values != self._settings.from_file.values
        if sides.coverage is Coverage.EVERYTHING or (sides.coverage is Coverage.CHANGED and has_new_values):
            names += self._having(FileKind.TEMPLATE | FileKind.REACHES_GROUP)
        touched = [root for root in declared if self._is_touched(root)]
        if self._having(FileKind.IMPORTS):
            changed = [name for name in self._having(FileKind.TEMPLATE) if sides.has_changed(name)]
            edited = (project.text(name) for name in changed for project in (sides.old, sides.new))
            if (
                touched
                or has_new_values
                or any(re.search("Outputs|::Stack|::Application", one) for one in edited)
            ):
                names += [*self._having(FileKind.IMPORTS | FileKind.REACHES_GROUP), *changed]
            wanted = {*names, *(root.new for root in touched)}
            if self._having(FileKind.NESTS) or not wanted.isdisjoint(self._having(FileKind.IMPORTS)):
                names += [*self._having(FileKind.EXPORTS), *filter(None, (root.new for root in declared))]
        chosen = dict.fromkeys(names)
        roots = [root for root in declared if root in touched or root.old in chosen or root.new in chosen]
        return [*roots, *self._lone(chosen)]

    def _lone(self, names: dict[str, None]) -> Iterator[Root]:
        assemblies = [folder for version in self._declarations for folder in version.assemblies]
        declared = {one.template for version in self._declarations for one in version.stacks}
        admitted = {name for root in self._declared for name in root[:2]}
        taken = admitted | (declared - self._named)
        renamed = {before: after for after, before in self._former.items()}
        for name in dict.fromkeys(
            name if self._sides.new.version(name) else renamed.get(name, name) for name in names
        ):
            if name not in taken and (name in self._named or not is_in(name, assemblies)):
                yield Root(self._former.get(name, name), name)

    def _is_touched(self, root: Root) -> bool:
        before, after = (one and one._replace(constructs=None) for one in root.declared)
        files = {name for one in root.declared if one for name in (one.source, one.parameter_file)}
        is_edited = any(
            self._sides.has_changed(name) for name in files if name and after and name != after.source
        )
        return before != after or is_edited or not files.isdisjoint(self._named)

    @cached_property
    def _claimed(self) -> set[str | None]:
        stacks = (one for version in self._declarations for one in version.stacks)
        return {self._sides.parameter_file, *(one.parameter_file for one in stacks)}

    # Their templates and values

    @cached_property
    def _old_file_values(self) -> Given:
        """Those of `--parameter-file` in the old version. One that git lacks serves both."""
        name, new = self._sides.parameter_file, self._settings.from_file
        if self._deployed is not None:
            return self._deployed
        version = self._sides.old.version(name) if name and self._sides.has_changed(name) else None
        try:
            return given_in(version.readable_text(), version.path) if version else new
        except InputError as error:
            self.gaps.append(CoverageGap.of_old_version(str(self._settings.parameter_file), error))
            return new

    def _stacks(self) -> Iterator[tuple[Stack | None, Stack | None]]:
        for root in self._roots():
            try:
                yield self._versions(root)
            except InputError as error:
                names = {root.new, *(one.parameter_file for one in root.declared if one)}
                is_meant = root.new in self.seeds or self._sides.coverage is Coverage.EVERYTHING
                if is_meant or (root.label and self._is_touched(root)):
                    self.failures.append(error)
                elif any(self._sides.has_changed(name) for name in names if name):
                    self.gaps.append(
                        CoverageGap(error.source, GapKind.INCLUDE, f"has changed, and {error.cause}")
                    )

    def _versions(self, root: Root) -> tuple[Stack | None, Stack | None]:
        sides, settings, (was, now) = self._sides, self._settings, root.declared
        key = root.label or root.new or ""
        old = new = None
        must_exist = now is not None and is_configured(now) and sides.new.version(now.source) is not None
        if root.new is not None and (sides.new.version(root.new) or must_exist):
            new_given = self._values(sides.new, now, was) | settings.given
            new = settings.stack(sides.new.template(root.new), root.new, new_given, now)
        if root.old is not None and sides.old.version(root.old):
            try:
                old, kept = self._old_stack(root, root.old, new)
            except InputError as error:
                if not sides.is_from_git:
                    raise  # a commit cannot be mended, but a file that the user named can
                self.unreadable[key] = error
                if new is None:
                    self.gaps.append(CoverageGap.of_old_version(sides.new.file(root.old), error))
        if old and new:
            if self._deployed is not None:
                new = settings.stack(new.file, new.location, as_deployed(kept, new_given), now)
            old, new = aligned_values(old, new)
        return old and replace(old, name=root.label, key=key), new and replace(new, name=root.label, key=key)

    def _old_stack(self, root: Root, name: str, new: Stack | None) -> tuple[Stack, Given]:
        was, now = root.declared
        file, given = (
            self._sides.old.template(name),
            self._values(self._sides.old, was, now) | self._old_file_values,
        )
        if self._deployed is None:
            given |= self._settings.named
        if new:
            file, given = with_resolved(with_letters_of(new.file, file), given, new.file)
        return self._settings.stack(file, name, given, was), given

    def _values(self, project: Project, own: Declaration | None, other: Declaration | None) -> Given:
        """A parameter file that one version lacks, as git does an ignored one, has the other's values."""
        if own is None:
            return Given()
        is_missing = own.parameter_file and other and project.version(own.parameter_file) is None
        if is_missing and project is self._sides.old and other:
            return declared_values(self._sides.new, own._replace(parameter_file=other.parameter_file))
        if is_missing and project.version(own.source) is None:
            return declared_values(self._sides.old, own)
        return declared_values(project, own)

    def _deployments(self, pairs: list[tuple[Stack | None, Stack | None]]) -> tuple[Deployment, Deployment]:
        """A template that one version nests is no stack of its own in the other."""
        roots = [[pair[side] for pair in pairs if pair[side]] for side in (0, 1)]
        projects = (self._sides.old, self._sides.new)
        built = [
            deployment_of([*filter(None, stacks)], project)
            for stacks, project in zip(roots, projects, strict=True)
        ]
        kept = {stack for deployment in built for stack in deployment.stacks}
        nested = {one.key for stacks in roots for one in stacks if one and one not in kept}
        for deployment in built:
            deployment.stacks = [stack for stack in deployment.stacks if stack.root.key not in nested]
        return built[0], built[1]

    def _strays(self) -> Iterator[CoverageGap]:
        sides = self._sides
        if sides.coverage is Coverage.TWO_FILES or not sides.changed:
            return
        templates, keys = sides.new.having(FileKind.INCLUDES), None
        if sides.coverage is Coverage.NAMED:
            listed = [stack for stack in self.after.stacks if self.is_listed(stack)]
            templates = [
                *dict.fromkeys(stack.location for stack in listed if "AWS::Include" in stack.file.text)
            ]
            roots = [] if self._is_described else [stack.root for stack in listed if not stack.declaration]
            keys = {key for root in roots for key in root.template.parameters}
        yield from changed_includes(sides, templates)
        if keys is None or keys:
            assemblies = [folder for version in self._declarations for folder in version.assemblies]
            loose = [
                name for name in sides.changed if is_in(name, sides.folders) and not is_in(name, assemblies)
            ]
            sources = {*self._claimed, *self._having(FileKind.DECLARES)}
            yield from unclaimed_parameter_files(sides._replace(changed=loose), sources, keys)


def _files_of(stack: Stack) -> tuple[str, ...]:
    declared = stack.declaration
    return (
        stack.location,
        *((declared.source, declared.parameter_file or declared.source) if declared else ()),
    )
