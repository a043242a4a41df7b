"""Finds the place in the template that a line of a log is about."""

import posixpath
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import accumulate

from cfnlint_asg.check.aws_error_table import RecognisedMessage
from cfnlint_asg.cloudformation.raw_template_inspection import strings_in, value_at
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.diagnose.evidence.boot_logs import ScriptLine, Trace
from cfnlint_asg.diagnose.investigation import Investigation
from cfnlint_asg.diagnose.redaction import HIDDEN
from cfnlint_asg.diagnose.templates import Place
from cfnlint_asg.model.boot.boot_scripts import BootScripts, boot_scripts_of
from cfnlint_asg.model.boot.script_command_search import BootCommand
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.invoked_programs import invocation, program_of
from cfnlint_asg.userdata.script_syntax_nodes import has_word, is_unknown, program_name

UNNAMED = {"program": "a command", "path": "a path", "variable": HIDDEN}
"""What stands for a value of a message that is not safe to show."""
_WELL_KNOWN_PROGRAMS = (
    *("amazon-linux-extras", "apt", "apt-get", "aws", "cfn-init", "cfn-signal", "curl", "dnf", "docker"),
    *(
        "easy_install",
        "git",
        "java",
        "jq",
        "mount",
        "node",
        "npm",
        "pip",
        "pip3",
        "python",
        "python3",
        "service",
    ),
    *("sleep", "systemctl", "tar", "unzip", "wget", "yum"),
)
# These programs run no script or container that could send a signal out of sight.
_PLAIN_PROGRAMS = (
    *("amazon-linux-extras", "apt", "apt-get", "aws", "cat", "cd", "chmod", "chown", "cp", "dnf", "echo"),
    *("export", "ln", "mkdir", "mount", "mv", "rm", "sed", "service", "set", "sleep", "systemctl", "tar"),
    *("touch", "true", "unzip", "yum"),
)


class ScriptPlaces:
    def __init__(self, case: Investigation) -> None:
        self._case = case

    @property
    def _scripts(self) -> BootScripts | None:
        return boot_scripts_of(group) if (group := self._case.group) else None

    @cached_property
    def _commands(self) -> list[BootCommand]:
        scripts = self._scripts
        return [
            BootCommand(scripts.scenario, document, command)
            for document in (scripts.all_documents() if scripts else ())
            for command in document.parsed.commands
            if scripts and command.words
        ]

    @cached_property
    def user_data_commands(self) -> list[BootCommand]:
        documents = self._scripts.user_data if self._scripts else []
        return [one for one in self._commands if any(one.document is document for document in documents)]

    @property
    def never_signals(self) -> bool:
        """Whether the template shows every command of the boot, and none of them sends a signal."""
        scripts = self._scripts
        return bool(
            scripts
            and scripts.shows_all_user_data
            and self._commands
            and not (scripts.helper_calls() or scripts.may_signal_without_helper)
            and all(one.program in _PLAIN_PROGRAMS for one in self._commands)
        )

    def program(self, word: str) -> str:
        """Return a program's name if it is safe to show. A shell also runs a stray part of a password."""
        name = word.rpartition("/")[2]
        is_known = name in _WELL_KNOWN_PROGRAMS or any(one.program == name.lower() for one in self._commands)
        return name if name and is_known else UNNAMED["program"]

    def shown(self, message: RecognisedMessage) -> RecognisedMessage:
        """Return the message without a word that only a shell took for a program, a path or a variable."""
        values = dict(message.values)
        if "program" in values:
            values["program"] = self.program(values["program"])
        for name in values.keys() & {"path", "variable"}:
            if not any(values[name] in one.text for one in self._documents):
                values[name] = UNNAMED[name]
        return message._replace(values=values)

    @property
    def _documents(self) -> list[RenderedBootContent]:
        return self._scripts.all_documents() if self._scripts else []

    def of_trace(self, trace: Trace | None) -> Place | None:
        """Return the command with the same program that has most arguments in common, if only one has."""
        if trace is None or not self._case.template:
            return None
        alike = [one for one in self._commands if one.program == trace.program.lower()]
        scores = [len(set(one.arguments) & set(trace.words)) for one in alike]
        if not alike or scores.count(max(scores)) > 1:
            return None
        return self.of_command(alike[scores.index(max(scores))])

    def of_command(self, command: BootCommand) -> Place | None:
        template = self._case.template
        return template.place(command.at.path, command.text_line) if template else None

    def of_script_line(self, named: ScriptLine | None) -> Place | None:
        """Return the line of the user data that an error of the shell is about.

        The shell's line number is wrong in a trap, and for a template that was edited after the deployment.
        The number is therefore used only if that line can have caused the error. Otherwise, the result is
        the only line with the program, path or variable that the error names.
        """
        scripts, template = self._scripts, self._case.template
        if not (named and scripts and template and len(scripts.sources) == 1 and scripts.user_data):
            return None
        document = scripts.user_data[0]
        if not document.text.startswith("#!"):
            return None
        lines = document.text.split("\n")
        starts = [0, *accumulate(len(line) + 1 for line in lines)]

        def places(indexes: Iterable[int]) -> list[Place]:
            return [template.place(*document.place_at(starts[index])) for index in indexes]

        code = [index for index, line in enumerate(lines) if line.strip()[:1] not in ("", "#")]
        reported = [index for index in _continued_lines(lines, named.number - 1) if index in code]
        if named.word is None:
            return next(iter(places({named.number - 1}.intersection(reported))), None)
        calls = [one for one in self.user_data_commands if one.program == program_name(named.word)]
        with_word = {*filter(None, map(self.of_command, calls))}
        with_word = with_word or {*places(index for index in code if has_word(lines[index], named.word))}
        if not with_word:  # the word can only have come from a variable or from a value of the template
            return next(
                iter(places(at for at in reported if "$" in lines[at] or is_unknown(lines[at]))), None
            )
        candidates = (
            with_word.intersection(places(reported)) or set(filter(self.is_in_trap, with_word)) or with_word
        )
        return candidates.pop() if len(candidates) == 1 else None

    def is_in_trap(self, place: Place | None) -> bool:
        holders = ((one, one.script.holder) for one in self.user_data_commands)
        return any(
            holder and program_of(invocation(holder)) == "trap" and self.of_command(one) == place
            for one, holder in holders
        )

    def of_init_command(self, name: str) -> Place | None:
        return self._only([entry for key, entry in self._entries("commands") if key == name])

    def of_download(self, url: str) -> Place | None:
        entries = [entry for section in ("files", "sources") for _, entry in self._entries(section)]
        entries = [entry["source"] if entry.is_map else entry for entry in entries]
        written = [entry for entry in entries if entry.present]
        name = posixpath.basename(url)
        named = [one for one in written if name and name in strings_in(self._node_at(one))]
        return self._only(named or written)

    def _node_at(self, value: Value) -> object:
        return value_at(value.scenario.template.body, value.path)

    def _entries(self, section: str) -> Iterator[tuple[str, Value]]:
        scripts = self._scripts
        for resource in scripts.init_resources if scripts else ():
            for config in scripts.configs(resource) if scripts else ():
                yield from ((key, config[section][key]) for key in config[section].keys())  # noqa: SIM118

    def _only(self, entries: list[Value]) -> Place | None:
        template = self._case.template
        return template.place(entries[0].key.path) if template and len(entries) == 1 else None


def _continued_lines(lines: list[str], index: int) -> range:
    """Return the indexes of a line and of the lines that backslashes join to it."""
    first = last = index
    while 0 < first < len(lines) and lines[first - 1].endswith("\\"):
        first -= 1
    while 0 <= last < len(lines) - 1 and lines[last].endswith("\\"):
        last += 1
    return range(first, last + 1)
