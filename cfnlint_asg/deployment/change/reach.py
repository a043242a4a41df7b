"""Which roots a change may reach, told from the texts of a project so that few templates are parsed."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.deployment.change.declared import DeclaredPair, pair_declared
from cfnlint_asg.deployment.change.renames import pair_renamed
from cfnlint_asg.deployment.change.sides import Coverage, Sides
from cfnlint_asg.deployment.parameter_words import is_configured
from cfnlint_asg.deployment.parameters import Given
from cfnlint_asg.deployment.project.choice import Choice
from cfnlint_asg.deployment.project.declarations import Declarations, labels
from cfnlint_asg.deployment.project.files import Project, is_in
from cfnlint_asg.deployment.project.kinds import FileKind, is_sam_config, kind_of, may_matter
from cfnlint_asg.deployment.project.merging import merged
from cfnlint_asg.deployment.settings import StackSettings
from cfnlint_asg.deployment.versions import Versions

_GIVES_VALUES = "Outputs|AWS::CloudFormation::Stack|AWS::Serverless::Application"


class Root(NamedTuple):
    """A stack that nothing nests, by the name of its template. A version that lacks it has None."""

    old: str | None
    new: str | None
    declared: DeclaredPair = (None, None)
    label: str | None = None
    is_touched: bool = False
    """What declares it has changed, or is named."""


def _declares(project: Project, name: str) -> bool:
    return project.version(name) is not None and kind_of(name, project.text(name)) is FileKind.DECLARES


def _declarations(project: Project, names: list[str]) -> Declarations:
    return Declarations(project, [name for name in names if _declares(project, name)])


class Reach:
    def __init__(
        self, sides: Sides, seeds: dict[str, Versions], settings: StackSettings, deployed: Given | None
    ) -> None:
        """`seeds` are planned in any case. `deployed` are the old version's own values, if it has any."""
        self._sides, self._seeds, self._settings, self._deployed = sides, seeds, settings, deployed
        self.named = {name for one in seeds.values() for name in (one.name, one.former_name or one.name)}
        self.is_described = bool(settings.parameter_file or deployed) and sides.coverage is Coverage.NAMED
        self._projects = (sides.new, sides.old) if self._is_worth_reading() else ()
        self.sources = self._having(FileKind.DECLARES)
        old_sources, new_sources = sides.sources or (self.sources,) * 2
        self.new = _declarations(sides.new, new_sources)
        self.new.raise_for_config()
        self._share_untracked_includes()
        self.old = _declarations(sides.old, old_sources)
        # What one version cannot tell is neither created nor deleted.
        kept = [one for one in self.old.unmerged if one.source not in self.new.errors]
        lost = [one for one in self.new.unmerged if one.source in self.old.errors]
        self.old.stacks = merged(sides.old, kept + lost)
        if sides.coverage is Coverage.TWO_FILES:
            self._keep_to_the_two_files()
        self.assemblies = [*self.old.assemblies, *self.new.assemblies]
        files = (name for one in (*self.old.stacks, *self.new.stacks) for name in one.value_files)
        self.parameter_files = {sides.parameter_file, *files}
        self._pairs = pair_declared(self.old.stacks, self.new.stacks, self._former, self._had_file)
        self._latest = [one for before, after in self._pairs if (one := after or before)]
        named = () if sides.coverage is Coverage.CHANGED else self.named
        self.choice = Choice(self._latest, named, settings, sides.parameter_file, deployed)

    def _is_worth_reading(self) -> bool:
        """The whole project. `cfn-asg.toml` and `samconfig` can take values from a file of any name."""
        sides = self._sides
        if sides.coverage is not Coverage.CHANGED:
            return sides.coverage is not Coverage.TWO_FILES
        has_values = self._deployed is not None or sides.parameter_file in sides.changed
        if self._seeds or has_values or any(map(may_matter, sides.changed)):
            return True
        return bool(sides.changed) and any(
            is_configured(one) or is_sam_config(one) for one in sides.new.names
        )

    def _share_untracked_includes(self) -> None:
        """An included file that git does not track serves both versions, as such a parameter file does."""
        sides = self._sides
        for name in {name for one in self.new.stacks for name in one.included_files}:
            is_added = name in sides.changed and name not in sides.untracked
            if sides.is_from_git and not is_added and sides.old.version(name) is None:
                sides.old.preload(name, sides.new.version(name))

    def _keep_to_the_two_files(self) -> None:
        """The old file is a version of the new one's stacks, whatever else it is declared as."""
        ((name, versions),) = self._seeds.items() or [("", None)]
        former = versions.former_name if versions else None
        stacks = [one for one in self.new.stacks if name in (*one.sources, one.template)]
        self.new.stacks = [one for one in stacks if self._sides.named_source in one.sources] or stacks
        names = {one.name if one.is_deployed_name else None for one in self.new.stacks}
        self.old.stacks = [
            one
            for one in self.old.stacks
            if former in one.sources
            or (one.template == former and (one.name if one.is_deployed_name else None) in names)
        ]

    def _had_file(self, name: str) -> bool:
        return self._sides.old.version(name) is not None

    def roots(self, has_new_values: bool) -> list[Root]:
        """With those that they read from. `has_new_values`: the user's parameter file has changed."""
        sides, declared = self._sides, self._declared
        names = [name for name in self._seeds if not _declares(sides.new, name)]
        names = [name for name in names if name not in self.parameter_files]
        if not self._is_given_values(names):
            names += self._having(FileKind.NESTS)
        if sides.coverage is Coverage.EVERYTHING or (sides.coverage is Coverage.CHANGED and has_new_values):
            names += self._having(FileKind.TEMPLATE | FileKind.REACHES_GROUP)
        if self._having(FileKind.IMPORTS):
            touched = [root.new or root.old or "" for root in declared if root.is_touched]
            names += self._importers(has_new_values or bool(touched))
            if self._having(FileKind.NESTS) or not {*names, *touched}.isdisjoint(
                self._having(FileKind.IMPORTS)
            ):
                names += [*self._having(FileKind.EXPORTS), *(root.new for root in declared if root.new)]
        chosen = dict.fromkeys(names)
        roots = [root for root in declared if root.is_touched or root.old in chosen or root.new in chosen]
        return [*roots, *self._lone([*chosen])]

    def _having(self, kind: FileKind) -> list[str]:
        """In either version."""
        return [*dict.fromkeys(name for project in self._projects for name in project.having(kind))]

    def _is_given_values(self, names: list[str]) -> bool:
        """Then a named template is planned alone, since a parent would overrule them."""
        if self._sides.coverage is not Coverage.NAMED:
            return False
        texts = " ".join(map(self._sides.new.text, names))
        return self.is_described or any(name in texts for name in self._settings.named.values)

    def _importers(self, has_new_values: bool) -> list[str]:
        """If an output may have changed: all that may read it, and the templates that have changed."""
        changed = [name for name in self._having(FileKind.TEMPLATE) if self._sides.has_changed(name)]
        texts = (project.text(name) for name in changed for project in self._projects)
        if has_new_values or any(re.search(_GIVES_VALUES, text) for text in texts):
            return [*self._having(FileKind.IMPORTS | FileKind.REACHES_GROUP), *changed]
        return []

    @cached_property
    def _former(self) -> dict[str, str]:
        """The old name of each renamed template."""
        sides = self._sides
        names = [name for name in self._having(FileKind.TEMPLATE) if name in sides.changed]
        versions = {name: sides.versions_of(name) for name in names if name not in self.named}
        gone = {name: before for name, (before, after) in versions.items() if before and not after}
        added = {name: after for name, (before, after) in versions.items() if after and not before}
        known = {name: one.former_name for name, one in self._seeds.items() if one.former_name}
        return pair_renamed(gone, added, ()) | known

    @cached_property
    def _declared(self) -> list[Root]:
        return [
            Root(
                old.template if old else None,
                new.template if new else None,
                (old, new),
                label,
                self._is_touched((old, new)),
            )
            for (old, new), one, label in zip(self._pairs, self._latest, labels(self._latest), strict=True)
            if self.choice.wants(one)
        ]

    def _is_touched(self, pair: DeclaredPair) -> bool:
        before, after = (one._replace(constructs=None) if one else None for one in pair)
        files = {name for one in pair if one for name in one.value_files}
        is_named = not self.named.isdisjoint({*files, *(name for one in pair if one for name in one.sources)})
        # Values that could not be read cannot be compared, so any edit of their file counts.
        files |= {one.source for one in pair if one and one.fault}
        is_deployed = self._deployed is not None and self.choice.has_deployed_values(pair[1] or pair[0])
        return before != after or is_named or is_deployed or any(map(self._sides.has_changed, files))

    def _lone(self, names: list[str]) -> Iterator[Root]:
        """An assembly can hold old templates that it no longer lists."""
        taken = {root.old for root in self._declared if root.old != root.new}
        renamed = {before: after for after, before in self._former.items()}
        latest = (name if self._sides.new.version(name) else renamed.get(name, name) for name in names)
        for name in dict.fromkeys(latest):
            if (
                name not in taken
                and self.choice.stands_alone(name)
                and (name in self.named or not is_in(name, self.assemblies))
            ):
                yield Root(self._former.get(name, name), name)
