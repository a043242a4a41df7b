"""Reads the files that users give to `cfn-asg`, and enforces limits on their size and depth."""

from cfnlint_asg.cloudformation.safe_quoting import printable


class InputError(Exception):
    """A file or an argument cannot be used. `source` names the input, and `cause` is a one-line reason."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(source, cause)
        self.source, self.cause = source, printable(" ".join(cause.split()))

    def __str__(self) -> str:
        return f"{printable(self.source)}: {self.cause}"


class ArgumentError(InputError):
    """An API argument cannot be used. The command line shows `source` as the matching option."""
