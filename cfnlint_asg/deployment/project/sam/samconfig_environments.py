"""Declares one stack for each deployable environment of a `samconfig` file."""

import posixpath
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, text_of
from cfnlint_asg.cloudformation.safe_quoting import quoted
from cfnlint_asg.cloudformation.values.deployment_inputs import is_region
from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.deployment.project.file_role_detection import SAM_CONFIGS
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.deployment.project.sam.parameter_overrides import SamParameterOverrides
from cfnlint_asg.deployment.project.sam.samconfig_command_options import malformed_section, options_of
from cfnlint_asg.deployment.project.sam.samconfig_parser import read_sam_document
from cfnlint_asg.deployment.project.sam.source_template_finder import template_of
from cfnlint_asg.deployment.stack import DeclaredStackConfig
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_loader import rejecting_deep_recursion

_DEFAULT = "default"


def sam_stacks(project: Project, name: str, version: FileVersion) -> list[DeclaredStackConfig]:
    folder, base = posixpath.split(name)
    preferred = SAM_CONFIGS[: SAM_CONFIGS.index(base)] if base in SAM_CONFIGS else ()
    if any(project.version(posixpath.join(folder, other)) for other in preferred):
        return []
    with rejecting_deep_recursion(version.path):
        document = read_sam_document(project, name)
        if document and not isinstance(document, dict):
            raise InputError(version.path, "is not a mapping of environments, so the SAM CLI rejects it")
        environments = {str(key): sections for key, sections in as_dict(document).items()}
        return [_stack(project, name, environments, environment) for environment in _deployable(environments)]


def _deployable(environments: dict[str, Any]) -> list[str]:
    options = {name: options_of(sections, "deploy") for name, sections in environments.items()}
    names = [name for name, sections in environments.items() if options[name] or malformed_section(sections)]
    # `sam init` writes a default environment, which a project with others often never deploys.
    is_idle = options.get(_DEFAULT, {}).keys().isdisjoint(("stack_name", "parameter_overrides"))
    return [name for name in names if not (name == _DEFAULT and is_idle)] or names


def _stack(
    project: Project, config: str, environments: dict[str, Any], environment: str
) -> DeclaredStackConfig:
    sections = environments[environment]
    options = options_of(sections, "deploy")
    stack_name, region = text_of(options.get("stack_name")), text_of(options.get("region"))
    overrides = SamParameterOverrides(project, config, options.get("parameter_overrides"))
    fault = None
    if section := malformed_section(sections):
        fault = f"the {section} section of {quoted(environment)} is not a table, so the SAM CLI rejects it"
    elif overrides.faults:
        fault = f"the parameter_overrides of {quoted(environment)} are not understood: {overrides.faults[0]}"
    return DeclaredStackConfig(
        source=config,
        name=stack_name or f"{config}:{environment}",
        template=template_of(project, config, sections, environments.get(_DEFAULT)),
        is_deployed_name=bool(stack_name),
        parameters={} if fault else overrides.values,
        parameter_sources=overrides.sources,
        included_files=overrides.files,
        fault=fault,
        environment=environment,
        region=region if region and is_region(region) else None,
    )
