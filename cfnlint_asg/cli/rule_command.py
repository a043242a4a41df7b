"""The `cfn-asg rule` command: lists the rules, prints a rule's page, or finds the rules for an AWS error."""

import argparse
import re
from typing import Any

from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.inputs import InputError
from cfnlint_asg.render.line_wrapping import LabelledLine
from cfnlint_asg.render.stdout_and_escaping import write, write_lines

_EPILOG = """examples:
  cfn-asg rule E9510
  cfn-asg rule min-size-above-max-size
  cfn-asg rule 'is smaller than snapshot'"""
# Higher than usual, so that a hyphenated word from an error message is not taken for a misspelt name.
_MISSPELT_NAME_SIMILARITY = 0.75


def add_command(commands: Any) -> None:
    parser = commands.add_parser(
        "rule",
        help="print a rule's page, list the rules, or look up an error from AWS",
        description="Print a rule's page, or find the rules for an error message from AWS.\n"
        "Without an argument, list the rules.",
        epilog=_EPILOG,
    )
    parser.add_argument("words", nargs="*", metavar="ID | NAME | MESSAGE")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from cfnlint_asg.check.catalogue import all_rules, find_rule, rule_id_of
    from cfnlint_asg.check.rule_name_to_id import closest_rule_name
    from cfnlint_asg.render.rule_documentation_page import page_of

    text = " ".join(options.words).strip()
    if not options.words:
        write_lines(
            LabelledLine([f"{rule.id}  ", f"{rule.name}: {rule.plain_title}"]) for rule in all_rules()
        )
    elif rule := find_rule(rule_id_of(text.lower()) or text.upper()):
        write(page_of(rule).rstrip())
    elif re.fullmatch(r"[A-Za-z]?[0-9]+", text):
        raise InputError(text, "no such rule; cfn-asg rule lists them")
    elif " " not in text and (close := closest_rule_name(text, _MISSPELT_NAME_SIMILARITY)):
        raise InputError(text, f"no such rule; did you mean {close}?")
    else:
        _look_up(text)
    return 0


def _look_up(message: str) -> None:
    from cfnlint_asg.check.aws_error_table import search_aws_errors
    from cfnlint_asg.render.aws_error_table import search_lines

    if not (errors := search_aws_errors(message)):
        raise InputError(quoted(message), "no such rule or known error; try a few words of the message")
    write_lines(list(search_lines(errors))[:-1])
