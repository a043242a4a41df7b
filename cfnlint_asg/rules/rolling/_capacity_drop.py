"""Works out how far a group's capacity falls during a rolling update.

A function returns a positive result only if the result is certain. AWS does not say whether a batch counts
instances or capacity units, so for a group with weights a result must hold in both cases.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.update_policies.rolling_update import RollingUpdate
from cfnlint_asg.model.update_policies.rollout_simulator import SimulatedRollout


def empties_group_in_one_batch(group: Group, rolling: RollingUpdate) -> bool:
    """Return whether one batch takes every instance out of service, and that is probably not intended."""
    start = group.running_capacity
    if not (rolling.min_in_service.is_known(0) and rolling.max_batch >= start) or start <= 0:
        return False
    if start > group.max_size or group.max_size <= 1:
        return False
    if group.launch.weights.limit != 1:
        # With weights, the group has at most as many instances as units, but it may have only one instance.
        has_several_instances = (group.fewest_running_instances or 0) > 1
        return has_several_instances or (group.max_size > start and group.has_load_balancer is True)
    if start > 1:
        return True
    # A single instance is often meant to run alone, or processes a queue that can wait.
    if start.is_known(1):
        return group.max_size > 1 and group.has_load_balancer is True
    # The capacity is unknown, and MaxBatchSize is the same unknown value.
    return not start.same_as(group.max_size) or group.has_load_balancer is True


def rollout_below_minimum(group: Group, rolling: RollingUpdate) -> SimulatedRollout | None:
    """Return the simulated update if it falls below the minimum of the group's maintenance policy."""
    percent = group.maintenance_policy["MinHealthyPercentage"].integer
    if percent is None or not 0 < percent <= 100 or group.running_capacity > group.max_size:
        return None
    if group.maintenance_policy["MaxHealthyPercentage"].is_known(-1):
        return None  # W9555 reports a policy in which only one percentage is -1
    rollout = rolling.rollout(group.running_capacity.integer)
    is_below = rollout is not None and rollout.lowest * 100 < rollout.running * percent
    return rollout if is_below and group.launch.weights.limit == 1 else None
