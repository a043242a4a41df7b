"""Which roots a change may reach, told from the texts of a project so that few templates are parsed."""

import re
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.deployment.change.declared import DeclaredPair, pair_declared
from cfnlint_asg.deployment.change.renames import pair_renamed
from cfnlint_asg.deployment.change.sides import Coverage, Sides
from cfnlint_asg.deployment.project.declarations import Declarations, labels
from cfnlint_asg.deployment.project.files import is_in
from cfnlint_asg.deployment.project.kinds import FileKind, kind_of, may_matter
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


class Reach:
    def __init__(
        self, sides: Sides, seeds: dict[str, Versions], settings: StackSettings, has_file: bool
    ) -> None:
        """`seeds` are planned in any case. `has_file`: the user gives a parameter file for either version."""
        self._sides, self._seeds, self._settings = sides, seeds, settings
        self.named = {name for one in seeds.values() for name in (one.name, one.former_name or one.name)}
        self.is_described = has_file and sides.coverage is Coverage.NAMED
        """Whoever gives a named template a parameter file describes its stack."""
        may_have_changed = (
            seeds or sides.coverage is Coverage.EVERYTHING or any(map(may_matter, sides.changed))
        )
        is_read = may_have_changed and sides.coverage is not Coverage.TWO_FILES
        self._projects = (sides.new, sides.old) if is_read else ()
        self.sources = self._having(FileKind.DECLARES)
        self.old, self.new = Declarations(sides.old, self.sources), Declarations(sides.new, self.sources)
        self.new.raise_for_config()
        # What one version cannot tell is neither created nor deleted.
        lost = [one for one in self.new.stacks if one.source in self.old.errors]
        self._old_stacks = [one for one in self.old.stacks if one.source not in self.new.errors] + lost
        self.assemblies = [*self.old.assemblies, *self.new.assemblies]
        files = (one.parameter_file for one in (*self._old_stacks, *self.new.stacks))
        self.parameter_files = {sides.parameter_file, *files}

    def roots(self, has_new_values: bool) -> list[Root]:
        """With those that they read from. `has_new_values`: the user's parameter file has changed."""
        sides, declared = self._sides, self._declared
        names = [name for name in self._seeds if kind_of(name, sides.new.text(name)) is not FileKind.DECLARES]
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
        pairs = pair_declared(self._old_stacks, self.new.stacks, self._former)
        latest = [one for before, after in pairs if (one := after or before)]
        return [
            Root(
                old.template if old else None,
                new.template if new else None,
                (old, new),
                label,
                self._is_touched((old, new)),
            )
            for (old, new), one, label in zip(pairs, latest, labels(latest), strict=True)
            if self._settings.admits(one) and not (self.is_described and one.template in self.named)
        ]

    def _is_touched(self, pair: DeclaredPair) -> bool:
        before, after = (one._replace(constructs=None) if one else None for one in pair)
        files = {one.parameter_file for one in pair if one and one.parameter_file}
        is_named = not self.named.isdisjoint({*files, *(one.source for one in pair if one)})
        return before != after or is_named or any(map(self._sides.has_changed, files))

    def _lone(self, names: list[str]) -> Iterator[Root]:
        """An assembly can hold old templates that it no longer lists."""
        declared = {one.template for one in (*self._old_stacks, *self.new.stacks)}
        taken = {name for root in self._declared for name in (root.old, root.new)} | (declared - self.named)
        renamed = {before: after for after, before in self._former.items()}
        latest = (name if self._sides.new.version(name) else renamed.get(name, name) for name in names)
        for name in dict.fromkeys(latest):
            if name not in taken and (name in self.named or not is_in(name, self.assemblies)):
                yield Root(self._former.get(name, name), name)
