"""One piece of user data or metadata as a scenario renders it: text with a character for each hole.

Every `Fn::If` is taken as the scenario has it, so the text is one that can really be deployed. But only those
that bear on a helper call count as read, each on its own, so that the others cause no further runs.
"""

from bisect import bisect_right
from enum import Enum
from functools import cached_property
from itertools import accumulate
from typing import Any

from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import Path, function_of, has_hidden_parts, text_in
from cfnlint_asg.cloudformation.values.text_parts import Fork, Hole, Part, Written, leaves, parts_of
from cfnlint_asg.cloudformation.values.value import Context
from cfnlint_asg.userdata.calls import Call
from cfnlint_asg.userdata.formats import Form, format_of, read_command, read_user_data
from cfnlint_asg.userdata.programs import invocation
from cfnlint_asg.userdata.reading import Excerpt, Reading
from cfnlint_asg.userdata.words import (
    EXPANSION,
    FIRST_HOLE,
    NEXT_ARGUMENT,
    REGION,
    STACK,
    Command,
    Mark,
    is_hole,
    mentions_signal,
)

_PSEUDO_PARAMETERS = {"AWS::StackName": STACK, "AWS::StackId": STACK, "AWS::Region": REGION}
_TELLING = ("cfn-", "signal", "#!", "trap ", "set -", "set +")
_CONTINUATIONS = ("\\", "`", "^")


class Role(Enum):
    USER_DATA = "user data"
    COMMAND = "command"
    FILE = "file"
    ENCODED_FILE = "encoded file"


class Document:
    """Shared by all scenarios that take the same branches."""

    def __init__(self, role: Role, name: str, path: Path, taken: list[Part]) -> None:
        self.role, self._name = role, name
        self.path = path
        self.holes: list[Hole] = []
        self.forks: list[tuple[int, Fork]] = []
        self._written: list[Written] = []
        self._starts: list[int] = []
        pieces, length = [], 0
        for part in taken:
            if isinstance(part, Fork):
                self.forks.append((length, part))
                continue
            if isinstance(part, Written):
                self._written.append(part)
                self._starts.append(length)
            pieces.append(_without_holes(part.text) if isinstance(part, Written) else self._stand_in(part))
            length += len(pieces[-1])
        self.text = "".join(pieces)
        self._excerpt = Excerpt(self.text)
        self._offsets: dict[Mark, int] = {}

    def _stand_in(self, hole: Hole) -> str:
        function, name = function_of(hole.node)
        if function == "Ref" and isinstance(name, str) and name in _PSEUDO_PARAMETERS:
            return _PSEUDO_PARAMETERS[name]
        self.holes.append(hole)
        return chr(FIRST_HOLE + len(self.holes) - 1)

    @cached_property
    def reading(self) -> Reading:
        reading = Reading()
        if self.role is Role.USER_DATA:
            read_user_data(reading, self._excerpt)
        elif self.role is Role.COMMAND:
            read_command(reading, self._excerpt)
        else:
            reading.file(self._excerpt, self._name)
        for hole in self.holes:
            if function_of(hole.node)[0] not in ("Ref", "Fn::GetAtt", "Fn::Base64"):
                source = text_in(hole.node)
                is_hidden = hole.hides_anything or has_hidden_parts(source)
                reading.may_signal_otherwise |= is_hidden or mentions_signal(source)
        return reading

    @property
    def shell_parts(self) -> list[tuple[int, str]]:
        """The scripts of multipart user data, each with where its first word stands."""
        parts = self.reading.shell_parts if format_of(self.text) is Form.MIME else []
        return [(max(0, self.text.find(part.lstrip())), part) for part in parts if part.strip()]

    def hole_of(self, word: str) -> Hole | None:
        """If the word is one value that CloudFormation fills in."""
        number = ord(word) - FIRST_HOLE if len(word) == 1 else -1
        return self.holes[number] if 0 <= number < len(self.holes) else None

    @cached_property
    def lower_text(self) -> str:
        return self.text.lower()

    @cached_property
    def names_helpers(self) -> bool:
        """False if the text is not worth reading for calls."""
        has_functions = any(function_of(hole.node)[0] not in ("Ref", "Fn::GetAtt") for hole in self.holes)
        return has_functions or any(word in self.lower_text for word in ("cfn-", "signal", "base64"))

    @cached_property
    def telling_conditions(self) -> list[str]:
        """Those that can add or remove a call, or change one."""
        return self._conditions_of(_TELLING, ("cfn-", "--stack", "--resource"))

    def conditions_bearing_on(self, words: tuple[str, ...]) -> list[str]:
        """Those that can add or remove one of these lower-case words, or change a line that holds one."""
        is_named = any(word in self.lower_text for word in words)
        return self._conditions_of(words, words, sees_options=is_named)

    def _conditions_of(
        self, words: tuple[str, ...], signs: tuple[str, ...], sees_options: bool = True
    ) -> list[str]:
        """Of the fragments that hold one of the words, and those on a line with one of the signs."""
        starts, ends = self._lines_with(signs)

        def is_telling(at: int, fork: Fork) -> bool:
            sides = [_text_of(side).lower() for side in (fork.if_true, fork.if_false)]
            if any(word in side for side in sides for word in words):
                return True
            if sees_options and any(side.lstrip().startswith("--") for side in sides):
                return True
            line = bisect_right(starts, at - 1) - 1
            return line >= 0 and at <= ends[line] and any(side[:1] not in "\n" for side in sides)

        return list(dict.fromkeys(fork.condition for at, fork in self.forks if is_telling(at, fork)))

    def _lines_with(self, signs: tuple[str, ...]) -> tuple[list[int], list[int]]:
        """Where the shebang line and each line with a sign start and end, with their continuations."""
        starts, ends = [], []
        start = offset = 0
        for line in self.text.split("\n") if self.forks else ():
            offset += len(line) + 1
            if not line.rstrip().endswith(_CONTINUATIONS):
                text = self.text[start:offset].lower()
                if text.startswith("#!") or any(sign in text for sign in signs):
                    starts.append(start)
                    ends.append(offset - 1)
                start = offset
        return starts, ends

    def place(self, call: Call) -> tuple[Path, int | None]:
        """The string that holds the helper's name, and the line in it."""
        return self._place_of_mark(call.mark)

    def place_of(self, command: Command) -> tuple[Path, int | None]:
        """The string that holds the name of the command's program, and the line in it."""
        word = (invocation(command) or command.words)[0]
        # Only plain characters read the same before and after unquoting.
        plain = "".join(c if c.isascii() and (c.isalnum() or c in "-_.") else " " for c in word.text).split()
        excerpt = self.reading.script_of[command].excerpt
        return self._place_of_mark(excerpt.mark(plain[0] if plain else "\n", word.start))

    def _place_of_mark(self, mark: Mark) -> tuple[Path, int | None]:
        if mark not in self._offsets:
            self._offsets[mark] = self._excerpt.find(mark)
        return self.place_at(self._offsets[mark])

    def place_at(self, offset: int) -> tuple[Path, int | None]:
        """The string that holds this character of the text, and the line in it."""
        if not self._written:
            return self.path, None
        index = max(0, bisect_right(self._starts, offset) - 1)
        written = self._written[index]
        if written.line is None:
            return written.path, None
        first, last = (bisect_right(self._line_starts, at) for at in (self._starts[index], offset))
        return written.path, written.line + last - first

    @cached_property
    def _line_starts(self) -> list[int]:
        return list(accumulate(len(line) + 1 for line in self.text.split("\n")))

    def resolve(self, text: str, scenario: Context) -> str | None:
        """A word with its holes filled, or None if any of it stays unknown."""
        pieces = []
        for character in text:
            number = ord(character) - FIRST_HOLE
            if character in (EXPANSION, STACK, REGION) or number >= len(self.holes):
                return None
            piece = scenario.evaluate(*self.holes[number]).text if number >= 0 else character
            if piece is None:
                return None
            pieces.append(piece)
        word = "".join(pieces)
        # An alias can write a NoEcho value into a script, and a message may quote the word.
        return scenario.evaluate(word, self.path).text if word in scenario.template.secret_texts else word


def _without_holes(text: str) -> str:
    return text if text.isascii() else "".join(EXPANSION if is_hole(c) else c for c in text)


def _text_of(parts: list[Part]) -> str:
    return "".join(leaf.text if isinstance(leaf, Written) else EXPANSION for leaf in leaves(parts))


_Key = tuple[Role, Path, int]


class _Shelf:
    """What has been flattened and rendered for one template."""

    def __init__(self) -> None:
        self.parts: dict[_Key, list[Part]] = {}
        self.documents: dict[tuple[_Key, tuple[bool | None, ...]], Document] = {}


def render(scenario: Scenario, node: Any, path: Path, role: Role, name: str = "") -> Document:
    shelf = scenario.cached(_Shelf)
    source = (role, path, id(node))
    if source not in shelf.parts:
        if role is Role.COMMAND:
            node = _with_lists_joined(node)
        encoded = role in (Role.USER_DATA, Role.ENCODED_FILE)
        shelf.parts[source] = parts_of(node, path, encoded=encoded)
    taken: list[Part] = []
    turns: list[bool | None] = []
    reads = scenario.trail.reads
    before = len(reads)
    _take(scenario, shelf.parts[source], taken, turns)
    del reads[before:]
    key = (source, tuple(turns))
    if key not in shelf.documents:
        shelf.documents[key] = Document(role, name, path, taken)
    document = shelf.documents[key]
    # A condition without an answer leaves a hole that may hide anything, so try inputs that give it one.
    unanswered = [
        fork.condition for (_, fork), turn in zip(document.forks, turns, strict=True) if turn is None
    ]
    for condition in scenario.trail.separately(document.telling_conditions + unanswered):
        scenario.condition(condition)
    return document


def _with_lists_joined(node: Any) -> Any:
    return {"Fn::Join": [NEXT_ARGUMENT, node]} if isinstance(node, list) else node


def _take(scenario: Scenario, parts: list[Part], taken: list[Part], turns: list[bool | None]) -> None:
    for part in parts:
        taken.append(part)
        if isinstance(part, Fork):
            turns.append(holds := scenario.condition(part.condition))
            if holds is None:
                taken.append(Hole(None, part.path, hides_anything=True))
            else:
                _take(scenario, part.if_true if holds else part.if_false, taken, turns)
