"""Decides whether a stack is the same stack that a baseline entry was recorded for.

Comparing labels is not enough: `web` becomes `web (eu-west-1)` when a second stack named `web` is declared.
"""

import re
from typing import NamedTuple

_QUALIFIER = re.compile(r" \(([^()]*)\)")
"""The suffix that distinguishes declared stacks of the same name, such as the region in `web (eu-west-1)`."""


class StackIdentity(NamedTuple):
    """The label, region and declaring file that identify a stack from one run to the next."""

    label: str | None = None
    """The stack's name as shown in the output. None for a template that is not declared or nested."""
    region: str | None = None
    declared_in: tuple[str, ...] = ()
    """The file that declares the stack and, for SAM, the environment."""

    @property
    def name(self) -> str | None:
        return self.label and _QUALIFIER.sub("", self.label)

    def is_same(self, other: "StackIdentity") -> bool:
        if self.region and other.region and self.region != other.region:
            return False
        return self.name == other.name and self._fits_label_of(other) and other._fits_label_of(self)

    def _fits_label_of(self, other: "StackIdentity") -> bool:
        details = {self.region, *self.declared_in, *_QUALIFIER.findall(self.label or "")}
        return details.issuperset(_QUALIFIER.findall(other.label or ""))
