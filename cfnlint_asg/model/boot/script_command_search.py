"""Searches a group's boot scripts for words and for commands, whether or not the commands are reached.

A script can contain dozens of `Fn::If` fragments, and a rule is run again for every condition that it reads.
A search therefore reads only the conditions of the fragments that can add, remove or change a match.
"""

from collections.abc import Iterable, Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import EvaluationContext, Value, ValueKind
from cfnlint_asg.model.boot.boot_scripts import BootScripts, boot_scripts_of, metadata_text
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.invoked_programs import invocation, program_of
from cfnlint_asg.userdata.script_parser import ParsedScript
from cfnlint_asg.userdata.script_syntax_nodes import EnclosingShellConstruct, ScriptCommand


class BootCommand:
    """One command in a boot script. `at` and `text_line` give its position for a finding."""

    def __init__(
        self, scenario: EvaluationContext, document: RenderedBootContent, command: ScriptCommand
    ) -> None:
        self._scenario = scenario
        self.document = document
        self.command = command
        self.program = program_of(invocation(command))
        """The program's name in lower case, without its folder and without a prefix such as `sudo`."""

    @property
    def arguments(self) -> list[str]:
        """The arguments without quotes. Placeholder characters mark variables and template values."""
        return [word.text for word in invocation(self.command)[1:]]

    @property
    def text(self) -> str:
        """The command's words and the files that it is redirected to or from, in lower case."""
        return " ".join([*(word.text for word in self.command.words), *self.command.files]).lower()

    @property
    def script(self) -> ParsedScript:
        return self.document.parsed.script_of[self.command]

    def resolve(self, argument: str) -> str | None:
        """Return the argument with the template's values filled in, or None if a part of it is unknown."""
        return self.document.resolve(argument, self._scenario)

    @property
    def at(self) -> Value:
        return Value(self._scenario, self.document.place_of(self.command)[0], ValueKind.OPAQUE)

    @property
    def text_line(self) -> int | None:
        return self.document.place_of(self.command)[1]


def commands_of(group: Group, *programs: str) -> Iterator[BootCommand]:
    """Yield the commands that run one of the programs, including commands in files that the scripts write."""
    for document in documents_containing(group, *programs):
        yield from commands_in(group, document, *programs)


def commands_in(group: Group, document: RenderedBootContent, *programs: str) -> Iterator[BootCommand]:
    """Yield the commands that run one of the programs, unless a shell function has replaced the program."""
    commands = document.parsed.commands
    functions = {command.defined_function for command in commands}
    for command in commands:
        words = invocation(command)
        is_run = command.nesting is not EnclosingShellConstruct.LISTED
        if is_run and program_of(words) in programs and words[0].text not in functions:
            yield BootCommand(group.scenario, document, command)


def documents_containing(group: Group, *words: str) -> list[RenderedBootContent]:
    """Return the group's user data and metadata entries that contain one of the lower-case words."""
    return search(boot_scripts_of(group), words)


def search(scripts: BootScripts, words: tuple[str, ...]) -> list[RenderedBootContent]:
    """Return the user data and the metadata entries that contain one of the lower-case words."""
    group, documents = scripts.group, list(scripts.user_data)
    for resource in scripts.init_resources:
        text = metadata_text(group, resource)
        if "base64" in text or any(word in text for word in words):
            documents += scripts.init_documents(resource)
    read_fragments_with(group, documents, words)
    return [document for document in documents if any(word in document.lower_text for word in words)]


def read_fragments_with(
    group: Group, documents: Iterable[RenderedBootContent], words: tuple[str, ...]
) -> None:
    """Read the conditions that can add or remove one of the words, or change a line that contains one."""
    for document in documents:
        if document.forks:
            _read_conditions(group, group.cached(RenderedBootContent.conditions_affecting, document, words))


def read_incomplete_fragments(group: Group, documents: Iterable[RenderedBootContent]) -> None:
    """Read the conditions that can turn a command into part of a quotation or a block, or the reverse."""
    _read_conditions(
        group, [name for document in documents for name in document.conditions_of_incomplete_fragments]
    )


def read_every_fragment(group: Group, documents: Iterable[RenderedBootContent]) -> None:
    """Read the condition of every `Fn::If`, for a result that any part of the documents can change."""
    _read_conditions(group, [fork.condition for document in documents for _, fork in document.forks])


def _read_conditions(group: Group, conditions: list[str]) -> None:
    for name in group.independently(dict.fromkeys(conditions)):
        group.scenario.condition(name)
