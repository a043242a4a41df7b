"""Looks up facts about a group in the deployed template, whose parameter values are not known.

A fact is used only if it holds for every choice of parameters that is consistent with the drift report.
"""

from collections.abc import Callable, Iterable, Iterator
from decimal import Decimal
from typing import TypeVar

from cfnlint_asg.cloudformation.input_read_log import InputReadLog
from cfnlint_asg.cloudformation.scenarios.evaluation_session import StackEvaluationSession
from cfnlint_asg.cloudformation.scenarios.input_combination_search import ExploredScenarioResults
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.cloudformation.values.deployment_inputs import Choices
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.drift.drift_report_parser import ResourceDrift
from cfnlint_asg.drift.result_message_kinds import SizeChangeSource
from cfnlint_asg.drift.value_equality import as_number
from cfnlint_asg.inputs.aws_cli_timestamps import may_have_passed
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.model.attachments import EcsCapacityProvider, GroupAttachment, ScalingPolicy, ScheduledAction
from cfnlint_asg.model.cluster_autoscaler import has_autoscaler_tag
from cfnlint_asg.model.group import Group

T = TypeVar("T")

SCALING_RESOURCE_TYPES = {kind.TYPE: kind for kind in (ScalingPolicy, ScheduledAction, EcsCapacityProvider)}


class _AllConditionCombinationsLog(InputReadLog):
    """A read log that explores the conditions of list items in combination, and not one item at a time.

    This is needed to find out whether two optional scaling policies can both be turned off.
    """

    def separately(self, items: Iterable[T]) -> Iterator[T]:
        return iter(items)


class DeployedTemplate:
    """A stack's template, together with what the drift report shows about the deployed stack."""

    def __init__(self, file: TemplateFile, entries: list[ResourceDrift]) -> None:
        regions = {entry.stack.region for entry in entries} - {""}
        self.template = Template.of(file.body, aliased_texts=file.aliased_texts)
        self._session = StackEvaluationSession(
            self.template, regions=sorted(regions), read_log=_AllConditionCombinationsLog()
        )
        # The report shows what was really deployed. The template is not used for a resource that the report
        # lists as deleted, or whose properties the report contains.
        self.described_by_report = {e.logical_id for e in entries if e.status == "DELETED" or e.expected}
        self._reported_scaling_resources = [
            entry.logical_id
            for entry in entries
            if entry.type in SCALING_RESOURCE_TYPES and self.template.type_of(entry.logical_id) == entry.type
        ]
        # Treat every parameter as unknown, because the stack may not use the default value.
        self._hidden = frozenset(self.template.parameters)

    def answers_in_all_scenarios(self, name: str, question: Callable[[Group], T | None]) -> list[T]:
        """Ask a question about a group in every scenario that is consistent with the report.

        Return the distinct answers, or an empty list if any of those scenarios has no answer.
        """
        template = self.template
        if template.macros or template.type_of(name) != Group.TYPE:
            return []

        def work(choices: Choices) -> tuple[T | None, bool]:
            scenario = self._session.scenario(choices, self._hidden)
            answer = question(scenario.view(Group, name))
            # Check that the reported resources exist only if there is no answer, because each condition that
            # is read multiplies the number of runs.
            needed = (name, *self._reported_scaling_resources) if answer is None else (name,)
            return answer, all(scenario.exists(resource) is not False for resource in needed)

        exploration = ExploredScenarioResults(self._session.cached(ScenarioSpace, self._session), work)
        answers = [run.result[0] for run in exploration.deployable_runs() if run.result[1]]
        if not exploration.is_complete or None in answers:
            return []
        return [answer for answer in dict.fromkeys(answers) if answer is not None]


class DeployedGroupDefinition:
    """One Auto Scaling group of the drift report, as the deployed template defines it."""

    def __init__(self, deployed: DeployedTemplate, group: ResourceDrift) -> None:
        self._deployed, self._group = deployed, group

    @property
    def has_group(self) -> bool:
        return self._deployed.template.type_of(self._group.logical_id) == Group.TYPE

    def scaler(self) -> StructuredMessage | None:
        """Return the resources that scale the group.

        The Cluster Autoscaler tag is checked separately, because the group's actual tags take precedence over
        the template's.
        """
        return self._first_source(
            lambda group: (one for one in group.scalers() if isinstance(one, GroupAttachment))
        )

    def schedule(self, size: str, value: Decimal | None) -> StructuredMessage | None:
        """Return the scheduled actions that set this size property, to `value` if a value is given."""
        return self._first_source(
            lambda group: (one for one in group.scheduled_actions if sets_size(one, size, value, self._group))
        )

    def size(self, name: str) -> str | None:
        answers = self._deployed.answers_in_all_scenarios(
            self._group.logical_id, lambda group: group.properties[name].text
        )
        return answers[0] if len(answers) == 1 else None

    def has_managed_scaling_off(self) -> bool:
        """Return whether the group's ECS capacity provider certainly has managed scaling turned off."""
        return bool(
            self._first_source(lambda group: (p for p in group.capacity_providers if p.scales is False))
        )

    def has_autoscaler_tag(self) -> bool:
        return bool(
            self._deployed.answers_in_all_scenarios(
                self._group.logical_id, lambda one: has_autoscaler_tag(one) or None
            )
        )

    def keeps_scheduled_sizes(self) -> bool | None:
        answers = self._deployed.answers_in_all_scenarios(
            self._group.logical_id, lambda group: group.keeps_scheduled_sizes.boolean
        )
        return answers[0] if len(answers) == 1 else None

    def _first_source(
        self, candidates: Callable[[Group], Iterable[GroupAttachment]]
    ) -> StructuredMessage | None:
        def first(group: Group) -> StructuredMessage | None:
            found = (
                item for item in candidates(group) if item.name not in self._deployed.described_by_report
            )
            return next((SizeChangeSource.RESOURCE(item.TYPE, item.name) for item in found), None)

        sources = self._deployed.answers_in_all_scenarios(self._group.logical_id, first)
        return SizeChangeSource.ONE_OF(tuple(sources)) if sources else None


def sets_size(action: ScheduledAction, size: str, value: Decimal | None, group: ResourceDrift) -> bool:
    """Return whether the scheduled action had started at the time of the report, and sets this size.

    If `value` is given, the action must set the size to that value.
    """
    setting = action.properties[size]
    fits = setting.present if value is None else as_number(setting.text) == value
    return fits and may_have_passed(action.properties["StartTime"].text, group.checked_at)
