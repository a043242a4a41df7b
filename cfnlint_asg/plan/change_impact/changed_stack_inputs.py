"""Finds the stack inputs that a changed file may set, whatever the format of the file."""

import posixpath
import re
from collections.abc import Collection, Iterator
from functools import cache, cached_property

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.parameter_file_markers import CONFIG
from cfnlint_asg.deployment.project.file_role_detection import DeploymentFileRole
from cfnlint_asg.deployment.project.stack_declarations import values_in
from cfnlint_asg.deployment.stack import TemplateLocation
from cfnlint_asg.inputs.changed_variable_detection import (
    VariableAssignmentFinder,
    changes_image_ids,
    variables_in,
)
from cfnlint_asg.inputs.deploy_command_detection import (
    changes_deployment,
    commands_naming,
    deploy_commands,
    deploys_only_others,
    is_deploy_script,
)
from cfnlint_asg.inputs.parameter_source_detection import (
    is_script_or_settings,
    may_be_about_deployment,
    may_give_values,
    may_share_values,
)
from cfnlint_asg.plan.change_impact.old_and_new_dependency_graphs import (
    OldAndNewDependencyGraphs,
    UnexaminedChange,
)
from cfnlint_asg.plan.change_impact.stacks_by_input_name import TEMPLATE, StacksByInputName

_IMAGE = re.compile("(?i:image)|Ami|AMI|^ami")


class ChangedDeployValueFinder:
    """Searches changed scripts, pipelines and settings files for values that may affect a group."""

    def __init__(self, graphs: OldAndNewDependencyGraphs) -> None:
        self._deployments, self._sides, self._inputs = (
            graphs.deployments,
            graphs.deployments.sides,
            StacksByInputName(graphs),
        )
        self._groups_of = cache(
            lambda name, is_any: graphs.groups_reached(self._inputs.readers.get(name, []), is_any)
        )
        self._graphs = graphs
        self._finder = cache(self._new_finder)

    def find_change(
        self, file: str, before: str, after: str, planned: Collection[str] = ()
    ) -> UnexaminedChange | None:
        """Return an unexamined change if the file changes a value that may affect a group.

        Groups under the root stacks in `planned` do not count, because their plan already includes this file.
        """
        # If the user selected the file, every group that it affects counts.
        is_selected = self._sides.asks_about([file])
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
        else:  # any other name may be part of user data or of a secret
            subject = f"the parameter {quoted(name)}" if self._inputs.is_parameter(name) else "a value"
        reader = self._graphs.name_of(groups) if groups else self._sides.file(self._inputs.unparsed[name])
        advice = f"in {CONFIG}, declare the stack and its values, or exclude this file"
        reason = f"may change {subject}, which affects {reader}; {advice}"
        entry = NotExamined(self._sides.file(file), SkipReason.PARAMETER_FILE, reason)
        return UnexaminedChange(entry, [site for changed_name in names for site in groups_of[changed_name]])

    def readers_of(self, source: str) -> list[TemplateLocation]:
        """Return the parameters to which a script passes the output or SSM parameter called `source`."""
        has_scripts = not self._sides.are_two_files and self._sides.scripts
        names = self._variables.names_read_from(source) if has_scripts else ()
        return [site for name in names for site in self._inputs.readers.get(name, ())]

    def _changed_names(self, file: str, before: str, after: str, is_planned: bool) -> list[str]:
        """Return the inputs that may change. Parameter files are compared by key, other files by line."""
        if (
            DeploymentFileRole.VALUES in self._sides.changed[file]
            and (keys := self._changed_keys(file)) is not None
        ):
            # A pipeline's parameter can be the variable from which another stack gets its value.
            return (
                self._variables.changed_names("", "".join(f"{key}=\n" for key in keys))
                if is_planned
                else keys
            )
        if not (self._inputs.readers or self._inputs.unparsed):
            return []
        names = [
            *self._names_set_in(file, before, after),
            *self._templates_with_changed_command(before, after),
        ]
        names = names if names and may_give_values(file, after or before) else []
        if not is_planned and may_share_values(before + after):
            # Any change to the source of a generated template may affect an export that it names.
            shared = self._finder(is_strict=True).names_in(before + after)
            names += (name for name in shared if not self._inputs.is_parameter(name))
        return names

    def _changed_keys(self, file: str) -> list[str] | None:
        """Return the changed keys of a parameter file, or None if the file is not a parameter file.

        A malformed file counts as a parameter file if a script uses it in a deployment.
        """
        sides = self._sides
        old, new = (
            values_in(project, file) if project.has(file) else {} for project in (sides.old, sides.new)
        )
        if old is None or new is None:
            is_deployed = any(
                commands_naming(posixpath.basename(file), text) for text in sides.scripts.values()
            )
            return sorted(old or new or ()) if is_deployed and (old or new) else None
        keys = sorted({key for key, _ in old.items() ^ new.items()})
        # If the user gave the stack's values, any other parameter file belongs to a different stack.
        is_of_other_stack = self._deployments.selection.has_given_values and file != sides.parameter_file
        return [
            key for key in keys if key in self._deployments.settings.named.values or not is_of_other_stack
        ]

    def _names_set_in(self, file: str, before: str, after: str) -> Iterator[str]:
        """Yield the inputs that the changed lines of the file may set."""
        if is_script_or_settings(file):
            yield from self._variables.changed_names(before, after)
        for name in self._finder(is_strict=not may_be_about_deployment(file, after or before)).changed_names(
            before, after
        ):
            templates = [
                posixpath.basename(site.stack.root.location) for site in self._inputs.readers.get(name, ())
            ]
            is_for_others = all(deploys_only_others(text, templates) for text in (before, after))
            if not (is_for_others and self._inputs.is_parameter(name)):
                yield name
        yield from self._variables.names_read_from(posixpath.basename(file))
        if changes_image_ids(before, after):  # a changed image id may reach any image input
            yield from filter(_IMAGE.search, self._inputs.readers)

    def _templates_with_changed_command(self, before: str, after: str) -> Iterator[str]:
        """Yield the templates whose deploy command changes, or whose deploy script is called differently."""
        if is_deploy_script(before):
            old, new = map(self._commands_in, (before, after))
            yield from (name for name in old if changes_deployment(old[name], new.get(name, set())))
        for script, commands in self._commands_by_script.items():
            if changes_deployment(
                *({*commands_naming(posixpath.basename(script), text)} for text in (before, after))
            ):
                yield from commands

    def _commands_in(self, script: str) -> dict[str, set[str]]:
        """Return the deploy commands in a script, for each template that the script may deploy."""
        readers = self._inputs.readers
        templates = (name for name in readers if name.startswith(TEMPLATE))
        found = {name: deploy_commands(name.removeprefix(TEMPLATE), script, readers) for name in templates}
        return {name: set(commands) for name, commands in found.items() if commands}

    @cached_property
    def _commands_by_script(self) -> dict[str, dict[str, set[str]]]:
        """Return the result of `_commands_in` for each deploy script of the project."""
        scripts = self._sides.scripts.items()
        return {name: self._commands_in(text) for name, text in scripts if is_deploy_script(text)}

    def _new_finder(self, is_strict: bool) -> VariableAssignmentFinder:
        names = {*self._inputs.readers, *self._inputs.unparsed}
        return VariableAssignmentFinder((name for name in names if not name.startswith(TEMPLATE)), is_strict)

    @cached_property
    def _variables(self) -> VariableAssignmentFinder:
        """Return a finder for the variables and files from which the project's scripts fill in the inputs."""
        finder, scripts = VariableAssignmentFinder(()), self._sides.scripts
        for name, commands in (
            pair for by_template in self._commands_by_script.values() for pair in by_template.items()
        ):
            for variable in variables_in(" ".join(commands)):
                finder.add_variable(name, variable)
        texts = [text for name, text in scripts.items() if may_be_about_deployment(name, text)]
        return finder.following(texts, self._finder(is_strict=False))
