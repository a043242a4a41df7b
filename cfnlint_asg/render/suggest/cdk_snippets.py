"""Writes an edit as an instruction and a snippet of a CDK app, in TypeScript or Python."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.iso8601_durations import parse_duration
from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.render.suggest.script_instructions import SCRIPT_EDITS, script_instruction
from cfnlint_asg.render.suggest.template_snippets import (
    SHARING_HARM,
    Snippet,
    own_lines_snippet,
    template_snippet,
)
from cfnlint_asg.suggest.launch_hook_step import STATEMENTS
from cfnlint_asg.suggest.result_types import Edit, EditKind, Syntax

_OPTIONS = {
    "MinSuccessfulInstancesPercent": "minSuccessPercentage",
    "AlarmSpecification": "alarms",
}
"""The options whose name is not that of the CloudFormation setting in camel case."""
_DURATIONS = ("PauseTime", "InstanceWarmup", "CheckpointDelay", "BakeTime")
_ENUMS = {
    "Strategy": "InstanceRefreshStrategy",
    "ScaleInProtectedInstances": "ScaleInProtectedInstances",
    "StandbyInstances": "StandbyInstances",
    "SuspendProcesses": "ScalingProcess",
}


class _Code(str):
    """An expression, as opposed to the text of a string."""


class CdkWriter:
    """Writes the snippets for one group, which they call `group`."""

    def __init__(self, syntax: Syntax, construct_path: str | None) -> None:
        self._is_python = syntax is Syntax.PYTHON
        self._is_high_level = construct_path is None or construct_path.endswith("/ASG")
        self._subject = (construct_path or "the group").removesuffix("/ASG")

    def snippet(self, edit: Edit) -> Snippet:
        kind, name, value = edit.kind, edit.resource, edit.value
        where = f"With group as the construct {self._subject}"
        if kind is EditKind.SET_POLICY and self._is_high_level:
            return Snippet(f"Set this property of {self._subject}:", self._policy_property(value))
        if kind is EditKind.SET_POLICY:
            call = self._call("group", "addOverride", "UpdatePolicy", value)
            return Snippet(f"{where}, remove its present update policy, and add:", call)
        if kind is EditKind.ADD_HOOK:
            return Snippet(
                f"{where}, add the hook to the group itself, beside any others in this list. "
                f"A hook from {self._name('addLifecycleHook')}() would be created only after the instances:",
                self._call(self._resource, "addPropertyOverride", "LifecycleHookSpecificationList", [value]),
            )
        if kind is EditKind.COPY_LAUNCH_TEMPLATE:
            return Snippet(
                f"{self._subject} shares its launch template with other resources. {SHARING_HARM} First give "
                "the group a launch template of its own, with its own UserData object.",
                [],
            )
        if kind is EditKind.WRITE_OWN_LINES:
            return own_lines_snippet("the user data", value)
        if kind is EditKind.ADD_RUNCMD_ITEM:
            return Snippet(script_instruction("the user data", edit), [*value])
        if kind in SCRIPT_EDITS and self._is_high_level and name:
            call = self._call("group", "addUserData", *value)
            return Snippet(script_instruction("the user data", edit), call)
        if kind is EditKind.ADD_RESOURCES and self._is_high_level:
            principal = 'iam.ServicePrincipal("ec2.amazonaws.com")'
            role = (
                f'role=iam.Role(self, "InstanceRole", assumed_by={principal}),'
                if self._is_python
                else f'role: new iam.Role(this, "InstanceRole", {{ assumedBy: new {principal} }}),'
            )
            return Snippet("The instances have no role, so set this property of the launch template:", [role])
        if kind in (EditKind.ADD_ROLE_POLICY, EditKind.SET_PROFILE) and self._is_high_level and name:
            calls = (self._call("group", "addToRolePolicy", self._statement(one)) for one in STATEMENTS)
            return Snippet("Let the instances complete the hook:", [line for call in calls for line in call])
        return template_snippet(edit._replace(is_joined=False), Syntax.JSON)

    @property
    def _resource(self) -> str:
        if not self._is_high_level:
            return "group"
        typescript = "(group.node.defaultChild as autoscaling.CfnAutoScalingGroup)"
        return "group.node.default_child" if self._is_python else typescript

    def _policy_property(self, policy: dict[str, Any]) -> list[str]:
        if rolling := policy.get("AutoScalingRollingUpdate"):
            # The CDK's defaults differ from CloudFormation's, so these are always written.
            waits = text_of(rolling.get("WaitOnResourceSignals")) == "true"
            defaults = {"WaitOnResourceSignals": False, "PauseTime": "PT5M" if waits else "PT0S"}
            method, settings = "rollingUpdate", {**defaults, "SuspendProcesses": [], **rolling}
        else:
            refresh = policy.get("AutoScalingInstanceRefresh", {})
            method = "instanceRefresh"
            settings = {"Strategy": refresh.get("Strategy"), **refresh.get("Preferences", {})}
        call = f"autoscaling.UpdatePolicy.{self._name(method)}"
        options = [f"    {line}" if self._is_python else f"  {line}" for line in self._options(settings)]
        if self._is_python:
            return [f"update_policy={call}(", *options, "),"]
        return [f"updatePolicy: {call}({{", *options, "}),"]

    def _options(self, settings: dict[str, Any]) -> Iterator[str]:
        for key, value in settings.items():
            option = self._name(_OPTIONS.get(key, key[:1].lower() + key[1:]))
            code = self._option_value(key, value) if key != "MinActiveInstancesPercent" else None
            if code is None:
                yield f"{'#' if self._is_python else '//'} Keep your present value of {json.dumps(option)}."
            else:
                yield f"{option}={code}," if self._is_python else f"{option}: {code},"

    def _option_value(self, key: str, value: Any) -> str | None:
        """Return the code for a value, or None if the app computes it."""
        if isinstance(value, list):
            items = [self._option_value(key, item) for item in value]
            return None if None in items else f"[{', '.join(filter(None, items))}]"
        text = text_of(value) or ""
        if (
            key in _DURATIONS
            and (seconds := int(text) if text.isdecimal() else parse_duration(text)) is not None
        ):
            return (
                f"Duration.seconds({seconds:.0f})"
                if seconds % 60
                else f"Duration.minutes({seconds // 60:.0f})"
            )
        if key in _ENUMS and text.isalpha():
            return f"autoscaling.{_ENUMS[key]}.{_snake_case(text).upper()}"
        if text in ("true", "false"):
            return text.title() if self._is_python else text
        return text if text.isdecimal() else None

    def _statement(self, statement: dict[str, Any]) -> _Code:
        options: dict[str, Any] = {"actions": [statement["Action"]], "resources": [statement["Resource"]]}
        if condition := statement.get("Condition"):
            keys = condition["StringEquals"]
            options["conditions"] = {"StringEquals": dict.fromkeys(keys, _Code("Aws.STACK_ID"))}
        separator = "=" if self._is_python else ": "
        lines = "".join(f"\n  {key}{separator}{self._literal(one)}," for key, one in options.items())
        return _Code(
            f"iam.PolicyStatement({lines}\n)"
            if self._is_python
            else f"new iam.PolicyStatement({{{lines}\n}})"
        )

    def _call(self, target: str, method: str, *arguments: Any) -> list[str]:
        start, end = f"{target}.{self._name(method)}(", ")" if self._is_python else ");"
        if not arguments[1:]:
            return f"{start}{self._literal(arguments[0])}{end}".split("\n")
        return [start, *(f"  {self._literal(argument)}," for argument in arguments), end]

    def _literal(self, value: Any) -> str:
        if isinstance(value, dict):
            return (
                f"{{{', '.join(f'{json.dumps(key)}: {self._literal(one)}' for key, one in value.items())}}}"
            )
        if isinstance(value, list):
            return f"[{', '.join(map(self._literal, value))}]"
        if isinstance(value, _Code):
            return value
        return repr(value) if self._is_python and not isinstance(value, str) else json.dumps(value)

    def _name(self, name: str) -> str:
        return _snake_case(name).lower() if self._is_python else name


def _snake_case(name: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])", "_", name)
