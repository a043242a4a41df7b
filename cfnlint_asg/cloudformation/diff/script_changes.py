"""Where two versions of a script part, and what makes them: found without showing any of the text."""

from itertools import zip_longest
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.diff.difference import Place, Step
from cfnlint_asg.cloudformation.diff.meaning import meaning_of
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import Path
from cfnlint_asg.cloudformation.values.text_parts import Fork, Part, Written, parts_of
from cfnlint_asg.cloudformation.values.value import Origin, Value


class _Piece(NamedTuple):
    start: int
    text: str
    place: Place
    value: Value | None = None
    """What fills it, unless it is written out."""

    def place_of(self, offset: int) -> Place:
        path, line = self.place
        is_counted = self.value is None and line is not None
        return (
            Place(path, (line or 0) + self.text.count("\n", 0, offset - self.start))
            if is_counted
            else self.place
        )


class _Rendering:
    def __init__(self, scenario: Scenario, parts: list[Part]) -> None:
        self._scenario, self._length = scenario, 0
        self.turns: list[tuple[int, str, bool | None]] = []
        """Each condition, with where it stands in the text and its answer."""
        self.pieces: list[_Piece] = []
        self._add(parts)
        self.text = "".join(piece.text for piece in self.pieces)

    def around(self, offset: int) -> list[_Piece]:
        """The piece that holds this place, last, and any that ends there."""
        return [piece for piece in self.pieces if piece.start <= offset <= piece.start + len(piece.text)]

    def _add(self, parts: list[Part]) -> None:
        for part in parts:
            if isinstance(part, Fork):
                holds = self._scenario.condition(part.condition)
                self.turns.append((self._length, part.condition, holds))
                self._add(part.if_true if holds else part.if_false)
                continue
            if isinstance(part, Written):
                piece = _Piece(self._length, part.text, Place(part.path, part.line))
            else:
                value = self._scenario.evaluate(part.node, part.path)
                text = repr(meaning_of(value)) if value.text is None else value.text
                piece = _Piece(self._length, text, self._place_of_hole(part.path), value)
            self.pieces.append(piece)
            self._length += len(piece.text)

    def _place_of_hole(self, path: Path) -> Place:
        """A variable of `Fn::Sub` stands where the text before it ends."""
        is_in_text = self.pieces and self.pieces[-1].place.path == path
        return self.pieces[-1].place_of(self._length) if is_in_text else Place(path)


def first_change(
    before: Scenario, after: Scenario, old: Any, new: Any, path: Path, *, encoded: bool
) -> tuple[Place | None, Remark | None]:
    """Its place in the new version, and the condition or mapping entry behind it, if there is one."""
    with after.trail.unrecorded():
        was = _Rendering(before, parts_of(old, path, encoded=encoded))
        now = _Rendering(after, parts_of(new, path, encoded=encoded))
    if was.text == now.text or not now.pieces:
        return None, None
    at = next(index for index, (one, other) in enumerate(zip_longest(was.text, now.text)) if one != other)
    place = now.around(at)[-1].place_of(min(at, len(now.text) - 1))
    answers = {name: holds for _, name, holds in was.turns}
    flipped = [name for start, name, holds in now.turns if start <= at and answers.get(name, holds) != holds]
    if flipped:
        return place, Step.CONDITION(flipped[-1])
    values = (piece.value for piece in now.around(at))
    entries = (list(value.source) for value in values if value is not None and value.origin is Origin.MAPPING)
    for keys in entries:
        if before.template.mapping_entry([*keys]) != after.template.mapping_entry([*keys]):
            return place, Step.MAPPING_ENTRY(*keys)
    return place, None
