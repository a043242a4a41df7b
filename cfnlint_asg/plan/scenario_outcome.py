"""The outcome for one group under one choice of inputs."""

from cfnlint_asg.cloudformation.diff.comparison import Comparison
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import Change, retaining_policy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.mechanism import mechanism_of
from cfnlint_asg.plan.capacity import reapplies_desired_capacity
from cfnlint_asg.plan.classify import Classification
from cfnlint_asg.plan.forecast import Forecaster
from cfnlint_asg.plan.outcome import Forecast, Outcome


def next_image_outcome(group: Group, live: int | None) -> Outcome:
    """What would happen if the image changed."""
    mechanism, reference = mechanism_of(group), group.launch.main_reference
    target = reference.target if reference else None
    if reference and target and reference.is_pinned:
        obstacle = (
            f"The group pins version {reference.version} of {target.name}, so edits to it do not arrive."
        )
    elif mechanism.action is Action.INSTANCE_REFRESH and group.launch.configuration_name.present:
        obstacle = "A new launch configuration is not among the changes that start an instance refresh."
    elif mechanism.action is Action.NOT_ROLLED_OUT:
        obstacle = "No update policy replaces instances, so only those launched later get a new image."
    elif mechanism.doubt:
        return Outcome(Action.UNKNOWN, reasons=[mechanism.doubt])
    else:
        forecast = Forecaster(group, group, live).of(mechanism.action)
        forecast.details["rollback"] = _rollback(group, mechanism.action, None)
        return Outcome(mechanism.action, forecast, notes=_capacity_notes(group, group, live))
    return Outcome(Action.NOT_ROLLED_OUT, notes=[obstacle])


def deletion_outcome(group: Group, live: int | None) -> Outcome:
    if retaining_policy(group, None):
        fate = "unchanged: its DeletionPolicy leaves the group running, outside the stack"
    else:
        fate = "all its instances are terminated" + ("" if live is None else f" ({live} live)")
    return Outcome(Action.DELETE, Forecast(details={"capacity": fate}))


def update_outcome(
    comparison: Comparison, before: Group, after: Group, live: int | None, against: str
) -> tuple[Outcome, Change]:
    found = Classification(comparison, before, after, live)
    change, forecast = found.change, Forecast()
    notes = [*found.notes, *(cause.note for cause in found.causes if cause.note)]
    if change.action.replaces_instances:
        forecast = Forecaster(before, after, live).of(change.action)
        forecast.details["rollback"] = _rollback(before, change.action, against)
        if change.retunes_policy and mechanism_of(before).action is change.action:
            forecast.details["rollback"] += ", with the old settings"
    elif change.resize:
        basis = "" if live is not None else f", if the group is at its old {before.starting_capacity.name}"
        forecast.details["capacity"] = "goes from {} to {}{}".format(*change.resize, basis)
    if change.properties and change.keeps_group:
        notes += _capacity_notes(before, after, live)
    reasons = found.doubts if change.action is Action.UNKNOWN else []
    return Outcome(change.action, forecast, found.causes, reasons, notes), change


def _rollback(before: Group, action: Action, against: str | None) -> str:
    if action is Action.REPLACE_GROUP:
        return "the old group stays until the update has succeeded"
    mechanism = mechanism_of(before)
    if against is None:
        return f"{mechanism}, with these settings"
    if mechanism.action is Action.NOT_ROLLED_OUT:
        return f"replaces no instance: there is {mechanism} on {against}"
    return f"{mechanism}, as on {against}"


def _capacity_notes(before: Group, after: Group, live: int | None) -> list[str]:
    written = as_dict(after.properties.data)
    if "DesiredCapacity" not in written or (live is None and not after.is_scaled):
        return []
    desired = after.desired_capacity
    if not desired.present or (live is not None and desired.is_known(live)):
        return []
    if reapplies_desired_capacity(before, after):
        origin = "however far it has scaled" if live is None else f"from its live size of {live}"
        return [f"The declared DesiredCapacity pulls the group to {desired}, {origin}."]
    if after.scheduled_actions.first:
        return []
    return [
        "AWS documents IgnoreUnmodifiedGroupSizeProperties only beside a scheduled action, so the declared "
        f"DesiredCapacity may still pull the group to {desired}."
    ]
