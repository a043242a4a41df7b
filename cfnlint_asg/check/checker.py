"""Checks deployments: every rule on every stack, and what none of them could see."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from cfnlint_asg.check.blind_spots import blind_spots, nesting_spots
from cfnlint_asg.check.catalogue import lint_rule_ids
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import CheckResult, Hindrance, NotExamined
from cfnlint_asg.check.runner import Runner
from cfnlint_asg.check.source_lines import SourceLines
from cfnlint_asg.check.suppression import Selection, configured, host_setting, visible
from cfnlint_asg.check.survey import Survey
from cfnlint_asg.cloudformation.values.inputs import is_region, parameter_texts
from cfnlint_asg.deployment.named_paths import ReadOptions, named_files
from cfnlint_asg.deployment.settings import StackSettings, check_values
from cfnlint_asg.deployment.stack import Deployment, Stack
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import SERVICE_PREFIX
from cfnlint_asg.inputs.templates import NoTemplateError, refusing_deep_recursion
from cfnlint_asg.rules import one_level_down

Progress = Callable[[int, int, str], object]
"""Is told how many files are done, how many there are, and which is next."""


def check_paths(
    paths: list[str],
    settings: StackSettings,
    selection: Selection,
    reading: ReadOptions,
    progress: Progress | None,
) -> tuple[CheckResult, Survey]:
    """A file that cannot be used is part of the result, and keeps no other from being checked."""
    files, results = named_files(paths, settings, _as_configured, reading), []
    survey = Survey(paths, settings)
    parameters: set[str] = set()
    linker_of = cache(_linker_of)
    for done, file in enumerate(files):
        if progress is not None:
            progress(done, len(files), file.path)
        try:
            with refusing_deep_recursion(file.path):
                stacks, deployment = file.stacks()
                chosen = selection._replace(ignored=selection.ignored + file.config.ignored)
                link = linker_of(deployment) if deployment.stacks[1:] else lambda stack: stack
                results += [_check_stack(one, deployment, link, chosen) for one in stacks]
            for stack in stacks:
                parameters.update(stack.template.parameters)
                survey.add(stack, chosen, file.config.baseline)
        except InputError as error:
            hindrance = Hindrance.OTHER_KIND if isinstance(error, NoTemplateError) else Hindrance.BAD_INPUT
            results.append(CheckResult(not_examined=(NotExamined(file.path, hindrance, error.cause),)))
    result = _joined(results)
    if reading.only_templates and not result.templates:
        broken = (entry for entry in result.not_examined if entry.hindrance is Hindrance.BAD_INPUT)
        result = replace(result, not_examined=tuple(broken))
    # A hook's few files need not have every parameter that its arguments give.
    if result.templates and not result.failures and not reading.only_templates:
        settings.check_names(parameters)
    return result, survey


def _linker_of(deployment: Deployment) -> Callable[[Stack], Stack]:
    from cfnlint_asg.deployment.linking.linked import Linking  # most runs have nothing to link

    return partial(Linking(deployment).link, with_network=True)


def _as_configured(stack: Stack) -> list[Stack]:
    """As for cfn-lint, `Metadata` can name regions and sets of parameter values, unless the user has."""
    regions = configured(stack.file.body, "regions")
    if regions and all(map(is_region, regions)) and not stack.regions:
        stack = replace(stack, regions=regions)
    sets = [] if stack.parameters or stack.declaration else host_setting(stack.file.body, "parameters")
    return [
        replace(stack, parameters=values, sources=dict.fromkeys(values, stack.file.path))
        for values in map(parameter_texts, sets)
    ] or [stack]


def _check_stack(
    stack: Stack, deployment: Deployment, link: Callable[[Stack], Stack], selection: Selection
) -> CheckResult:
    runner, file = Runner(stack), stack.file
    findings: list[Diagnostic] = []
    if any(kind.startswith(SERVICE_PREFIX) for kind in stack.template.names_by_type):
        check_values(stack.root)
        runner = Runner(link(stack))
        findings += _findings(runner, selection.within(stack.template))
    return CheckResult(
        templates=(file.path,),
        findings=tuple(sorted(findings, key=lambda found: (found.file, found.span, found.id))),
        not_examined=(*blind_spots(runner), *nesting_spots(stack, deployment)),
        harmless_repeats=tuple((file.path, key) for key in file.repeated_keys if key.copies_agree),
    )


def _findings(runner: Runner, selection: Selection) -> Iterator[Diagnostic]:
    wanted = filter(selection.wants, lint_rule_ids())
    linted = (runner.lint_if_concerned(one, selection.wants(one_level_down(one))) for one in wanted)
    shown = visible((found for part in linted for found in part), runner, selection)
    # A YAML alias gives one place several paths.
    distinct = {(found.id, found.file, found.span, found.message): found for found in shown}
    lines_of = cache(lambda stack: SourceLines(stack, runner))
    return (
        replace(found, source_line=lines_of(found.site.stack).of(found)).detached()
        for found in distinct.values()
    )


def _joined(parts: Iterable[CheckResult]) -> CheckResult:
    results = list(parts)
    return CheckResult(
        templates=tuple(dict.fromkeys(path for result in results for path in result.templates)),
        findings=tuple(_each_once(found for result in results for found in result.findings)),
        not_examined=tuple(dict.fromkeys(entry for result in results for entry in result.not_examined)),
        harmless_repeats=tuple(
            dict.fromkeys(entry for result in results for entry in result.harmless_repeats)
        ),
    )


def _each_once(findings: Iterable[Diagnostic]) -> Iterator[Diagnostic]:
    """Stacks that share a file can repeat each other. One finding then names them all."""
    alike: dict[tuple[str, ...], list[Diagnostic]] = {}
    for found in findings:
        words = (found.message,) if found.stack else ()
        alike.setdefault((found.file, found.fingerprint, *words), []).append(found)
    for first, *others in alike.values():
        names = (found.stack for found in (first, *others) if found.stack and not found.construct_path)
        yield replace(first, extent=first.extent._replace(stacks=tuple(dict.fromkeys(names))))
