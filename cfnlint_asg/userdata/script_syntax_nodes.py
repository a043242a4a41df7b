"""The words and commands of a parsed script, and the placeholder characters for its unknown values."""

from enum import Enum
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

# The placeholders are Unicode private-use characters, which pass through quoting, YAML and MIME unchanged.
EXPANSION = "\ue000"
"""The placeholder for a shell variable or a command's output, which is only known on the instance."""
STACK = "\ue001"
"""The placeholder for the name or id of the stack."""
REGION = "\ue002"
"""The placeholder for the region of the stack."""
NEXT_ARGUMENT = "\ue003"
"""Separates the arguments of a command that is given as a list."""
FIRST_PLACEHOLDER = 0xF0000
"""The code point of the first placeholder for any other value that CloudFormation fills in.

The placeholder for value number n of a document is this code point plus n.
"""

SIGNAL, INIT, HUP = "cfn-signal", "cfn-init", "cfn-hup"

_SIGNAL_SENDERS = (
    SIGNAL,
    "cfn_signal",
    "signal-resource",
    "signal_resource",
    "signalresource",
    "cfnresourcesignal",  # PowerShell's cmdlet
    "should-signal",  # Bottlerocket's setting
)


def mentions_signal(text: str) -> bool:
    """Return whether the text names any command or setting that can send a signal to CloudFormation."""
    text = text.lower()
    return "signal" in text and any(sender in text for sender in _SIGNAL_SENDERS)


def has_word(text: str, name: str) -> bool:
    """Return whether the name occurs in the text as a whole word."""
    sides = pairwise(f" {text} ".split(name))
    return any(not before[-1:].isalnum() and not after[:1].isalnum() for before, after in sides)


def is_placeholder_character(character: str) -> bool:
    """Return whether the character is the placeholder for a value that CloudFormation fills in."""
    return ord(character) >= FIRST_PLACEHOLDER


def is_unknown(text: str) -> bool:
    """Return whether the text contains a placeholder that could have any value."""
    return not text.isascii() and (EXPANSION in text or is_placeholder_character(max(text)))


@lru_cache(maxsize=1024)  # many rules ask for the program of each command
def program_name(text: str) -> str:
    """Return a program's name without its folder and `.exe`, in lower case."""
    return text.replace("\\", "/").rpartition("/")[2].lower().removesuffix(".exe")


class ScriptLanguage(Enum):
    """A script language. Each value is the language's escape character, which also continues a line."""

    SHELL = "\\"
    POWERSHELL = "`"
    BATCH = "^"


class NthTextOccurrence(NamedTuple):
    """A position in a document, given as the occurrence of `text` that has `number` others before it.

    An offset cannot be used, because removing quotes from a nested script shifts the offsets.
    """

    text: str
    number: int


class CommandWord:
    """One word of a command: the program or an argument."""

    __slots__ = ("text", "start", "quoted")

    def __init__(self, text: str, start: int, quoted: bool = False) -> None:
        self.text = text  # with quotes and escapes removed
        self.start = start
        self.quoted = quoted


class EnclosingShellConstruct(Enum):
    """The kind of construct that a command is nested in."""

    PLAIN = "plain"
    CAPTURED = "captured"  # in a command substitution, $(...)
    LISTED = "listed"  # in an array, so the words look like a command but are not run


class ScriptCommand:
    """A simple command of a script. `before` and `after` are the operators around it, such as `&&`."""

    def __init__(
        self,
        before: str = "\n",
        level: int = 0,
        nesting: EnclosingShellConstruct = EnclosingShellConstruct.PLAIN,
    ) -> None:
        self.words: list[CommandWord] = []
        self.before = before
        self.after = "\n"
        self.level = level  # how many parentheses enclose the command
        self.nesting = nesting
        self.files: list[str] = []  # the files that the command is redirected to or from
        self.overwritten: list[str] = []  # the files that follow a single >
        self.reads_file = False  # whether input is redirected from a file with <
        self.inputs: list[CommandWord] = []  # here-documents
        self.substitutions: list[CommandWord] = []  # the simple $(...) substitutions in the here-documents
        self.invoked: list[CommandWord] | None = None  # caches the result of `invocation`
        self.following: ScriptCommand | None = None

    @property
    def defined_function(self) -> str | None:
        """The name of the shell function whose definition starts with this command, if any."""
        if len(self.words) > 1 and self.words[0].text == "function":
            return self.words[1].text
        return self.words[-1].text if self.after == "()" else None
