"""Reads the settings that the boot scripts write to the ECS agent's configuration file."""

from itertools import takewhile
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.boot.instance_boot_sequence import BootSequence
from cfnlint_asg.model.boot.script_command_search import BootCommand
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.script_syntax_nodes import STACK, is_unknown

ECS_GUIDE = "https://docs.aws.amazon.com/AmazonECS/latest/developerguide/"
CONFIG_FILE = "/etc/ecs/ecs.config"
CLUSTER_SETTING = "ecs_cluster"

_PRINTERS = ("echo", "printf", "cat")
_UNDERSTOOD_PROGRAMS = (*_PRINTERS, "tee", "touch", "mkdir", "chmod", "chown", "grep")
_MAX_SETTINGS = 20


class EcsAgentSetting(NamedTuple):
    """One `NAME=value` in a script. The value is unknown if it is computed on the instance."""

    at: Value
    text_line: int | None
    value: Value


def agent_settings(sequence: BootSequence, name: str) -> list[EcsAgentSetting]:
    """Return the assignments to a setting outside comments. Pass the setting's name in lower case."""
    settings = []
    for document in sequence.documents_with(name):
        offset = 0
        for line in document.text.split("\n"):
            before, is_set, after = line.partition(name.upper() + "=")
            is_longer_name = before.endswith("_") or (before[-1:].isalnum() and not before.endswith("\\n"))
            if is_set and not is_longer_name and not line.lstrip().startswith("#"):
                at, text_line = sequence.scripts.locate(document, offset + len(before))
                settings.append(EcsAgentSetting(at, text_line, _assigned_value(after, document, at)))
            offset += len(line) + 1
    return settings[:_MAX_SETTINGS]


def _assigned_value(rest_of_line: str, document: RenderedBootContent, unknown: Value) -> Value:
    scenario = unknown.scenario
    word = "".join(takewhile(lambda c: c not in " \t\r>;|&\\", rest_of_line)).strip("\"'")
    if word == STACK:
        return scenario.evaluate({"Ref": "AWS::StackName"}, unknown.path)
    if hole := document.placeholder_value(word):
        return unknown if hole.hides_branches else scenario.evaluate(hole.node, hole.path)
    is_literal = word.isascii() and word.replace("-", "").replace("_", "").isalnum()
    return scenario.evaluate(word, unknown.path) if is_literal else unknown


def writes_config(found: BootCommand) -> bool:
    return CONFIG_FILE in found.command.files or (found.program == "tee" and CONFIG_FILE in found.arguments)


def shows_all_agent_settings(sequence: BootSequence) -> bool:
    """Return whether the scripts in the template spell out every setting that the agent gets."""
    if not sequence.runs_only_known_code or sequence.group.template.of_type("AWS::SSM::Association"):
        return False
    for step in sequence.steps:
        uses_folder = "/etc/ecs" in step.text
        copies_file = step.program == "cat" and not step.command.inputs
        has_unknown_input = (
            step.command.before == "|" and sequence.steps[step.number - 1].program not in _PRINTERS
        )
        if uses_folder and (step.program not in _UNDERSTOOD_PROGRAMS or copies_file or has_unknown_input):
            return False
        may_print_settings = step.program in ("echo", "printf") and (uses_folder or step.command.after == "|")
        if may_print_settings and any(is_unknown(argument[:1]) for argument in step.arguments):
            return False
    lines = (line.strip() for document in sequence.documents for line in document.text.split("\n"))
    if any(is_unknown(line[:1]) or (line.startswith("$") and "=" not in line) for line in lines):
        return False
    configs = sequence.configs
    return all(
        config["files"][CONFIG_FILE]["source"].absent and config["sources"].absent for config in configs
    )
