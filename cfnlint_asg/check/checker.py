"""Checks deployments: every rule on every stack, and what none of them could see."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from cfnlint_asg.check.blind_spots import blind_spots
from cfnlint_asg.check.catalogue import lint_rule_ids, load_rule
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import CheckResult, Hindrance, NotExamined
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.check.source_lines import SourceLines
from cfnlint_asg.check.suppression import Selection, configured, host_setting, visible
from cfnlint_asg.cloudformation.values.inputs import parameter_texts
from cfnlint_asg.deployment.settings import StackSettings, check_values, is_region
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.discovery import Candidate
from cfnlint_asg.inputs.recognition import SERVICE_PREFIX
from cfnlint_asg.inputs.templates import NoTemplateError, parse_template, refusing_deep_recursion

Progress = Callable[[int, int, str], object]
"""Is told how many files are done, how many there are, and which is next."""


def check_files(
    files: list[Candidate], settings: StackSettings, selection: Selection, progress: Progress | None
) -> CheckResult:
    """A file that cannot be used is part of the result, and keeps no other from being checked."""
    results = []
    parameters: set[str] = set()
    for done, file in enumerate(files):
        if progress is not None:
            progress(done, len(files), file.path)
        try:
            with refusing_deep_recursion(file.path):
                if (text := file.template_text()) is not None:
                    deployment = settings.deployment_of(parse_template(text, file.path))
                    results.append(check_deployment(deployment, selection))
                    parameters.update(*(stack.template.parameters for stack in deployment.stacks))
        except InputError as error:
            hindrance = Hindrance.OTHER_KIND if isinstance(error, NoTemplateError) else Hindrance.BAD_INPUT
            results.append(CheckResult(not_examined=(NotExamined(file.path, hindrance, error.cause),)))
    result = _joined(results)
    if result.templates and not result.failures:
        settings.check_names(parameters)
    return result


def check_deployment(deployment: Deployment, selection: Selection) -> CheckResult:
    return _joined(
        _check_stack(one, selection) for stack in deployment.stacks for one in _as_configured(stack)
    )


def _as_configured(stack: Stack) -> list[Stack]:
    """As for cfn-lint, `Metadata` can name regions and sets of parameter values, unless the user has."""
    regions = configured(stack.file.body, "regions")
    if regions and all(map(is_region, regions)) and not stack.regions:
        stack = replace(stack, regions=regions)
    sets = [] if stack.parameters else host_setting(stack.file.body, "parameters")
    return [replace(stack, parameters=parameter_texts(given)) for given in sets] or [stack]


def _check_stack(stack: Stack, selection: Selection) -> CheckResult:
    runner, file = Runner(stack), stack.file
    findings: list[Diagnostic] = []
    if any(kind.startswith(SERVICE_PREFIX) for kind in stack.template.names_by_type):
        check_values(stack)
        findings += _findings(runner, selection.within(stack.template))
    return CheckResult(
        templates=(file.path,),
        findings=tuple(sorted(findings, key=lambda found: (found.span, found.id))),
        not_examined=tuple(blind_spots(runner)),
        harmless_repeats=tuple((file.path, key) for key in file.repeated_keys if key.copies_agree),
    )


def _findings(runner: Runner, selection: Selection) -> Iterator[Diagnostic]:
    rules = map(load_rule, filter(selection.wants, lint_rule_ids()))
    shown = visible((found for rule in rules for found in runner.lint(rule)), runner.session, selection)
    # A YAML alias gives one place several paths.
    distinct = {(found.id, found.span, found.message): found for found in shown}
    lines = SourceLines(runner.stack.file, runner.session)
    return (replace(found, source_line=lines.of(found)) for found in distinct.values())


def _joined(parts: Iterable[CheckResult]) -> CheckResult:
    """Stacks that share a file can repeat each other."""
    results = list(parts)
    first = {(one.file, one.fingerprint): one for result in reversed(results) for one in result.findings}
    return CheckResult(
        templates=tuple(dict.fromkeys(path for result in results for path in result.templates)),
        findings=tuple(
            one for result in results for one in result.findings if first[one.file, one.fingerprint] is one
        ),
        not_examined=tuple(dict.fromkeys(entry for result in results for entry in result.not_examined)),
        harmless_repeats=tuple(
            dict.fromkeys(entry for result in results for entry in result.harmless_repeats)
        ),
    )
