"""A run in a baseline's terms: the entries for its findings, and which others it would have found."""

import os
from collections.abc import Iterator
from functools import cached_property

from cfnlint_asg.check.baseline.file import Baseline
from cfnlint_asg.check.catalogue import listings
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import BaselineEntry, CheckResult, Hindrance
from cfnlint_asg.check.survey import Survey
from cfnlint_asg.deployment.project.folder import name_within, root_of

_UNREAD = (Hindrance.BAD_INPUT, Hindrance.OTHER_KIND)


class Sought:
    def __init__(self, baseline: Baseline, result: CheckResult, survey: Survey) -> None:
        self._baseline, self._survey = baseline, survey
        self.files = {baseline.name_of(file): file for file in survey.selections}
        """The templates that were read, by their name in the baseline."""
        self._hindrances: dict[str, set[Hindrance]] = {}
        for entry in result.not_examined:
            self._hindrances.setdefault(baseline.name_of(entry.file), set()).add(entry.hindrance)
        self._has_read_all = not any(entry.hindrance in _UNREAD for entry in result.not_examined)
        self._rule_of = {one: listing.id for listing in listings().values() for one in listing.ids}
        settings = survey.settings
        values_file = settings.parameter_file and baseline.name_of(settings.parameter_file)
        self._given = (
            " ".join(filter(None, (settings.region, values_file, *sorted(settings.named.values)))) or None
        )

    def entries_for(self, found: Diagnostic) -> Iterator[BaselineEntry]:
        name = self._baseline.name_of(found.file)
        for stack in found.extent.stacks or (None,):
            stack_name = self._stack_name(found.file, stack)
            yield BaselineEntry(name, found.id, found.logical_id, found.fingerprint, stack_name, self._given)

    def covers(self, entry: BaselineEntry) -> bool:
        """Whether the run would have reported the entry's fault, if that is still there."""
        if entry.file not in self.files:
            return entry.file in self.deleted
        file, hindrances = self.files[entry.file], self._hindrances.get(entry.file, set())
        ids = entry.id, self._rule_of.get(entry.id, entry.id)
        checked = (self._stack_name(file, stack) for stack in self._survey.stacks[file])
        # A file that was not read may declare or nest the stack.
        has_all_stacks = self._has_read_all and not hindrances and self._was_searched(root_of(file))
        return (
            hindrances <= {Hindrance.NESTED_STACK}
            and entry.given == self._given
            and all(map(self._survey.selections[file].wants, ids))
            and (has_all_stacks or entry.stack in checked)
        )

    @cached_property
    def deleted(self) -> set[str]:
        """What is not built, or is left out of the checkout, is absent without being deleted."""
        paths = {name: self._baseline.path_of(name) for name in self._baseline.entries}
        absent = {
            name: path
            for name, path in paths.items()
            if self._was_searched(path) and not os.path.lexists(path)
        }
        if not absent:
            return set()
        from cfnlint_asg.deployment.git.absent_files import not_checked_out  # it runs git

        built = {os.path.dirname(os.path.realpath(file)) for file in self._survey.selections}
        excused = not_checked_out(self._survey.folders, list(absent.values()), built)
        return {name for name, path in absent.items() if path not in excused}

    def _was_searched(self, real_path: str) -> bool:
        return any(name_within(folder, real_path) is not None for folder in self._survey.folders)

    def _stack_name(self, file: str, stack: str | None) -> str | None:
        """One that is named after a file is so from the baseline's folder, wherever the project begins."""
        namesake = self._survey.stacks[file].get(stack)
        if stack is None or namesake is None:
            return stack
        return self._baseline.name_of(namesake.path) + stack.removeprefix(namesake.name)
