"""Puts each changed file in one of three groups: examined, not examined or passed over."""

from collections import defaultdict
from functools import cached_property

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.deployment.parameter_words import CONFIG
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.project.kinds import FileKind, may_matter
from cfnlint_asg.deployment.stack import Site
from cfnlint_asg.deployment.versions import CoverageGap
from cfnlint_asg.inputs.recognition import is_documentation
from cfnlint_asg.inputs.source_code import declares_auto_scaling
from cfnlint_asg.inputs.value_sources import deploys_other_stacks
from cfnlint_asg.plan.coverage.changed_values import ChangedValues
from cfnlint_asg.plan.coverage.generators import Generators
from cfnlint_asg.plan.coverage.named_files import nodes_by_named_file
from cfnlint_asg.plan.coverage.versions import Graphs, UnplannedChange

_BACKUP_SUFFIXES = ("~", ".bak", ".orig", ".rej", ".swp")
_MAY_MATTER = FileKind.REACHES_GROUP | FileKind.EXPORTS | FileKind.SHARES_BY_NAME

Placement = UnplannedChange | str | None
"""The change if a file is not examined, the reason if it is passed over, and None if it is examined."""


def not_examined(gap: CoverageGap) -> NotExamined:
    return NotExamined(gap.file, Hindrance[gap.kind.name], gap.reason)


class ChangedFiles:
    def __init__(self, graphs: Graphs, values: ChangedValues) -> None:
        self._graphs, self._deployments = graphs, graphs.deployments
        self._sides, self._selection = self._deployments.sides, self._deployments.selection
        self._values, self._generators = values, Generators(self._deployments)
        self._namers = nodes_by_named_file(graphs) if self._sides.changed or self._sides.unavailable else {}

    def place(self, name: str) -> Placement:
        namers = self._namers.get(name, [])
        groups = self._graphs.groups_reached(namers) if namers else []
        if name in self._sides.unavailable:
            return self._of_unavailable(name, groups)
        if groups:
            template = self._graphs.file_of(
                next(one for one in namers if self._graphs.groups_reached([one])).stack
            )
            reason = (
                f"has changed, {template} refers to it, and {self._graphs.name_of(groups)} may depend on it"
            )
            return UnplannedChange(NotExamined(self._sides.file(name), Hindrance.INCLUDE, reason), groups)
        if (gap := self._of_pipeline(name)) or self._is_planned(name):
            return gap
        if cause := self._why_out_of_scope(name):
            return cause
        if name in self._deployments.unusable:
            return self._of_unreadable_template(name)
        return self._of_other_file(name) or (None if namers else "is not connected to any stack")

    def _is_planned(self, name: str) -> bool:
        sides = self._sides
        if name in sides.named or name == sides.parameter_file or name in self._manifests:
            return True
        stacks = self._stacks_by_file.get(name, [])
        is_wanted = self._deployments.is_wanted([site.stack for site in stacks])
        is_config = name in self._selection.sources and sides.asks_about([name])
        return is_wanted or is_config or bool(stacks and self._graphs.groups_reached(stacks))

    def _of_pipeline(self, name: str) -> UnplannedChange | None:
        """The template of a pipeline, or its parameter file, can give values to other stacks than its own."""
        own = [site.stack for site in self._stacks_by_file.get(name, ())]
        is_template = FileKind.TEMPLATE in self._sides.changed[name]
        if any(deploys_other_stacks(one.file.text) for one in own if one.location == name or not is_template):
            before, after = self._texts(name)
            return self._values.gap(name, before, after, {stack.root.key for stack in own})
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
        is_elsewhere = sides.changed[name] & ~FileKind.VALUES and not sides.asks_about([name])
        if (is_of_stack or is_elsewhere) and name not in self._deployments.unusable:
            return "belongs to no selected stack"
        return None

    def _of_unreadable_template(self, name: str) -> Placement:
        is_in_reach = self._sides.asks_about([name]) or self._selection.has_tied_stacks
        if not (is_in_reach and self._sides.changed[name] & _MAY_MATTER):
            return "is a template that cannot be read, and has no visible connection to a selected group"
        reason = f"has changed, and its stack cannot be read: {self._deployments.unusable[name]}"
        return self._gap(name, Hindrance.CROSS_REFERENCE, reason)

    def _of_other_file(self, name: str) -> Placement:
        before, after = self._texts(name)
        if self._generators.is_cdk_source(name, before, after):
            if self._generators.has_changed_assembly(name):
                return "is source code of a CDK app whose assemblies are compared"
            reason = (
                "has changed, and is source code of a CDK app that uses Auto Scaling; "
                "compare the app's cloud assemblies"
            )
            return self._gap(name, Hindrance.GENERATOR, reason)
        is_selected = self._sides.asks_about([name])
        if is_selected and (declares_auto_scaling(before) or declares_auto_scaling(after)):
            reason = "has changed, and declares Auto Scaling resources but is not a readable template"
            if FileKind.TEMPLATE in self._sides.changed[name]:
                reason = "has changed, and belongs to no stack that is followed in both versions"
            return self._gap(name, Hindrance.GENERATOR, reason)
        if is_selected and may_matter(name) and not (before or after):
            return self._of_missing_content(name)
        if gap := self._values.gap(name, before, after):
            return gap
        if FileKind.VALUES in self._sides.changed[name] and not self._sides.new.having(FileKind.TEMPLATE):
            reason = "may hold parameter values, and no template is among the files that are compared"
            return self._gap(name, Hindrance.PARAMETER_FILE, reason)
        if generator := self._generators.fed_by(name, before, after):
            reason = f"has changed, and may be read by {self._sides.file(generator)}, which generates a group"
            return self._gap(name, Hindrance.GENERATOR, reason)
        return None

    def _of_missing_content(self, name: str) -> UnplannedChange | None:
        """By its name it may be a template, and git holds only a stand-in for it."""
        old, new = (one.error if one and one.is_stand_in else None for one in self._sides.versions_of(name))
        if new:
            return self._gap(name, Hindrance.NOT_CHECKED_OUT, f"has changed, and {new.cause}")
        if old:
            return UnplannedChange(not_examined(CoverageGap.of_old_version(self._sides.file(name), old)))
        return None

    def _of_unavailable(self, name: str, groups: list[Site]) -> Placement:
        """A submodule or a link matters if something points into it, or if it shows a group."""
        sides = self._sides
        kinds = sides.old.kinds | sides.new.kinds | sides.changed
        with_groups = (one for one, kind in kinds.items() if FileKind.REACHES_GROUP in kind)
        holds_stack = any(is_in(one, [name]) for one in (*self._selection.declared_files, *with_groups))
        holds_all = not sides.new.having(FileKind.TEMPLATE)  # the templates can be nowhere else
        is_selected = sides.asks_about([name]) and not sides.excludes(f"{name}/*")
        is_named = any(is_in(one, [name]) for one in (*sides.named, *sides.folders))
        if groups or is_named or (is_selected and (holds_stack or holds_all)):
            return UnplannedChange(not_examined(sides.unavailable[name]), groups)
        return "is a submodule or a link that cannot be compared, and nothing refers to its files"

    def _texts(self, name: str) -> list[str]:
        """The old and the new one. That of a binary file is empty."""
        return [one.text if one and "\0" not in one.text else "" for one in self._sides.versions_of(name)]

    @cached_property
    def _manifests(self) -> set[str]:
        names = self._selection.manifests
        return {*names, *(self._selection.former_names.get(name, name) for name in names)}

    @cached_property
    def _stacks_by_file(self) -> dict[str, list[Site]]:
        found = defaultdict(list)
        for stack in (*self._graphs.new.deployment.stacks, *self._graphs.old.deployment.stacks):
            for name in stack.files:
                found[name].append(Site(stack, ()))
        return found

    def _gap(self, name: str, hindrance: Hindrance, reason: str) -> UnplannedChange:
        return UnplannedChange(NotExamined(self._sides.file(name), hindrance, reason))
