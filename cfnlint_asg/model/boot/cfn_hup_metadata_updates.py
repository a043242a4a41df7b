"""Decides whether `cfn-hup` applies an edit of `AWS::CloudFormation::Init` metadata to running instances."""

import re
from collections.abc import Iterator

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, has_unanalyzable_parts
from cfnlint_asg.cloudformation.values.condition_functions import any_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.parsed_template import INIT_KEY, Template
from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of, metadata_text
from cfnlint_asg.model.boot.cfn_hup_hooks import CfnHupHook, CfnHupHooks
from cfnlint_asg.model.boot.cfn_hup_start_detection import may_run_daemon, node_may_run_daemon
from cfnlint_asg.model.boot.cfn_init_config_sets import InitPart, parts_run
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.invoked_programs import invocation, program_of
from cfnlint_asg.userdata.script_syntax_nodes import (
    HUP,
    EnclosingShellConstruct,
    ScriptCommand,
    is_placeholder_character,
    program_name,
)

_SERVICE_MANAGERS = ("systemctl", "service", "chkconfig", "update-rc.d", "initctl", "net", "sc")
_STARTING_VERBS = {"start", "restart", "enable", "on", "defaults"}
_STARTERS = ("start", "start-service", "restart-service")
_INIT_CALL = re.compile(r"cfn-init(?:\.exe)?\s[^;&|]*")
_RESOURCE_OPTION = re.compile(r"\s(?:-r|--resource)[\s=]+([A-Za-z0-9]+)(?!\S)")


def resources_with_init(group: Group) -> list[str]:
    """Return the logical ids of the resources whose `AWS::CloudFormation::Init` metadata the group uses."""
    return boot_scripts_of(group).init_resources


def runs_cfn_hup(group: Group) -> bool | None:
    """Return whether the instances run `cfn-hup`, or None if it is only mentioned or a script is unknown."""
    return any_of(_evidence_of_daemon(group))


def cfn_hup_applies_edits(group: Group, resource: str) -> bool | None:
    """Return whether the running instances run `cfn-init` again after any edit of a resource's metadata."""
    runs = runs_cfn_hup(group)
    if runs is False:
        return False
    hooks = CfnHupHooks(boot_scripts_of(group))
    if not hooks.found or hooks.may_watch_other_stack:
        return None
    reruns = any_of(_reruns_init(hook, group, resource) for hook in hooks.found)
    if reruns is False and not _all_scripts_are_visible(group):
        return None
    return runs if reruns else reruns


def init_parts_run_again(before: Group, after: Group, resource: str) -> set[InitPart]:
    """Return the configs and config sets of the new metadata that the running instances certainly run."""
    hooks, init = CfnHupHooks(boot_scripts_of(before)).found, boot_scripts_of(after).init_of(resource)
    actions = (hook.action or "" for hook in hooks if _reruns_init(hook, before, resource))
    calls = (call for action in actions for call in _INIT_CALL.findall(action))
    return {part for call in calls if _runs_init(call, before, resource) for part in parts_run(call, init)}


def _reruns_init(hook: CfnHupHook, group: Group, resource: str) -> bool | None:
    """Return whether an edit of the resource's metadata makes the hook run `cfn-init` on that metadata."""
    if hook.path is None or hook.triggers is None or not hook.path.lower().startswith("resources."):
        return None
    _, name, *inside = hook.path.split(".", 3)
    triggers = {trigger.strip() for trigger in hook.triggers.split(",")}
    if name == resource and inside and inside[0].lower() == "metadata" and inside[1:] in ([], [INIT_KEY]):
        return "post.update" in triggers and _runs_init(hook.action or "", group, resource)
    if _is_missing(name, group):
        return None if "post.add" in triggers else False  # The new template may add the resource.
    return None  # The hook watches a part of the metadata, or another value that may change as well.


def _runs_init(action: str, group: Group, resource: str) -> bool | None:
    if "cfn-init" not in action:
        return None  # The action may run a script that calls cfn-init.
    named = _RESOURCE_OPTION.findall(action)
    if not named or resource in named:
        return True
    return False if all(_is_missing(name, group) for name in named) else None


def _is_missing(name: str, group: Group) -> bool:
    return group.scenario.exists(name) is False and group.template.shows_all_resources


def _all_scripts_are_visible(group: Group) -> bool:
    scripts = boot_scripts_of(group)
    texts = (metadata_text(group, resource) for resource in scripts.init_resources)
    return (
        scripts.shows_all_user_data
        and all(map(_all_commands_are_visible, scripts.user_data))
        and not any(map(has_unanalyzable_parts, texts))
    )


def _evidence_of_daemon(group: Group) -> Iterator[bool | None]:
    """Yield True for each place that starts `cfn-hup`, and None for each place that may start it."""
    scripts = boot_scripts_of(group)
    documents = scripts.user_data
    if not _all_scripts_are_visible(group):
        yield None
    for resource in scripts.init_resources:
        yield any(_enables_service(config["services"]) for config in scripts.configs(resource))
        documents = documents + scripts.init_documents(resource, only_with_helpers=True)
        yield None if group.cached(_metadata_may_run_daemon, group.template, resource) else False
    for document in documents:
        yield any(map(_starts_hup, document.parsed.commands))
        yield None if may_run_daemon(document.text) else False


def _metadata_may_run_daemon(template: Template, resource: str) -> bool:
    return node_may_run_daemon(as_dict(template.resources.get(resource)).get("Metadata"))


def _all_commands_are_visible(document: RenderedBootContent) -> bool:
    """Return False if CloudFormation fills in an unknown value at the start of a command."""
    programs = (program_of(invocation(command)) for command in document.parsed.commands)
    starts = (text.lstrip()[:1] for text in (document.text, *programs))
    return not any(start and is_placeholder_character(start) for start in starts)


def _enables_service(services: Value) -> bool:
    managers = services.keys()
    settings = (services[manager][name] for manager in managers for name in (HUP, f"{HUP}.service"))
    return any(service[key].is_known(True) for service in settings for key in ("enabled", "ensureRunning"))


def _starts_hup(command: ScriptCommand) -> bool:
    words = invocation(command)
    if not words or command.nesting is EnclosingShellConstruct.LISTED:
        return False
    program, arguments = program_of(words), {program_name(word.text) for word in words[1:]}
    if program == HUP:
        return not arguments & {"stop", "status", "--help", "-h"}
    starts = program in _STARTERS or (program in _SERVICE_MANAGERS and bool(arguments & _STARTING_VERBS))
    return starts and bool(arguments & {HUP, f"{HUP}.service"})
