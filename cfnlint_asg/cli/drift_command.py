"""The `cfn-asg drift` command, which separates real drift of groups from false and expected drift."""

import argparse
from typing import Any

from cfnlint_asg.cli.argument_parser import add_format
from cfnlint_asg.cli.exit_codes import SEVERITY_BITS

_EPILOG = """examples:
  aws cloudformation describe-stack-resource-drifts --stack-name fleet > drifts.json
  aws autoscaling describe-auto-scaling-groups > groups.json
  cfn-asg drift drifts.json --groups groups.json
  cfn-asg drift drifts.json --groups groups.json --template fleet.yaml --format markdown

exit code: 0 if every difference is false or expected; 2 if one is real or unverified, or if anything
was not examined; 1 if the command failed"""


def add_command(commands: Any) -> None:
    parser = commands.add_parser(
        "drift",
        help="separate real drift from false and expected drift",
        description="Classify each difference that a drift report lists for an Auto Scaling group,\n"
        "without calling AWS.",
        epilog=_EPILOG,
    )
    add = parser.add_argument
    add(
        "drifts",
        metavar="DRIFTS",
        help="the output of aws cloudformation describe-stack-resource-drifts, or -",
    )
    add("--groups", metavar="FILE", help="live values, from aws autoscaling describe-auto-scaling-groups")
    add("--template", metavar="FILE", help="the deployed template, which shows what scales each group")
    add_format(parser, markdown="a pull request or issue comment")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from cfnlint_asg import api
    from cfnlint_asg.inputs.aws_cli_timestamps import now
    from cfnlint_asg.render.drift_result import write_report

    result = api.drift(options.drifts, groups=options.groups, template=options.template)
    write_report(result, now(), options.format)
    return 0 if result.is_clean else SEVERITY_BITS["E"]
