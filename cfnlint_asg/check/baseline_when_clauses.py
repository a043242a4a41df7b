"""The `when` field of a baseline entry: the parameter values and regions for which a finding is accepted."""

from collections.abc import Collection
from typing import Literal, NamedTuple

from cfnlint_asg.check.fingerprint_hash import digest_of


class BaselineParameterTest(NamedTuple):
    """A test on one input: its value is one of `values`, is none of them, or has its digest among them."""

    name: str
    test: Literal["is", "not", "digest"]
    values: tuple[str, ...]

    def matches(self, value: str) -> bool:
        if self.test == "not":
            return value not in self.values
        return (value if self.test == "is" else digest_of(value)) in self.values

    def matches_all_except(self, values: Collection[str]) -> bool:
        """Return whether the clause matches every value that is not among these."""
        return self.test == "not" and all(value in values for value in self.values)


BaselineCase = tuple[BaselineParameterTest, ...]
"""Clauses that must all match."""
