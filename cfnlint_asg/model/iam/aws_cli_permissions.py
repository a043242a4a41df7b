"""Parses a call of the AWS CLI in a boot script, and lists the IAM actions that the call needs."""

from collections.abc import Iterator

from cfnlint_asg.model.boot.script_command_search import BootCommand
from cfnlint_asg.model.iam.iam_reference_data import action_of
from cfnlint_asg.userdata.script_syntax_nodes import is_unknown

GET_OBJECT, _PUT_OBJECT, _LIST_BUCKET = "s3:GetObject", "s3:PutObject", "s3:ListBucket"
ANY_ACTION = ""
"""The action of a call that needs credentials, if the script does not show which action it needs."""

_IRREGULAR_ACTIONS = {
    ("ecr", "get-login"): "ecr:GetAuthorizationToken",
    ("ecr", "get-login-password"): "ecr:GetAuthorizationToken",
    ("eks", "update-kubeconfig"): "eks:DescribeCluster",
    ("lambda", "invoke"): "lambda:InvokeFunction",
    ("s3api", "get-object"): GET_OBJECT,
    ("s3api", "head-object"): GET_OBJECT,
    ("s3api", "list-objects"): _LIST_BUCKET,
    ("s3api", "list-objects-v2"): _LIST_BUCKET,
    ("s3api", "put-object"): _PUT_OBJECT,
}
_OPTIONS_WITHOUT_VALUE = (
    "--debug",
    "--quiet",
    "--recursive",
    "--delete",
    "--only-show-errors",
    "--exact-timestamps",
)
# With one of these options, the CLI makes no request, makes another request, or does not use the role.
_OPTIONS_THAT_CHANGE_PERMISSIONS = {
    "--cli-auto-prompt",
    "--dryrun",
    "--endpoint-url",
    "--generate-cli-skeleton",
    "--no-sign-request",
    "--profile",
    "--version",
    "--version-id",
}


class AwsCliCall:
    """An `aws` command, split into its options and its operands."""

    def __init__(self, command: BootCommand) -> None:
        self.command = command
        self.options: dict[str, str] = {}
        self.operands: list[str] = []
        arguments = command.arguments
        while arguments:
            word = arguments.pop(0)
            name, equals, value = word.partition("=")
            if not word.startswith("--"):
                self.operands.append(word)
            elif (
                equals
                or name in _OPTIONS_WITHOUT_VALUE
                or name.startswith("--no-")
                or _starts_with_option(arguments)
            ):
                self.options[name] = value
            else:
                self.options[name] = arguments.pop(0) if arguments else ""

    @property
    def name(self) -> tuple[str, str]:
        """The service and the command, such as `("ec2", "create-tags")`."""
        service, command, *_ = [*self.operands, "", ""]
        return service, command

    def option(self, name: str) -> str | None:
        """Return the value of an option, or None if the option is missing or its value is unknown."""
        return self.command.resolve(self.options[name]) if name in self.options else None

    def actions(self) -> Iterator[str]:
        """Yield the IAM actions that the instance's role certainly needs for this call."""
        service, command = self.name
        if not _OPTIONS_THAT_CHANGE_PERMISSIONS.isdisjoint(self.options) or "help" in self.operands[:3]:
            return
        if service == "s3":
            yield from self._transfer_actions(command, self.operands[2:])
        elif command == "wait" and self.operands[2:]:
            yield from filter(None, [action_of(service, self.operands[2], is_waiter=True)])
        else:
            yield from filter(None, [_IRREGULAR_ACTIONS.get(self.name) or action_of(service, command)])

    def _transfer_actions(self, command: str, paths: list[str]) -> Iterator[str]:
        is_remote = [path.startswith("s3://") for path in paths]
        if command == "ls" and is_remote == [True]:
            yield _LIST_BUCKET
        elif command in ("cp", "mv", "sync") and len(paths) == 2:  # A third word may contain options.
            if is_remote[0]:
                yield GET_OBJECT
            if is_remote[1]:
                yield _PUT_OBJECT
            if any(is_remote) and (command == "sync" or (is_remote[0] and "--recursive" in self.options)):
                yield _LIST_BUCKET
            if not any(is_remote) and is_unknown("".join(paths)):
                yield ANY_ACTION


def _starts_with_option(arguments: list[str]) -> bool:
    return bool(arguments) and arguments[0].startswith("--")
