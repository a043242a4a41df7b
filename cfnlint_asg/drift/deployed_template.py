"""What the template says about a group, whichever parameters the stack was deployed with."""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import TypeVar

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.cloudformation.scenarios.explore import Exploration
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.scenarios.space import Space
from cfnlint_asg.cloudformation.trail import Trail
from cfnlint_asg.cloudformation.values.inputs import Choices
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.drift.equality import number_in
from cfnlint_asg.drift.remarks import SizeCause
from cfnlint_asg.drift.report import Entry
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.timestamps import has_come
from cfnlint_asg.model.attachments import Attachment, CapacityProvider, ScalingPolicy, ScheduledAction
from cfnlint_asg.model.autoscaler import has_autoscaler_tag
from cfnlint_asg.model.group import Group

T = TypeVar("T")

RESIZERS = {kind.TYPE: kind for kind in (ScalingPolicy, ScheduledAction, CapacityProvider)}


class _JointTrail(Trail):
    """Combines the conditions of all attachments: two optional policies can both be off."""

    def separately(self, items: Iterable[T]) -> Iterator[T]:
        return iter(items)


class DeployedTemplate:
    """A template, with what the report of its stack shows about the deployment."""

    def __init__(self, file: TemplateFile, entries: list[Entry]) -> None:
        regions = {entry.stack.region for entry in entries} - {""}
        self.template = Template.of(file.body, aliased_texts=file.aliased_texts)
        self._session = Session(self.template, regions=sorted(regions), trail=_JointTrail())
        # The report shows what was deployed, so where it has a resource's properties they count instead.
        self.overruled = {e.logical_id for e in entries if e.status == "DELETED" or e.expected}
        self._listed = [
            entry.logical_id
            for entry in entries
            if entry.type in RESIZERS and self.template.type_of(entry.logical_id) == entry.type
        ]
        # A default is no evidence, since the stack may have been given another value.
        self._hidden = frozenset(self.template.parameters)

    def always(self, name: str, question: Callable[[Group], T | None]) -> list[T]:
        """The answers, if there is one in every deployment that the report allows. Otherwise none."""
        template = self.template
        if template.macros or template.type_of(name) != Group.TYPE:
            return []

        def work(choices: Choices) -> tuple[T | None, bool]:
            scenario = self._session.scenario(choices, self._hidden)
            answer = question(scenario.view(Group, name))
            # Asked only without an answer, since each condition that is read multiplies the runs.
            needed = (name, *self._listed) if answer is None else (name,)
            return answer, all(scenario.exists(resource) is not False for resource in needed)

        exploration = Exploration(self._session.cached(Space, self._session), work)
        answers = [run.result[0] for run in exploration.deployable_runs() if run.result[1]]
        if not exploration.is_complete or None in answers:
            return []
        return [answer for answer in dict.fromkeys(answers) if answer is not None]


class GroupAsWritten:
    """One group of the report, looked up in the deployed template."""

    def __init__(self, deployed: DeployedTemplate, group: Entry) -> None:
        self._deployed, self._group = deployed, group

    @property
    def has_group(self) -> bool:
        return self._deployed.template.type_of(self._group.logical_id) == Group.TYPE

    def scaler(self) -> Remark | None:
        """A resource. Cluster Autoscaler is judged apart, since the tags that were seen overrule these."""
        return self._cause(lambda group: (one for one in group.scalers() if isinstance(one, Attachment)))

    def schedule(self, size: str, value: Decimal | None) -> Remark | None:
        return self._cause(
            lambda group: (one for one in group.scheduled_actions if sets_size(one, size, value, self._group))
        )

    def size(self, name: str) -> str | None:
        answers = self._deployed.always(self._group.logical_id, lambda group: group.properties[name].text)
        return answers[0] if len(answers) == 1 else None

    def stops_ecs(self) -> bool:
        """Whether the group's capacity provider certainly has managed scaling turned off."""
        return bool(self._cause(lambda group: (p for p in group.capacity_providers if p.scales is False)))

    def has_autoscaler_tag(self) -> bool:
        return bool(
            self._deployed.always(self._group.logical_id, lambda one: has_autoscaler_tag(one) or None)
        )

    def keeps_scheduled_sizes(self) -> bool | None:
        answers = self._deployed.always(
            self._group.logical_id, lambda group: group.keeps_scheduled_sizes.boolean
        )
        return answers[0] if len(answers) == 1 else None

    def _cause(self, candidates: Callable[[Group], Iterable[Attachment]]) -> Remark | None:
        def first(group: Group) -> Remark | None:
            found = (item for item in candidates(group) if item.name not in self._deployed.overruled)
            return next((SizeCause.RESOURCE(item.TYPE, item.name) for item in found), None)

        causes = self._deployed.always(self._group.logical_id, first)
        return SizeCause.ONE_OF(tuple(causes)) if causes else None


def sets_size(action: ScheduledAction, size: str, value: Decimal | None, group: Entry) -> bool:
    """Whether it had started when the group was checked, and sets this size: to `value`, if one is given."""
    setting = action.properties[size]
    fits = setting.present if value is None else number_in(setting.text) == value
    return fits and has_come(action.properties["StartTime"].text, group.checked_at)
