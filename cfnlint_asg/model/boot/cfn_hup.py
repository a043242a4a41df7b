"""Whose `AWS::CloudFormation::Init` metadata a group uses, and whether running instances follow it."""

import re
from collections.abc import Iterator

from cfnlint_asg.cloudformation.syntax import as_dict, has_hidden_parts
from cfnlint_asg.cloudformation.values.conditions import any_of
from cfnlint_asg.cloudformation.values.template import INIT_KEY, Template
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.boot.config_sets import Part, parts_run
from cfnlint_asg.model.boot.hup_hooks import Hook, Hooks
from cfnlint_asg.model.boot.hup_mentions import mentions_daemon, node_mentions_daemon
from cfnlint_asg.model.boot.scripts import boot_of, metadata_text
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.documents import Document
from cfnlint_asg.userdata.programs import invocation, program_of
from cfnlint_asg.userdata.words import HUP, Command, Nesting, is_hole, program_name

_SERVICE_MANAGERS = ("systemctl", "service", "chkconfig", "update-rc.d", "initctl", "net", "sc")
_STARTING_VERBS = {"start", "restart", "enable", "on", "defaults"}
_STARTERS = ("start", "start-service", "restart-service")
_INIT_CALL = re.compile(r"cfn-init(?:\.exe)?\s[^;&|]*")
_RESOURCE_OPTION = re.compile(r"\s(?:-r|--resource)[\s=]+([A-Za-z0-9]+)(?!\S)")


def init_owners(group: Group) -> list[str]:
    """The resources with such metadata among the group, its launch sources and what `cfn-init` names."""
    return boot_of(group).init_owners


def runs_cfn_hup(group: Group) -> bool | None:
    """None if `cfn-hup` is only mentioned, or if some user data is not visible."""
    return any_of(_answers(group))


def hup_applies(group: Group, owner: str) -> bool | None:
    """Whether the group's running instances follow an edit of this resource's metadata, whichever part."""
    runs = runs_cfn_hup(group)
    if runs is False:
        return False
    hooks = Hooks(boot_of(group), group.scenario)
    if not hooks.found or hooks.may_watch_other_stack:
        return None
    fires = any_of(_fires(hook, group, owner) for hook in hooks.found)
    if fires is False and not _shows_everything(group):
        return None
    return runs if fires else fires


def parts_rerun(before: Group, after: Group, owner: str) -> set[Part]:
    """What the hooks of the running instances certainly run of this resource's new metadata."""
    hooks, init = Hooks(boot_of(before), before.scenario).found, boot_of(after).init_of(owner)
    actions = (hook.action or "" for hook in hooks if _fires(hook, before, owner))
    calls = (call for action in actions for call in _INIT_CALL.findall(action))
    return {part for call in calls if _runs_init(call, before, owner) for part in parts_run(call, init)}


def _fires(hook: Hook, group: Group, owner: str) -> bool | None:
    if hook.path is None or hook.triggers is None or not hook.path.lower().startswith("resources."):
        return None
    _, name, *inside = hook.path.split(".", 3)
    triggers = {trigger.strip() for trigger in hook.triggers.split(",")}
    if name == owner and inside and inside[0].lower() == "metadata" and inside[1:] in ([], [INIT_KEY]):
        return "post.update" in triggers and _runs_init(hook.action or "", group, owner)
    if _is_missing(name, group):
        return None if "post.add" in triggers else False  # the new version may add it
    return None  # it watches a part of the owner, or something else, which may change too


def _runs_init(action: str, group: Group, owner: str) -> bool | None:
    if "cfn-init" not in action:
        return None  # a script of its own may call it
    named = _RESOURCE_OPTION.findall(action)
    if not named or owner in named:
        return True
    return False if all(_is_missing(name, group) for name in named) else None


def _is_missing(name: str, group: Group) -> bool:
    return group.scenario.exists(name) is False and group.template.shows_all_resources


def _shows_everything(group: Group) -> bool:
    boot = boot_of(group)
    texts = (group.cached(metadata_text, group.template, owner) for owner in boot.init_owners)
    return (
        boot.shows_all_sources
        and all(map(_is_visible, boot.user_data))
        and not any(map(has_hidden_parts, texts))
    )


def _answers(group: Group) -> Iterator[bool | None]:
    boot = boot_of(group)
    documents = boot.user_data
    if not _shows_everything(group):
        yield None
    for owner in boot.init_owners:
        yield any(_enables_service(config["services"]) for config in boot.configs(owner))
        documents = documents + boot.init_documents(owner)
        yield None if group.cached(_metadata_mentions_daemon, group.template, owner) else False
    for document in documents:
        yield any(map(_starts_hup, document.reading.commands))
        yield None if mentions_daemon(document.text) else False


def _metadata_mentions_daemon(template: Template, owner: str) -> bool:
    return node_mentions_daemon(as_dict(template.resources.get(owner)).get("Metadata"))


def _is_visible(document: Document) -> bool:
    """False if a hole stands where a command would."""
    programs = (program_of(invocation(command)) for command in document.reading.commands)
    starts = (text.lstrip()[:1] for text in (document.text, *programs))
    return not any(start and is_hole(start) for start in starts)


def _enables_service(services: Value) -> bool:
    managers = services.keys()
    settings = (services[manager][name] for manager in managers for name in (HUP, f"{HUP}.service"))
    return any(service[key].is_known(True) for service in settings for key in ("enabled", "ensureRunning"))


def _starts_hup(command: Command) -> bool:
    words = invocation(command)
    if not words or command.nesting is Nesting.LISTED:
        return False
    program, arguments = program_of(words), {program_name(word.text) for word in words[1:]}
    if program == HUP:
        return not arguments & {"stop", "status", "--help", "-h"}
    starts = program in _STARTERS or (program in _SERVICE_MANAGERS and bool(arguments & _STARTING_VERBS))
    return starts and bool(arguments & {HUP, f"{HUP}.service"})
