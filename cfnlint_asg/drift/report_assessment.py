"""Assesses a whole drift report: a verdict for each difference, and the resources that were not examined."""

from cfnlint_asg.cloudformation.structured_message import StructuredMessage
from cfnlint_asg.drift.deployed_template import DeployedGroupDefinition, DeployedTemplate
from cfnlint_asg.drift.difference_verdicts import judge, judge_deleted
from cfnlint_asg.drift.drift_report_parser import DriftReport, ResourceDrift
from cfnlint_asg.drift.live_group_lookup import find_live_group, groups_by_name
from cfnlint_asg.drift.result import DriftResult, UnexaminedResource
from cfnlint_asg.drift.result_message_kinds import UnexaminedDriftReason
from cfnlint_asg.drift.secret_masking import SecretMasker
from cfnlint_asg.drift.size_change_sources import SizeChangeSourceFinder, scaling_resources_by_group
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.describe_groups_output import LiveGroups
from cfnlint_asg.inputs.template_detection import GROUP_TYPE
from cfnlint_asg.inputs.template_file import TemplateFile


def assess(report: DriftReport, listing: LiveGroups | None, template: TemplateFile | None) -> DriftResult:
    """Judge each difference on an Auto Scaling group. Secret values are masked if a template is given."""
    entries = report.entries
    stack_count = len({entry.stack_id for entry in entries} - {""})
    if template is not None and stack_count > 1:
        raise InputError(report.source, "covers several stacks, but --template describes only one")
    deployed = None if template is None else DeployedTemplate(template, entries)
    scaling_resources, live_groups = (
        scaling_resources_by_group(entries),
        None if listing is None else groups_by_name(listing),
    )
    judgements, live_properties = [], {}
    for group in (entry for entry in entries if entry.type == GROUP_TYPE):
        if group.status == "DELETED":
            judgements.append(judge_deleted(group))
        elif group.differences:
            live = find_live_group(group, live_groups)
            live_properties[group.logical_id] = live.properties
            in_template = DeployedGroupDefinition(deployed, group) if deployed else None
            scaling = SizeChangeSourceFinder(
                group, scaling_resources.get(group.physical_id, []), live.properties, in_template
            )
            judgements += [judge(difference, group, live, scaling) for difference in group.differences]
    not_examined = [
        UnexaminedResource(entry.stack_name, entry.logical_id, entry.type, entry.status, reason)
        for entry in entries
        if (reason := _why_not_examined(entry))
    ]
    if deployed:
        masker = SecretMasker(deployed.template, entries, live_properties)
        judgements = list(map(masker.mask, judgements))
        not_examined = list(map(masker.mask_status_reason, not_examined))
    return DriftResult(
        differences=tuple(judgements),
        not_examined=tuple(not_examined),
        incomplete=tuple(
            UnexaminedDriftReason.MORE_PAGES(page.source)
            for page in (report, listing)
            if page and not page.is_complete
        ),
        checked_at=min((entry.checked_at for entry in entries if entry.checked_at), default=None),
        resource_count=len(entries),
        stack_count=stack_count,
        repeated_keys=template.repeated_keys if template else (),
    )


def _why_not_examined(entry: ResourceDrift) -> StructuredMessage | None:
    if entry.status not in ("IN_SYNC", "MODIFIED", "DELETED"):
        return UnexaminedDriftReason.UNDETERMINED(entry.status_reason)
    if entry.type != GROUP_TYPE and (entry.status != "IN_SYNC" or entry.differences):
        return UnexaminedDriftReason.OTHER_TYPE()
    if entry.status == "MODIFIED" and not entry.differences:
        return UnexaminedDriftReason.NO_DIFFERENCES()
    return None
