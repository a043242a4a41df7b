"""Builds the not-examined entries for the parts of a stack that the rules could not check."""

from collections.abc import Callable, Iterator

from cfnlint_asg.check.result import NotExamined
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.check.undeployable_stacks import undeployable_reasons
from cfnlint_asg.check.unevaluable_template_parts import unevaluable_dependencies, unexpanded_parts
from cfnlint_asg.check.unfollowed_nested_stacks import NestedStacksNotExaminedEntry
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.deployment.stack import Deployment, Stack, UnfollowedNestedStack
from cfnlint_asg.inputs.template_detection import SERVICE_PREFIX

_CHECKED_TYPES = (SERVICE_PREFIX, "AWS::EC2::LaunchTemplate")


def not_examined_parts(runner: RuleRunner) -> Iterator[NotExamined]:
    """Yield an entry for each part of the stack that was not checked. Call this after the rules have run."""
    file, template = runner.stack.file, runner.stack.written.template
    skipped = [(SkipReason.REPEATED_KEY, str(key)) for key in file.repeated_keys if not key.copies_agree]
    skipped += unexpanded_parts(template)
    if runner.stack.written.has_auto_scaling and not template.macros:
        checked = _checked_resources(runner)
        own = [name for name in checked if name in template.resources]
        skipped += ((SkipReason.NO_DEPLOYMENT, reason) for reason in undeployable_reasons(runner, own))
        skipped += (part for name in checked for part in unevaluable_dependencies(runner, name))
    yield from (NotExamined(file.path, *part) for part in skipped)
    yield from scenario_limit_entries(runner)
    yield from crash_entries(runner)


def _checked_resources(runner: RuleRunner) -> list[str]:
    """Return the resources that the rules read and that can be created, including those of other stacks."""
    resources = runner.stack.template.resources
    names = (name for name, node in resources.items() if node["Type"].startswith(_CHECKED_TYPES))
    return list(filter(runner.may_create, names))


def unfollowed_stack_entries(stack: Stack, deployment: Deployment) -> Iterator[NotExamined]:
    for name, unfollowed in deployment.unfollowed(stack).items():
        yield unfollowed_stack_entry(stack, name, unfollowed)


def unfollowed_stack_entry(parent: Stack, name: str, unfollowed: UnfollowedNestedStack) -> NotExamined:
    return NestedStacksNotExaminedEntry.of(parent.file.path, [name], unfollowed.reason)


def scenario_limit_entries(runner: RuleRunner) -> Iterator[NotExamined]:
    """Yield an entry for each resource on which a rule reached the limit on the number of scenarios."""
    for name, rule_ids in runner.partly_explored.items():
        reason = (
            f"{quoted(name)} has too many scenarios for {', '.join(rule_ids)}; give some parameters a value"
        )
        yield NotExamined(runner.stack.file.path, SkipReason.TOO_MANY_SCENARIOS, reason)


def crash_entries(runner: RuleRunner, wants: Callable[[str], bool] = lambda _: True) -> Iterator[NotExamined]:
    """Yield an entry for each crash of a rule whose id `wants` accepts."""
    for (rule_id, name), cause in runner.crashes.items():
        if wants(rule_id):
            reason = f"the rule {rule_id} did not examine {quoted(name)}: {cause}"
            yield NotExamined(runner.stack.file.path, SkipReason.CRASH, reason)
