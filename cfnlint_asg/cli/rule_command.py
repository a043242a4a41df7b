"""`cfn-asg rule`: print a rule's page."""

import argparse
from typing import Any

from cfnlint_asg.inputs import InputError
from cfnlint_asg.render.output import write


def describe(commands: Any) -> None:
    parser = commands.add_parser(
        "rule",
        help="print a rule's page, or list the rules",
        description="Print a rule's page. Without an id, list the rules.",
        epilog="example:\n  cfn-asg rule E9510",
    )
    parser.add_argument("id", nargs="?", metavar="ID")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from cfnlint_asg.check.catalogue import all_rules, find_rule
    from cfnlint_asg.render.rule_page import page_of

    if options.id is None:
        write("\n".join(f"{rule.id}  {rule.title.replace('`', '')}" for rule in all_rules()))
    elif rule := find_rule(options.id.upper()):
        write(page_of(rule).rstrip())
    else:
        raise InputError(options.id, "no such rule; cfn-asg rule lists them")
    return 0
