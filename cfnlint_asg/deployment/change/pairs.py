"""From the two versions of a project to those of the stacks that a change may reach."""

from collections.abc import Iterator

from cfnlint_asg.deployment.change.reach import Reach, Root
from cfnlint_asg.deployment.change.root_versions import RootVersions, read_root
from cfnlint_asg.deployment.change.sides import Coverage, Sides
from cfnlint_asg.deployment.change.strays import changed_includes, unclaimed_parameter_files
from cfnlint_asg.deployment.nesting.trees import deployment_of
from cfnlint_asg.deployment.parameters import Given, given_in
from cfnlint_asg.deployment.project.declarations import may_concern, missing_template
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.project.kinds import FileKind
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.deployment.versions import CoverageGap, GapKind, Versions
from cfnlint_asg.inputs import InputError


class DeploymentPair:
    """A root has the same `key` in both versions."""

    def __init__(
        self, sides: Sides, templates: list[Versions], settings: StackSettings, deployed: Given | None
    ) -> None:
        """`templates` are planned in any case. `deployed` are the old version's own values, if it has any."""
        self._sides, self._settings, self._deployed = sides, settings, deployed
        self._seeds = {versions.name: versions for versions in templates}
        self.gaps: list[CoverageGap] = []
        self.failures: list[InputError] = []
        self.unreadable: dict[str, InputError] = {}
        """By the key of a root, why its old version cannot be used."""
        for versions in templates:
            sides.old.preload(versions.former_name or versions.name, versions.before)
            sides.new.preload(versions.name, versions.after)
        self._reach = Reach(sides, self._seeds, settings, deployed)
        self._note_unused_declarations()
        self._old_file = self._old_parameter_file()
        roots = self._reach.roots(deployed is not None or self._old_file.values != settings.from_file.values)
        if not roots:
            self._reach.choice.check_region()
        self.before, self.after = self._deployments([one for root in roots for one in self._read(root)])
        self._note_unread_values(roots)
        self.gaps += self._strays()

    @property
    def are_two_files(self) -> bool:
        return self._sides.coverage is Coverage.TWO_FILES

    def is_listed(self, stack: Stack) -> bool:
        """Whether its groups are shown even if nothing changes."""
        if self._sides.coverage is Coverage.EVERYTHING:
            return True
        if self._sides.coverage is Coverage.CHANGED:
            return stack.location in self._seeds
        return not self._reach.named.isdisjoint(_files_of(stack))

    def is_wanted(self, stacks: list[Stack]) -> bool:
        """Whether the user has asked about one of these."""
        names = {name for stack in stacks for name in _files_of(stack)}
        if self._sides.coverage in (Coverage.NAMED, Coverage.TWO_FILES):
            return not names.isdisjoint(self._reach.named)
        return any(is_in(name, self._sides.folders) for name in names)

    def file_of(self, stack: Stack) -> str:
        """What the user calls the template of an old stack, also if that is deleted."""
        seed = self._seeds.get(stack.location)
        return seed.file if seed else self._sides.old.file(stack.location)

    def former_file(self, old: Stack, new: Stack) -> str | None:
        if new.location in self._seeds and (former := self._seeds[new.location].former_file):
            return former
        is_moved = old.location != new.location and self._sides.coverage is not Coverage.TWO_FILES
        return self._sides.old.file(old.location) if is_moved else None

    def _note_unused_declarations(self) -> None:
        sides, old, new = self._sides, self._reach.old.errors, self._reach.new.errors
        for name, error in new.items():
            is_changed = sides.has_changed(name)
            if name in self._seeds or (
                is_in(name, self._reach.assemblies) and (is_changed or not sides.is_from_git)
            ):
                self.failures.append(error)
            elif is_changed:
                self.gaps.append(
                    CoverageGap(error.source, GapKind.PARAMETER_FILE, f"has changed, and {error.cause}")
                )
        for one in self._reach.choice.passed_over()[:1]:
            reason = (
                f"declares values for {sides.new.file(one.template)}, which are not used: nothing tells "
                "which stack the deployed values are of; name that stack's parameter file too"
            )
            self.gaps.append(CoverageGap(sides.new.file(one.source), GapKind.PARAMETER_FILE, reason))
        self.gaps += (
            CoverageGap.of_old_version(sides.new.file(name), old[name]) for name in old if name not in new
        )

    def _note_unread_values(self, roots: list[Root]) -> None:
        """Of each stack whose template or values have changed, or are named."""
        sides = self._sides
        edited = [
            stack
            for stack in self.after.stacks
            if stack.location in self._seeds or sides.has_changed(stack.location)
        ]
        keys = {stack.root.key for stack in edited}
        for root in roots:
            was, now = root.declared if root.is_touched or root.label in keys else (None, None)
            if now and now.fault and now.source in self._seeds:
                self.failures.append(InputError(sides.new.file(now.source), now.fault))
            elif now and now.fault:
                self.gaps.append(CoverageGap(sides.new.file(now.source), GapKind.PARAMETER_FILE, now.fault))
            elif was and was.fault and now:
                reason = f"in {sides.against}, {was.fault}"
                self.gaps.append(CoverageGap(sides.new.file(was.source), GapKind.OLD_VERSION, reason))
        templates = {stack.root.location for stack in edited}
        for name, error in self._reach.new.errors.items():
            is_noted = name in self._seeds or sides.has_changed(name)
            if not is_noted and may_concern(sides.new, name, templates, sides.changed):
                self.gaps.append(CoverageGap(error.source, GapKind.PARAMETER_FILE, error.cause))

    def _old_parameter_file(self) -> Given:
        """One that git lacks serves both versions."""
        name, new = self._sides.parameter_file, self._settings.from_file
        version = self._sides.old.version(name) if name and self._sides.has_changed(name) else None
        try:
            return given_in(version.readable_text(), version.path) if version else new
        except InputError as error:
            self.gaps.append(CoverageGap.of_old_version(str(self._settings.parameter_file), error))
            return new

    def _read(self, root: Root) -> Iterator[RootVersions]:
        """Nothing for a root that cannot be used. One that has not changed cannot have been deployed."""
        sides, latest = self._sides, root.declared[1] or root.declared[0]
        deployed = self._deployed if self._reach.choice.has_deployed_values(latest) else None
        try:
            versions = read_root(root, sides, self._settings, self._old_file, deployed)
        except InputError as error:
            if root.is_touched or root.new in self._seeds or sides.coverage is Coverage.EVERYTHING:
                self.failures.append(error)
            elif root.new and sides.has_changed(root.new):
                self.gaps.append(
                    CoverageGap(error.source, GapKind.CROSS_REFERENCE, f"has changed, and {error.cause}")
                )
            return
        if versions.old and versions.new and deployed is None:
            self.gaps += self._without_old_values(root)
        if latest and root.is_touched and versions[1:] == (None, None, None):
            reason = f"has changed, and {missing_template(sides.new, latest)}"
            self.gaps.append(CoverageGap(sides.new.file(latest.source), GapKind.PARAMETER_FILE, reason))
        elif (old_error := versions.old_error) is None:
            yield versions
        elif not sides.is_from_git:
            self.failures.append(old_error)  # a commit cannot be mended, but a file that the user named can
        elif versions.new is None:
            self.gaps.append(CoverageGap.of_old_version(sides.new.file(root.old or ""), old_error))
        else:
            self.unreadable[versions.key] = old_error
            yield versions

    def _without_old_values(self, root: Root) -> Iterator[CoverageGap]:
        """A parameter file that is new in git may be an old one, renamed and edited."""
        sides, was = self._sides, root.declared[0]
        name = was.parameter_file if was else sides.parameter_file
        if name and name in sides.changed and name not in sides.untracked and sides.old.version(name) is None:
            reason = f"is not in {sides.against}, so both versions are given its values"
            yield CoverageGap(sides.new.file(name), GapKind.OLD_VERSION, reason)

    def _deployments(self, roots: list[RootVersions]) -> tuple[Deployment, Deployment]:
        """A template that the old version nests is no stack of its own. One that it does not still is."""
        before = deployment_of([root.old for root in roots if root.old], self._sides.old)
        had = set(before.stacks)
        edited = {
            root.new for root in roots if root.new and root.old in had and root.new.location in self._seeds
        }
        after = deployment_of([root.new for root in roots if root.new], self._sides.new, edited)
        kept = {None, *before.stacks, *after.stacks}
        nested = {root.key for root in roots if not kept.issuperset((root.old, root.new))}
        for deployment in (before, after):
            deployment.stacks = [stack for stack in deployment.stacks if stack.root.key not in nested]
        return before, after

    def _strays(self) -> Iterator[CoverageGap]:
        sides, reach = self._sides, self._reach
        if sides.coverage is Coverage.TWO_FILES or not sides.changed:
            return
        templates, keys = sides.new.having(FileKind.INCLUDES), None
        if sides.coverage is Coverage.NAMED:
            listed = [stack for stack in self.after.stacks if self.is_listed(stack)]
            templates = [
                *dict.fromkeys(stack.location for stack in listed if "AWS::Include" in stack.file.text)
            ]
            roots = [] if reach.is_described else [stack.root for stack in listed]
            keys = {key for root in roots for key in root.template.parameters}
        yield from changed_includes(sides, templates)
        claimed = {*reach.parameter_files, *reach.sources}
        names = [name for name in sides.changed if name not in claimed and is_in(name, sides.folders)]
        if keys is None or keys:
            yield from unclaimed_parameter_files(
                sides, [n for n in names if not is_in(n, reach.assemblies)], keys
            )


def _files_of(stack: Stack) -> list[str]:
    """Those that make it what it is."""
    declared = (*stack.declaration.sources, *stack.declaration.value_files) if stack.declaration else ()
    return [*(member.location for member in stack.lineage()), *declared]
