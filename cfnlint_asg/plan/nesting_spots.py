"""What a plan cannot see of nested stacks."""

from collections.abc import Iterator

from cfnlint_asg.check.blind_spots import unfollowed_spot
from cfnlint_asg.check.result import Hindrance, NotExamined
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.deployment.change.pairs import DeploymentPair
from cfnlint_asg.deployment.stack import Stack, Unfollowed
from cfnlint_asg.plan.stack_pairs import StackPair


def nested_spots(pair: StackPair, deployments: DeploymentPair, disturbed: set[str]) -> Iterator[NotExamined]:
    """For the children that a version does not follow. One that is new has no running instances."""
    before = deployments.before.nested.get(pair.old, {}) if pair.old else {}
    after = deployments.after.nested.get(pair.new, {}) if pair.new else {}
    for name in (name for name in before if name in disturbed):
        if unfollowed := [one for one in (after.get(name), before[name]) if isinstance(one, Unfollowed)]:
            yield unfollowed_spot(pair.latest, name, unfollowed[0])


def spots_in_parent(pair: StackPair) -> Iterator[NotExamined]:
    """For a nested stack that both versions follow."""
    old, new = pair.old, pair.new
    if not (old and old.nest and new and new.nest):
        return
    name, keys = quoted(new.nest.logical_id), (old.nest.address, new.nest.address)
    reasons = []
    if pair.misfit:
        reasons.append(f"CloudFormation refuses the nested stack {name}: {pair.misfit}")
    # Another key in the bucket may hold another release than the file that both keys match.
    if all(keys) and keys[0] != keys[1] and (old.location, old.file.body) == (new.location, new.file.body):
        reasons.append(f"the address of {name} has changed, and {new.file.path}, which it matches, has not")
    if pair.shares_file and old.root.file.is_downloaded:
        reasons.append(f"the deployed template of {name} is not at hand, and is taken to be {new.file.path}")
    yield from (NotExamined(new.nest.parent.file.path, Hindrance.NESTED_STACK, reason) for reason in reasons)


def too_large_spot(stack: Stack) -> NotExamined:
    reason = "a value that other stacks pass to it is too large, or comes through too many, to follow"
    return NotExamined(stack.file.path, Hindrance.NESTED_STACK, reason)
