"""From files to plans."""

from cfnlint_asg.host.parsing import parse_template
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import is_manifest, is_template
from cfnlint_asg.plan.crossplane import plan_manifests
from cfnlint_asg.plan.outcome import GroupPlan
from cfnlint_asg.plan.settings import Settings
from cfnlint_asg.plan.template_plan import TemplatePlan
from cfnlint_asg.plan.versions import Version, Versions
from cfnlint_asg.resolve.template import Template
from cfnlint_asg.resolve.trail import Trail


def plan_files(files: list[Versions], settings: Settings) -> list[GroupPlan]:
    groups: list[GroupPlan] = []
    templates: list[Template] = []
    for versions in files:
        texts = [version.text for version in (versions.before, versions.after) if version]
        if any(map(is_manifest, texts)) and not any(map(is_template, texts)):
            groups += plan_manifests(versions, settings.ignored)
            continue
        trail = Trail()
        after = _template(versions.after, settings, trail)
        before = after if versions.against is None else _template(versions.before, settings, trail)
        _check_values(after, versions.file)
        groups += TemplatePlan(versions.file, before, after, versions.against, settings).groups()
        templates += (before, after)
    # Which templates have changed is not known in advance, so there an unused name is no mistake.
    if not any(versions.is_discovered for versions in files) and files:
        _check_names(settings, templates, groups)
    return groups


def _template(version: Version | None, settings: Settings, trail: Trail) -> Template:
    return settings.template(parse_template(version.text, version.source) if version else None, trail)


def _check_values(template: Template, file: str) -> None:
    for name, value in template.supplied.items():
        declared = template.input(name)
        if declared and declared.allowed is not None and not declared.admits(value):
            raise InputError(file, f"the value given for parameter {name} is not among its AllowedValues")


def _check_names(settings: Settings, templates: list[Template], groups: list[GroupPlan]) -> None:
    for name in settings.typed_parameters:
        if not any(name in template.parameters for template in templates):
            raise InputError("--parameters", f"no template has a parameter {name}")
    for name in settings.capacities:
        if not any(name in (group.logical_id, group.former_logical_id) for group in groups):
            raise InputError("--capacity", f"no template has a group {name}")
