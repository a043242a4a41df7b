"""How many findings there are: by rule, and in one sentence."""

from collections import Counter
from collections.abc import Sequence

from cfnlint_asg.check.catalogue import load_rule
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.result import CheckResult
from cfnlint_asg.render.counting import by_level, counted, level_rank


def by_rule(findings: Sequence[Diagnostic]) -> list[tuple[str, int, str]]:
    """Each id with its count and title, the most frequent first."""
    counts = Counter((found.id, found.rule_id) for found in findings)
    rows = [(shown, count, load_rule(rule_id).plain_title) for (shown, rule_id), count in counts.items()]
    return sorted(rows, key=lambda row: (-row[1], level_rank(row[0]), row[0]))


def summary(result: CheckResult, is_recorded: bool = False) -> str:
    templates = counted(len(result.templates), "template")
    if is_recorded:
        parts = [
            f"Recorded {by_level(result.baselined) or 'no findings'} of {templates} in {result.baselines[0]}"
        ]
    elif not result.templates and not result.not_examined:
        parts = ["No templates found"]
    else:
        nothing = "No new findings" if result.baselines else "No findings"
        parts = [f"{by_level(result.findings) or nothing} in {templates}"]
        parts += [f"{len(result.baselined)} in the baseline"] * bool(result.baselined)
    if result.fixed:
        parts.append(f"{len(result.fixed)} fixed")
    if files := {entry.file for entry in result.not_examined}:
        parts.append(f"{counted(len(files), 'file')} not examined, or only in part")
    return f"{'; '.join(parts)}."
