"""Loads and searches the table of AWS error messages, which names the rule that predicts each error.

The table is in the TOML files of `rules/aws_errors/`.
"""

import re
from functools import cache
from pathlib import Path
from typing import NamedTuple

from cfnlint_asg import rules
from cfnlint_asg.inputs.tomllib_compat import tomllib

_STOP_WORDS = {
    "a",
    "an",
    "and",
    "are",
    "be",
    "for",
    "in",
    "is",
    "of",
    "on",
    "or",
    "that",
    "the",
    "this",
    "to",
}
_MIN_SHARE_OF_WORDS = 0.8
_MIN_MATCHING_WORDS = 3


class AwsErrorTableRow(NamedTuple):
    """One row of the table: an error or constraint of AWS, and the rules that report it in advance."""

    topic: str
    source: str
    says: str = ""
    """The text of AWS's error message, with three dots in place of the parts that vary."""
    about: str = ""
    """A description of the constraint or symptom, if no message is known."""
    rules: tuple[str, ...] = ()
    cfn_lint: str = ""
    """The id of cfn-lint's own rule for this error, if it has one."""
    unchecked: str = ""
    """The reason why no rule reports this error."""


@cache
def aws_errors() -> tuple[AwsErrorTableRow, ...]:
    files = sorted(Path(rules.__file__).with_name("aws_errors").glob("*.toml"))
    tables = (tomllib.loads(file.read_text(encoding="utf-8")) for file in files)
    return tuple(
        AwsErrorTableRow(table["topic"], **{**row, "rules": tuple(row.get("rules", ()))})
        for table in tables
        for row in table["error"]
    )


def search_aws_errors(text: str) -> list[AwsErrorTableRow]:
    """Return the rows whose message occurs in the text, best match first.

    If there are none, return the rows that contain all the words of the text.
    """
    given = _words(text)
    shares = {error: _share_of_words_found(_words(error.says), given) for error in aws_errors()}
    pasted = [error for error, share in shares.items() if share >= _MIN_SHARE_OF_WORDS]
    pasted.sort(key=lambda error: (-shares[error], -len(error.says)))
    # Related messages can differ in a single word, so a complete match excludes the partial matches.
    complete = [error for error in pasted if shares[error] == 1]
    return (
        complete
        or pasted
        or [error for error in shares if given and given <= _words(error.says or error.about)]
    )


def _words(text: str) -> set[str]:
    """Return the significant words of a text. Numbers are left out, because they vary between messages."""
    return set(re.findall(r"[a-z]+", text.lower())) - _STOP_WORDS


def _share_of_words_found(message: set[str], given: set[str]) -> float:
    found = len(message & given)
    return found / len(message) if found and found >= min(_MIN_MATCHING_WORDS, len(message)) else 0
