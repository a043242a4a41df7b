"""The values that a changed file may give to a stack, whatever the format of the file."""

import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property

from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.deployment.parameter_words import CONFIG
from cfnlint_asg.deployment.project.declarations import values_in
from cfnlint_asg.deployment.project.kinds import FileKind
from cfnlint_asg.deployment.stack import Site
from cfnlint_asg.inputs.changed_names import NameFinder, changes_image_ids, variables_in
from cfnlint_asg.inputs.deploy_commands import (
    changes_deployment,
    commands_with,
    deploy_commands,
    deploys_only_others,
    is_deploy_script,
)
from cfnlint_asg.inputs.value_sources import (
    is_script_or_settings,
    may_be_about_deployment,
    may_give_values,
    may_share_values,
)
from cfnlint_asg.plan.coverage.named_inputs import TEMPLATE, NamedInputs
from cfnlint_asg.plan.coverage.versions import Graphs, UnplannedChange

_IMAGE = re.compile("(?i:image)|Ami|AMI|^ami")


class ChangedValues:
    def __init__(self, graphs: Graphs) -> None:
        self._deployments, self._sides, self._inputs = (
            graphs.deployments,
            graphs.deployments.sides,
            NamedInputs(graphs),
        )
        self._groups_of = cache(
            lambda name, is_any: graphs.groups_reached(self._inputs.readers.get(name, []), is_any)
        )
        self._graphs = graphs
        self._finder = cache(self._new_finder)

    def gap(
        self, file: str, before: str, after: str, planned: Collection[str] = ()
    ) -> UnplannedChange | None:
        """If the file changes a value that may reach a group, other than in the `planned` roots."""
        is_selected = self._sides.asks_about([file])  # then the user asks about whatever it reaches
        changed = self._changed_names(file, before, after, bool(planned))
        groups_of = {
            name: [site for site in self._groups_of(name, is_selected) if site.stack.root.key not in planned]
            for name in changed
        }
        names = [name for name, groups in groups_of.items() if groups or name in self._inputs.unparsed]
        if not names:
            return None
        name, groups = names[0], groups_of[names[0]]
        if name.startswith(TEMPLATE):
            subject = "how a stack is deployed"
        else:  # a name that is not a parameter's may be a part of user data or of a secret
            subject = f"the parameter {quoted(name)}" if self._inputs.is_parameter(name) else "a value"
        reader = self._graphs.name_of(groups) if groups else self._sides.file(self._inputs.unparsed[name])
        advice = f"in {CONFIG}, declare the stack and its values, or exclude this file"
        reason = f"may change {subject}, which affects {reader}; {advice}"
        entry = NotExamined(self._sides.file(file), Hindrance.PARAMETER_FILE, reason)
        return UnplannedChange(entry, [site for one in names for site in groups_of[one]])

    def readers_of(self, source: str) -> list[Site]:
        """The parameters to which a script passes the value of an output, or the name of an SSM parameter."""
        has_scripts = not self._sides.are_two_files and self._sides.scripts
        names = self._variables.names_read_from(source) if has_scripts else ()
        return [site for name in names for site in self._inputs.readers.get(name, ())]

    def _changed_names(self, file: str, before: str, after: str, is_planned: bool) -> list[str]:
        """A parameter file is compared by its keys, and any other file by its lines."""
        if FileKind.VALUES in self._sides.changed[file] and (keys := self._changed_keys(file)) is not None:
            # A parameter of a pipeline can be the variable from which another stack gets its value.
            return (
                self._variables.changed_names("", "".join(f"{key}=\n" for key in keys))
                if is_planned
                else keys
            )
        if not (self._inputs.readers or self._inputs.unparsed):
            return []
        names = [*self._set_in(file, before, after), *self._deployed_otherwise(before, after)]
        names = names if names and may_give_values(file, after or before) else []
        if not is_planned and may_share_values(before + after):
            # Any change to the source of a generated template may be to the export that it names.
            shared = self._finder(True).names_in(before + after)
            names += (name for name in shared if not self._inputs.is_parameter(name))
        return names

    def _changed_keys(self, file: str) -> list[str] | None:
        """None unless the file is a parameter file, or a script deploys it as one although it is broken."""
        sides = self._sides
        old, new = (values_in(one, file) if one.has(file) else {} for one in (sides.old, sides.new))
        if old is None or new is None:
            is_deployed = any(
                commands_with(posixpath.basename(file), text) for text in sides.scripts.values()
            )
            return sorted(old or new or ()) if is_deployed and (old or new) else None
        keys = sorted({key for key, _ in old.items() ^ new.items()})
        # Where the user has given the values of a stack, another file is that of another stack.
        is_of_other_stack = self._deployments.selection.is_described and file != sides.parameter_file
        return [
            key for key in keys if key in self._deployments.settings.named.values or not is_of_other_stack
        ]

    def _set_in(self, file: str, before: str, after: str) -> Iterator[str]:
        if is_script_or_settings(file):
            yield from self._variables.changed_names(before, after)
        for name in self._finder(not may_be_about_deployment(file, after or before)).changed_names(
            before, after
        ):
            templates = [
                posixpath.basename(one.stack.root.location) for one in self._inputs.readers.get(name, ())
            ]
            is_for_others = all(deploys_only_others(text, templates) for text in (before, after))
            if not (is_for_others and self._inputs.is_parameter(name)):
                yield name
        yield from self._variables.names_read_from(posixpath.basename(file))
        if changes_image_ids(before, after):  # by whatever way an image id gets there
            yield from filter(_IMAGE.search, self._inputs.readers)

    def _deployed_otherwise(self, before: str, after: str) -> Iterator[str]:
        """The templates for which a command changes, or the call of a script that has the command."""
        if is_deploy_script(before):
            old, new = map(self._commands_in, (before, after))
            yield from (name for name in old if changes_deployment(old[name], new.get(name, set())))
        for script, commands in self._commands_by_script.items():
            if changes_deployment(
                *({*commands_with(posixpath.basename(script), text)} for text in (before, after))
            ):
                yield from commands

    def _commands_in(self, script: str) -> dict[str, set[str]]:
        """For each template that the script may deploy."""
        readers = self._inputs.readers
        templates = (name for name in readers if name.startswith(TEMPLATE))
        found = {name: deploy_commands(name.removeprefix(TEMPLATE), script, readers) for name in templates}
        return {name: set(commands) for name, commands in found.items() if commands}

    @cached_property
    def _commands_by_script(self) -> dict[str, dict[str, set[str]]]:
        """For each script that deploys a template."""
        scripts = self._sides.scripts.items()
        return {name: self._commands_in(text) for name, text in scripts if is_deploy_script(text)}

    def _new_finder(self, is_strict: bool) -> NameFinder:
        names = {*self._inputs.readers, *self._inputs.unparsed}
        return NameFinder((name for name in names if not name.startswith(TEMPLATE)), is_strict)

    @cached_property
    def _variables(self) -> NameFinder:
        """It finds only the variables and other sources that the scripts of the project use for the names."""
        finder, scripts = NameFinder(()), self._sides.scripts
        for name, commands in (pair for one in self._commands_by_script.values() for pair in one.items()):
            for variable in variables_in(" ".join(commands)):
                finder.add_variable(name, variable)
        texts = [text for name, text in scripts.items() if may_be_about_deployment(name, text)]
        return finder.following(texts, self._finder(False))
