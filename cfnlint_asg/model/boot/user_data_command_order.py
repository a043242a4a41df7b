"""Puts the commands of one user data script in the order in which they run.

The commands that a `cfn-init` call runs are inserted after that call. The module also records where the
instance may run unknown code, which is code that the template does not contain.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.raw_template_inspection import function_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.boot.boot_scripts import BootScripts, metadata_text
from cfnlint_asg.model.boot.cfn_init_config_sets import parts_run
from cfnlint_asg.model.boot.script_command_search import BootCommand
from cfnlint_asg.model.group import Group
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.cfn_helper_commands import CfnHelperCommand
from cfnlint_asg.userdata.command_execution_order import CommandExecutionStep, CommandsInExecutionOrder
from cfnlint_asg.userdata.format_detection import UserDataFormat, format_of
from cfnlint_asg.userdata.invoked_programs import INTERPRETERS, invocation
from cfnlint_asg.userdata.script_syntax_nodes import INIT, SIGNAL, is_unknown

_EXECUTABLE_FORMATS = (UserDataFormat.SHEBANG, UserDataFormat.MIME, UserDataFormat.CLOUD_CONFIG)
_INSTALLERS = ("yum", "dnf", "apt", "apt-get", "rpm", "dpkg", "pip", "pip3", "easy_install", "snap")
_CODE_RUNNERS = (*INTERPRETERS, ".", "source", "eval", "make", "xargs", "perl", "ruby", "node", "run-parts")
_CODE_RUNNER_PREFIXES = ("ansible", "chef", "puppet", "salt", "python")
_IMAGE_PROGRAMS = ("/bin/", "/sbin/", "/usr/bin/", "/usr/sbin/", "/opt/aws/bin/", "/etc/eks/bootstrap.sh")
_SCRIPT_SUFFIXES = (".sh", ".py", ".bash", ".run")
_RECURSIVE_OPTIONS = {"sync", "--recursive", "-r", "-R", "-a"}
# An archive or a folder that is copied to one of these folders can add any program.
_PROGRAM_FOLDERS = (
    "/bin /sbin /usr /usr/bin /usr/local /usr/local/bin /opt /opt/aws /opt/aws/bin /etc /etc/eks"
)


class BootSequenceCommand(BootCommand):
    """A command at its position in the boot sequence. `flow` says whether and how the command is reached."""

    def __init__(
        self, group: Group, document: RenderedBootContent, flow: CommandExecutionStep, number: int
    ) -> None:
        super().__init__(group.scenario, document, flow.command)
        self.flow = flow
        self.number = number

    @property
    def call(self) -> CfnHelperCommand | None:
        """The parsed call, if the command is `cfn-init` or `cfn-signal`."""
        return next((call for call in self.document.parsed.calls if call.command is self.command), None)

    @property
    def blocks_script(self) -> bool:
        """Whether the script certainly reaches the command, and waits for the command to finish."""
        return self.flow.is_certain and self.flow.is_awaited

    @property
    def runs_unknown_code(self) -> bool:
        """Whether a command other than `cfn-init` runs or installs code that is not in the template."""
        words, program = invocation(self.command), self.program
        if not words or self.flow.is_inlined or program in (INIT, SIGNAL):
            return False
        path = words[0].text
        if is_unknown(path):
            return True
        if program in _INSTALLERS:
            return not all(map(_is_package_name_or_option, self.arguments))
        if _copies_into_program_folder(self):
            return True
        is_own_program = (
            not path.startswith(_IMAGE_PROGRAMS) if "/" in path else program.endswith(_SCRIPT_SUFFIXES)
        )
        return is_own_program or program in _CODE_RUNNERS or program.startswith(_CODE_RUNNER_PREFIXES)


def _is_package_name_or_option(argument: str) -> bool:
    is_file = "/" in argument or argument in ("-r", ".") or argument.endswith((".rpm", ".deb"))
    return not (is_file or is_unknown(argument) or "*" in argument)


def _copies_into_program_folder(step: BootSequenceCommand) -> bool:
    copies_tree = step.program in ("tar", "unzip", "rsync", "git") or (
        step.program in ("aws", "cp") and not _RECURSIVE_OPTIONS.isdisjoint(step.arguments)
    )
    return copies_tree and any(
        _is_program_folder(one.removeprefix("-C").removeprefix("--directory=")) for one in step.arguments
    )


def _is_program_folder(path: str) -> bool:
    return path == "/" or path.rstrip("/") in _PROGRAM_FOLDERS.split()


class UserDataCommandSequence:
    """The shell commands that the user data of one launch template runs. Rules use `BootSequence` instead."""

    def __init__(self, scripts: BootScripts) -> None:
        self._scripts, self._group = scripts, scripts.group
        user_data = scripts.user_data
        self.steps: list[BootSequenceCommand] = []
        self.documents = list(user_data)
        self.configs: list[Value] = []
        self.metadata_texts: list[str] = []
        self.unknown_code_after: list[int] = []
        """The numbers of the steps after which unknown code may have run. -1 means before the first step."""
        if user_data and format_of(user_data[0].text) in _EXECUTABLE_FORMATS:
            self._add(user_data[0], None)
        elif user_data[0].text.strip() if user_data else not scripts.shows_all_user_data:
            self.unknown_code_after.append(-1)

    def _add(
        self, document: RenderedBootContent, caller: CommandExecutionStep | None, is_file: bool = False
    ) -> None:
        flow = self._group.cached(CommandsInExecutionOrder, document.parsed, is_file)
        if not flow.is_complete:
            self.unknown_code_after.append(len(self.steps) - 1)
        for flow_step in flow.steps:
            if part := self._encoded_part(document, flow_step):
                self._add(part, caller, is_file=True)
                continue
            step = BootSequenceCommand(
                self._group, document, _called_from(caller, flow_step), len(self.steps)
            )
            self.steps.append(step)
            if step.runs_unknown_code or (step.program == INIT and (caller or not self._add_init(step))):
                self.unknown_code_after.append(step.number)

    def _encoded_part(
        self, document: RenderedBootContent, step: CommandExecutionStep
    ) -> RenderedBootContent | None:
        """Return the part of multipart user data that a nested `Fn::Base64` puts at this step, if any."""
        hole = document.placeholder_value(step.command.words[0].text)
        if not hole or function_of(hole.node)[0] != "Fn::Base64" or document is not self.documents[0]:
            return None
        return next((part for part in self.documents[1:] if part.path == hole.path), None)

    def _add_init(self, step: BootSequenceCommand) -> bool:
        """Add the commands that a `cfn-init` call runs. Return False if the call may run unknown code."""
        scripts = self._scripts
        resource = step.call and scripts.locate_call(step.document, step.call).resource_in_this_stack
        if not resource or resource not in scripts.init_resources or not scripts.init_of(resource).is_map:
            return False
        init, documents = scripts.init_of(resource), scripts.init_documents(resource)
        self.metadata_texts.append(text := metadata_text(self._group, resource))
        self.documents += documents
        parts = parts_run(" ".join(["", *(step.resolve(one) or "?" for one in step.arguments)]), init)
        names = init.keys()
        configs = [init[name] for name in names if (name,) in parts and name != "configSets"]
        self.configs += configs
        for config in configs:
            for entry, document in _commands_in_order(config, documents):
                is_certain = step.flow.is_certain and entry["test"].absent and entry["ignoreErrors"].absent
                self._add(document, step.flow._replace(is_certain=is_certain, is_failure_handled=False))
        return bool(configs) and "fn::transform" not in text and not any(map(_adds_programs, configs))


def _called_from(caller: CommandExecutionStep | None, step: CommandExecutionStep) -> CommandExecutionStep:
    if caller is None:
        return step
    return step._replace(
        is_certain=step.is_certain and caller.is_certain,
        is_awaited=step.is_awaited and caller.is_awaited,
        is_trap=step.is_trap or caller.is_trap,
        is_fatal=False,
        is_nested=True,
    )


def _adds_programs(config: Value) -> bool:
    """Return whether a config installs an RPM file, or unpacks an archive into a folder of programs."""
    return not config["packages"]["rpm"].absent or any(map(_is_program_folder, config["sources"].keys()))


def _commands_in_order(
    config: Value, documents: list[RenderedBootContent]
) -> Iterator[tuple[Value, RenderedBootContent]]:
    """Yield the commands of a config sorted by name, which is the order in which `cfn-init` runs them."""
    commands = config["commands"]
    by_path = {document.path: document for document in documents}
    for entry in (commands[name] for name in sorted(commands.keys())):
        if document := by_path.get((*entry.path, "command")):
            yield entry, document
