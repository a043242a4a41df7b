"""Explains why no deployment can create a resource: the stack's `Rules` fail, or `Mappings` lack an entry."""

from collections.abc import Iterator

from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.cloudformation.raw_template_inspection import Path
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.deployment.parameter_value_validation import rejected_values
from cfnlint_asg.deployment.stack import Stack

ONLY_CERTAIN_FAULTS = "only faults that hold for any parameter values are reported"


def undeployable_reasons(runner: RuleRunner, names: list[str]) -> Iterator[str]:
    """Yield a reason for each of these resources of the runner's stack that no scenario can deploy."""
    for name in names:
        obstacle = runner.obstacle_for(name)
        if obstacle and obstacle.assertion:
            cause = _failed_assertion(runner.stack, obstacle.assertion)
        else:
            cause = _missing_mapping_entry(runner, name)
        if cause:
            yield cannot_be_deployed(runner.stack, cause)


def cannot_be_deployed(stack: Stack, cause: str) -> str:
    return f"{f'the stack {stack.name}' if stack.name else 'the stack'} cannot be deployed: {cause}"


def _failed_assertion(stack: Stack, assertion: Path) -> str | None:
    """Describe the failed assertion, or return None if it is already listed as a rejected parameter value."""
    owner, (section, key, *_) = stack.site(assertion)
    if section == "Parameters":
        if any(declared.name == key for declared in rejected_values(owner)):
            return None
        cause = f"the value passed for {quoted(str(key))} is not among its AllowedValues"
    elif owner is stack.written:
        cause = f"its parameter values and region do not satisfy the rule {quoted(str(key))}"
    else:
        cause = f"the rule {quoted(str(key))} of a parent stack is not satisfied"
    return f"{cause}; {ONLY_CERTAIN_FAULTS}"


def _missing_mapping_entry(runner: RuleRunner, name: str) -> str | None:
    if "Mappings" not in runner.stack.template.body:
        return None
    from cfnlint_asg.check.undeployable_resources import failing_lookups  # most templates have no mappings

    lookups = failing_lookups(runner.session, name)
    if lookups is None:
        return None
    if not lookups:
        return "Mappings lack an entry for the values that its Rules allow"
    return f"Mappings lack an entry that {quoted(str(runner.stack.site(lookups[0]).path[1]))} needs"
