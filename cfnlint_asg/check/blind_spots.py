"""Collects the parts of a stack about which the rules could say nothing."""

from collections.abc import Callable, Iterator

from cfnlint_asg.check.refused_scenarios import scenario_refusals
from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.check.unfollowed_stacks import UnfollowedStacksEntry
from cfnlint_asg.check.unresolved import unexpanded_parts, unresolved_uses
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.deployment.stack import Deployment, Stack, Unfollowed
from cfnlint_asg.inputs.recognition import SERVICE_PREFIX

_JUDGED_TYPES = (SERVICE_PREFIX, "AWS::EC2::LaunchTemplate")


def blind_spots(runner: Runner) -> Iterator[NotExamined]:
    """Ask after the rules have run."""
    file, template = runner.stack.file, runner.stack.written.template
    gaps = [(Hindrance.REPEATED_KEY, str(key)) for key in file.repeated_keys if not key.copies_agree]
    gaps += unexpanded_parts(template)
    if runner.stack.written.has_auto_scaling and not template.macros:
        judged = _judged(runner)
        own = [name for name in judged if name in template.resources]
        gaps += ((Hindrance.NO_DEPLOYMENT, reason) for reason in scenario_refusals(runner, own))
        gaps += (gap for name in judged for gap in unresolved_uses(runner, name))
    yield from (NotExamined(file.path, *gap) for gap in gaps)
    yield from partly_explored(runner)
    yield from crashes(runner)


def _judged(runner: Runner) -> list[str]:
    """The resources that rules run on or follow, also into other stacks, if they can be created."""
    resources = runner.stack.template.resources
    names = (name for name, node in resources.items() if node["Type"].startswith(_JUDGED_TYPES))
    return list(filter(runner.may_create, names))


def unfollowed_spots(stack: Stack, deployment: Deployment) -> Iterator[NotExamined]:
    for name, unfollowed in deployment.unfollowed(stack).items():
        yield unfollowed_spot(stack, name, unfollowed)


def unfollowed_spot(parent: Stack, name: str, unfollowed: Unfollowed) -> NotExamined:
    return UnfollowedStacksEntry.of(parent.file.path, [name], unfollowed.reason)


def partly_explored(runner: Runner) -> Iterator[NotExamined]:
    for name, rule_ids in runner.partly_explored.items():
        reason = (
            f"{quoted(name)} has too many scenarios for {', '.join(rule_ids)}; give some parameters a value"
        )
        yield NotExamined(runner.stack.file.path, Hindrance.TOO_MANY_SCENARIOS, reason)


def crashes(runner: Runner, wants: Callable[[str], bool] = lambda _: True) -> Iterator[NotExamined]:
    """For the rules whose id is wanted."""
    for (rule_id, name), cause in runner.crashes.items():
        if wants(rule_id):
            reason = f"the rule {rule_id} did not examine {quoted(name)}: {cause}"
            yield NotExamined(runner.stack.file.path, Hindrance.CRASH, reason)
