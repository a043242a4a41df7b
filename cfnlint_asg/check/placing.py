"""From a rule's summaries to diagnostics, with their place in the file and their fingerprint."""

import hashlib
from collections import Counter
from collections.abc import Iterator

from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.summaries import Summary
from cfnlint_asg.cloudformation.syntax import keys_in
from cfnlint_asg.cloudformation.text import printable
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.rules import Rule

_FINGERPRINT_DIGITS = 32


def place_findings(stack: Stack, rule: Rule, name: str, summaries: list[Summary]) -> Iterator[Diagnostic]:
    seen: Counter[tuple[str, ...]] = Counter()
    for (path, text_line), claim, extent, scenarios in summaries:
        reported_id = rule.twin if claim.defaults and rule.twin else rule.id
        # Lines, list indexes and branches move when a template is edited. The keys stay.
        fault = (reported_id, name, *keys_in(path))
        seen[fault] += 1
        digest = hashlib.sha256("\0".join((*fault, str(seen[fault]))).encode(errors="surrogatepass"))
        yield Diagnostic(
            id=reported_id,
            rule_id=rule.id,
            stack=stack.name,
            file=stack.file.path,
            logical_id=name,
            path=path,
            span=stack.locate(path, text_line),
            problem=printable(f"{name} {claim.problem}"),
            fix=printable(claim.fix),
            fingerprint=digest.hexdigest()[:_FINGERPRINT_DIGITS],
            extent=extent,
            scenarios=tuple(frozenset(inputs.items()) for inputs in scenarios),
            text_line=text_line,
            about_shape=claim.about_shape,
        )
