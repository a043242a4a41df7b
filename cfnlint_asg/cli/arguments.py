"""Argument parsing in which wrong usage is bad input like any other: exit 1 and one line.

A word that is out of place may be a secret, or the part of one after a space, so errors do not repeat it.
"""

import argparse
import os
import re
from collections.abc import Callable, Iterator, Sequence
from typing import Any, NoReturn

from cfnlint_asg.cloudformation.text import closest
from cfnlint_asg.deployment.parameter_words import may_hold_values
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.files import STDIN
from cfnlint_asg.inputs.recognition import has_usual_suffix

_PARAMETERS = "--parameters"
_QUOTE_IT = "quote a value that has a space"
# The messages in which argparse repeats a word.
_ECHO = re.compile(r"(invalid choice|ignored explicit argument):? .*?( \(choose from [^()]*\))?$", re.DOTALL)
_RULE_IDS = re.compile(r"[, ]*([A-Za-z][0-9]*([, ]+|$))*")


class Parser(argparse.ArgumentParser):
    def __init__(self, **settings: Any) -> None:
        super().__init__(allow_abbrev=False, formatter_class=argparse.RawDescriptionHelpFormatter, **settings)
        self._list_options: dict[str, Callable[[str], object]] = {}
        self._paths: str | None = None

    def error(self, message: str) -> NoReturn:
        cause = _ECHO.sub(r"\1\2", message)
        raise InputError("wrong usage", f"{cause} (see {self.prog} --help)")

    def add_paths(self, name: str, **settings: Any) -> None:
        """Paths that can stand before, between and after the options."""
        self._paths = name
        self.add_argument(name, nargs="*", **settings)

    def add_list(self, *flags: str, fits: Callable[[str], object], **settings: Any) -> None:
        """An option with several values. They end at a word that does not fit, or that names a file."""
        self._list_options |= dict.fromkeys(flags, fits)
        self.add_argument(*flags, action="append", default=[], **settings)

    def parse_args(self, args: Any = None, namespace: Any = None) -> Any:
        options, rest = self.parse_known_args(args, namespace)
        if rest:
            self._refuse(rest[0])
        return options

    def parse_known_args(self, args: Any = None, namespace: Any = None) -> Any:
        if self._paths is None:
            return super().parse_known_args(args, namespace)
        end = args.index("--") if "--" in args else len(args)
        words = args[:end]
        start = next((at for at, word in enumerate(words) if _flag_of(word) == _PARAMETERS), end)
        after_values = words[start + 1 :]
        for at, word in enumerate(words):  # argparse would take -hunter2 for -h
            if _is_option(word) and not self._has_option(word):
                self._refuse(word, place=at - start)
        options, rest = super().parse_known_args(list(self._one_value_each(words)), namespace)
        paths = [*getattr(options, self._paths), *rest]
        for word in (word for word in paths if not _may_be_file(word)):
            if word in after_values:
                place = after_values.index(word) + 1
                self.error(f"word {place} after {_PARAMETERS} is no file and no KEY=VALUE; {_QUOTE_IT}")
            if may_hold_values(word):
                self.error(f"word {words.index(word) + 1} is no file, and follows no option that takes it")
        setattr(options, self._paths, [*paths, *args[end + 1 :]])
        return options, []

    def _has_option(self, word: str) -> bool:
        fits = {"-j": str.isdigit, **self._list_options}.get(word[:2])  # as in -j4 or -iW9514
        return _flag_of(word) in self._option_string_actions or bool(fits and fits(word[2:]))

    def _refuse(self, word: str, place: int = 0) -> NoReturn:
        """`place` counts from `--parameters`."""
        if place > 0:
            close = closest(_flag_of(word), self._option_string_actions)
            advice = f"did you mean {close}?" if close else _QUOTE_IT
            self.error(f"word {place} after {_PARAMETERS} is no option; {advice}")
        shown = _flag_of(word)
        self.error(f"unrecognized arguments: {shown}" if _is_option(word) else "too many arguments")

    def _one_value_each(self, words: Sequence[str]) -> Iterator[str]:
        flag = previous = ""
        for word in words:
            if _is_option(word):
                flag = name if (name := _flag_of(word)) in self._list_options else ""
            elif flag and previous != flag:
                flag = flag if self._list_options[flag](word) and not os.path.lexists(word) else ""
                yield from filter(None, [flag])
            yield (previous := word)


def _is_option(word: str) -> bool:
    return word.startswith("-") and word != STDIN


def _flag_of(word: str) -> str:
    return re.split(r"[=\s]", word, maxsplit=1)[0]


def _may_be_file(word: str) -> bool:
    """A template that is missing is still one: `plan` takes it for deleted."""
    return word == STDIN or os.path.lexists(word) or has_usual_suffix(word)


def add_format(parser: Parser, **others: str) -> None:
    """`others` says what each further format is for."""
    uses = {"text": "people (the default)", "json": "programs", **others}
    help_text = ", ".join(f"{name} for {use}" for name, use in uses.items())
    parser.add_argument("--format", choices=list(uses), default="text", help=help_text)


def add_stack_settings(parser: Parser) -> None:
    forms = "one or more; or the AWS CLI's shorthand, JSON or file://"
    parser.add_list(_PARAMETERS, fits=may_hold_values, metavar="KEY=VALUE", help=forms)
    parser.add_argument(
        "--parameter-file", metavar="FILE", help="values in the AWS CLI's or CodePipeline's form"
    )
    parser.add_argument("--region", help="for this region only")


def add_rule_ids(parser: Parser, *flags: str, help: str) -> None:
    parser.add_list(*flags, fits=_RULE_IDS.fullmatch, metavar="ID", help=help)


def is_assignment(word: str) -> bool:
    return "=" in word
