"""`cfn-asg plan`: say what a change does to the running instances."""

import argparse
from typing import Any

from cfnlint_asg.cli.arguments import add_format
from cfnlint_asg.inputs import InputError
from cfnlint_asg.model.action import Action

_EPILOG = """examples:
  cfn-asg plan web.yaml                          how the next image change would roll out
  cfn-asg plan web.yaml --against origin/main    what this branch does to the instances
  cfn-asg plan --against origin/main --format markdown --fail-on replace-group,unknown
  cfn-asg plan web.yaml --against old.yaml --parameters Env=prod --capacity WebGroup=40

exit code: 0, plus 2 for an error or a --fail-on action, plus 4 for a warning; 1 if the run stopped"""


def describe(commands: Any) -> None:
    parser = commands.add_parser(
        "plan",
        help="say what a change does to the running instances",
        description="Say what a change to a template does to the running instances. Nothing calls AWS.",
        epilog=_EPILOG,
    )
    add = parser.add_argument
    add(
        "templates",
        nargs="*",
        metavar="TEMPLATE",
        help="with a git revision and none named, all that changed",
    )
    add("--against", metavar="FILE|GIT_REVISION", help="the version that is deployed")
    add("--parameters", nargs="+", action="extend", default=[], metavar="KEY=VALUE", help="for both versions")
    add("--parameter-file", metavar="FILE", help="parameters in the AWS CLI's or CodePipeline's form")
    add("--region", help="plan for this region only")
    add(
        "--capacity",
        nargs="+",
        action="extend",
        default=[],
        metavar="LOGICAL_ID=N",
        help="a group's live size",
    )
    add("--groups", metavar="FILE", help="live sizes, from aws autoscaling describe-auto-scaling-groups")
    add_format(parser)
    add(
        "--fail-on",
        action="append",
        default=[],
        metavar="ACTION,...",
        help=", ".join(a.value for a in Action),
    )
    add("-i", "--ignore-checks", nargs="+", action="extend", default=[], metavar="ID", help="ids or prefixes")
    parser.set_defaults(run=run)


def run(options: argparse.Namespace) -> int:
    from cfnlint_asg.deployment.versions import find_versions
    from cfnlint_asg.plan.planner import plan_files
    from cfnlint_asg.plan.settings import read_settings
    from cfnlint_asg.render import plan as plan_report

    failing = _actions(options.fail_on)
    if not options.templates and options.against is None:
        raise InputError("wrong usage", "name a TEMPLATE, or a git revision with --against")
    settings = read_settings(
        parameters=options.parameters,
        parameter_file=options.parameter_file,
        region=options.region,
        capacities=options.capacity,
        groups_file=options.groups,
        ignored=_split(options.ignore_checks),
    )
    groups = plan_files(find_versions(options.templates, options.against), settings)
    plan_report.write_report(groups, options.format, with_settings=options.against is None)
    outcomes = [outcome for group in groups for outcome in group.outcomes]
    levels = {finding.id[0] for outcome in outcomes for finding in outcome.findings}
    fails = "E" in levels or any(outcome.action in failing for outcome in outcomes)
    return 2 * fails + 4 * ("W" in levels)


def _split(arguments: list[str]) -> list[str]:
    return [word.strip() for argument in arguments for word in argument.split(",") if word.strip()]


def _actions(arguments: list[str]) -> set[Action]:
    known = {action.value: action for action in Action}
    for word in _split(arguments):
        if word not in known:
            raise InputError("--fail-on", f"{word} is not one of {', '.join(known)}")
    return {known[word] for word in _split(arguments)}
