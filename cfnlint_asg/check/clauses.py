"""How a baseline says for which parameter values and regions a finding is accepted."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from cfnlint_asg.check.digests import digest_of


class InputClause(NamedTuple):
    """An input is one of these values, is none of them, or has one of these digests."""

    name: str
    test: Literal["is", "not", "digest"]
    values: tuple[str, ...]

    def admits(self, value: str) -> bool:
        if self.test == "not":
            return value not in self.values
        return (value if self.test == "is" else digest_of(value)) in self.values

    def admits_all_but(self, values: Collection[str]) -> bool:
        return self.test == "not" and all(value in values for value in self.values)


Case = tuple[InputClause, ...]
"""All of these hold."""
