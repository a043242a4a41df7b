"""Reading what users hand to `cfn-asg`, within stated limits."""

from cfnlint_asg.cloudformation.text import printable


class InputError(Exception):
    """Stops the run with one line that names the file or argument, and the cause."""

    def __init__(self, source: str, cause: str) -> None:
        super().__init__(f"{printable(source)}: {printable(' '.join(cause.split()))}")
