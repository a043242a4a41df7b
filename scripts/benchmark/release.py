"""Compares the speed of `cfn-asg check` with another version of it, each run as a separate process."""

import compileall
from pathlib import Path

import cfnlint_asg
from scripts.benchmark.timing import SMALL, process


def compare_with_release(checkout: Path, folders: list[Path], repeats: int, few: int) -> None:
    """Print the times of this version and the version in `checkout`. Both use this Python environment."""
    compileall.compile_dir(checkout / "cfnlint_asg", quiet=1)
    roots = (Path(cfnlint_asg.__file__).parents[1], checkout)
    for label, paths, rounds in (("One small template", [SMALL], repeats), ("The folders", folders, few)):
        if not paths:
            continue
        # Python imports the package from the folder in which it starts.
        measures = [process("python", "-m", "cfnlint_asg", "check", *paths, folder=root) for root in roots]
        ours, theirs = zip(*([measure() for measure in measures] for _ in range(rounds)), strict=True)
        print(f"{label}, this version beside {checkout.name}")
        for name, field in (("CPU time", "seconds"), ("elapsed time", "elapsed_seconds")):
            new, old = (min(getattr(cost, field) for cost in costs) for costs in (ours, theirs))
            print(f"  {name:<14}{new:8.3f} s{old:8.3f} s{new / old:6.0%}")
