"""How many instances a group has when an update starts, and how the update itself moves that."""

from typing import NamedTuple

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.model.group import Group
from cfnlint_asg.plan.remarks import Basis, Note


class Size(NamedTuple):
    """A capacity, if it is known, and the `Basis` of that."""

    number: int | None
    basis: Remark


class Sizing(NamedTuple):
    """Without a `live` size, the group is taken to be as the old version started it."""

    before: Group
    after: Group
    live: int | None

    @property
    def old(self) -> int | None:
        return self.before.starting_capacity.integer if self.live is None else self.live

    @property
    def reapplies_desired_capacity(self) -> bool:
        """A declared `DesiredCapacity` is applied again by each update, unless told otherwise."""
        desired = self.after.desired_capacity
        is_same = desired.same_as(self.before.desired_capacity)
        return desired.present and (not is_same or self.after.keeps_scheduled_sizes.is_known(False))

    @property
    def new(self) -> Size:
        """The capacity once the template's sizes are applied, which is what a rollout replaces."""
        after, old = self.after, self.old
        setting = after.starting_capacity
        if (
            not self.reapplies_desired_capacity
            and old is not None
            and (self.live is not None or not setting.is_known(old))
        ):
            if not (after.min_size > old or after.max_size < old):
                return Size(
                    old,
                    Basis.OLD_SETTING(self.before.starting_capacity.name)
                    if self.live is None
                    else Basis.LIVE(),
                )
            setting = after.min_size if after.min_size > old else after.max_size
        if self.live is None:
            return Size(setting.integer, Basis.SETTING(setting.name))
        return Size(
            setting.integer, Basis.LIVE() if setting.is_known(self.live) else Basis.RESIZED(self.live)
        )

    @property
    def resize(self) -> tuple[int, int] | None:
        old, new = self.old, self.new.number
        return (old, new) if old is not None and new is not None and old != new else None

    def notes(self) -> list[Remark]:
        """On a declared `DesiredCapacity` that undoes scaling."""
        after, live = self.after, self.live
        if "DesiredCapacity" not in as_dict(after.properties.data) or (live is None and not after.is_scaled):
            return []
        desired = after.desired_capacity
        if not desired.present or (live is not None and desired.is_known(live)):
            return []
        if not self.reapplies_desired_capacity:
            return [] if after.scheduled_actions.first else [Note.MAY_BE_PULLED(str(desired))]
        return [
            Note.PULLED_FROM_ANY_SIZE(str(desired))
            if live is None
            else Note.PULLED_FROM_LIVE_SIZE(str(desired), live)
        ]
