"""Finds the line at which two versions of a script first differ, and the cause, without showing the text."""

from itertools import zip_longest
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.diff.canonical_unknown_values import canonical_form
from cfnlint_asg.cloudformation.diff.property_change import ChangeCauseStep, NewTemplateLocation
from cfnlint_asg.cloudformation.raw_template_inspection import Path
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueOrigin
from cfnlint_asg.cloudformation.values.sub_and_join_flattening import (
    ConditionalTextPart,
    LiteralTextPart,
    TextPart,
    parts_of,
)


class _ScriptSegment(NamedTuple):
    """A part of a rendered script: either literal text, or the value of one expression."""

    start: int
    text: str
    place: NewTemplateLocation
    value: Value | None = None
    """The value of the expression, or None for literal text."""

    def place_of(self, offset: int) -> NewTemplateLocation:
        path, line = self.place
        is_counted = self.value is None and line is not None
        return (
            NewTemplateLocation(path, (line or 0) + self.text.count("\n", 0, offset - self.start))
            if is_counted
            else self.place
        )


class _RenderedScript:
    """The text of a script in one scenario, with the template location of each segment."""

    def __init__(self, scenario: Scenario, parts: list[TextPart]) -> None:
        self._scenario, self._length = scenario, 0
        self.conditions: list[tuple[int, str, bool | None]] = []
        """The text offset, condition name and result of each `Fn::If`."""
        self.segments: list[_ScriptSegment] = []
        self._add(parts)
        self.text = "".join(segment.text for segment in self.segments)

    def segments_at(self, offset: int) -> list[_ScriptSegment]:
        """Return the segments that end at this offset, followed by the segment that contains it."""
        return [
            segment
            for segment in self.segments
            if segment.start <= offset <= segment.start + len(segment.text)
        ]

    def _add(self, parts: list[TextPart]) -> None:
        for part in parts:
            if isinstance(part, ConditionalTextPart):
                holds = self._scenario.condition(part.condition)
                self.conditions.append((self._length, part.condition, holds))
                self._add(part.if_true if holds else part.if_false)
                continue
            if isinstance(part, LiteralTextPart):
                segment = _ScriptSegment(self._length, part.text, NewTemplateLocation(part.path, part.line))
            else:
                value = self._scenario.evaluate(part.node, part.path)
                text = repr(canonical_form(value)) if value.text is None else value.text
                segment = _ScriptSegment(self._length, text, self._expression_location(part.path), value)
            self.segments.append(segment)
            self._length += len(segment.text)

    def _expression_location(self, path: Path) -> NewTemplateLocation:
        """Return the location of an expression. An `Fn::Sub` variable is where the preceding text ends."""
        is_in_text = self.segments and self.segments[-1].place.path == path
        return self.segments[-1].place_of(self._length) if is_in_text else NewTemplateLocation(path)


def first_change(
    before: Scenario, after: Scenario, old: Any, new: Any, path: Path, *, encoded: bool
) -> tuple[NewTemplateLocation | None, StructuredMessage | None]:
    """Return the location of the first change, and the condition or mapping entry that causes it, if any."""
    with after.read_log.unrecorded():
        old_script = _RenderedScript(before, parts_of(old, path, encoded=encoded))
        new_script = _RenderedScript(after, parts_of(new, path, encoded=encoded))
    if old_script.text == new_script.text or not new_script.segments:
        return None, None
    at = next(
        index
        for index, (one, other) in enumerate(zip_longest(old_script.text, new_script.text))
        if one != other
    )
    place = new_script.segments_at(at)[-1].place_of(min(at, len(new_script.text) - 1))
    answers = {name: holds for _, name, holds in old_script.conditions}
    flipped = [
        name
        for start, name, holds in new_script.conditions
        if start <= at and answers.get(name, holds) != holds
    ]
    if flipped:
        return place, ChangeCauseStep.CONDITION(flipped[-1])
    values = (segment.value for segment in new_script.segments_at(at))
    entries = (
        list(value.source) for value in values if value is not None and value.origin is ValueOrigin.MAPPING
    )
    for keys in entries:
        if before.template.mapping_entry([*keys]) != after.template.mapping_entry([*keys]):
            return place, ChangeCauseStep.MAPPING_ENTRY(*keys)
    return place, None
