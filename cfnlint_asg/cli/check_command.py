"""`cfn-asg check`: run the rules alone, without cfn-lint."""

import argparse
import os
from typing import Any

from cfnlint_asg.cli.arguments import add_format, add_rule_ids, add_stack_settings
from cfnlint_asg.cli.exit_codes import FAILED, exit_code

_EPILOG = """examples:
  cfn-asg check                                  every template below this folder
  cfn-asg check web.yaml --include-checks I      with advice
  cfn-asg check stacks --parameters Env=prod --format json
  cfn-asg check - < web.yaml

exit code: 0, plus 2 for an error, 4 for a warning and 8 for advice; 1 if a file cannot be read"""


def describe(commands: Any) -> None:
    parser = commands.add_parser(
        "check",
        help="find the faults of Auto Scaling groups in templates",
        description="Find the faults of Auto Scaling groups. Nothing calls AWS.\n"
        "It does not check a template's general shape; cfn-lint-asg does both.",
        epilog=_EPILOG,
    )
    parser.add_paths("paths", metavar="PATH", help="a template, a folder (this one by default), or -")
    add_rule_ids(parser, "-c", "--include-checks", help="ids or prefixes; I turns on advice")
    add_rule_ids(parser, "-i", "--ignore-checks", help="ids or prefixes")
    add_stack_settings(parser)
    add_format(parser, with_markdown=False)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from cfnlint_asg import api
    from cfnlint_asg.cli.failures import print_failures
    from cfnlint_asg.deployment.parameters import parse_parameters
    from cfnlint_asg.render.check import write_report
    from cfnlint_asg.render.progress import progress_line

    with progress_line() as progress:
        result = api.check(
            options.paths or os.curdir,
            include_checks=options.include_checks,
            ignore_checks=options.ignore_checks,
            parameters=parse_parameters(options.parameters, "--parameters"),
            parameter_file=options.parameter_file,
            region=options.region,
            progress=progress,
        )
    write_report(result, options.format)
    print_failures(result.failures, options.format)
    return FAILED if result.failures else exit_code(found.id for found in result.findings)
