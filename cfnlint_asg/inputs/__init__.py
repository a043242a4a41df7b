"""Reading what users hand to `cfn-asg`, within stated limits."""

from cfnlint_asg.cloudformation.text import printable


class InputError(Exception):
    """A file or an argument cannot be used. `source` names it, and `cause` says why, on one line."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(source, cause)
        self.source, self.cause = source, printable(" ".join(cause.split()))

    def __str__(self) -> str:
        return f"{printable(self.source)}: {self.cause}"


class ArgumentError(InputError):
    """`source` is an argument of the API, which the commands spell as their option."""
