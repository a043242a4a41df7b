"""Builds the old and the new deployment of the stacks that a change to a project may affect."""

from collections.abc import Iterator

from cfnlint_asg.deployment.compared_versions.project_versions import OldAndNewProject
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.file_versions import UncomparableFile
from cfnlint_asg.deployment.nested_stacks.stack_trees import deployment_of
from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.parameter_value_parsing import SuppliedParameterValues, given_in
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole
from cfnlint_asg.deployment.project.project_files_base_class import is_in
from cfnlint_asg.deployment.project.stack_declarations import may_concern, missing_template
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.deployment.version_pairing.affected_root_stacks import (
    AffectedRootStackFinder,
    RootStackTemplateNames,
)
from cfnlint_asg.deployment.version_pairing.root_stack_loader import LoadedRootStackPair, read_root
from cfnlint_asg.inputs import InputError


class OldAndNewDeployment:
    """The old and the new deployment that a plan compares. A root stack has the same `key` in both."""

    def __init__(
        self,
        sides: OldAndNewProject,
        settings: ParameterAndRegionOptions,
        deployed: SuppliedParameterValues | None,
    ) -> None:
        """`deployed` has the parameter values of the old version, if the user has given them."""
        self.sides, self.settings, self._deployed = sides, settings, deployed
        self.gaps: list[UncomparableFile] = []
        self.failures: list[InputError] = []
        self.unreadable: dict[str, InputError] = {}
        """Why the old version of a root stack cannot be used, by the key of the stack."""
        self.unusable: dict[str, InputError] = {}
        """Why a stack is left out, by the name of its template."""
        self.selection = AffectedRootStackFinder(sides, settings, deployed)
        self._report_unused_declarations()
        self._old_file = self._old_parameter_file()
        roots = self.selection.roots(
            deployed is not None or self._old_file.values != settings.from_file.values
        )
        if all(stack and stack.is_inferred for _, stack in (root.declared for root in roots)):
            self.selection.choice.check_region()
        versions = [loaded for root in roots for loaded in self._read(root)]
        self.before, self.after = self._deployments(versions)
        self.root_keys = [loaded.key for loaded in versions]
        self._report_unread_values(roots)
        self._report_missing_lookups(roots)

    @property
    def has_deployed_values(self) -> bool:
        return self._deployed is not None

    def is_listed(self, stack: Stack) -> bool:
        """Return whether the groups of a stack are shown even if nothing changes."""
        if not self.selection.named.isdisjoint(stack.files):
            return True
        return self.is_wanted([stack]) and (
            stack.location in self.sides.changed or not self.sides.is_from_git
        )

    def is_wanted(self, stacks: list[Stack]) -> bool:
        """Return whether the user has asked about any of these stacks."""
        names = {name for stack in stacks for name in stack.files}
        return self.sides.asks_about(names) or not self.selection.named.isdisjoint(names)

    def _is_edited(self, stack: Stack) -> bool:
        return stack.location in self.sides.named or stack.location in self.sides.changed

    def _report_unused_declarations(self) -> None:
        sides, old, new = self.sides, self.selection.old.errors, self.selection.new.errors
        for name, error in new.items():
            is_changed = name in sides.changed
            if name in sides.named or (
                is_in(name, self.selection.assemblies) and (is_changed or not sides.is_from_git)
            ):
                self.failures.append(error)
            elif is_changed:
                self.gaps.append(
                    UncomparableFile(
                        error.source, SkipReason.PARAMETER_FILE, f"has changed, and {error.cause}"
                    )
                )
        for stack in self.selection.choice.skipped_declarations()[:1]:
            reason = (
                f"declares values for {sides.new.file(stack.template)}, which are not used: it is not known "
                "which stack the deployed values belong to; name that stack's parameter file too"
            )
            self.gaps.append(
                UncomparableFile(sides.new.file(stack.source), SkipReason.PARAMETER_FILE, reason)
            )
        self.gaps += (
            UncomparableFile.of_old_version(sides.new.file(name), old[name])
            for name in old
            if name not in new
        )

    def _report_unread_values(self, roots: list[RootStackTemplateNames]) -> None:
        """Report the values that could not be read, for each stack whose files have changed or are named."""
        sides = self.sides
        edited = [*filter(self._is_edited, self.after.stacks)]
        keys = {stack.root.key for stack in edited}
        for root in roots:
            was, now = root.declared if root.is_touched or root.label in keys else (None, None)
            if now and now.fault and now.source in sides.named:
                self.failures.append(InputError(sides.new.file(now.source), now.fault))
            elif now and now.fault:
                self.gaps.append(
                    UncomparableFile(sides.new.file(now.source), SkipReason.PARAMETER_FILE, now.fault)
                )
            elif was and was.fault and now:
                reason = f"in {sides.against}, {was.fault}"
                self.gaps.append(UncomparableFile(sides.new.file(was.source), SkipReason.OLD_VERSION, reason))
        templates = {stack.root.location for stack in edited}
        for name, error in self.selection.new.errors.items():
            is_reported = name in sides.named or name in sides.changed
            if not is_reported and may_concern(sides.new, name, templates, sides.changed):
                self.gaps.append(UncomparableFile(error.source, SkipReason.PARAMETER_FILE, error.cause))

    def _report_missing_lookups(self, roots: list[RootStackTemplateNames]) -> None:
        for was, now in (root.declared for root in roots):
            has_other_lookups = was and now and was.missing_lookups != now.missing_lookups
            if (
                now
                and has_other_lookups
                and DeploymentFileRole.REACHES_GROUP in self.sides.new.kind(now.template)
            ):
                reason = "has a changed list of missing lookups, for which the templates hold dummy values"
                self.gaps.append(
                    UncomparableFile(self.sides.file(now.source), SkipReason.PARAMETER_FILE, reason)
                )

    def _old_parameter_file(self) -> SuppliedParameterValues:
        """Return the old version of `--parameter-file`. A file that git lacks is used for both versions."""
        name, new = self.sides.parameter_file, self.settings.from_file
        version = self.sides.old.version(name) if name and name in self.sides.changed else None
        try:
            return given_in(version.readable_text(), version.path) if version else new
        except InputError as error:
            self.gaps.append(UncomparableFile.of_old_version(str(self.settings.parameter_file), error))
            return new

    def _read(self, root: RootStackTemplateNames) -> Iterator[LoadedRootStackPair]:
        """Yield both versions of a root stack, or nothing if the stack cannot be used.

        An unusable stack that has not changed cannot have been deployed, so it is usually not a failure.
        """
        sides, latest = self.sides, root.declared[1] or root.declared[0]
        template = root.new or root.old or ""
        deployed = self._deployed if self.selection.choice.has_deployed_values(latest) else None
        try:
            versions = read_root(root, sides, self.settings, self._old_file, deployed)
        except InputError as error:
            self.unusable[template] = error
            if root.is_touched or self._must_be_readable(template):
                self.failures.append(error)
            return
        if versions.old and versions.new and deployed is None:
            self.gaps += self._without_old_values(root)
        if latest and root.is_touched and versions[1:] == (None, None, None):
            reason = f"has changed, and {missing_template(sides.new, latest)}"
            self.gaps.append(
                UncomparableFile(sides.new.file(latest.source), SkipReason.PARAMETER_FILE, reason)
            )
        elif (old_error := versions.old_error) is None:
            yield versions
        elif not (root.declared[0] or self._must_be_readable(template)):
            self.unusable |= dict.fromkeys(filter(None, (root.old, root.new)), old_error)
        elif not sides.is_from_git:
            self.failures.append(old_error)  # the user can fix a named file, but not a commit
        elif versions.new is None:
            self.gaps.append(UncomparableFile.of_old_version(sides.file(root.old or ""), old_error))
        else:
            self.unreadable[versions.key] = old_error
            yield versions

    def _must_be_readable(self, template: str) -> bool:
        """Return whether the user names a template, or asks about a change in it that may reach a group."""
        sides = self.sides
        is_compared = template in sides.changed or not sides.is_from_git
        may_hold_group = DeploymentFileRole.REACHES_GROUP in sides.old.kind(template) | sides.new.kind(
            template
        )
        return template in self.selection.named or (
            is_compared and may_hold_group and sides.asks_about([template])
        )

    def _without_old_values(self, root: RootStackTemplateNames) -> Iterator[UncomparableFile]:
        """Report a parameter file that is new in git, because it may be an old file renamed and edited."""
        sides, was = self.sides, root.declared[0]
        name = was.parameter_file if was else sides.parameter_file
        if name and name in sides.changed and name not in sides.untracked and sides.old.version(name) is None:
            reason = f"is not in {sides.against}, so both versions are given its values"
            yield UncomparableFile(sides.new.file(name), SkipReason.OLD_VERSION, reason)

    def _deployments(self, roots: list[LoadedRootStackPair]) -> tuple[Deployment, Deployment]:
        """Build the old and the new deployment.

        A template that the old version nests is not a root stack. A template that was a root in the old
        version stays one, even if the new version nests it.
        """
        before = deployment_of([root.old for root in roots if root.old], self.sides.old)
        had = set(before.stacks)
        edited = {root.new for root in roots if root.new and root.old in had and self._is_edited(root.new)}
        after = deployment_of([root.new for root in roots if root.new], self.sides.new, edited)
        kept = {None, *before.stacks, *after.stacks}
        nested = {root.key for root in roots if not kept.issuperset((root.old, root.new))}
        for deployment in (before, after):
            deployment.stacks = [stack for stack in deployment.stacks if stack.root.key not in nested]
        return before, after
