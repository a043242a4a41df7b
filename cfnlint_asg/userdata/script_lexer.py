"""Splits a shell, PowerShell or batch script into simple commands, in one pass."""

import re
from itertools import accumulate

from cfnlint_asg.userdata.script_syntax_nodes import (
    EXPANSION,
    CommandWord,
    EnclosingShellConstruct,
    ScriptCommand,
    ScriptLanguage,
)

MAX_STEPS = 500_000
"""The limit on lexer steps for one document, which is far more than 16 KB of user data needs.

The limit counts steps and not time, so that every machine reports the same findings.
"""

_MAX_LEVEL = 30
_BLANKS = " \t\r"
_SPECIAL = " \t\r\n'\"`\\^$;&|<>(){}#@"
# Double braces hold a dynamic reference or a Mustache variable.
_LEXEME = re.compile(r"""(?s)[^\s'"`\\^$;&|<>(){}]+|[ \t\r]+|&&|\|\||\{\{[^{}\n]{1,400}\}\}|.""")
_SUBSTITUTION = re.compile(r"(?<!\\)\$\(([^()\n]{1,400})\)")
_SEPARATORS = {
    ScriptLanguage.SHELL: ("\n", "&&", "||", "|", "&", ";", ")"),
    ScriptLanguage.POWERSHELL: ("\n", "&&", "||", "|", "&", ";", ")", "{", "}"),
    ScriptLanguage.BATCH: ("\n", "&&", "||", "|", "&"),
}


class UnparsableScriptError(Exception):
    """The script has an unclosed quote, nests too deeply or takes too many steps to parse."""


class LexerStepBudget:
    """The number of lexer steps that are left for the scripts of one document."""

    def __init__(self, steps: int = MAX_STEPS) -> None:
        self._steps = steps

    def spend(self, steps: int) -> None:
        self._steps -= steps
        if self._steps < 0:
            raise UnparsableScriptError


def split_commands(text: str, dialect: ScriptLanguage, budget: LexerStepBudget) -> list[ScriptCommand]:
    """Return the commands of a script, ordered by where they end. A nested command therefore comes first."""
    lexer = _ScriptLexer(text, dialect, budget)
    lexer.block("", EnclosingShellConstruct.PLAIN)
    return lexer.commands


class _ScriptLexer:
    def __init__(self, text: str, dialect: ScriptLanguage, budget: LexerStepBudget) -> None:
        self.commands: list[ScriptCommand] = []
        self._text, self._budget = text, budget
        self._shell, self._batch = dialect is ScriptLanguage.SHELL, dialect is ScriptLanguage.BATCH
        self._powershell = dialect is ScriptLanguage.POWERSHELL
        self._escape: str = dialect.value
        self._separators = _SEPARATORS[dialect]
        lexemes = _LEXEME.findall(text)
        budget.spend(len(lexemes))
        self._lexemes = dict(zip(accumulate(map(len, lexemes), initial=0), [*lexemes, ""], strict=True))
        self._at = 0
        self._level = -1
        self._pending_here_documents: list[
            tuple[ScriptCommand, CommandWord]
        ] = []  # here-documents that start on the next line

    def _peek(self) -> str:
        lexeme = self._lexemes.get(self._at)
        if lexeme is None:  # an escape or a quote ended in the middle of a lexeme
            found = _LEXEME.match(self._text, self._at)
            lexeme = found[0] if found else ""
            self._budget.spend(len(lexeme))
        return lexeme

    def _is_at(self, *starts: str) -> bool:
        return self._text.startswith(starts, self._at)

    def _skip(self, characters: str) -> None:
        while self._at < len(self._text) and self._text[self._at] in characters:
            self._at += 1

    def _read_until(self, closer: str, opener_length: int) -> str:
        """Move past the next `closer`, and return the text between the opener and the closer."""
        start = self._at + opener_length
        end = self._text.find(closer, start)
        if end < 0:
            raise UnparsableScriptError
        self._at = end + len(closer)
        return self._text[start:end]

    def _line_end(self) -> int:
        end = self._text.find("\n", self._at)
        return len(self._text) if end < 0 else end

    def block(self, closer: str, nesting: EnclosingShellConstruct) -> None:
        """Read commands up to `closer`, or up to the end of the script."""
        self._level += 1
        command, previous = ScriptCommand("\n", self._level, nesting), None
        while True:
            operator = self._command(command, closer)
            if command.words:
                if self._level > _MAX_LEVEL:
                    raise UnparsableScriptError
                command.after = operator or "\n"
                self.commands.append(command)
                if previous:
                    previous.following = command
                previous, command = command, ScriptCommand(operator, self._level, nesting)
            elif operator != "\n":
                command.before = operator
            if operator == "\n":
                self._here_documents()
            elif operator == "(":
                self._nested(")", nesting, 0)
            elif operator in ("", closer):
                break
        self._level -= 1

    def _nested(self, closer: str, nesting: EnclosingShellConstruct, opener_length: int) -> str:
        """Read a nested block, and return the placeholder for its output."""
        if self._level >= _MAX_LEVEL:
            raise UnparsableScriptError
        self._at += opener_length
        self.block(closer, nesting)
        return EXPANSION

    def _command(self, command: ScriptCommand, closer: str) -> str:
        """Read the words of a command, and return the operator that ends the command."""
        while lexeme := self._peek():
            if lexeme[0] in _BLANKS:
                self._at += len(lexeme)
            elif self._is_whole_word(lexeme):
                command.words.append(CommandWord(lexeme, self._at))
                self._at += len(lexeme)
            elif lexeme == self._escape and self._is_at(lexeme + "\n", lexeme + "\r\n"):
                self._read_until("\n", 0)
            elif self._starts_comment(lexeme, command):
                self._at = self._line_end()
            elif lexeme in ("<", ">") or (lexeme == "&" and self._is_at("&>")):
                self._redirection(command, closer)
            elif lexeme == closer or lexeme in self._separators:
                self._at += len(lexeme)
                return lexeme
            elif lexeme == "(" and self._shell and self._is_at("(("):
                command.words.append(CommandWord(EXPANSION + self._read_until("))", 2), self._at))
            elif lexeme == "(" and not self._powershell:
                self._at += 1
                self._skip(_BLANKS)
                return "()" + self._read_until(")", 0) if self._is_at(")") else "("
            else:
                command.words.append(self._word(closer))
        return ""

    def _is_whole_word(self, lexeme: str) -> bool:
        """Return whether the lexeme is a complete word with no quoting. This fast path covers most words."""
        is_plain = lexeme[0] not in _SPECIAL and not self._batch
        return is_plain and self._text.startswith((" ", "\n"), self._at + len(lexeme))

    def _starts_comment(self, lexeme: str, command: ScriptCommand) -> bool:
        if self._batch:
            return not command.words and (lexeme.lower() in ("rem", "@rem") or lexeme.startswith("::"))
        return lexeme[0] == "#"

    def _redirection(self, command: ScriptCommand, closer: str) -> None:
        last = command.words[-1] if command.words else None
        if last and last.start == self._at - 1 and last.text in "0123456789*":
            command.words.pop()  # a file descriptor
        if self._powershell and self._is_at("<#"):
            self._read_until("#>", 2)
            return
        if self._shell and self._is_at("<(", ">("):
            command.words.append(
                CommandWord(self._nested(")", EnclosingShellConstruct.CAPTURED, 2), self._at)
            )
            return
        is_string, is_document = self._is_at("<<<"), self._shell and self._is_at("<<")
        overwrites = self._is_at(">") and not self._is_at(">>", ">&")
        reads = self._is_at("<")
        self._skip("<>&|")
        self._skip("-" if is_document else "")
        self._skip(_BLANKS)
        is_process = self._shell and self._is_at("<(", ">(")
        target = (
            CommandWord(self._nested(")", EnclosingShellConstruct.CAPTURED, 2), self._at)
            if is_process
            else self._word(closer)
        )
        if is_string:
            command.inputs.append(target)
        elif is_document:
            self._pending_here_documents.append((command, target))
        else:
            command.files.append(target.text)
            command.reads_file |= reads and target.text != "/dev/null"
            command.overwritten += [target.text] * overwrites

    def _here_documents(self) -> None:
        for command, delimiter in self._pending_here_documents:
            start = end = self._at
            while self._at < len(self._text):
                line = self._text[self._at : self._line_end()]
                self._at = min(self._at + len(line) + 1, len(self._text))
                if line.strip() == delimiter.text:
                    break
                end = self._at
            body = self._text[start:end]
            if not delimiter.quoted:
                found = _SUBSTITUTION.finditer(body)
                command.substitutions += (CommandWord(one[1], start + one.start(1)) for one in found)
                body = body.replace("\\\\", "\\").replace("\\$", "$").replace("\\`", "`")
            command.inputs.append(CommandWord(body, start))
        self._pending_here_documents.clear()

    def _word(self, closer: str) -> CommandWord:
        start, quoted = self._at, False
        pieces: list[str] = []
        while lexeme := self._peek():
            if lexeme[0] in " \t\r<>" or lexeme == closer or lexeme in self._separators:
                break
            if lexeme == "(" and not self._batch:
                if self._shell and not (pieces and pieces[-1].endswith("=")):
                    break
                pieces.append(self._nested(")", EnclosingShellConstruct.LISTED, 1))
            elif lexeme == "@" and self._powershell and self._is_at('@"', "@'"):
                pieces.append(EXPANSION + self._read_until(f"\n{self._text[self._at + 1]}@", 2))
            elif lexeme == "'" and not self._batch:
                quoted = True
                pieces.append(self._read_until("'", 1))
            elif lexeme == "$" and self._shell and self._is_at("$'"):
                quoted = True
                pieces.append(self._ansi_quoted())
            elif lexeme == '"':
                quoted = True
                pieces.append(self._double_quoted())
            elif lexeme == self._escape:
                quoted = True
                pieces.append(self._escaped())
            elif lexeme[0] == "@" and self._powershell and not pieces:
                self._at += len(lexeme)
                pieces.append(EXPANSION)  # splatting
            else:
                pieces.append(self._word_part(lexeme))
        return CommandWord("".join(pieces), start, quoted)

    def _escaped(self) -> str:
        if self._is_at(self._escape + "\n", self._escape + "\r\n"):
            self._read_until("\n", 0)
            return ""
        character = self._text[self._at + 1 : self._at + 2]
        self._at += 1 + len(character)
        return character or EXPANSION  # the command continues in text that is not available

    def _ansi_quoted(self) -> str:
        """Read a `$'...'` string, in which a backslash escapes a quote. Other escapes are not decoded."""
        pieces = [self._read_until("'", 2)]
        while (len(pieces[-1]) - len(pieces[-1].rstrip("\\"))) % 2:
            pieces.append(self._read_until("'", 0))
        return EXPANSION + "'".join(pieces)

    def _double_quoted(self) -> str:
        self._at += 1
        pieces: list[str] = []
        while (lexeme := self._peek()) != '"':
            if self._batch and lexeme in ("\n", ""):
                return "".join(pieces)
            if not lexeme:
                raise UnparsableScriptError
            escapes = self._powershell or (self._shell and self._is_at("\\\\", '\\"', "\\$", "\\`", "\\\n"))
            pieces.append(self._escaped() if lexeme == self._escape and escapes else self._word_part(lexeme))
        self._at += 1
        return "".join(pieces)

    def _word_part(self, lexeme: str) -> str:
        """Read a part of a word that has the same meaning inside and outside double quotes."""
        if lexeme == "$" and not self._batch:
            return self._expansion()
        if lexeme == "`" and self._shell:
            return self._nested("`", EnclosingShellConstruct.CAPTURED, 1)
        self._at += len(lexeme)
        if lexeme.startswith("{{"):
            return EXPANSION
        if self._batch:
            return lexeme.replace("!", "%").replace("%", EXPANSION, 1)
        return lexeme

    def _expansion(self) -> str:
        if self._shell and self._is_at("$(("):
            return EXPANSION + self._read_until("))", 3)
        if self._is_at("$("):
            return self._nested(")", EnclosingShellConstruct.CAPTURED, 2)
        if not self._is_at("${"):
            self._at += 1
            return EXPANSION
        inside = [self._read_until("}", 2)]
        unclosed = inside[0].count("${")
        while unclosed:
            inside.append(self._read_until("}", 0))
            unclosed += inside[-1].count("${") - 1
        if any("$(" in piece or "`" in piece for piece in inside):  # ${a:-$(...)} runs a command
            unknown_command = ScriptCommand(level=self._level + 1, nesting=EnclosingShellConstruct.CAPTURED)
            unknown_command.words.append(CommandWord(EXPANSION, self._at))
            self.commands.append(unknown_command)
        # Keep only the characters of names, so that the text is still one word if it is parsed again.
        return EXPANSION + "".join(filter(lambda c: c.isalnum() or c in "-_", "".join(inside)))
