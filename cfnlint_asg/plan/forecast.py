"""The course of a rollout: batches, capacity and waits. Waits are bounds; boot times are not known."""

from cfnlint_asg.cloudformation.durations import parse_duration, spell_duration
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import retaining_policy
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.policies.refresh import InstanceRefresh
from cfnlint_asg.model.policies.rolling import RollingUpdate
from cfnlint_asg.model.policies.rollout import Rollout
from cfnlint_asg.plan.capacity import reapplies_desired_capacity, running_before
from cfnlint_asg.plan.effective_settings import creation_settings, refresh_settings, rolling_settings
from cfnlint_asg.plan.outcome import Forecast, Frame

_ASK_FOR_SIZE = "give --capacity for the live size"


class Forecaster:
    def __init__(self, before: Group, after: Group, live: int | None) -> None:
        self._before, self._after, self._live = before, after, live
        self._forecast = Forecast()
        self._details = self._forecast.details

    def of(self, action: Action) -> Forecast:
        rolling, refresh = self._after.rolling_update, self._after.instance_refresh
        if action is Action.ROLLING_UPDATE and rolling:
            self._rolling(rolling)
        elif action is Action.INSTANCE_REFRESH and refresh:
            self._refresh(refresh)
        elif action is Action.REPLACE_GROUP:
            self._replacement()
        if action is not Action.REPLACE_GROUP and self._after.has_launch_hook:
            self._details["waits for"] += "; the launch hook of each new instance"
        return self._forecast

    def _running(self) -> int | None:
        """The instances that are replaced, once the update has applied the template's sizes."""
        after = self._after
        if not after.launch.weights.sizes_count_instances:
            self._details["capacity"] = "unknown: this group's sizes count capacity units, not instances"
            return None
        running = after.starting_capacity.integer
        if self._live is not None and not reapplies_desired_capacity(self._before, after):
            running = max(self._live, after.min_size.integer or 0)
            running = after.max_size.integer if after.max_size < running else running
        if running is None or running < 0:
            hint = _ASK_FOR_SIZE if self._live is None else "DesiredCapacity overrides the live size"
            self._details["capacity"] = f"unknown: the template does not tell the size; {hint}"
            return None
        self._forecast.capacity = running
        return running

    def _record(self, rollout: Rollout) -> None:
        forecast = self._forecast
        forecast.batch_size, forecast.lowest_in_service = rollout.batch, rollout.lowest
        forecast.peak_instances = max(rollout.peak, self._live or 0)
        if self._live is not None:
            forecast.lowest_in_service = min(rollout.lowest, self._live)
        forecast.frames = _frames(rollout)

    def _capacity_line(self, lowest: str, peak: str, running: int, at_max_size: str | None) -> str:
        basis = f"at {self._after.starting_capacity.name}"
        if self._live is not None:
            basis = "live" if running == self._live else f"after the update resizes it from {self._live}"
        line = f"lowest {lowest} of {running} ({basis})"
        if peak != str(running):
            line += f" with a peak of {peak}"
        if (
            self._live is not None
            or self._after.max_size.is_known(running)
            or self._after.desired_capacity.present
        ):
            return line
        line += f", {at_max_size} of {self._after.max_size} (at MaxSize)" if at_max_size else ""
        return f"{line}; {_ASK_FOR_SIZE}"

    def _rolling(self, rolling: RollingUpdate) -> None:
        self._forecast.settings = rolling_settings(rolling)
        self._details["batches"] = f"up to {rolling.max_batch} at a time, keeping {rolling.keep} in service"
        running = self._running()
        rollout = rolling.rollout(running)
        if rollout:
            self._record(rollout)
            self._details["batches"] = _batches(rollout, rollout)
            largest = rolling.rollout(self._after.max_size.integer)
            at_max_size = str(largest.lowest) if largest else None
            self._details["capacity"] = self._capacity_line(
                str(rollout.lowest), str(rollout.peak), rollout.running, at_max_size
            )
        elif rolling.is_refused and not self._after.max_size.is_known(0):
            self._details["batches"] = "none: MinInstancesInService leaves no room below MaxSize"
        elif running is not None:
            self._details["capacity"] = "unknown: the size of a batch cannot be worked out from the template"
        self._details["waits for"] = _rolling_wait(rolling, rollout.batches if rollout else 0)
        if self._after.warm_pools.first:
            self._forecast.notes.append(
                "An older AWS page says that a rolling update leaves the warm pool as it is."
            )

    def _refresh(self, refresh: InstanceRefresh) -> None:
        self._forecast.settings = refresh_settings(refresh)
        self._details["batches"] = f"keeping {refresh.min_healthy}% to {refresh.max_healthy}% of the capacity"
        if readings := refresh.rollouts(self._running()):
            gentle, bold = readings
            self._record(
                bold._replace(peak=max(gentle.peak, bold.peak), lowest=min(gentle.lowest, bold.lowest))
            )
            self._forecast.frames = [] if _stops_at(refresh) else _frames(bold)
            self._details["batches"] = f"{_batches(gentle, bold)}, {self._details['batches']}"
            largest = refresh.rollouts(self._after.max_size.integer)
            self._details["capacity"] = self._capacity_line(
                _span(gentle.lowest, bold.lowest),
                _span(gentle.peak, bold.peak),
                bold.running,
                _span(largest[0].lowest, largest[1].lowest) if largest else None,
            )
            if gentle != bold:
                self._forecast.notes.append(
                    "AWS does not document how a refresh rounds, so these are bounds."
                )
        self._details["waits for"] = _refresh_wait(refresh, self._after)
        if refresh.replaces_root_volume:
            self._forecast.notes.append("Instances are kept, and are rebooted on a new root volume.")
        if refresh.checkpoints.has_items:
            self._details["pauses"] = _checkpoints(refresh)

    def _replacement(self) -> None:
        after, creation = self._after, self._after.creation
        self._forecast.settings = creation_settings(after)
        retained = retaining_policy(self._before, after)
        fate = f"and {retained} leaves the old one running" if retained else "then the old one is deleted"
        self._details["batches"] = f"a whole new group is built, {fate}"
        old, new = running_before(self._before, self._live), after.starting_capacity.integer
        if old is None or new is None or min(old, new) < 0 or not after.launch.weights.sizes_count_instances:
            self._details["capacity"] = (
                f"the new group starts at {after.starting_capacity}, beside the old one"
            )
        else:
            forecast = self._forecast
            forecast.capacity, forecast.peak_instances = old, old + new
            forecast.lowest_in_service = old if retained else min(old, new)
            cleanup = [] if retained else [Frame(0, new)]
            forecast.frames = [Frame(old, 0), Frame(old, new), *cleanup] if old + new else []
            hint = (
                "" if self._live is not None or self._before.max_size.is_known(old) else f"; {_ASK_FOR_SIZE}"
            )
            self._details["capacity"] = (
                f"the new group starts at {new} ({after.starting_capacity.name}) beside {old} old, "
                f"peak {old + new}{hint}"
            )
        waits = {
            True: f"cfn-signal, up to {_duration(creation.timeout)} for a Count of {creation.count}",
            False: "no signal: the old group may go before the application is up",
            None: "its CreationPolicy, whose effect the template does not tell",
        }
        self._details["waits for"] = waits[creation.waits_for_signals]


def _span(one: int, other: int) -> str:
    return str(one) if one == other else f"{min(one, other)} to {max(one, other)}"


def _batches(gentle: Rollout, bold: Rollout) -> str:
    if not bold.running:
        return "none: the group is empty"
    order = "launching first" if bold.lowest == bold.running else "terminating first"
    if bold.launches_first and bold.lowest < bold.running:
        order = "launching some first"
    return f"{_span(gentle.batch, bold.batch)} at a time, {order}"


def _duration(value: Value) -> str:
    seconds = parse_duration(value.text)
    return str(value) if seconds is None else spell_duration(seconds)


def _seconds(value: Value) -> str:
    return str(value) if value.integer is None else spell_duration(value.integer)


def _rolling_wait(rolling: RollingUpdate, batches: int) -> str:
    signals, seconds, pause = (
        rolling.waits_for_signals.boolean,
        rolling.pause_seconds,
        _duration(rolling.pause),
    )
    if signals is None:
        return "cfn-signal or a pause: the template does not tell which"
    if signals:
        total = (
            f" (at most {spell_duration(seconds * batches)} for {batches} batches)"
            if seconds and batches > 1
            else ""
        )
        return f"cfn-signal, up to {pause} a batch{total}"
    return (
        "no signal and no pause between batches" if seconds == 0 else f"a pause of {pause} after each batch"
    )


def _refresh_wait(refresh: InstanceRefresh, group: Group) -> str:
    checks = "load balancer" if group.balanced and group.uses_balancer_health else "the group's"
    warmup = f"then a warmup of at least {_seconds(refresh.warmup)} a batch"
    wait = f"{checks} health checks, {'with no warmup' if refresh.warmup.is_known(0) else warmup}"
    if not refresh.bake_time.is_known(0):
        wait += f"; a bake time of {_seconds(refresh.bake_time)} at the end"
    return wait


def _stops_at(refresh: InstanceRefresh) -> int | None:
    percentages = refresh.checkpoint_percentages
    return percentages[-1] if percentages and percentages[-1] < 100 else None


def _checkpoints(refresh: InstanceRefresh) -> str:
    percentages = refresh.checkpoint_percentages
    places = f" ({', '.join(f'{percent}%' for percent in percentages)})" if percentages else ""
    stops = f"; it stops for good at {last}%" if (last := _stops_at(refresh)) else ""
    return f"up to {_seconds(refresh.checkpoint_delay)} at each checkpoint{places}{stops}"


def _frames(rollout: Rollout) -> list[Frame | None]:
    """The first and the last batch; those between look the same."""
    running, surge, last = rollout.running, rollout.peak - rollout.running, rollout.batches
    if not running:
        return []
    frames: list[Frame | None] = [Frame(running, 0), Frame(running, surge)]
    for batch in sorted({1, last}):
        done, replaced = (batch - 1) * rollout.batch, min(batch * rollout.batch, running)
        frames += [None] if batch > 2 else []
        frames.append(Frame(running - replaced, min(surge + done, running)))
        frames.append(Frame(running - replaced, min(surge + replaced, running)))
    return [frame for index, frame in enumerate(frames) if not index or frame != frames[index - 1]]
