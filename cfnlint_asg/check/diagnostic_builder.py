"""Builds diagnostics from a rule's results, adding the position in the file and the fingerprint."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cfnlint_asg.check.diagnostic import Diagnostic, FindingFingerprintPath
from cfnlint_asg.check.findings_across_scenarios import FindingMergedOverScenarios, is_lowered
from cfnlint_asg.cloudformation.raw_template_inspection import keys_in
from cfnlint_asg.cloudformation.safe_quoting import printable
from cfnlint_asg.deployment.stack import Stack, TemplateLocation
from cfnlint_asg.rules import Rule, lower_severity_id

_SHARED_LINE_CAUTION = "Make the change under a condition, since other deployments share this line"


def build_diagnostics(
    stack: Stack, rule: Rule, name: str, summaries: list[FindingMergedOverScenarios]
) -> Iterator[Diagnostic]:
    seen: Counter[tuple[str, FindingFingerprintPath]] = Counter()
    for (path, text_line), claim, extent, scenarios, tried in summaries:
        reported_id = lower_severity_id(rule.id) if is_lowered(rule, claim) else rule.id
        site, construct = stack.site(path), stack.construct(name)
        location = FindingFingerprintPath((name, *keys_in(site.path)))
        seen[reported_id, location] += 1
        number = seen[reported_id, location]
        yield Diagnostic(
            id=reported_id,
            rule_id=rule.id,
            stack=stack.name,
            file=site.stack.file.path,
            logical_id=name,
            path=path,
            span=stack.locate(path, text_line),
            problem=printable(f"{construct.path or name} {claim.problem}"),
            fix=printable(f"{claim.fix}. {_SHARED_LINE_CAUTION}" if extent.is_line_shared else claim.fix),
            fingerprint=location.fingerprint(reported_id, number),
            site=site,
            extent=extent,
            scenarios=tuple(frozenset(inputs.items()) for inputs in scenarios),
            text_line=text_line,
            about_shape=claim.about_shape,
            construct_path=construct.path,
            construct_source=construct.source,
            tried=tried,
            location=location,
            number=number,
            items=claim.items,
        )


def relocate_finding(site: TemplateLocation, finding: Diagnostic) -> Diagnostic:
    """Return a copy of the finding that is reported at a line of a parent stack's template."""
    location = finding.location._replace(passed_at=keys_in(site.path))
    return replace(
        finding,
        site=site,
        file=site.stack.file.path,
        span=site.stack.locate(site.path),
        fingerprint=location.fingerprint(finding.id, finding.number),
        location=location,
        about_shape=False,
    )
