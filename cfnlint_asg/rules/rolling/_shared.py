"""How far a rolling update lets a group's capacity fall. Every answer is certain, or else negative.

AWS does not say whether a batch counts instances or units, so of a group with weights only what holds either
way is said.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.rolling import RollingUpdate
from cfnlint_asg.model.policies.rollout import Rollout


def takes_all_at_once(group: Group, rolling: RollingUpdate) -> bool:
    """One batch takes out the whole running capacity, in a group that is not built to expect that."""
    start = group.running_capacity
    if not (rolling.keep.is_known(0) and rolling.max_batch >= start) or start <= 0:
        return False
    if start > group.max_size or group.max_size <= 1:
        return False
    if (
        group.launch.weights.limit != 1
    ):  # there are never more instances than units, but there may be just one
        return (group.fewest_running_instances or 0) > 1 or (
            group.max_size > start and group.balanced is True
        )
    if start > 1:
        return True
    # A lone instance is often meant to be alone, or works off a queue that can wait.
    if start.is_known(1):
        return group.max_size > 1 and group.balanced is True
    # The size is unknown, and the batch is the very same value.
    return not start.same_as(group.max_size) or group.balanced is True


def rollout_below_floor(group: Group, rolling: RollingUpdate) -> Rollout | None:
    """The update at the running capacity, if it falls below the maintenance policy's minimum."""
    percent = group.maintenance_policy["MinHealthyPercentage"].integer
    if percent is None or not 0 < percent <= 100 or group.running_capacity > group.max_size:
        return None
    if group.maintenance_policy["MaxHealthyPercentage"].is_known(-1):
        return None  # half cleared, which is the one cause
    rollout = rolling.rollout(group.running_capacity.integer)
    is_below = rollout is not None and rollout.lowest * 100 < rollout.running * percent
    return rollout if is_below and group.launch.weights.limit == 1 else None
