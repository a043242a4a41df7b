"""Lists the IAM actions that a group's boot scripts need the instances' role to allow."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import Path, names_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.parsed_template import INIT_KEY
from cfnlint_asg.cloudformation.values.partly_known_strings import text_with_placeholders
from cfnlint_asg.cloudformation.values.unknown_values import unknowns_in
from cfnlint_asg.model.boot.boot_scripts import BootScripts, boot_scripts_of
from cfnlint_asg.model.boot.script_command_search import BootCommand, commands_in, documents_containing
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.iam.aws_cli_permissions import GET_OBJECT, AwsCliCall
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplateOrConfig
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.script_syntax_nodes import (
    FIRST_PLACEHOLDER,
    INIT,
    EnclosingShellConstruct,
    ScriptCommand,
    ScriptLanguage,
    is_placeholder_character,
)

COMPLETE_HOOK = "autoscaling:CompleteLifecycleAction"

_AUTHENTICATION = "AWS::CloudFormation::Authentication"
_OTHER_CREDENTIALS = (
    ".aws/credentials",
    ".aws\\credentials",
    "assume-role",
    "aws_access_key_id",
    "aws_config_file",
    "aws_default_profile",
    "aws_profile",
    "aws_shared_credentials_file",
    "credential_process",
    "role_arn",
)
_CLUSTER_SETTINGS = ("ecs_cluster=", "initialize-ecsagent", "[settings.ecs]")
# Matches `aws`, but not /opt/aws/bin, amazonaws.com or an ARN. An encoded file may contain any command.
_MAY_RUN_CLI = r"aws(?![/:_-]|\.(?!exe))|base64|b64|!!binary"
_LOOPS, _BRANCHES, _ENDS = ("while", "until", "for"), ("if", "case", "{"), ("done", "fi", "esac", "}")


class AwsCallingProgram(Enum):
    """The program on the instance that calls AWS."""

    CLI = "the AWS CLI"
    INIT = "cfn-init"
    ECS_AGENT = "the ECS agent"


class RequiredIamAction(NamedTuple):
    """An IAM action that the instances need, with the position of the call that needs it."""

    action: str
    caller: AwsCallingProgram
    source: LaunchTemplateOrConfig
    at: Value
    text_line: int | None = None
    is_certain: bool = False
    """Whether the user data itself makes the call, outside any condition, loop or function."""
    is_retried: bool = False
    """Whether the call may be repeated, or may be made only after the boot."""
    is_on_own_resource: bool = False
    """Whether the call names a resource of this template."""


class CfnInitDownload(NamedTuple):
    """A file that `cfn-init` downloads from S3 with the credentials of a role."""

    role_name: Value
    url: Value


def required_actions(group: Group) -> list[RequiredIamAction]:
    """Return the most certain call for each launch template and IAM action.

    The list is empty if the scripts set up credentials other than those of the instance's role.
    """
    return boot_scripts_of(group).shared(_required_actions)


def _required_actions(scripts: BootScripts) -> list[RequiredIamAction]:
    group = scripts.group
    calls = [*_of_cli(group), *_of_ecs_agent(group)]
    if len(scripts.sources) == 1:
        source = scripts.sources[0]
        calls += (
            RequiredIamAction(
                GET_OBJECT, AwsCallingProgram.INIT, source, url, is_on_own_resource=_names_resource(url)
            )
            for _, url in cfn_init_downloads(group)
        )
    if not calls or has_other_credentials(group):
        return []
    most_certain: dict[tuple[str, str], RequiredIamAction] = {}
    for call in sorted(calls, key=lambda call: (not call.is_certain, call.is_retried)):
        most_certain.setdefault((call.source.name, call.action), call)
    return list(most_certain.values())


def has_other_credentials(group: Group) -> bool:
    return bool(
        group.template.of_type("AWS::IAM::AccessKey") or documents_containing(group, *_OTHER_CREDENTIALS)
    )


def cfn_init_downloads(group: Group) -> Iterator[CfnInitDownload]:
    """Yield the first download for each entry of `AWS::CloudFormation::Authentication` that names a role."""
    if _AUTHENTICATION not in group.template.vocabulary:
        return
    scripts = boot_scripts_of(group)
    for resource in dict.fromkeys(call.option("--resource") for call in scripts.helper_calls(INIT)):
        if resource is None or resource not in scripts.init_resources:
            continue
        entries = group.scenario.view(Resource, resource).node["Metadata"][_AUTHENTICATION]
        for key in group.independently(entries.keys()):
            if entries[key]["roleName"].present:
                urls = (
                    url for config in scripts.configs(resource) for url in _urls(config, key, entries[key])
                )
                yield from (CfnInitDownload(entries[key]["roleName"], url) for url in list(urls)[:1])


def _urls(config: Value, key: str, entry: Value) -> Iterator[Value]:
    """Yield the URLs in a config that `cfn-init` downloads with this authentication entry."""
    files, sources = config["files"], config["sources"]
    independently = config.scenario.independently
    for name in independently(files.keys()):
        chosen, url = files[name]["authentication"], files[name]["source"]
        if url.present and (chosen.text == key or (chosen.absent and _is_in_bucket(url, entry))):
            yield url
    yield from (
        sources[name] for name in independently(sources.keys()) if _is_in_bucket(sources[name], entry)
    )


def _is_in_bucket(url: Value, entry: Value) -> bool:
    text, unknowns = (
        text_with_placeholders(url) or "",
        list(unknowns_in(url.data if url.kind is ValueKind.UNKNOWN else None)),
    )
    return any(
        bucket.data in unknowns or (bucket.text and any(f"/{bucket.text}{end}" in text for end in "./"))
        for bucket in entry["buckets"].each()
    )


def _names_resource(url: Value) -> bool:
    parts = unknowns_in(url.data if url.kind is ValueKind.UNKNOWN else None)
    names = (Value(url.scenario, url.path, ValueKind.UNKNOWN, part).target for part in parts)
    return any(name in url.scenario.template.resources for name in names)


def _source_of(group: Group, place: Value) -> LaunchTemplateOrConfig | None:
    """Return the launch template or launch configuration whose instances run the script at this place."""
    sources = boot_scripts_of(group).sources
    if INIT_KEY in place.path:
        return sources[0] if len(sources) == 1 else None
    return next((source for source in sources if place.path[1:2] == (source.name,)), None)


class _IamActionNeededByScript(NamedTuple):
    """The fields of a `RequiredIamAction` that depend only on the document, and not on the scenario."""

    action: str
    path: Path
    text_line: int | None
    is_certain: bool
    is_retried: bool
    is_on_own_resource: bool


class _ScriptIamActionCache(dict[RenderedBootContent, list[_IamActionNeededByScript]]):
    """Caches the actions that the AWS CLI calls in each document need."""


def _of_cli(group: Group) -> Iterator[RequiredIamAction]:
    known = group.cached(_ScriptIamActionCache)
    for document in documents_containing(group, "aws"):
        if document not in known:
            known[document] = list(_calls_in(group, document))
        for action, path, text_line, is_certain, is_retried, is_own in known[document]:
            at = Value(group.scenario, path, ValueKind.OPAQUE)
            if source := _source_of(group, at):
                yield RequiredIamAction(
                    action, AwsCallingProgram.CLI, source, at, text_line, is_certain, is_retried, is_own
                )


def _calls_in(group: Group, document: RenderedBootContent) -> Iterator[_IamActionNeededByScript]:
    if not re.search(_MAY_RUN_CLI, document.lower_text):
        return
    for command in commands_in(group, document, "aws"):
        if actions := list(AwsCliCall(command).actions()):
            script, path = command.script, command.at.path
            blocks = _blocks_around(command.command, script.commands)
            is_direct = script.file is None and script.holder is None
            is_plain = is_direct and not blocks and command.command.before not in ("&&", "||")
            for action in actions:
                yield _IamActionNeededByScript(
                    action,
                    path,
                    command.text_line,
                    is_certain=is_plain and script.dialect is ScriptLanguage.SHELL and INIT_KEY not in path,
                    is_retried=not is_direct or any(block in (*_LOOPS, "{") for block in blocks),
                    is_on_own_resource=_has_own_resource(group, command),
                )


def _blocks_around(target: ScriptCommand, commands: list[ScriptCommand]) -> list[str]:
    """Return the keyword of each block around a command.

    The parser lists a command in `$(...)` before the command that contains it, so the search continues to
    that outer command.
    """
    blocks: list[str] = []
    is_passed = False
    for command in commands:
        is_passed |= command is target
        for word in command.words:
            if word.text in (*_LOOPS, *_BRANCHES):
                blocks.append(word.text)
            elif word.text in _ENDS and not is_passed:
                del blocks[-1:]
            elif word.text not in ("then", "else", "do", "!") and command.defined_function is None:
                break
        if is_passed and command.nesting is not EnclosingShellConstruct.CAPTURED:
            break
    return blocks


def _has_own_resource(group: Group, command: BootCommand) -> bool:
    holes = command.document.holes
    numbers = {
        ord(letter) - FIRST_PLACEHOLDER
        for letter in "".join(command.arguments)
        if is_placeholder_character(letter)
    }
    nodes = [holes[number].node for number in numbers if number < len(holes)]
    return any(name in group.template.resources for name in names_in(nodes))


def _of_ecs_agent(group: Group) -> Iterator[RequiredIamAction]:
    for document in documents_containing(group, *_CLUSTER_SETTINGS):
        offset = 0
        for line in document.text.split("\n"):
            if any(setting in line.lower().partition("#")[0] for setting in _CLUSTER_SETTINGS):
                at, text_line = boot_scripts_of(group).locate(document, offset)
                if _is_for_agent(document.lower_text) and (source := _source_of(group, at)):
                    action = "ecs:RegisterContainerInstance"
                    yield RequiredIamAction(
                        action, AwsCallingProgram.ECS_AGENT, source, at, text_line, is_retried=True
                    )
                break
            offset += len(line) + 1


def _is_for_agent(text: str) -> bool:
    """Return False for a script that only keeps a cluster's name in a variable of its own."""
    return "ecs.config" in text or any(setting in text for setting in _CLUSTER_SETTINGS[1:])
