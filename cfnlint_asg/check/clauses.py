"""How a baseline says for which parameter values and regions a finding is accepted."""

import hashlib
from collections.abc import Collection
from typing import Literal, NamedTuple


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


def digest_of(value: str) -> str:
    """A short value is easily guessed from its digest, so this is not for secrets."""
    return hashlib.sha256(value.encode(errors="surrogatepass")).hexdigest()[:16]
