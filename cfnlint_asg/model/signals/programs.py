"""Which program a command runs, behind keywords, assignments and wrappers such as `sudo`."""

from cfnlint_asg.model.signals.words import EXPANSION, Command, Dialect, Word, program_name

SHELLS = ("sh", "bash", "dash", "ash", "ksh", "zsh")
INTERPRETERS = {
    **dict.fromkeys((*SHELLS, "su", "runuser"), Dialect.SHELL),
    **dict.fromkeys(("powershell", "pwsh"), Dialect.POWERSHELL),
    "cmd": Dialect.BATCH,
}
_KEYWORDS = ("if", "then", "elif", "else", "while", "until", "do", "!", "{")
_WRAPPERS = ("sudo", "env", "exec", "nohup", "time", "timeout", "nice", "setsid", "command", "call")
_WRAPPER_OPTIONS_WITH_VALUE = ("-u", "-g", "--user")


def _is_assignment(text: str) -> bool:
    name, equals, _ = text.partition("=")
    return bool(equals) and name.rstrip("+").isidentifier()


def invocation(command: Command) -> list[Word]:
    """The program and its arguments. Empty if the command only assigns or opens a block."""
    words, wrapper = command.words, ""
    at = 2 if words[0].text == "function" else 0
    while at < len(words):
        text = words[at].text
        name = program_name(text).lstrip("@")
        has_more = at + 1 < len(words)
        if name == "command" and has_more and words[at + 1].text.lower() == "-v":
            break
        if name in _WRAPPERS or (name.rstrip("0123456789.") == "python" and has_more):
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


def program_of(words: list[Word]) -> str:
    return program_name(words[0].text).lstrip("@") if words else ""


def inline_script(words: list[Word], dialect: Dialect) -> tuple[Word, Dialect] | None:
    """The script that a command is given as text: `trap '...' ERR`, `bash -c '...'`."""
    program, arguments = program_of(words), words[1:]
    if program == "trap":
        handlers = [word for word in arguments if word.text != "--"]
        return (handlers[0], dialect) if handlers else None
    if program in INTERPRETERS:
        flags = (at for at, word in enumerate(arguments) if _introduces_script(word.text.lower()))
        arguments = arguments[next(flags, len(arguments)) + 1 :]
        dialect = INTERPRETERS[program]
        if dialect is Dialect.SHELL:
            arguments = arguments[:1]
    elif program not in ("eval", "invoke-expression", "iex"):
        return None
    if not arguments:
        return None
    return Word(" ".join(word.text for word in arguments), arguments[0].start), dialect


def _introduces_script(flag: str) -> bool:
    is_cluster = flag.startswith("-") and flag.endswith("c") and flag[1:].isalpha() and len(flag) < 6
    return is_cluster or flag in ("/c", "-command", "--command")
