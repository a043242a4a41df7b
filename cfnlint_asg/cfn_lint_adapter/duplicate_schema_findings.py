"""Records where cfn-lint's schema checks report a fault, so that the pack does not report it again."""

from collections.abc import Iterable
from typing import Any

from cfnlint_asg.cfn_lint_adapter.cfn_lint_internals import match_override_of, override_match
from cfnlint_asg.cloudformation.raw_template_inspection import Path

# Findings about an unreachable branch or a needless Fn::Sub are not about the value.
_NOT_ABOUT_VALUES = ("W1020", "W1028", "I")


class CfnLintSchemaMatchRecorder:
    """Wraps the `match` method of cfn-lint's rule E1001, inside which all schema rules run."""

    def __init__(self, match: Any) -> None:
        self._match = match
        self.paths: set[Path] = set()

    def __call__(self, cfn: Any) -> list[Any]:
        matches = list(self._match(cfn))
        for match in matches:
            if not getattr(getattr(match, "rule", None), "id", "").startswith(_NOT_ABOUT_VALUES):
                self.paths.add(place_of(match.path))
        return matches


def listen(cfn_lint_rule: Any) -> CfnLintSchemaMatchRecorder | None:
    """Start recording. Return None for a release of cfn-lint whose rule cannot be wrapped."""
    if not isinstance(match_override_of(cfn_lint_rule), CfnLintSchemaMatchRecorder) and hasattr(
        cfn_lint_rule, "match"
    ):
        override_match(cfn_lint_rule, CfnLintSchemaMatchRecorder(cfn_lint_rule.match))
    listener = match_override_of(cfn_lint_rule)
    if not isinstance(listener, CfnLintSchemaMatchRecorder):
        return None
    listener.paths = set()
    return listener


def stop_listening(cfn_lint_rule: Any) -> None:
    if isinstance(match_override_of(cfn_lint_rule), CfnLintSchemaMatchRecorder):
        override_match(cfn_lint_rule, None)


def place_of(path: Iterable[str | int]) -> Path:
    """Return the property's path without `Fn::If` branches, which cfn-lint's releases report differently."""
    steps, remaining = [], iter(path)
    for step in remaining:
        if step == "Fn::If":
            next(remaining, None)
        elif step == "Ref" or str(step).startswith("Fn::"):
            break
        else:
            steps.append(step)
    return tuple(steps)
