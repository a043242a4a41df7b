"""Classifies each changed file as examined, not examined or skipped."""

from collections import defaultdict
from functools import cached_property

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.file_versions import UncomparableFile
from cfnlint_asg.deployment.parameter_file_markers import CONFIG
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole, may_matter
from cfnlint_asg.deployment.project.project_files_base_class import is_in
from cfnlint_asg.deployment.stack import TemplateLocation
from cfnlint_asg.inputs.parameter_source_detection import deploys_other_stacks
from cfnlint_asg.inputs.template_detection import is_documentation
from cfnlint_asg.inputs.template_generator_detection import declares_auto_scaling
from cfnlint_asg.plan.change_impact.changed_stack_inputs import ChangedDeployValueFinder
from cfnlint_asg.plan.change_impact.files_referenced_by_templates import nodes_by_referenced_file
from cfnlint_asg.plan.change_impact.old_and_new_dependency_graphs import (
    OldAndNewDependencyGraphs,
    UnexaminedChange,
)
from cfnlint_asg.plan.change_impact.template_generator_inputs import TemplateGeneratorDetector

_BACKUP_SUFFIXES = ("~", ".bak", ".orig", ".rej", ".swp")
_MAY_MATTER = (
    DeploymentFileRole.REACHES_GROUP | DeploymentFileRole.EXPORTS | DeploymentFileRole.SHARES_BY_NAME
)

Classification = UnexaminedChange | str | None
"""An `UnexaminedChange` for a file that is not examined, the reason for a skipped file, or else None."""


def not_examined(gap: UncomparableFile) -> NotExamined:
    return NotExamined(gap.file, gap.kind, gap.reason)


class ChangedFileClassifier:
    """Decides whether a changed file is covered by the plan, may affect a group, or can be skipped."""

    def __init__(self, graphs: OldAndNewDependencyGraphs, values: ChangedDeployValueFinder) -> None:
        self._graphs, self._deployments = graphs, graphs.deployments
        self._sides, self._selection = self._deployments.sides, self._deployments.selection
        self._values, self._generators = values, TemplateGeneratorDetector(self._deployments)
        self._referrers = (
            nodes_by_referenced_file(graphs) if self._sides.changed or self._sides.unavailable else {}
        )

    def classify(self, name: str) -> Classification:
        referrers = self._referrers.get(name, [])
        groups = self._graphs.groups_reached(referrers)
        if name in self._sides.unavailable:
            return self._classify_unavailable(name, groups)
        if groups:
            template = self._graphs.file_of(
                next(referrer for referrer in referrers if self._graphs.groups_reached([referrer])).stack
            )
            reason = (
                f"has changed, {template} refers to it, and {self._graphs.name_of(groups)} may depend on it"
            )
            return UnexaminedChange(NotExamined(self._sides.file(name), SkipReason.INCLUDE, reason), groups)
        if (change := self._classify_pipeline(name)) or self._is_planned(name):
            return change
        if cause := self._why_out_of_scope(name):
            return cause
        if name in self._deployments.unusable:
            return self._classify_unreadable_template(name)
        return self._classify_other_file(name) or (None if referrers else "is not connected to any stack")

    def _is_planned(self, name: str) -> bool:
        """Return whether the file was read as part of a stack or a manifest that is planned."""
        sides = self._sides
        if name in sides.named or name == sides.parameter_file or name in self._manifests:
            return True
        stacks = self._stacks_by_file.get(name, [])
        is_wanted = self._deployments.is_wanted([site.stack for site in stacks])
        is_config = name in self._selection.sources and sides.asks_about([name])
        return is_wanted or is_config or bool(self._graphs.groups_reached(stacks))

    def _classify_pipeline(self, name: str) -> UnexaminedChange | None:
        """Check whether the template or parameter file of a pipeline changes the values of other stacks."""
        own = [site.stack for site in self._stacks_by_file.get(name, ())]
        is_template = DeploymentFileRole.TEMPLATE in self._sides.changed[name]
        if any(
            deploys_other_stacks(stack.file.text)
            for stack in own
            if stack.location == name or not is_template
        ):
            before, after = self._texts(name)
            return self._values.find_change(name, before, after, {stack.root.key for stack in own})
        return None

    def _why_out_of_scope(self, name: str) -> str | None:
        sides, selection = self._sides, self._selection
        if sides.excludes(name):
            return f"is excluded by {CONFIG}"
        if is_documentation(name):
            return "is documentation"
        if name in sides.untracked and name.endswith(_BACKUP_SUFFIXES):
            return "is a backup that git does not track"
        if is_in(name, selection.assemblies):
            return "is in a cloud assembly, and is not the template of a selected stack"
        is_of_stack = name in self._stacks_by_file or name in selection.declared_files
        is_elsewhere = sides.changed[name] & ~DeploymentFileRole.VALUES and not sides.asks_about([name])
        if (is_of_stack or is_elsewhere) and name not in self._deployments.unusable:
            return "belongs to no selected stack"
        return None

    def _classify_unreadable_template(self, name: str) -> Classification:
        is_in_reach = self._sides.asks_about([name]) or self._selection.has_cross_stack_values
        if not (is_in_reach and self._sides.changed[name] & _MAY_MATTER):
            return "is a template that cannot be read, and has no visible connection to a selected group"
        reason = f"has changed, and its stack cannot be read: {self._deployments.unusable[name]}"
        return self._unexamined(name, SkipReason.CROSS_REFERENCE, reason)

    def _classify_other_file(self, name: str) -> Classification:
        before, after = self._texts(name)
        if self._generators.is_cdk_source(name, before, after):
            if self._generators.has_changed_assembly(name):
                return "is source code of a CDK app whose assemblies are compared"
            reason = (
                "has changed, and is source code of a CDK app that uses Auto Scaling; "
                "compare the app's cloud assemblies"
            )
            return self._unexamined(name, SkipReason.GENERATOR, reason)
        is_selected = self._sides.asks_about([name])
        if is_selected and (declares_auto_scaling(before) or declares_auto_scaling(after)):
            reason = "has changed, and declares Auto Scaling resources but is not a readable template"
            if DeploymentFileRole.TEMPLATE in self._sides.changed[name]:
                reason = "has changed, and belongs to no stack that is followed in both versions"
            return self._unexamined(name, SkipReason.GENERATOR, reason)
        if is_selected and may_matter(name) and not (before or after):
            return self._classify_missing_content(name)
        if change := self._values.find_change(name, before, after):
            return change
        if DeploymentFileRole.VALUES in self._sides.changed[name] and not self._sides.new.having(
            DeploymentFileRole.TEMPLATE
        ):
            reason = "may hold parameter values, and no template is among the files that are compared"
            return self._unexamined(name, SkipReason.PARAMETER_FILE, reason)
        if generator := self._generators.generator_using(name, before, after):
            reason = f"has changed, and may be read by {self._sides.file(generator)}, which generates a group"
            return self._unexamined(name, SkipReason.GENERATOR, reason)
        return None

    def _classify_missing_content(self, name: str) -> UnexaminedChange | None:
        """Classify a file that may be a template, but of which git has only a placeholder such as an LFS
        pointer.
        """
        old, new = (
            version.error if version and version.is_placeholder else None
            for version in self._sides.versions_of(name)
        )
        if new:
            return self._unexamined(name, SkipReason.NOT_CHECKED_OUT, f"has changed, and {new.cause}")
        if old:
            return UnexaminedChange(
                not_examined(UncomparableFile.of_old_version(self._sides.file(name), old))
            )
        return None

    def _classify_unavailable(self, name: str, groups: list[TemplateLocation]) -> Classification:
        """Classify a submodule or a link that cannot be compared.

        It is not examined if something refers to its files or if it may contain a group. Otherwise it is
        skipped.
        """
        sides = self._sides
        kinds = sides.old.kinds | sides.new.kinds | sides.changed
        with_groups = (path for path, kind in kinds.items() if DeploymentFileRole.REACHES_GROUP in kind)
        holds_stack = any(is_in(path, [name]) for path in (*self._selection.declared_files, *with_groups))
        holds_all = not sides.new.having(DeploymentFileRole.TEMPLATE)  # the templates cannot be anywhere else
        is_selected = sides.asks_about([name]) and not sides.excludes(f"{name}/*")
        is_named = any(is_in(path, [name]) for path in (*sides.named, *sides.folders))
        if groups or is_named or (is_selected and (holds_stack or holds_all)):
            return UnexaminedChange(not_examined(sides.unavailable[name]), groups)
        return "is a submodule or a link that cannot be compared, and nothing refers to its files"

    def _texts(self, name: str) -> list[str]:
        """Return the old and the new text of a file. The text of a binary file is empty."""
        return [
            version.text if version and "\0" not in version.text else ""
            for version in self._sides.versions_of(name)
        ]

    @cached_property
    def _manifests(self) -> set[str]:
        names = self._selection.manifests
        return {*names, *(self._selection.former_names.get(name, name) for name in names)}

    @cached_property
    def _stacks_by_file(self) -> dict[str, list[TemplateLocation]]:
        found = defaultdict(list)
        for stack in (*self._graphs.new.deployment.stacks, *self._graphs.old.deployment.stacks):
            for name in stack.files:
                found[name].append(TemplateLocation(stack, ()))
        return found

    def _unexamined(self, name: str, skip_reason: SkipReason, reason: str) -> UnexaminedChange:
        return UnexaminedChange(NotExamined(self._sides.file(name), skip_reason, reason))
