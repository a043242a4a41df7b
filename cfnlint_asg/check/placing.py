"""From a rule's summaries to diagnostics, with their place in a file and their fingerprint."""

import hashlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.summaries import Summary, is_lowered
from cfnlint_asg.cloudformation.syntax import keys_in
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.deployment.stack import Site, Stack
from cfnlint_asg.rules import Rule, one_level_down

_FINGERPRINT_DIGITS = 32
_PLACE_DIGITS = 12


def place_findings(stack: Stack, rule: Rule, name: str, summaries: list[Summary]) -> Iterator[Diagnostic]:
    seen: Counter[tuple[str, ...]] = Counter()
    for (path, text_line), claim, extent, scenarios, tried in summaries:
        reported_id = one_level_down(rule.id) if is_lowered(rule, claim) else rule.id
        site, construct = stack.site(path), stack.construct(name)
        # Lines, list indexes and branches move when a template is edited. The keys stay.
        fault = (reported_id, name, *keys_in(site.path))
        seen[fault] += 1
        yield Diagnostic(
            id=reported_id,
            rule_id=rule.id,
            stack=stack.name,
            file=site.stack.file.path,
            logical_id=name,
            path=path,
            span=stack.locate(path, text_line),
            problem=printable(f"{construct.path or name} {claim.problem}"),
            fix=printable(claim.fix),
            fingerprint=_digest(*fault, str(seen[fault])),
            site=site,
            extent=extent,
            scenarios=tuple(frozenset(inputs.items()) for inputs in scenarios),
            text_line=text_line,
            about_shape=claim.about_shape,
            construct_path=construct.path,
            construct_source=construct.source,
            tried=tried,
            place=_digest(rule.id, name, *keys_in(site.path))[:_PLACE_DIGITS],
            items=claim.items,
        )


def moved_to(site: Site, found: Diagnostic) -> Diagnostic:
    """The same finding, on a line of another file."""
    return replace(
        found,
        site=site,
        file=site.stack.file.path,
        span=site.stack.locate(site.path),
        fingerprint=_digest(found.fingerprint, *keys_in(site.path)),
        place=_digest(found.place, *keys_in(site.path))[:_PLACE_DIGITS],
        about_shape=False,
    )


def _digest(*parts: str) -> str:
    return hashlib.sha256("\0".join(parts).encode(errors="surrogatepass")).hexdigest()[:_FINGERPRINT_DIGITS]
