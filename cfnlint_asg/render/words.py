"""Puts remarks into words, by a table with an entry for each kind."""

from collections.abc import Callable, Mapping
from typing import Any

from cfnlint_asg.cloudformation.remark import Remark, RemarkKind

Wording = Mapping[RemarkKind, str | Callable[..., str]]
"""A format string or a function, which is given what the remark is about."""


class Words:
    """`shown` says how other things than remarks are written, by their type."""

    def __init__(self, wording: Wording, shown: Mapping[type, Callable[[Any], str]] | None = None) -> None:
        self.wording, self._shown = wording, shown or {}

    def __call__(self, remark: Remark) -> str:
        form, about = self.wording[remark.kind], map(self._argument, remark.about)
        return form.format(*about) if isinstance(form, str) else form(*about)

    def _argument(self, thing: Any) -> Any:
        if isinstance(thing, Remark):
            return self(thing)
        if type(thing) is tuple:
            return tuple(map(self._argument, thing))
        return self._shown[type(thing)](thing) if type(thing) in self._shown else thing
