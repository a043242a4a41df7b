"""Works out what kind of script must complete a launch hook, and writes the lines for that script."""

from cfnlint_asg.model.boot.instance_boot_sequence import BootSequence
from cfnlint_asg.model.ec2_instances.image_and_type_combinations import EffectiveLaunchSettings
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.suggest.result_types import EditKind, ScriptFlow
from cfnlint_asg.userdata.command_execution_order import CommandsInExecutionOrder
from cfnlint_asg.userdata.format_detection import UserDataFormat
from cfnlint_asg.userdata.script_parser import ParsedBootContent, ParsedScript
from cfnlint_asg.userdata.script_syntax_nodes import SIGNAL, ScriptLanguage

_LANGUAGES = {
    ScriptLanguage.SHELL: EditKind.ADD_SHELL_LINES,
    ScriptLanguage.POWERSHELL: EditKind.ADD_POWERSHELL_LINES,
    ScriptLanguage.BATCH: EditKind.WRITE_OWN_LINES,
}


def script_edit_kind(group: Group, source: LaunchTemplate) -> EditKind:
    """Return the edit for the script of the user data that signals, or else for its last script."""
    sequence = _boot_sequence(group, source)
    if sequence.format is UserDataFormat.EMPTY:
        return EditKind.ADD_SHELL_LINES
    if sequence.format is UserDataFormat.UNMARKED:
        return EditKind.WRITE_OWN_LINES
    contents = [document.parsed for document in sequence.user_data]
    for parsed in contents:
        for call in parsed.calls:
            if call.helper == SIGNAL and call.command:
                return _kind_for(parsed, parsed.script_of[call.command])
    if sequence.format is UserDataFormat.CLOUD_CONFIG:
        return EditKind.ADD_RUNCMD_ITEM
    # In multipart user data, the signal may come from a part in another language.
    is_elsewhere = sequence.format is UserDataFormat.MIME and contents[0].may_signal_otherwise
    scripts = [(parsed, script) for parsed in contents for script in parsed.scripts]
    return _kind_for(*scripts[-1]) if scripts and not is_elsewhere else EditKind.WRITE_OWN_LINES


def script_flow(group: Group, source: LaunchTemplate) -> ScriptFlow:
    steps, signals = [], set()
    for parsed in (document.parsed for document in _boot_sequence(group, source).user_data):
        steps += CommandsInExecutionOrder(parsed).steps
        signals |= {call.command for call in parsed.calls if call.helper == SIGNAL}
    signal_steps = [step for step in steps if step.command in signals]
    return ScriptFlow(
        exits_on_error=any(step.is_fatal for step in steps),
        signals_in_trap=any(step.is_trap for step in signal_steps),
        signals_outside_trap=any(not step.is_trap for step in signal_steps),
    )


def _boot_sequence(group: Group, source: LaunchTemplate) -> BootSequence:
    return BootSequence(group, EffectiveLaunchSettings(source, group.launch.overrides), source)


def _kind_for(parsed: ParsedBootContent, script: ParsedScript) -> EditKind:
    while script.holder and script.holder in parsed.script_of:
        script = parsed.script_of[script.holder]
    is_item = parsed.cloud_configs and script.file is None and not script.shebang
    return EditKind.ADD_RUNCMD_ITEM if is_item else _LANGUAGES[script.dialect]


def hook_lines(kind: EditKind, hook: str) -> tuple[str, ...]:
    """Return the lines that complete the hook. For `WRITE_OWN_LINES` they are instructions, and not code."""
    return {
        EditKind.ADD_SHELL_LINES: _shell_lines(hook),
        # cloud-init joins the items of runcmd into one shell script, so $? is that of the previous item.
        EditKind.ADD_RUNCMD_ITEM: ("- |", *(f"  {line}" for line in _shell_lines(hook))),
        EditKind.ADD_POWERSHELL_LINES: _powershell_lines(hook),
        EditKind.WRITE_OWN_LINES: _instructions(hook),
    }[kind]


def _instructions(hook: str) -> tuple[str, ...]:
    return (
        "1. Read the instance's id and region from the instance metadata.",
        "2. Get the group's name by calling DescribeAutoScalingInstances with that id.",
        f"3. Call CompleteLifecycleAction with that group, that id and the hook name {hook}.",
        "   Give the result CONTINUE if the signal is to report success, and otherwise ABANDON.",
        "4. Keep that result for cfn-signal.",
    )


def _shell_lines(hook: str) -> tuple[str, ...]:
    """The lines mean the same in `Fn::Sub` and in plain text, and they leave `$?` as it was."""
    return (
        "hook_status=$?",
        'if [ "$hook_status" = 0 ]; then hook_result=CONTINUE; else hook_result=ABANDON; fi',
        "hook_region=$(cloud-init query region)",
        "hook_instance=$(cloud-init query instance_id)",
        'hook_group=$(aws autoscaling describe-auto-scaling-instances --region "$hook_region" \\',
        '  --instance-ids "$hook_instance" \\',
        "  --query 'AutoScalingInstances[0].AutoScalingGroupName' --output text)",
        'aws autoscaling complete-lifecycle-action --region "$hook_region" \\',
        '  --auto-scaling-group-name "$hook_group" --instance-id "$hook_instance" \\',
        f'  --lifecycle-hook-name {hook} --lifecycle-action-result "$hook_result"',
        '(exit "$hook_status")',
    )


def _powershell_lines(hook: str) -> tuple[str, ...]:
    return (
        "$hookResult = if ($?) { 'CONTINUE' } else { 'ABANDON' }",
        "$hookInstance = Get-EC2InstanceMetadata -Category InstanceId",
        "$hookGroup = (Get-ASAutoScalingInstance -InstanceId $hookInstance).AutoScalingGroupName",
        "Complete-ASLifecycleAction -AutoScalingGroupName $hookGroup -InstanceId $hookInstance `",
        f"  -LifecycleHookName {hook} -LifecycleActionResult $hookResult",
    )
