"""Applies edits to a copy of a stack in memory, so that the planner and the rules can judge them."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from cfnlint_asg.check.catalogue import lint_rule_ids
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.finding_suppression import visible_findings
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.check.rule_selection import RuleSelection
from cfnlint_asg.cloudformation.input_read_log import logged_property
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, function_of, names_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.model.group import Group
from cfnlint_asg.suggest.result_types import Edit, EditKind, LaunchTemplateCopy
from cfnlint_asg.suggest.script_insertion import with_lines

HOOK_NEVER_COMPLETED = "W9579"
"""The step itself says how to complete the hook, even where the copy cannot have the lines."""

_USER_DATA = ("Properties", "LaunchTemplateData", "UserData")
_PATHS = {
    EditKind.SET_POLICY: ("UpdatePolicy",),
    EditKind.ADD_HOOK: ("Properties", "LifecycleHookSpecificationList"),
    EditKind.ADD_SHELL_LINES: _USER_DATA,
    EditKind.ADD_POWERSHELL_LINES: _USER_DATA,
    EditKind.ADD_RUNCMD_ITEM: _USER_DATA,
    EditKind.ADD_ROLE_POLICY: ("Properties", "Policies"),
    EditKind.SET_PROFILE: ("Properties", "LaunchTemplateData", "IamInstanceProfile"),
}


class EditedGroup(Group):
    """A group as it would be with another definition, in the scenario of the original."""

    def __init__(self, original: Group, definition: dict[Any, Any]) -> None:
        super().__init__(original.scenario, original.name)
        self._definition = definition

    @logged_property
    def node(self) -> Value:
        return self.scenario.evaluate(self._definition, ("Resources", self.name))


def edited_stack(stack: Stack, edits: Iterable[Edit]) -> Stack:
    return replace(stack, file=stack.file._replace(body=with_edits(stack.file.body, edits)))


def with_edits(body: dict[Any, Any], edits: Iterable[Edit]) -> dict[Any, Any]:
    """Return a copy of a template with the edits. An edit of a resource in another template is left out."""
    resources = dict(as_dict(body.get("Resources")))
    for edit in (edit for edit in edits if edit.resource in resources):
        kind, name, value = edit.kind, edit.resource, edit.value
        if kind is EditKind.ADD_RESOURCES:
            resources |= value
        elif kind is EditKind.COPY_LAUNCH_TEMPLATE:
            resources[value.name] = _edited(resources[name], ("Properties",), _without_name)
            repoint = partial(_using_copy, name or "", value)
            resources[value.group] = _edited(resources[value.group], ("Properties",), repoint)
        elif kind is not EditKind.WRITE_OWN_LINES:
            change = partial(_new_value, edit)
            resources[name] = _edited(resources[name], _PATHS[kind], change)
    return {**body, "Resources": resources}


def new_lint_findings(
    stack: Stack, edits: Iterable[Edit], selection: RuleSelection
) -> tuple[Diagnostic, ...]:
    """Return the errors and warnings that the edits add to a stack."""
    old, new = (_lint(one, selection) for one in (stack, edited_stack(stack, edits)))
    return tuple(found for key, found in new.items() if key not in old and key[0] != HOOK_NEVER_COMPLETED)


def _lint(stack: Stack, selection: RuleSelection) -> dict[tuple[str, str], Diagnostic]:
    runner = RuleRunner(stack)
    findings = (found for rule_id in lint_rule_ids() for found in runner.lint_if_applicable(rule_id, False))
    shown = visible_findings(findings, runner, selection.within(stack.template))
    return {(found.id, found.logical_id): found.detached() for found in shown if found.id[0] != "I"}


def _edited(node: Any, keys: tuple[str, ...], change: Callable[[Any], Any]) -> Any:
    """Change the value at the keys, in each branch of any `Fn::If` on the way."""
    function, argument = function_of(node)
    if function == "Fn::If" and isinstance(argument, list):
        return {function: [*argument[:1], *(_edited(branch, keys, change) for branch in argument[1:])]}
    if not keys:
        return change(node)
    return (
        node
        if function
        else {**as_dict(node), keys[0]: _edited(as_dict(node).get(keys[0]), keys[1:], change)}
    )


def _new_value(edit: Edit, old: Any) -> Any:
    kind, value = edit.kind, edit.value
    if kind in (EditKind.SET_POLICY, EditKind.SET_PROFILE):
        return value
    if kind in (EditKind.ADD_HOOK, EditKind.ADD_ROLE_POLICY):
        return [*old, value] if isinstance(old, list) else [value]
    add = partial(with_lines, edit=edit)
    function, argument = function_of(old or {"Fn::Base64": "#!/bin/bash"})
    return {function: _edited(argument, (), add)} if function == "Fn::Base64" else add(old)


def _without_name(properties: Any) -> Any:
    return {key: node for key, node in as_dict(properties).items() if key != "LaunchTemplateName"}


def _using_copy(original: str, copy: LaunchTemplateCopy, node: Any) -> Any:
    """Point each specification of the original launch template to the latest version of the copy."""
    if isinstance(node, list):
        return [_using_copy(original, copy, item) for item in node]
    if not isinstance(node, dict):
        return node
    if "Version" in node and original in names_in(node):
        return copy.specification
    return {key: _using_copy(original, copy, member) for key, member in node.items()}
