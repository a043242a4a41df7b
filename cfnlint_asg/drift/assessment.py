"""A whole report: the verdicts, and everything that keeps it from counting as clean."""

from cfnlint_asg.cloudformation.remark import Remark
from cfnlint_asg.drift.deployed_template import DeployedTemplate, GroupAsWritten
from cfnlint_asg.drift.live import by_name, find_live
from cfnlint_asg.drift.remarks import Gap
from cfnlint_asg.drift.report import DriftReport, Entry
from cfnlint_asg.drift.result import DriftResult, UnjudgedResource
from cfnlint_asg.drift.secrets import SecretValues
from cfnlint_asg.drift.size_causes import SizeCauses, listed_by_group
from cfnlint_asg.drift.verdicts import judge, judge_deleted
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.live_groups import LiveGroups
from cfnlint_asg.inputs.recognition import GROUP_TYPE
from cfnlint_asg.inputs.template_file import TemplateFile


def assess(report: DriftReport, listing: LiveGroups | None, template: TemplateFile | None) -> DriftResult:
    entries = report.entries
    stack_count = len({entry.stack_id for entry in entries} - {""})
    if template is not None and stack_count > 1:
        raise InputError(report.source, "covers several stacks, but --template describes only one")
    deployed = None if template is None else DeployedTemplate(template, entries)
    listed, live_groups = listed_by_group(entries), None if listing is None else by_name(listing)
    judgements, live_properties = [], {}
    for group in (entry for entry in entries if entry.type == GROUP_TYPE):
        if group.status == "DELETED":
            judgements.append(judge_deleted(group))
        elif group.differences:
            live = find_live(group, live_groups)
            live_properties[group.logical_id] = live.properties
            written = GroupAsWritten(deployed, group) if deployed else None
            causes = SizeCauses(group, listed.get(group.physical_id, []), live.properties, written)
            judgements += [judge(difference, group, live, causes) for difference in group.differences]
    not_examined = [
        UnjudgedResource(entry.stack_name, entry.logical_id, entry.type, entry.status, reason)
        for entry in entries
        if (reason := _why_not_examined(entry))
    ]
    if deployed:
        secrets = SecretValues(deployed.template, entries, live_properties)
        judgements = list(map(secrets.masked, judgements))
        not_examined = list(map(secrets.masked_reason, not_examined))
    return DriftResult(
        differences=tuple(judgements),
        not_examined=tuple(not_examined),
        incomplete=tuple(
            Gap.MORE_PAGES(page.source) for page in (report, listing) if page and not page.is_complete
        ),
        checked_at=min((entry.checked_at for entry in entries if entry.checked_at), default=None),
        resource_count=len(entries),
        stack_count=stack_count,
        repeated_keys=template.repeated_keys if template else (),
    )


def _why_not_examined(entry: Entry) -> Remark | None:
    if entry.status not in ("IN_SYNC", "MODIFIED", "DELETED"):
        return Gap.UNDETERMINED(entry.status_reason)
    if entry.type != GROUP_TYPE and (entry.status != "IN_SYNC" or entry.differences):
        return Gap.OTHER_TYPE()
    if entry.status == "MODIFIED" and not entry.differences:
        return Gap.NO_DIFFERENCES()
    return None
