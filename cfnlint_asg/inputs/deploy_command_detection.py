"""Finds the commands that deploy or build a file in a script, a workflow or a tool's configuration."""

import re
from collections.abc import Container, Iterator

_COMMAND = (
    r"cloudformation +(deploy|(create|update|delete)-stack|create-change-set)\b"
    r"|\b(sam|rain) +(deploy|delete|rm)\b"
)
_SCEPTRE = "^template(_path)?:"
_SETTING = f"(?m)cloudformation-github-deploy|aws_cloudformation_stack|TemplatePath|{_SCEPTRE}"
_ONLY_CHECKS = r"lint|validate|cfn-(asg|guard|nag)|checkov"
_TEMPLATE_OPTION = r"""template[-_a-z]*[ :=]+["']?[^\s$]*\w\.\w+\b"""
_PARAMETER_PAIR = (
    r"""(?:ParameterKey=)?(\w+)(?:,ParameterValue)?=(?:"[^"\n]*"|'[^'\n]*'|\$\([^)\n]*\)|[^\s,"']*)"""
)


def is_deploy_script(text: str) -> bool:
    return bool(re.search(_COMMAND, text) or re.search(_SETTING, text))


def commands_naming(base_name: str, text: str) -> list[str]:
    """Return the commands that name a file, each joined into one line. Linter commands are left out."""
    if base_name not in text:
        return []
    named = re.compile(rf"(?<![\w.-]){re.escape(base_name)}(?![\w.-])")
    return [line for line in _commands(text) if named.search(line) and not re.search(_ONLY_CHECKS, line)]


def deploy_commands(template: str, text: str, parameters: Container[str]) -> list[str]:
    """Return the commands that may deploy a template, with the values of the given parameters removed.

    `template` is a base name. A command that names no template is included, because it may deploy any
    template. So is a `source` command, because the file that it reads may hold any value.
    """
    if not is_deploy_script(text):
        return []
    lines = _commands(text)
    unnamed = [line for line in lines if re.search(_COMMAND, line) and not re.search(_TEMPLATE_OPTION, line)]
    commands = [*commands_naming(template, text), *unnamed]
    commands += (line for line in lines if commands and line.startswith((". ", "source ")))
    if commands and re.search(_SCEPTRE, text, re.MULTILINE):  # the whole file describes one stack
        commands += re.findall(r"^\w.*", text, re.MULTILINE)
    elif commands and not re.search(_COMMAND, text):
        commands += _sibling_settings(template, text)
    plain = (
        re.sub(_PARAMETER_PAIR, lambda pair: "" if pair[1] in parameters else pair[0], line)
        for line in commands
    )
    return [" ".join(re.findall(r"""[^\s,"']+""", line)) for line in plain]


def changes_deployment(before: set[str], after: set[str]) -> bool:
    """Return whether the commands change an existing stack.

    A command that is only added creates a new stack, unless the command deletes a stack.
    """
    return bool(before - after) or any(re.search("delete|obsolete", line) for line in after - before)


def deploys_only_others(text: str, templates: list[str]) -> bool:
    """Return whether every deploy command names its template, and none of `templates` is mentioned."""
    commands = [line for line in _commands(text) if re.search(_COMMAND, line)]
    is_named = all(re.search(_TEMPLATE_OPTION, line) for line in commands)
    return bool(commands) and is_named and not any(name in text for name in templates)


def _sibling_settings(template: str, text: str) -> Iterator[str]:
    """Yield the other keys of the block that names the template, in a workflow, a pipeline or Terraform."""
    lines = [line for line in text.split("\n") if line.strip()]
    depths = [len(line) - len(line.lstrip()) for line in lines]
    for at in (at for at, line in enumerate(lines) if commands_naming(template, line)):
        for step in (-1, 1):
            index = at + step
            while 0 <= index < len(lines) and depths[index] >= depths[at]:
                if depths[index] == depths[at] and "parameter" not in lines[index].lower():
                    yield lines[index]
                index += step


def _commands(text: str) -> list[str]:
    lines = (line.strip() for line in re.sub(r"[\\`]\n", " ", text).split("\n"))
    return [line for line in lines if not line.startswith("#")]
