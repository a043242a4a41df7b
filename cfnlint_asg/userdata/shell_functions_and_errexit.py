"""Separates a shell script's functions from its main body, and tracks its `set -e` option."""

from cfnlint_asg.userdata.script_syntax_nodes import ScriptCommand

TRIVIAL_PROGRAMS = (
    "",
    "echo",
    "printf",
    "logger",
    "sleep",
    "export",
    "local",
    "set",
    "trap",
    "true",
    ":",
    "date",
)
"""Programs that do no set-up work, so their exit status does not show whether the instance is ready."""
BRANCH_KEYWORDS = ("if", "elif", "else", "fi", "while", "until", "case", "esac", "!", "}")


def exits_on_error(flags: list[str], before: bool) -> bool:
    """Return whether `set -e` is on after these shell flags, given whether it was on `before`."""
    for previous, flag in zip(["", *flags], flags, strict=False):
        if flag == "errexit":
            before = previous.startswith("-")
        elif flag.startswith(("-", "+")) and flag[1:].isalpha() and "e" in flag:
            before = flag.startswith("-")
    return before


def split_functions(
    commands: list[ScriptCommand],
) -> tuple[list[ScriptCommand], dict[str, list[ScriptCommand]]]:
    """Return the commands outside any function, and the commands of each function by its lower-case name."""
    main: list[ScriptCommand] = []
    functions: dict[str, list[ScriptCommand]] = {}
    body, braces = main, 0
    for command in commands:
        if body is main and (name := command.defined_function):
            body, braces = functions.setdefault(name.lower(), []), 0
        body.append(command)
        braces += sum((w.text == "{") - (w.text == "}") for w in command.words if not w.quoted)
        if braces <= 0 and command.words[0].text == "}":
            body = main
    return main, functions
