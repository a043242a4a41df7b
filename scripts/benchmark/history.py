"""Measures `cfn-asg plan --against REVISION` when many files change. The CPU time of git is included."""

import json
import subprocess
import tempfile
from collections.abc import Callable
from pathlib import Path

from scripts.benchmark.timing import SMALL, Cost, best, process

_SETTINGS = (
    "user.name=benchmark",
    "user.email=benchmark@example.invalid",
    "commit.gpgsign=false",
    "gc.auto=0",
)
_OTHER_FILES = 5_000


def _git(folder: Path, *arguments: str) -> None:
    settings = [word for setting in _SETTINGS for word in ("-c", setting)]
    subprocess.run(["git", *settings, *arguments], cwd=folder, check=True, stdout=subprocess.DEVNULL)


def _commit(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    _git(folder, "init", "--quiet")
    _git(folder, "add", "--all")
    _git(folder, "commit", "--message", "A version")


def _plan(folder: Path) -> Callable[[], Cost]:
    return process("cfn-asg", "plan", "--against", "HEAD~1", folder=folder)


def _moved(folder: Path, count: int) -> Callable[[], Cost]:
    """Commit a move of many templates, and return a function that measures the plan of that commit.

    The templates are similar and have the same file name, so any old file could match any new file.
    """
    text = SMALL.read_text(encoding="utf-8")
    _commit(folder, {f"old/service{n}/template.yaml": f"{text}# service {n}\n" for n in range(count)})
    _git(folder, "mv", "old", "new")
    _commit(folder, {})
    return _plan(folder)


def moved_folder(repeats: int) -> None:
    with tempfile.TemporaryDirectory() as folder:
        few, many = best([_moved(Path(folder, str(count)), count) for count in (10, 100)], repeats)
    print(
        f"{'Moving 10 templates to 100':<58} {few.seconds:.3f} s to {many.seconds:.3f} s"
        f"   time x{many.seconds / few.seconds:.1f} (at most x10)"
    )


def other_files(repeats: int) -> None:
    """Measure a plan in which many non-template files change. They are JSON, so both versions are read."""
    with tempfile.TemporaryDirectory() as folder:
        for version in (1, 2):
            texts = (
                json.dumps({f"key{key}": [n, version] for key in range(50)}) for n in range(_OTHER_FILES)
            )
            _commit(Path(folder), {f"data/{n % 50}/{n}.json": text for n, text in enumerate(texts)})
        plan, stock = best([_plan(Path(folder)), process("cfn-lint", SMALL)], repeats)
    print(
        f"{f'{_OTHER_FILES:,} changed files that are no templates':<58} {plan.seconds:.3f} s"
        f"   x{plan.seconds / stock.seconds:.2f} of stock cfn-lint's {stock.seconds:.3f} s (at most x2)"
    )
