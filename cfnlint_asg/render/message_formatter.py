"""Turns a message, which consists of a kind and its arguments, into text."""

from collections.abc import Callable, Mapping
from typing import Any

from cfnlint_asg.cloudformation.structured_message import StructuredMessage, StructuredMessageKind

MessageTemplates = Mapping[StructuredMessageKind, str | Callable[..., str]]
"""For each kind of message, a format string or a function that takes the message's arguments."""


class MessageFormatter:
    """Formats messages from a table of templates.

    `argument_formats` has a function for each type of argument that needs special formatting.
    """

    def __init__(
        self, wording: MessageTemplates, argument_formats: Mapping[type, Callable[[Any], str]] | None = None
    ) -> None:
        self.wording, self._argument_formats = wording, argument_formats or {}

    def __call__(self, note: StructuredMessage) -> str:
        template, about = self.wording[note.kind], map(self._format_argument, note.about)
        return template.format(*about) if isinstance(template, str) else template(*about)

    def _format_argument(self, argument: Any) -> Any:
        if isinstance(argument, StructuredMessage):
            return self(argument)
        if type(argument) is tuple:
            return tuple(map(self._format_argument, argument))
        return (
            self._argument_formats[type(argument)](argument)
            if type(argument) in self._argument_formats
            else argument
        )
