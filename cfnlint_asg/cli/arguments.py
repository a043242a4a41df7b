"""Argument parsing in which wrong usage is bad input like any other: exit 1 and one line."""

import argparse
from typing import Any, NoReturn

from cfnlint_asg.inputs import InputError


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings)

    def error(self, message: str) -> NoReturn:
        raise InputError("wrong usage", f"{message} (see {self.prog} --help)")


def add_format(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--format",
        choices=("text", "markdown", "json"),
        default="text",
        help="text for people (the default), markdown for a comment, json for programs",
    )
