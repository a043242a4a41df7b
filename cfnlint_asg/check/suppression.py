"""Which diagnostics reach the user: the chosen ids, `Metadata` in the template, and one for one cause."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import value_at
from cfnlint_asg.cloudformation.values.inputs import Option
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.deployment.stack import Stack

_HOST_SHAPE_RULES = {"UpdatePolicy": "E3016", "CreationPolicy": "E3055", "Properties": "E3002"}


def host_setting(owner: Mapping[Any, Any], setting: str) -> list[Any]:
    """A list among cfn-lint's settings in the `Metadata` of a resource or a template."""
    node = value_at(owner.get("Metadata"), ("cfn-lint", "config", setting))
    return node if isinstance(node, list) else []


def configured(owner: Mapping[Any, Any], setting: str) -> tuple[str, ...]:
    return tuple(entry for entry in host_setting(owner, setting) if entry and isinstance(entry, str))


class Selection(NamedTuple):
    """Ids, or their beginnings."""

    included: tuple[str, ...] = ("E", "W", "I")
    ignored: tuple[str, ...] = ()
    mandatory: tuple[str, ...] = ()
    """A resource's `Metadata` cannot ignore these."""

    def ignoring(self, ignored: tuple[str, ...]) -> "Selection":
        return self._replace(ignored=self.ignored + ignored)

    def within(self, template: Template) -> "Selection":
        return self._replace(
            included=self.included + configured(template.body, "include_checks"),
            ignored=self.ignored + configured(template.body, "ignore_checks"),
        )

    def wants(self, rule_id: str) -> bool:
        return rule_id.startswith(self.included) and not rule_id.startswith(self.ignored)


def visible(diagnostics: Iterable[Diagnostic], runner: Runner, selection: Selection) -> Iterator[Diagnostic]:
    return one_for_each_cause(selected(diagnostics, runner, selection))


def selected(diagnostics: Iterable[Diagnostic], runner: Runner, selection: Selection) -> Iterator[Diagnostic]:
    """Ignoring an error ignores its twin."""
    for found in diagnostics:
        ignored, host_ids = set(_excused(found, runner.stack)), _host_ids(found)
        if ignored & {found.id, found.rule_id, *host_ids} and not found.id.startswith(selection.mandatory):
            continue
        if any(host_id in selection.ignored for host_id in host_ids):
            continue
        if selection.wants(found.id) and selection.wants(found.rule_id):
            yield _without_secrets(found, runner.session)


def one_for_each_cause(diagnostics: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    seen = set()
    for found in sorted(diagnostics, key=lambda found: found.id != found.rule_id):  # the graver comes first
        if found.cause not in seen:
            yield found
        seen.add(found.cause)


def _excused(found: Diagnostic, stack: Stack) -> Iterator[str]:
    """The ids ignored on the resource that is named, on the one pointed at, or on a stack that nests them."""
    sites = [stack.site(("Resources", found.logical_id)), stack.site(found.path), found.site]
    owners = {(site.stack, str(name)) for site in sites for name in site.path[1:2]}
    owners.update(member.nest[:2] for member in stack.lineage() if member.nest)
    for owner, name in owners:
        yield from configured(owner.template.resources.get(name, {}), "ignore_checks")
        if owner.constructs and (path := owner.template.construct_path(name)):
            yield from owner.constructs.acknowledged(path)
    if found.site.stack is not stack.written:
        prefixes = configured(found.site.stack.template.body, "ignore_checks")
        yield from (rule_id for rule_id in (found.id, found.rule_id) if rule_id.startswith(prefixes))


def _host_ids(found: Diagnostic) -> list[str]:
    """Whoever has told cfn-lint to accept a shape, say for a new key, means the pack too."""
    return [
        _HOST_SHAPE_RULES[key]
        for key in map(str, found.path[2:3])
        if found.about_shape and key in _HOST_SHAPE_RULES
    ]


def _without_secrets(found: Diagnostic, session: Session) -> Diagnostic:
    def is_public(name: str, option: Option) -> bool:
        return not session.may_reveal_secret(name) and option not in session.template.secret_texts

    scenarios = (frozenset(pair for pair in inputs if is_public(*pair)) for inputs in found.scenarios)
    return replace(found, scenarios=tuple(dict.fromkeys(scenarios)))
