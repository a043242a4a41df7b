"""Overhears cfn-lint's schema checks, so that the pack never repeats one. They differ by release."""

from collections.abc import Iterable
from typing import Any

from cfnlint_asg.cloudformation.syntax import Path
from cfnlint_asg.host.private_api import match_override_of, override_match

# Remarks on a branch that cannot be reached, and on an unwrapped Fn::Sub, are not about the value.
_NOT_ABOUT_VALUES = ("W1020", "W1028", "I")


class Listener:
    """Stands in for the `match` method of E1001, inside which all the schema rules run."""

    def __init__(self, match: Any) -> None:
        self._match = match
        self.paths: set[Path] = set()

    def __call__(self, cfn: Any) -> list[Any]:
        matches = list(self._match(cfn))
        for match in matches:
            if not getattr(getattr(match, "rule", None), "id", "").startswith(_NOT_ABOUT_VALUES):
                self.paths.add(place_of(match.path))
        return matches


def listen(host_rule: Any) -> Listener | None:
    """None for a host whose rule cannot be overheard."""
    if not isinstance(match_override_of(host_rule), Listener) and hasattr(host_rule, "match"):
        override_match(host_rule, Listener(host_rule.match))
    listener = match_override_of(host_rule)
    if not isinstance(listener, Listener):
        return None
    listener.paths = set()
    return listener


def stop_listening(host_rule: Any) -> None:
    if isinstance(match_override_of(host_rule), Listener):
        override_match(host_rule, None)


def place_of(path: Iterable[str | int]) -> Path:
    """The property that a path leads to. Releases differ in which `Fn::If` branches they put in it."""
    steps, remaining = [], iter(path)
    for step in remaining:
        if step == "Fn::If":
            next(remaining, None)
        elif step == "Ref" or str(step).startswith("Fn::"):
            break
        else:
            steps.append(step)
    return tuple(steps)
