"""Run `cfn-asg plan` on each listed commit against its parent, and count the results by class.

COMMITS is a tab-separated file with the columns repo, commit, parent, sample and label. FOLDER holds a clone
of each repository as OWNER/NAME, which is not modified. Each plan gets the first class that applies:

  error      the command failed
  unknown    an outcome is unknown, or something was not examined
  rollout    some group is neither unchanged nor updated in place
  all-clear  none of the above

The exit code is 1 if a commit that is labelled rollout or unknown gets an all-clear.
"""

import argparse
import csv
import json
import shutil
import subprocess
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

CLASSES = ("all-clear", "rollout", "unknown", "error")
HARMLESS_ACTIONS = {"unchanged", "in-place"}
COMPLETED_EXIT_CODES = (0, 2, 4, 6)

Row = dict[str, str]


class Answer(NamedTuple):
    """The class of one commit's plan (one of `CLASSES`), and the lines that explain the class."""

    kind: str
    details: list[str]


def answer_of(run: subprocess.CompletedProcess[str]) -> Answer:
    """Classify the result of one run of `cfn-asg plan`."""
    if run.returncode not in COMPLETED_EXIT_CODES or not run.stdout:
        return Answer("error", run.stderr.splitlines())
    plan = json.loads(run.stdout)
    outcomes = [(group, outcome) for group in plan["groups"] for outcome in group["outcomes"]]
    details = [
        f"{group['file']} {group['logical_id']}: " + "; ".join([outcome["action"], *outcome["reasons"]])
        for group, outcome in outcomes
        if outcome["action"] not in HARMLESS_ACTIONS
    ]
    details += [f"{entry['file']}: not examined: {entry['reason']}" for entry in plan["not_examined"]]
    actions = {outcome["action"] for _, outcome in outcomes}
    if "unknown" in actions or plan["not_examined"]:
        kind = "unknown"
    else:
        kind = "all-clear" if actions <= HARMLESS_ACTIONS else "rollout"
    return Answer(kind, list(dict.fromkeys(details)))


def git(clone: str, *arguments: str | Path) -> str:
    return subprocess.check_output(
        ["git", "-C", clone, *arguments], encoding="utf-8", errors="surrogateescape"
    )


def check_out(clone: str, commit: str) -> None:
    """Check out a commit, except for the large files that are missing from a partial clone."""
    objects = git(clone, "rev-list", "--objects", "--missing=print", "--no-walk", commit).splitlines()
    absent = {line[1:] for line in objects if line.startswith("?")}
    entries = (entry.split(maxsplit=3) for entry in git(clone, "ls-tree", "-rz", commit).split("\0")[:-1])
    patterns = [f"!/{path}" for _, _, blob, path in entries if blob in absent]
    if patterns:
        git(clone, "sparse-checkout", "set", "--no-cone", "/*", *patterns)
    git(clone, "checkout", "--quiet", "--force", "--detach", commit)


def plan_commits(rows: list[Row], folder: Path, command: str) -> Iterator[tuple[Row, Answer]]:
    """Plan each commit against its parent in a temporary clone, and yield the row with its result."""
    for row in rows:
        with tempfile.TemporaryDirectory() as clone:
            git(
                clone, "clone", "--quiet", "--shared", "--no-checkout", (folder / row["repo"]).absolute(), "."
            )
            check_out(clone, row["commit"])
            plan = [command, "plan", "--against", row["parent"], "--format", "json"]
            yield row, answer_of(subprocess.run(plan, cwd=clone, capture_output=True, encoding="utf-8"))


def title_of(row: Row) -> str:
    return f"{row['repo']} {row['commit'][:10]}"


def print_summary(answers: list[tuple[Row, Answer]]) -> None:
    counts = Counter(answer.kind for _, answer in answers)
    print(f"\n{len(answers)} commits: " + ", ".join(f"{counts[kind]} {kind}" for kind in CLASSES))
    if consecutive := [answer.kind for row, answer in answers if row["sample"] == "consecutive"]:
        unknown, total = consecutive.count("unknown"), len(consecutive)
        print(f"{unknown} of {total} consecutive commits are unknown: {unknown / total:.1%}")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("commits", type=Path, metavar="COMMITS")
    parser.add_argument("folder", type=Path, metavar="FOLDER")
    parser.add_argument(
        "--bin", type=Path, default=Path(sys.executable).parent, help="the folder that contains cfn-asg"
    )
    parser.add_argument(
        "--repo",
        nargs="+",
        default=[""],
        metavar="TEXT",
        help="only repositories whose OWNER/NAME contains this",
    )
    parser.add_argument(
        "--commit", nargs="+", default=[""], metavar="HASH", help="only commits whose hash starts with this"
    )
    parser.add_argument("--details", action="store_true", help="print the reasons, and what was not examined")
    arguments = parser.parse_args()
    command = shutil.which("cfn-asg", path=arguments.bin.absolute())
    if command is None:
        parser.error(f"{arguments.bin} has no cfn-asg")
    with arguments.commits.open(encoding="utf-8-sig", newline="") as table:
        rows = [
            row
            for row in csv.DictReader(table, dialect="excel-tab", quoting=csv.QUOTE_NONE)
            if any(text in row["repo"] for text in arguments.repo)
            and row["commit"].startswith(tuple(arguments.commit))
        ]
    if not rows:
        parser.error(f"no commit in {arguments.commits} matches")
    if missing := sorted({row["repo"] for row in rows if not (arguments.folder / row["repo"]).is_dir()}):
        parser.error(f"{arguments.folder} has no clone of {', '.join(missing)}")
    answers = []
    for row, answer in plan_commits(rows, arguments.folder, command):
        answers.append((row, answer))
        label = f" (labelled {row['label']})" if row["label"] else ""
        details = answer.details if arguments.details else ()
        print(f"{title_of(row)} {answer.kind}{label}", *details, sep="\n    ", flush=True)
    print_summary(answers)
    missed = [
        row
        for row, answer in answers
        if answer.kind == "all-clear" and row["label"] in ("rollout", "unknown")
    ]
    for row in missed:
        print(f"False all-clear: {title_of(row)} is labelled {row['label']}")
    return 1 if missed else 0


if __name__ == "__main__":
    sys.exit(main())
