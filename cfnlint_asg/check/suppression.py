"""Which diagnostics reach the user: the chosen ids, `Metadata` in the template, and one for one cause."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.template import Template


def configured(owner: Mapping[Any, Any], setting: str) -> tuple[str, ...]:
    """A list among cfn-lint's settings in the `Metadata` of a resource or a template."""
    node = owner.get("Metadata")
    for key in ("cfn-lint", "config", setting):
        node = as_dict(node).get(key)
    return (
        tuple(entry for entry in node if entry and isinstance(entry, str)) if isinstance(node, list) else ()
    )


class Selection(NamedTuple):
    """Ids, or their beginnings."""

    included: tuple[str, ...] = ("E", "W", "I")
    ignored: tuple[str, ...] = ()
    mandatory: tuple[str, ...] = ()
    """A resource's `Metadata` cannot ignore these."""

    def within(self, template: Template) -> "Selection":
        return self._replace(
            included=self.included + configured(template.body, "include_checks"),
            ignored=self.ignored + configured(template.body, "ignore_checks"),
        )

    def wants(self, rule_id: str) -> bool:
        return rule_id.startswith(self.included) and not rule_id.startswith(self.ignored)


def visible(
    diagnostics: Iterable[Diagnostic], session: Session, selection: Selection
) -> Iterator[Diagnostic]:
    """Ignoring an error ignores its twin. `Metadata` counts on the resource that is named or pointed at."""
    seen = set()
    for found in diagnostics:
        owners = (
            session.template.resources.get(str(name), {}) for name in (found.logical_id, *found.path[1:2])
        )
        ignored = {rule_id for owner in owners for rule_id in configured(owner, "ignore_checks")}
        if ignored & {found.id, found.rule_id} and not found.id.startswith(selection.mandatory):
            continue
        # Groups that share a launch template share its faults.
        cause = (found.rule_id, found.path, found.text_line)
        if cause not in seen and selection.wants(found.id) and selection.wants(found.rule_id):
            yield _without_secrets(found, session)
        seen.add(cause)


def _without_secrets(found: Diagnostic, session: Session) -> Diagnostic:
    scenarios = (
        frozenset(pair for pair in inputs if not session.inputs.is_secret(pair[0]))
        for inputs in found.scenarios
    )
    return replace(found, scenarios=tuple(dict.fromkeys(scenarios)))
