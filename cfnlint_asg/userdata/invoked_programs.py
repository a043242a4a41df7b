"""Finds the program that a command runs, after any keywords, assignments and wrappers such as `sudo`."""

from cfnlint_asg.userdata.script_syntax_nodes import (
    EXPANSION,
    INIT,
    SIGNAL,
    CommandWord,
    ScriptCommand,
    ScriptLanguage,
    program_name,
)

SHELLS = ("sh", "bash", "dash", "ash", "ksh", "zsh")
INTERPRETERS = {
    **dict.fromkeys((*SHELLS, "su", "runuser"), ScriptLanguage.SHELL),
    **dict.fromkeys(("powershell", "pwsh"), ScriptLanguage.POWERSHELL),
    "cmd": ScriptLanguage.BATCH,
}
_KEYWORDS = ("if", "then", "elif", "else", "while", "until", "do", "!", "{")
_WRAPPERS = ("sudo", "env", "exec", "nohup", "time", "timeout", "nice", "setsid", "stdbuf", "command", "call")
_BATCH_COMPARISONS = ("equ", "neq", "lss", "leq", "gtr", "geq")
_WRAPPER_OPTIONS_WITH_VALUE = ("-u", "-g", "--user")


def _is_assignment(text: str) -> bool:
    name, equals, _ = text.partition("=")
    return bool(equals) and name.rstrip("+").isidentifier()


def _prefix_length(words: list[CommandWord]) -> int:
    """Return how many words precede the program in a fixed form, such as `cloud-init-per once NAME`."""
    first = words[0].text.lower()
    if first == "function":
        return 2
    if len(words) < 3:
        return 0
    if first == "cloud-init-per":
        return 3
    if words[1].text == "=":  # PowerShell assigns the output to a variable
        return 2 if EXPANSION in first and not words[2].quoted and _is_helper(words[2].text) else 0
    if first == "if":  # a condition in a batch file
        at = 2 if words[1].text.lower() == "not" else 1
        if words[at].text.lower() in ("errorlevel", "exist", "defined"):
            return at + 2
        if words[at + 1 :] and words[at + 1].text.lower() in _BATCH_COMPARISONS:
            return at + 3
    return 0


def _is_helper(text: str) -> bool:
    return program_name(text) in (SIGNAL, INIT)


def _is_retry_wrapper(words: list[CommandWord], at: int) -> bool:
    """Return whether the word at this index is a retry function for a helper, as in `retry 5 cfn-init`."""
    name = words[at].text.lower()
    return "retry" in name and name.isidentifier() and any(_is_helper(w.text) for w in words[at + 1 : at + 4])


def helper_variables(commands: list[ScriptCommand]) -> dict[str, tuple[str, ScriptCommand]]:
    """Return the variables that are assigned exactly once, to the path of a helper script.

    Each variable maps to the name of the helper and the command that assigns the variable.
    """
    assignments: dict[str, list[tuple[str, ScriptCommand]]] = {}
    for command in commands:
        texts = [word.text for word in command.words]
        if texts[1:2] == ["="]:  # PowerShell, perhaps with a type before the name
            texts = [texts[0].rpartition(EXPANSION)[2] + "".join(texts[1:])]
        elif texts[0].lower() in ("export", "readonly", "local", "set"):
            texts = texts[1:]
        for text in texts:
            name, equals, value = text.partition("=")
            if equals:
                is_path = len(texts) == 1 and " " not in value.replace("Program Files", "")
                assignments.setdefault(name.rstrip("+"), []).append((value if is_path else "", command))
    return {
        name: (program_name(value), command)
        for name, ((value, command), *others) in assignments.items()
        if not others and _is_helper(value) and name.isidentifier()
    }


def invocation(command: ScriptCommand) -> list[CommandWord]:
    """Return the program and its arguments, or no words if the command only assigns or opens a block."""
    if command.invoked is None:
        command.invoked = _invocation(command)
    return command.invoked


def _invocation(command: ScriptCommand) -> list[CommandWord]:
    words, wrapper = command.words, ""
    at = _prefix_length(words)
    while at < len(words):
        text = words[at].text
        name = program_name(text).lstrip("@")
        has_more = at + 1 < len(words)
        if name == "command" and has_more and words[at + 1].text.lower() == "-v":
            break
        if name in _WRAPPERS or (
            has_more and (name.rstrip("0123456789.") == "python" or _is_retry_wrapper(words, at))
        ):
            wrapper = name
        elif wrapper.startswith("python") and text in ("-c", "-m", "-"):
            return words[at - 1 :]
        elif wrapper and text in _WRAPPER_OPTIONS_WITH_VALUE and not wrapper.startswith("python"):
            at += 1
        elif wrapper and text.startswith(("-", *"0123456789")):
            pass
        elif wrapper == "env" and text == EXPANSION and has_more:
            pass  # env $(cat /etc/environment) ...
        elif text not in _KEYWORDS and not _is_assignment(text):
            break
        at += 1
    return words[at:]


def program_of(words: list[CommandWord]) -> str:
    """Return the name of the program, given the result of `invocation`."""
    return program_name(words[0].text).lstrip("@") if words else ""


def inline_script(
    words: list[CommandWord], dialect: ScriptLanguage
) -> tuple[CommandWord, ScriptLanguage] | None:
    """Return the script that a command takes as an argument, as in `trap '...' ERR` or `bash -c '...'`."""
    program, arguments = program_of(words), words[1:]
    if program == "trap":
        handlers = [word for word in arguments if word.text != "--"]
        return (handlers[0], dialect) if handlers else None
    if program in INTERPRETERS:
        flags = (at for at, word in enumerate(arguments) if _introduces_script(word.text.lower()))
        arguments = arguments[next(flags, len(arguments)) + 1 :]
        dialect = INTERPRETERS[program]
        if dialect is ScriptLanguage.SHELL:
            arguments = arguments[:1]
    elif program not in ("eval", "invoke-expression", "iex"):
        return None
    if not arguments:
        return None
    return CommandWord(" ".join(word.text for word in arguments), arguments[0].start), dialect


def _introduces_script(flag: str) -> bool:
    is_combined_flags = flag.startswith("-") and flag.endswith("c") and flag[1:].isalpha() and len(flag) < 6
    return is_combined_flags or flag in ("/c", "-command", "--command")
