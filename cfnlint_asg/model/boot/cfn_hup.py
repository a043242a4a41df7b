"""Whose `AWS::CloudFormation::Init` metadata a group uses, and whether running instances follow it."""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.syntax import has_hidden_parts
from cfnlint_asg.cloudformation.values.conditions import any_of
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.boot.scripts import boot_of, metadata_text
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.documents import Document
from cfnlint_asg.userdata.programs import invocation, program_of
from cfnlint_asg.userdata.words import HUP, Command, Nesting, is_hole, program_name

_SERVICE_MANAGERS = ("systemctl", "service", "chkconfig", "update-rc.d", "initctl", "net", "sc")
_STARTING_VERBS = {"start", "restart", "enable", "on", "defaults"}
_STARTERS = ("start", "start-service", "restart-service")


def init_owners(group: Group) -> list[str]:
    """The resources with such metadata among the group, its launch sources and what `cfn-init` names."""
    return boot_of(group).init_owners


def runs_cfn_hup(group: Group) -> bool | None:
    """None if `cfn-hup` is only mentioned, or if some user data is not visible."""
    return any_of(_answers(group))


def _answers(group: Group) -> Iterator[bool | None]:
    boot = boot_of(group)
    documents = boot.user_data
    if not boot.shows_all_sources or not all(map(_is_visible, documents)):
        yield None
    for owner in boot.init_owners:
        yield any(_enables_service(config["services"]) for config in boot.configs(owner))
        documents = documents + boot.init_documents(owner)
        text = group.cached(metadata_text, group.template, owner)
        yield None if HUP in text or has_hidden_parts(text) else False
    for document in documents:
        yield any(map(_starts_hup, document.reading.commands))
        yield None if HUP in document.text.lower() else False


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
