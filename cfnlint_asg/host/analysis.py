"""The pack's work on one template, done once and shared by all of its rules."""

from collections.abc import Iterator, Sequence
from typing import Any
from weakref import WeakKeyDictionary

from cfnlint_asg.check.runner import Report, run_rule
from cfnlint_asg.check.suppression import visible
from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.host.deployment import parameter_sets, stated_regions
from cfnlint_asg.host.pre_transform import as_written
from cfnlint_asg.inputs.spans import Span, locate
from cfnlint_asg.rules import Rule


class Analysis:
    def __init__(self, cfn: Any) -> None:
        body, regions = as_written(cfn), stated_regions(cfn)
        self._templates = [
            Session(Template.of(body, supplied), supplied, regions) for supplied in parameter_sets(cfn)
        ]
        self._reports: dict[str, list[list[Report]]] = {}

    def reports(self, rule: Rule, mandatory: Sequence[str]) -> Iterator[tuple[Report, Span]]:
        """The reports of a rule and of its twin."""
        if rule.id not in self._reports:
            self._reports[rule.id] = [list(run_rule(rule, template)) for template in self._templates]
        for template, reports in zip(self._templates, self._reports[rule.id], strict=True):
            for report in visible(reports, template.template, mandatory):
                yield report, locate(template.template.body, report.path, report.text_line)


_ANALYSES: WeakKeyDictionary[Any, Analysis] = WeakKeyDictionary()


def analysis_of(cfn: Any) -> Analysis:
    if cfn not in _ANALYSES:
        _ANALYSES[cfn] = Analysis(cfn)
    return _ANALYSES[cfn]
