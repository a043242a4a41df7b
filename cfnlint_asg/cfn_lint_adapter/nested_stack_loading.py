"""Adds the nested stacks of cfn-lint's template, and the facts from its CDK assembly, from nearby files."""

import posixpath
from dataclasses import replace

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.deployment.nested_stacks.stack_trees import deployment_of
from cfnlint_asg.deployment.project.file_role_detection import ASSEMBLY, DeploymentFileRole, kind_of
from cfnlint_asg.deployment.project.project_on_disk import ProjectInFolder, root_of
from cfnlint_asg.deployment.project.stack_declarations import DeclaredStackConfigs
from cfnlint_asg.deployment.stack import DeclaredStackConfig, Stack
from cfnlint_asg.deployment.stack_linking.linked_stack import CrossStackLinker
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.template_detection import NESTING_TYPES, SERVICE_PREFIX
from cfnlint_asg.inputs.text_file_reader import STDIN

_APPLICATION = "AWS::Serverless::Application"


def with_project(roots: list[Stack], filename: str | None) -> list[Stack]:
    """A template on standard input is treated as a file in the current folder."""
    path = str(filename or STDIN)
    project = ProjectInFolder(root_of(path), path)
    location = project.name_of(path)
    declaration = _in_assembly(project, location) if roots[0].template.is_from_cdk else None
    key = declaration.construct_path if declaration else location
    file = roots[0].file._replace(body=_with_local_applications(roots[0], project, location))
    roots = [
        replace(
            root,
            file=file,
            key=key or "",
            location=location,
            declaration=declaration,
            name=declaration and key,
        )
        for root in roots
    ]
    deployment = deployment_of(roots, project)
    linking = CrossStackLinker(deployment)
    return [
        linking.link(stack, with_network=True)
        for stack in deployment.stacks
        if any(kind.startswith(SERVICE_PREFIX) for kind in stack.template.names_by_type)
    ]


def _in_assembly(project: ProjectInFolder, location: str) -> DeclaredStackConfig | None:
    """Return the assembly's declaration of the stack that has this template, or that nests it."""
    names = (posixpath.join(folder, ASSEMBLY) for folder in project.folders_in_scope(location))
    manifests = [name for name in names if kind_of(name, project.text(name)) is DeploymentFileRole.DECLARES]
    stacks = DeclaredStackConfigs(project, manifests).stacks
    return next((one for one in stacks if one.template == location), None) or _by_construct(
        project, location, stacks
    )


def _by_construct(
    project: ProjectInFolder, location: str, stacks: list[DeclaredStackConfig]
) -> DeclaredStackConfig | None:
    text = project.text(location)
    return next((one for one in stacks if f'"aws:cdk:path": "{one.construct_path}/' in text), None)


def _with_local_applications(root: Stack, project: ProjectInFolder, location: str) -> dict[str, object]:
    """Restore the paths of local applications, which cfn-lint's SAM transform overwrites."""
    body = root.file.body
    if _APPLICATION not in project.text(location):
        return body
    try:
        written = Stack(project.template(location)).template
    except InputError:
        return body  # the file exceeds one of our limits, which cfn-lint does not have
    resources = dict(as_dict(body.get("Resources")))
    for name in written.of_type(_APPLICATION):
        if address := NESTING_TYPES.get(root.template.type_of(name) or ""):
            place = written.properties_of(name).get(NESTING_TYPES[_APPLICATION])
            resources[name] = {
                **resources[name],
                "Properties": {**root.template.properties_of(name), address: place},
            }
    return {**body, "Resources": resources}
