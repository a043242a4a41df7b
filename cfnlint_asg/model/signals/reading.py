"""Collects the helper calls in one document's scripts, and notes what it cannot account for."""

import time
from bisect import bisect_left

from cfnlint_asg.model.signals.calls import Call
from cfnlint_asg.model.signals.lexer import TIME_LIMIT_SECONDS, UnreadableError, split_commands
from cfnlint_asg.model.signals.programs import INTERPRETERS, SHELLS, inline_script, invocation, program_of
from cfnlint_asg.model.signals.words import (
    INIT,
    SIGNAL,
    Command,
    Dialect,
    Nesting,
    Word,
    mentions_signal,
    program_name,
)

_MAX_DEPTH = 8
# A rule is run again for each of its findings. Further calls count as unread.
_MAX_CALLS = 100
# They take a helper's name as a path or as a message, and do not run it.
_INERT = ("chmod", "chown", "ls", "test", "[", "[[", "which", "type", "command", "hash", "test-path")
_PRINTERS = ("echo", "printf", "logger", "write-host", "write-output")
_UNIX_SIGNS = ("/bin/", "/opt/", "/usr/", "/etc/", " \\\n", "$?")
_WINDOWS_SIGNS = (".exe", ":\\", "powershell", " %", "^\n")
_SETTINGS_THAT_RUN = ("action", "ExecStart", "ExecStartPre", "ExecStartPost")  # cfn-hup and systemd


class Excerpt:
    """Text out of a document. Unquoting shifts offsets, so a place is told by counting each `cfn-`."""

    def __init__(self, text: str, first_mark: int = 0, depth: int = 0) -> None:
        self.text, self.first_mark, self.depth = text, first_mark, depth
        self.marks: list[int] = []
        at = -1
        for piece in text.replace("CFN-", "cfn-").replace("Cfn-", "cfn-").split("cfn-")[:-1]:
            at += len(piece) + (4 if self.marks else 1)
            self.marks.append(at)

    def mark_at(self, offset: int) -> int:
        return self.first_mark + bisect_left(self.marks, offset)

    def inner(self, text: str, offset: int) -> "Excerpt":
        return Excerpt(text, self.mark_at(offset), self.depth + 1)


class Reading:
    def __init__(self) -> None:
        self.calls: list[Call] = []
        self.commands: list[Command] = []
        self.shell_scripts: list[tuple[str, list[Command]]] = []  # each with its shebang line
        self.data: list[str] = []  # text that is not a script
        self.may_signal_otherwise = False  # a sender is named, but not in one of `calls`
        self.is_complete = True  # every script was read
        self._deadline = time.process_time() + TIME_LIMIT_SECONDS

    def skip(self, text: str) -> None:
        """Something that may run, but cannot be read."""
        self.is_complete = False
        self.note(text)

    def note(self, text: str) -> None:
        self.data.append(text)
        self.may_signal_otherwise |= mentions_signal(text)

    def _add(self, call: Call) -> None:
        if len(self.calls) < _MAX_CALLS:
            self.calls.append(call)
        else:
            self.skip(call.helper)

    def file(self, excerpt: Excerpt, name: str = "") -> None:
        """A file that is written to the instance."""
        suffix = name.lower().rpartition(".")[2]
        if excerpt.text.lstrip().startswith("#!") or suffix == "sh":
            self.executable(excerpt)
        elif suffix in ("ps1", "bat", "cmd"):
            self.script(excerpt, Dialect.POWERSHELL if suffix == "ps1" else Dialect.BATCH)
        else:
            self._settings(excerpt)

    def _settings(self, excerpt: Excerpt) -> None:
        lines, offset = excerpt.text.split("\n"), 0
        for line, following in zip(lines, [*lines[1:], ""], strict=True):
            key, _, value = line.partition("=")
            goes_on = following.lstrip().startswith("-")
            if key.strip() in _SETTINGS_THAT_RUN and not goes_on:
                self.command_line(excerpt.inner(value.strip(), offset))
            elif not line.lstrip().startswith("#"):
                self.note(line)
            offset += len(line) + 1

    def executable(self, excerpt: Excerpt) -> None:
        """A script that names its interpreter, or else is taken for a shell script."""
        text = excerpt.text.lstrip()
        shebang = text.partition("\n")[0] if text.startswith("#!") else ""
        if SIGNAL in shebang:
            mark = excerpt.mark_at(excerpt.text.find(SIGNAL))
            self._add(Call(SIGNAL, mark, Dialect.SHELL, None))
        if shebang and not any(program_name(word) in SHELLS for word in shebang[2:].split()[:3]):
            self.skip(text[len(shebang) :])
        else:
            self.shell_scripts.append((shebang, self.script(excerpt, Dialect.SHELL)))

    def command_line(self, excerpt: Excerpt) -> None:
        """A command for the system's own shell, on whichever system it seems to be written for."""
        text = excerpt.text.lower()
        is_unix, is_windows = (any(sign in text for sign in signs) for signs in (_UNIX_SIGNS, _WINDOWS_SIGNS))
        self.script(excerpt, Dialect.BATCH if is_windows and not is_unix else Dialect.SHELL)

    def arguments(self, excerpt: Excerpt, words: list[Word]) -> None:
        """A command that is given as a list, and so meets no shell."""
        command = Command()
        command.words = words
        if words:
            self._command(excerpt, command, Dialect.SHELL, set())

    def script(self, excerpt: Excerpt, dialect: Dialect) -> list[Command]:
        try:
            if excerpt.depth > _MAX_DEPTH:
                raise UnreadableError
            commands = split_commands(excerpt.text, dialect, self._deadline)
        except UnreadableError:
            self.skip(excerpt.text)
            return []
        redefined = {command.defined_function or "" for command in commands}
        aliases = (command.words[-1].text for command in commands if command.words[0].text == "alias")
        redefined.update(alias.partition("=")[0] for alias in aliases)
        for command in commands:
            self._command(excerpt, command, dialect, redefined)
        return commands

    def _command(self, excerpt: Excerpt, command: Command, dialect: Dialect, redefined: set[str]) -> None:
        self.commands.append(command)
        words = invocation(command)
        program = program_of(words)
        for body in command.inputs:
            if program in INTERPRETERS:
                self.script(excerpt.inner(body.text, body.start), INTERPRETERS[program])
            else:
                self.file(excerpt.inner(body.text, body.start))
        if program in (SIGNAL, INIT) and words[0].text not in redefined:
            mark = excerpt.mark_at(words[0].start) + words[0].text.lower().count("cfn-") - 1
            call = Call(program, mark, dialect, command)
            call.read(words[1:])
            if _is_run(call, command, words):
                self._add(call)
                return
        if inline := inline_script(words, dialect):
            self.script(excerpt.inner(inline[0].text, inline[0].start), inline[1])
        elif not self.may_signal_otherwise and not _is_inert(command, words):
            self.may_signal_otherwise = mentions_signal(" ".join(word.text for word in command.words))


def _is_run(call: Call, command: Command, words: list[Word]) -> bool:
    if command.nesting is Nesting.LISTED:
        return False
    if call.dialect is Dialect.POWERSHELL and words[0].quoted and command.before != "&":
        return False  # a string
    # The bare name is also a `case` pattern, or a test of whether the helper is installed.
    stands_alone = command.after == "\n" and len(command.words) == 1 and command.before == "\n"
    return len(words) > 1 or call.is_cut_off or (stands_alone and not command.redirected)


def _is_inert(command: Command, words: list[Word]) -> bool:
    program = program_of(words)
    if command.nesting is not Nesting.PLAIN or command.after == "|":
        return False
    if program in ("ln", "cp"):  # unless it gives the helper another name
        return program_name(words[-1].text) in (SIGNAL, "bin", "sbin", "")
    return program in _INERT or (program in _PRINTERS and not command.redirected)
