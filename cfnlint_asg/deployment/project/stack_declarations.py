"""Reads the stacks that `cfn-asg.toml`, `samconfig.toml`, a CDK manifest or a Git sync file declares."""

import posixpath
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.deployment.file_versions import FileVersion
from cfnlint_asg.deployment.parameter_file_markers import CONFIG, GIT_SYNC_KEY, is_configured
from cfnlint_asg.deployment.parameter_value_parsing import SuppliedParameterValues, git_sync_values, given_in
from cfnlint_asg.deployment.project.cfn_asg_toml import read_config
from cfnlint_asg.deployment.project.file_role_detection import ASSEMBLY, is_sam_config
from cfnlint_asg.deployment.project.project_files_base_class import Project, folders_above, is_in
from cfnlint_asg.deployment.project.stack_declaration_merging import merged
from cfnlint_asg.deployment.stack import DeclaredStackConfig, Parameters
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.json_and_yaml_data_loader import parse_document
from cfnlint_asg.inputs.yaml_and_json_parsing import load_json


class DeclaredStackConfigs:
    """The stacks that a set of files declares, in one version of a project."""

    def __init__(self, project: Project, sources: Iterable[str]) -> None:
        self.errors: dict[str, InputError] = {}
        """The error for each file that cannot be used, by the name of the file."""
        self.assemblies: list[str] = []
        """The folders of the CDK assemblies. In such a folder, only what the manifest lists is deployed."""
        self.unmerged: list[DeclaredStackConfig] = []
        """The declarations before merging. A stack that two files declare appears twice."""
        # A stage's manifest sorts after the manifest of its app, which has already supplied the stage's
        # stacks.
        for name in sorted(set(sources), key=lambda name: (name.count("/"), name)):
            if is_in(name, self.assemblies) and not is_configured(name):
                continue
            try:
                self.unmerged += list(self._declared_in(project, name))
            except InputError as error:
                self.errors[name] = error
        for stack in self.unmerged:
            for name in stack.included_files:
                self.errors.pop(name, None)  # a file such as samconfig-values.yaml only holds values
        self.stacks = merged(project, self.unmerged)

    def raise_for_config(self) -> None:
        """Raise the error of an unusable `cfn-asg.toml`, because all its stacks would get wrong results."""
        for name, error in self.errors.items():
            if is_configured(name):
                raise error

    def _declared_in(self, project: Project, name: str) -> Iterable[DeclaredStackConfig]:
        version, base = project.version(name), posixpath.basename(name)
        if version is None:
            return ()
        if base == CONFIG:
            return read_config(project, name).stacks
        if is_sam_config(name):
            # Most runs have no SAM project.
            from cfnlint_asg.deployment.project.sam.samconfig_environments import sam_stacks

            return sam_stacks(project, name, version)
        if base != ASSEMBLY:
            return [_git_sync_stack(project, name, version)]
        self.assemblies.append(posixpath.dirname(name))
        return _assembly_stacks(project, name)


def labels(declarations: list[DeclaredStackConfig]) -> list[str]:
    """Return the display name of each stack. Equal names get only the details that tell them apart."""
    names = [stack.construct_path or stack.name for stack in declarations]
    for detail in ("region", "environment", "source", None):
        words = [getattr(stack, detail) if detail else str(at + 1) for at, stack in enumerate(declarations)]
        variants = Counter(name for name, _ in set(zip(names, words, strict=True)))
        names = [
            f"{name} ({word})" if word and variants[name] > 1 else name
            for name, word in zip(names, words, strict=True)
        ]
    return names


def may_concern(project: Project, source: str, templates: Iterable[str], files: Iterable[str]) -> bool:
    """Return whether an unreadable `samconfig` file is in a folder above a template, or mentions a file."""
    if not is_sam_config(source):
        return False
    folder, words = posixpath.dirname(source), set(re.findall(r"[\w.-]+", project.text(source)))
    return any(is_in(name, [folder]) for name in templates) or not words.isdisjoint(
        map(posixpath.basename, files)
    )


def missing_template(project: Project, declaration: DeclaredStackConfig) -> str:
    return f"its template, {project.file(declaration.template)}, does not exist"


def declared_values(project: Project, declaration: DeclaredStackConfig) -> SuppliedParameterValues:
    """Return the parameter values of a declared stack.

    The parameter file overrides the other tool's values, and the `parameters` of `cfn-asg.toml` override
    both.
    """
    entry, file = declaration.config_entry, declaration.parameter_file
    given = SuppliedParameterValues() if entry is declaration else _inline_values(project, declaration)
    if file is not None:
        version = project.version(file)
        if version is None:
            raise InputError(project.file(file), "cannot be read: no such file")
        given |= given_in(version.readable_text(), version.path, declaration.name)
    return given | _inline_values(project, entry) if entry else given


def values_in(project: Project, name: str) -> Parameters | None:
    """Return the values in a parameter file, or None if the file is not a readable parameter file."""
    version = project.version(name)
    try:
        return given_in(version.readable_text(), version.path).values if version else None
    except InputError:
        return None


def _inline_values(project: Project, declaration: DeclaredStackConfig) -> SuppliedParameterValues:
    sources = {
        name: project.file(declaration.parameter_sources.get(name, declaration.source))
        for name in declaration.parameters
    }
    return SuppliedParameterValues(declaration.parameters, sources)


def _git_sync_stack(project: Project, name: str, version: FileVersion) -> DeclaredStackConfig:
    """Read a Git sync deployment file.

    Its template path is relative to the repository's root. In an export of one folder, that root may be any
    folder above the file, including the file's own.
    """
    document = as_dict(parse_document(version.readable_text(), version.path))
    path, scope = document.get(GIT_SYNC_KEY), project.scope(name)
    if not isinstance(path, str):
        raise InputError(version.path, f"its {GIT_SYNC_KEY} is not a path")
    names = [
        project.within(scope, posixpath.join(folder, path.lstrip("/")))
        for folder in folders_above(name)[::-1]
    ]
    template = next((found for found in names if found and project.version(found)), None) or next(
        filter(None, names), None
    )
    if template is None:
        raise InputError(version.path, "its template is outside the project")
    values = git_sync_values(document, version.path)
    return DeclaredStackConfig(name, name, template, is_deployed_name=False, parameters=values)


def _assembly_stacks(project: Project, name: str) -> Iterator[DeclaredStackConfig]:
    from cfnlint_asg.deployment.cdk.cloud_assembly import stacks_in

    try:
        stacks = stacks_in(name, partial(_json, project))
    except InputError as error:
        raise InputError(project.file(error.source), error.cause) from error
    for stack in stacks:
        if project.within(project.scope(name), stack.template) is None:
            raise InputError(project.file(name), f"the template of {stack.path} is outside the project")
        yield DeclaredStackConfig(
            source=name,
            name=stack.deployed_name,
            template=stack.template,
            parameters=stack.parameters,
            region=stack.region,
            account=stack.account,
            construct_path=stack.path,
            constructs=stack.constructs,
            missing_lookups=stack.missing_lookups,
        )


def _json(project: Project, name: str) -> Any:
    version = project.version(name)
    try:
        return version and load_json(version.readable_text(), name)
    except InputError as error:
        if posixpath.basename(name) == ASSEMBLY:
            raise InputError(name, error.cause) from error
        return None  # the other files are optional, and only add details such as source lines
