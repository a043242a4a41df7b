"""Write docs/rules/ from the rule files. With --check, fail if it is stale."""

import argparse
import importlib
import sys
from itertools import groupby
from pathlib import Path

from cfnlint_asg.check.catalogue import all_rules
from cfnlint_asg.render.rule_page import page_of

FOLDER = Path(__file__).parents[1] / "docs" / "rules"
INTRODUCTION = """# Rules

| Level | Means |
|---|---|
| E | AWS rejects it, or the deployment cannot succeed |
| W | It deploys, but hangs, loses capacity or silently does nothing |
| I | Advice, shown with `--include-checks=I`; sometimes a deliberate choice |

An error that holds only at a parameter's default is reported as its twin: W9510 for E9510. Ignoring the error
ignores the twin too. `cfn-asg rule E9510` prints a page. These pages are generated from the rule files.
"""


def index() -> str:
    lines = [INTRODUCTION]
    for family, rules in groupby(all_rules(), key=lambda rule: rule.family):
        heading = (importlib.import_module(f"cfnlint_asg.rules.{family}").__doc__ or family).rstrip(".")
        lines += [f"## {heading}", "", "| Id | Reports | Evidence |", "|---|---|---|"]
        lines += [f"| [{r.id}]({r.id}.md) | {r.title} | {r.evidence.name.lower()} |" for r in rules]
        lines.append("")
    return "\n".join(lines)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true")
    check = parser.parse_args().check
    wanted = {"README.md": index(), **{f"{rule.id}.md": page_of(rule) for rule in all_rules()}}
    present = {path.name: path.read_text(encoding="utf-8") for path in FOLDER.glob("*.md")}
    stale = sorted(name for name in {*wanted, *present} if wanted.get(name) != present.get(name))
    if check:
        if stale:
            print(f"stale in docs/rules: {', '.join(stale)}; run scripts/generate_docs.py")
        return int(bool(stale))
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in stale:
        if name in wanted:
            (FOLDER / name).write_text(wanted[name], encoding="utf-8")
        else:
            (FOLDER / name).unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
