"""From files to plans."""

from typing import Any

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.trail import Trail
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.deployment.versions import Version, Versions
from cfnlint_asg.host.parsing import parse_template
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import is_manifest, is_template
from cfnlint_asg.plan.crossplane import plan_manifests
from cfnlint_asg.plan.outcome import GroupPlan
from cfnlint_asg.plan.settings import Settings
from cfnlint_asg.plan.template_plan import TemplatePlan


def plan_files(files: list[Versions], settings: Settings) -> list[GroupPlan]:
    groups: list[GroupPlan] = []
    templates: list[Template] = []
    for versions in files:
        texts = [version.text for version in (versions.before, versions.after) if version]
        if any(map(is_manifest, texts)) and not any(map(is_template, texts)):
            groups += plan_manifests(versions, settings.ignored)
            continue
        trail = Trail()
        new, old = _body(versions.after), _body(versions.before)
        after = settings.template(_with_defaults_of(old, new), trail)
        before = after if versions.against is None else settings.template(_with_defaults_of(new, old), trail)
        _check_values(after, versions.file)
        loose = _defaulted(old, before) | _defaulted(new, after) if old else set()
        groups += TemplatePlan(versions.file, before, after, versions.against, settings, loose).groups()
        templates += (before.template, after.template)
    # Which templates have changed is not known in advance, so there an unused name is no mistake.
    if not any(versions.is_discovered for versions in files) and files:
        _check_names(settings, templates, groups)
    return groups


def _body(version: Version | None) -> dict[Any, Any]:
    return parse_template(version.text, version.source) if version else {}


def _with_defaults_of(other: dict[Any, Any], body: dict[Any, Any]) -> dict[Any, Any]:
    """A parameter without a `Default` is given its value, so gaining or losing one moves nothing."""
    declared = dict(as_dict(body.get("Parameters")))
    for name, theirs in as_dict(other.get("Parameters")).items():
        ours = as_dict(declared.get(name))
        if ours and "Default" in as_dict(theirs) and ours.get("Type") == theirs.get("Type"):
            declared[name] = {"Default": theirs["Default"], **ours}
    return {**body, "Parameters": declared}


def _defaulted(body: dict[Any, Any], template: Session) -> set[str]:
    """The parameters whose value is the other version's `Default`."""
    written = as_dict(body.get("Parameters"))
    return {
        name
        for name, declared in template.template.parameters.items()
        if "Default" in as_dict(declared)
        and "Default" not in written[name]
        and name not in template.inputs.supplied
    }


def _check_values(template: Session, file: str) -> None:
    for name, value in template.inputs.supplied.items():
        declared = template.inputs.get(name)
        if declared and declared.allowed is not None and not declared.admits(value):
            raise InputError(file, f"the value given for parameter {name} is not among its AllowedValues")


def _check_names(settings: Settings, templates: list[Template], groups: list[GroupPlan]) -> None:
    for name in settings.typed_parameters:
        if not any(name in template.parameters for template in templates):
            raise InputError("--parameters", f"no template has a parameter {name}")
    for name in settings.capacities:
        if not any(name in (group.logical_id, group.former_logical_id) for group in groups):
            raise InputError("--capacity", f"no template has a group {name}")
