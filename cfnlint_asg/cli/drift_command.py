"""`cfn-asg drift`: tell real drift of Auto Scaling groups from false and expected drift."""

import argparse
from typing import Any

from cfnlint_asg.cli.arguments import add_format
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.files import STDIN

_EPILOG = """examples:
  aws cloudformation describe-stack-resource-drifts --stack-name fleet > drifts.json
  aws autoscaling describe-auto-scaling-groups > groups.json
  cfn-asg drift drifts.json --groups groups.json
  cfn-asg drift drifts.json --groups groups.json --template fleet.yaml --format markdown

exit code: 0 if every difference is false or expected; 2 if one is real or unverified, or if anything
was not examined; 1 if the run stopped"""


def describe(commands: Any) -> None:
    parser = commands.add_parser(
        "drift",
        help="tell real drift from false and expected drift",
        description="Judge each difference that a drift report lists for a group. Nothing calls AWS.",
        epilog=_EPILOG,
    )
    add = parser.add_argument
    add("drifts", metavar="DRIFTS", help="from aws cloudformation describe-stack-resource-drifts, or -")
    add("--groups", metavar="FILE", help="live values, from aws autoscaling describe-auto-scaling-groups")
    add("--template", metavar="FILE", help="the deployed template, to see what scales each group")
    add_format(parser)
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from cfnlint_asg.drift.assessment import assess
    from cfnlint_asg.drift.report import read_report
    from cfnlint_asg.drift.timestamps import now
    from cfnlint_asg.host.parsing import read_template
    from cfnlint_asg.inputs.live_groups import read_live_groups
    from cfnlint_asg.render.drift import write_report

    if [options.drifts, options.groups, options.template].count(STDIN) > 1:
        raise InputError("wrong usage", "only one file can be standard input")
    report = read_report(options.drifts)
    live = None if options.groups is None else read_live_groups(options.groups)
    template = None if options.template is None else read_template(options.template)
    assessment = assess(report, live, template)
    write_report(assessment, now(), options.format)
    return 0 if assessment.is_clean else 2
