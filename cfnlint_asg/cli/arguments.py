"""Argument parsing in which wrong usage is bad input like any other: exit 1 and one line."""

import argparse
import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn

from cfnlint_asg.inputs import InputError

_ASSIGNMENT = re.compile(r"\w+=(?!.*\.(ya?ml|json|template)$)")
_RULE_IDS = re.compile(r"[, ]*([A-Za-z][0-9]*([, ]+|$))*")


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings)
        self._list_options: dict[str, Callable[[str], object]] = {}
        self._paths: str | None = None

    def error(self, message: str) -> NoReturn:
        raise InputError("wrong usage", f"{message} (see {self.prog} --help)")

    def add_paths(self, name: str, **settings: Any) -> None:
        """Paths that can stand before, between and after the options."""
        self._paths = name
        self.add_argument(name, nargs="*", **settings)

    def add_list(self, *flags: str, fits: Callable[[str], object], **settings: Any) -> None:
        """An option with several values. They end at a word that does not fit, or that names a file."""
        self._list_options |= dict.fromkeys(flags, fits)
        self.add_argument(*flags, action="append", default=[], **settings)

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._paths is None:
            return super().parse_known_args(args, namespace)
        end = args.index("--") if "--" in args else len(args)
        options, rest = super().parse_known_args(list(self._one_value_each(args[:end])), namespace)
        paths = [*getattr(options, self._paths), *(word for word in rest if not _is_option(word))]
        for word in paths:
            if (stray := _ASSIGNMENT.match(word)) and not os.path.lexists(word):  # its value may be secret
                self.error(f"{stray[0]}... is no file, and follows no option that takes it")
        setattr(options, self._paths, [*paths, *args[end + 1 :]])
        return options, list(filter(_is_option, rest))

    def _one_value_each(self, words: Sequence[str]) -> Iterator[str]:
        flag = previous = ""
        for word in words:
            if _is_option(word):
                flag = name if (name := word.partition("=")[0]) in self._list_options else ""
            elif flag and previous != flag:
                flag = flag if self._list_options[flag](word) and not os.path.lexists(word) else ""
                yield from filter(None, [flag])
            yield (previous := word)


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != "-"


def add_format(parser: Parser, *, with_markdown: bool = True) -> None:
    uses = {"text": "for people (the default)", "markdown": "for a comment", "json": "for programs"}
    formats = [name for name in uses if with_markdown or name != "markdown"]
    help_text = ", ".join(f"{name} {uses[name]}" for name in formats)
    parser.add_argument("--format", choices=formats, default="text", help=help_text)


def add_stack_settings(parser: Parser) -> None:
    parser.add_list("--parameters", fits=is_assignment, metavar="KEY=VALUE", help="one or more")
    parser.add_argument(
        "--parameter-file", metavar="FILE", help="parameters in the AWS CLI's or CodePipeline's form"
    )
    parser.add_argument("--region", help="for this region only")


def add_rule_ids(parser: Parser, *flags: str, help: str) -> None:
    parser.add_list(*flags, fits=_RULE_IDS.fullmatch, metavar="ID", help=help)


def is_assignment(word: str) -> bool:
    return "=" in word
