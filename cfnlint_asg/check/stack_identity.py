"""Whether a stack is the one that was recorded. Its label changes when another of that name is declared."""

import re
from typing import NamedTuple

_QUALIFIER = re.compile(r" \(([^()]*)\)")
"""What `labels` adds to the name of a declared stack, such as the region in `web (eu-west-1)`."""


class StackIdentity(NamedTuple):
    label: str | None = None
    """None for a template that stands alone."""
    region: str | None = None
    declared_in: tuple[str, ...] = ()
    """The file, and SAM's environment."""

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
