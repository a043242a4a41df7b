"""The pack's work on one template, done once and shared by all of its rules."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any
from weakref import WeakKeyDictionary

from cfnlint_asg.check.runner import Runner
from cfnlint_asg.host.deployment import deployment_of
from cfnlint_asg.rules import Rule

if TYPE_CHECKING:
    from cfnlint_asg.check.diagnostic import Diagnostic

_RUNNERS: WeakKeyDictionary[Any, list[Runner]] = WeakKeyDictionary()


def diagnostics_of(cfn: Any, rule: Rule, mandatory: Sequence[str]) -> "Iterator[Diagnostic]":
    """Those of a rule and of its twin. The host applies `--ignore-checks` itself."""
    if cfn not in _RUNNERS:
        _RUNNERS[cfn] = list(map(Runner, deployment_of(cfn).stacks))
    for runner in _RUNNERS[cfn]:
        if found := runner.lint(rule):
            from cfnlint_asg.check.suppression import Selection, visible  # most runs find nothing

            yield from visible(found, runner.session, Selection(mandatory=tuple(mandatory)))
