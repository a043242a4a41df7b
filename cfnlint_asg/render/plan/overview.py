"""What a reviewer needs first: the verdict, the counts, and the outcomes in blocks, worst first."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.check.result import Hindrance
from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.text import first_few
from cfnlint_asg.inputs.files import name_of
from cfnlint_asg.model.action import Action
from cfnlint_asg.plan.outcome import GroupPlan, Outcome, PlanResult
from cfnlint_asg.plan.remarks import Batches, Capacity, Note
from cfnlint_asg.plan.stacks.ssm_images import is_rolled_by_any_deployment
from cfnlint_asg.render.counting import by_level, counted, level_rank
from cfnlint_asg.render.plan.words import words

_ALL_CLEAR = "No Auto Scaling group is affected"
_ROLLS = "Instances are replaced in {groups}"
_RETAINED = "{groups} {are} taken out of CloudFormation and left running"
_ATTACHMENTS = "A schedule, scaling policy, hook or warm pool of {groups} changes"
# From the worst to the most harmless.
_VERDICTS = {
    Action.DELETE: "{groups} {are} deleted",
    Action.REPLACE_GROUP: "{groups} {are} replaced",
    Action.UNKNOWN: "The plan cannot tell what happens to {groups}",
    Action.ROLLING_UPDATE: _ROLLS,
    Action.INSTANCE_REFRESH: _ROLLS,
    Action.NOT_ROLLED_OUT: "The change does not reach the running instances of {groups}",
    Action.CREATE: "{groups} {are} created",
    Action.IN_PLACE: "{groups} {are} updated in place",
    Action.UNCHANGED: "{groups} {are} unchanged, but the change introduces findings",
}
_RANK = {action: rank for rank, action in enumerate(_VERDICTS)}


def title_of(action: Action) -> str:
    return action.value.replace("-", " ")


def name_of_group(group: GroupPlan) -> str:
    return group.construct_path or group.logical_id


def home_of(group: GroupPlan) -> str:
    """A template that stands alone is known by its file."""
    return group.stack or name_of(group.file)


def shown_notes(outcome: Outcome) -> list[Remark]:
    """Those for text and Markdown, where only the verdict speaks of an image from SSM."""
    return [note for note in outcome.notes if note.kind not in (Note.SSM_IMAGE_ROLLS, Note.SSM_IMAGE_STAYS)]


class OutcomeBlock(NamedTuple):
    """A group's outcomes with one action and findings of the same rules. That at the defaults is first."""

    group: GroupPlan
    action: Action
    ids: tuple[str, ...]
    outcomes: tuple[Outcome, ...]

    @property
    def is_grave(self) -> bool:
        return _RANK[self.action] <= _RANK[Action.UNKNOWN] or any(not new for new, _ in self.shrinkages)

    @property
    def shrinkages(self) -> list[tuple[int, int]]:
        """The new and the old size, where the update only resizes the group."""
        sizes = (remark.about for remark in self._course if remark.kind is Capacity.RESIZED)
        return [(new, old) for old, new in sizes if new < old]

    @property
    def is_retained(self) -> bool:
        return self._course == {Capacity.RETAINED()}

    @property
    def _course(self) -> set[Remark]:
        return {remark for outcome in self.outcomes for remark in outcome.forecast.capacity_course}

    @property
    def lowest_capacity(self) -> str:
        """The worst of its cases, as a share of the group. Empty if no instance is at stake."""
        if self.action is Action.DELETE:
            return "retained" if self.is_retained else "0"
        known, others = self.shrinkages, set()
        for one in (outcome.forecast for outcome in self.outcomes):
            if one.lowest_in_service is not None and one.capacity is not None:
                known.append((one.lowest_in_service, one.capacity))
            elif self.action.replaces_instances or self.action is Action.UNKNOWN:
                others.add("no room" if Batches.NO_ROOM() in one.batches else "unknown")
        worst = sorted(known, key=lambda pair: (pair[0] / pair[1] if pair[1] else 1, pair))[:1]
        return " or ".join([*(f"{lowest} of {size}" for lowest, size in worst), *sorted(others)])

    @property
    def has_error(self) -> bool:
        return any(rule_id[0] == "E" for rule_id in self.ids)

    def case_of(self, outcome: Outcome) -> str:
        is_singled_out = outcome.at_defaults and not self.outcomes[-1].at_defaults
        return (outcome.when or "always") + " (at the defaults)" * is_singled_out

    def sort_key(self) -> tuple[bool, int, bool, int]:
        """A warning or a smaller group comes before a routine rollout."""
        stands_out, rank = self.shrinkages or any(one[0] == "W" for one in self.ids), _RANK[self.action]
        return not self.has_error, rank if self.is_grave else len(_RANK), not stands_out, rank


class Overview:
    def __init__(self, result: PlanResult, is_next_image: bool = False) -> None:
        self.result, self.is_next_image = result, is_next_image
        self._by_group = [list(_blocks(group)) for group in result.groups]
        self.blocks = sorted((one for part in self._by_group for one in part), key=OutcomeBlock.sort_key)
        self._worst = [
            min((one.action for one in part), key=_RANK.__getitem__, default=None) for part in self._by_group
        ]

    @property
    def is_all_clear(self) -> bool:
        return not self.blocks and not self.result.not_examined

    @property
    def verdict(self) -> str:
        sentences = [*self._errors(), *self._worst_action(), *self._shrinking(), *self._blind_spots()]
        sentences = [*(sentences or [self._all_clear()]), *self._ssm_images()]
        text = " ".join(f"{sentence}." for sentence in sentences)
        return (
            f"With the next image: {text[0].lower()}{text[1:]}"
            if self.is_next_image and self.blocks
            else text
        )

    @property
    def counts(self) -> str:
        """A group counts once, by its worst action."""
        counts = Counter(action or Action.UNCHANGED for action in self._worst)
        groups = ", ".join(f"{counts[action]} {title_of(action)}" for action in _RANK if counts[action])
        passed_over = 0 if self.is_all_clear else len(self.result.passed_over)  # the all-clear counts them
        parts = {
            "Groups": groups,
            "Findings": by_level(self.result.findings),
            "Skipped": counted(passed_over, "changed file") if passed_over else "",
        }
        return " ".join(f"{label}: {text}." for label, text in parts.items() if text)

    def notes_on_unchanged(self) -> Iterator[tuple[str, str]]:
        """Each note once, with the groups that have no block to hold it."""
        groups: dict[str, dict[str, None]] = {}
        for group, blocks in zip(self.result.groups, self._by_group, strict=True):
            said = {note for block in blocks for outcome in block.outcomes for note in outcome.notes}
            notes = [words(note) for one in group.outcomes for note in shown_notes(one) if note not in said]
            if group.former_file and not blocks:
                notes.append(f"The plan assumes that the old version is {group.former_file}.")
            for note in notes:
                groups.setdefault(note, {})[f"{name_of_group(group)} in {home_of(group)}"] = None
        return ((first_few(list(names)), note) for note, names in groups.items())

    def _all_clear(self) -> str:
        """Says which files the all-clear covers."""
        examined, passed_over = len(self.result.examined), len(self.result.passed_over)
        if examined:
            unread = counted(passed_over, "other changed file was", "other changed files were")
            sentence = f"{_ALL_CLEAR} by the {counted(examined, 'file')} examined"
            return f"{sentence}; {unread} not read" if passed_over else sentence
        if passed_over:
            unread = counted(passed_over, "changed file was", "changed files were")
            return f"No Auto Scaling group is known to be affected; {unread} not read"
        return _ALL_CLEAR if self.is_next_image else f"{_ALL_CLEAR}; no changed file was found"

    def _errors(self) -> Iterator[str]:
        if ids := [found.id for found in self.result.findings if found.id[0] == "E"]:
            yield f"The plan has {counted(len(ids), 'error')} ({first_few(sorted(set(ids)))})"

    def _worst_action(self) -> Iterator[str]:
        if not self.blocks:
            return
        form = _VERDICTS[min(filter(None, self._worst), key=_RANK.__getitem__)]
        pairs = zip(self.result.groups, self._worst, strict=True)
        groups = [group for group, action in pairs if action and _VERDICTS[action] == form]
        doubtful = sum(not _holds_always(form, group) for group in groups)
        if form == _VERDICTS[Action.UNCHANGED] and (attached := [*filter(_has_changed_attachment, groups)]):
            form, groups = _ATTACHMENTS, attached
        deleted = [block for block in self.blocks if block.action is Action.DELETE]
        if deleted and all(block.is_retained for block in deleted):
            form = _RETAINED
        sentence = form.format(groups=counted(len(groups), "group"), are="are" if groups[1:] else "is")
        some = "in some cases" if doubtful == len(groups) else f"{doubtful} of them in some cases"
        yield f"{sentence}, {some}" if doubtful else sentence

    def _shrinking(self) -> Iterator[str]:
        if count := sum(any(block.shrinkages for block in blocks) for blocks in self._by_group):
            yield f"{counted(count, 'group')} can get smaller"

    def _ssm_images(self) -> Iterator[str]:
        def is_rolled(group: GroupPlan) -> bool:
            if self.is_next_image:  # there is no change that could roll the group
                return any(note.kind is Note.SSM_IMAGE_ROLLS for one in group.outcomes for note in one.notes)
            return is_rolled_by_any_deployment(group)

        if names := [
            f"{name_of_group(one)} in {home_of(one)}" for one in filter(is_rolled, self.result.groups)
        ]:
            images = "their images come" if names[1:] else "its image comes"
            groups = f"{len(names)} groups ({first_few(names)})" if names[1:] else names[0]
            effect = f"Even an unrelated deployment can replace the instances of {groups}"
            yield f"{effect}, because {images} from SSM"

    def _blind_spots(self) -> Iterator[str]:
        broken = {entry.file for entry in self.result.failures if entry.hindrance is Hindrance.BAD_INPUT}
        if broken:
            yield f"{counted(len(broken), 'file')} cannot be used"
        if files := {entry.file for entry in self.result.not_examined} - broken:
            sentence = f"{counted(len(files), 'file was', 'files were')} not examined, or only in part"
            yield sentence if self.blocks else f"The plan cannot tell: {sentence}"


def _blocks(group: GroupPlan) -> Iterator[OutcomeBlock]:
    alike: dict[tuple[Action, tuple[str, ...]], list[Outcome]] = {}
    for outcome in sorted(group.outcomes, key=lambda outcome: not outcome.at_defaults):
        if outcome.action is not Action.UNCHANGED or outcome.findings or any(map(_is_change, outcome.notes)):
            ids = sorted({found.id for found in outcome.findings}, key=lambda one: (level_rank(one), one))
            alike.setdefault((outcome.action, tuple(ids)), []).append(outcome)
    return (OutcomeBlock(group, *key, tuple(outcomes)) for key, outcomes in alike.items())


def _holds_always(verdict: str, group: GroupPlan) -> bool:
    """A refusal of every stack stands beside the outcomes that a corrected template would have."""
    is_refused = any(one.action is Action.UNKNOWN and not one.when for one in group.outcomes)
    return (is_refused and verdict == _VERDICTS[Action.UNKNOWN]) or all(
        _VERDICTS[one.action] == verdict for one in group.outcomes
    )


def _has_changed_attachment(group: GroupPlan) -> bool:
    return any(_is_change(note) for outcome in group.outcomes for note in outcome.notes)


def _is_change(note: Remark) -> bool:
    return note.kind is Note.ATTACHMENTS_CHANGE
