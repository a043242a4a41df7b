"""Crossplane `AutoscalingGroup` manifests. Only the removal of `instanceRefresh` is judged."""

import re
from collections.abc import Sequence
from typing import Any

import yaml

from cfnlint_asg.check.suppression import is_ignored_by_prefix
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.deployment.versions import Version, Versions
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.shape_limits import SAFE_LOADER, check_shape, yaml_problem
from cfnlint_asg.model.action import Action
from cfnlint_asg.model.change import ManifestChange
from cfnlint_asg.plan.findings import change_reports
from cfnlint_asg.plan.outcome import GroupPlan, Outcome, PlannedFinding

_API = re.compile(r"autoscaling\.aws\.(m\.)?upbound\.io/")
_OUT_OF_SCOPE = "of a Crossplane manifest, only the removal of instanceRefresh is examined"


def plan_manifests(versions: Versions, ignored: Sequence[str]) -> list[GroupPlan]:
    before, after = _groups(versions.before), _groups(versions.after)
    plans = []
    for key, (spec, line) in {**before, **after}.items():
        if versions.against is None:
            outcome = Outcome(Action.UNKNOWN, reasons=[_OUT_OF_SCOPE])
        elif key in before and key in after:
            outcome = _outcome(key[1], before[key][0], spec, line, ignored)
        else:
            outcome = Outcome(Action.CREATE if key in after else Action.DELETE)
        plans.append(GroupPlan(versions.file, key[1], line, [outcome]))
    return plans


def _outcome(name: str, old: Any, new: Any, line: int, ignored: Sequence[str]) -> Outcome:
    scenario = Session(Template.of({})).scenario()
    change = ManifestChange(scenario.evaluate(old, ()), scenario.evaluate(new, ()))
    reports = (report for report in change_reports(change, name) if not is_ignored_by_prefix(report, ignored))
    findings = [PlannedFinding(report.id, report.message, line) for report in reports]
    if _group_settings(old) != _group_settings(new):
        return Outcome(Action.UNKNOWN, reasons=[_OUT_OF_SCOPE], findings=findings)
    return Outcome(Action.UNCHANGED if old == new else Action.IN_PLACE, findings=findings)


def _group_settings(spec: Any) -> dict[Any, Any]:
    settings = {**as_dict(spec.get("initProvider")), **as_dict(spec.get("forProvider"))}
    return {key: value for key, value in settings.items() if key != "instanceRefresh"}


def _groups(version: Version | None) -> dict[tuple[str, str], tuple[dict[Any, Any], int]]:
    """Each group's `spec` and the line of that key, by namespace and name."""
    if version is None:
        return {}
    check_shape(version.text, version.source)
    try:
        nodes = list(yaml.compose_all(version.text, Loader=SAFE_LOADER))
        documents = list(yaml.load_all(version.text, Loader=SAFE_LOADER))
    except (yaml.YAMLError, ValueError) as error:
        raise InputError(version.source, f"is not valid YAML: {yaml_problem(error)}") from error
    groups = {}
    for node, document in zip(nodes, map(as_dict, documents), strict=True):
        if document.get("kind") == "AutoscalingGroup" and _API.match(str(document.get("apiVersion"))):
            metadata = as_dict(document.get("metadata"))
            mark = next((key for key, _ in node.value if key.value == "spec"), node).start_mark
            key = (str(metadata.get("namespace", "")), str(metadata.get("name", "")))
            groups[key] = (as_dict(document.get("spec")), mark.line + 1)
    return groups
