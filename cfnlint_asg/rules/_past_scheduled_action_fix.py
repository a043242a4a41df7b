"""The fix that both `check` and `plan` suggest for a scheduled action whose time has passed."""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.attachments import ScheduledAction


def fix_for_past_time(action: ScheduledAction, time: Value) -> str:
    """Return the fix. Only the start time of a recurring action can simply be removed.

    Removing an end time would make the action run again, and a one-time action needs its start time.
    """
    if time.name == "StartTime" and action.recurrence.present:
        return "Leave StartTime out, since the Recurrence is enough"
    return "Remove the action if it has done its work, or move its times ahead"
