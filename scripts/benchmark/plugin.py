"""Measures how much time the plugin adds to a run of cfn-lint."""

import gc
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from unittest import mock

from cfnlint.config import ConfigMixIn
from cfnlint.runner import Runner

from cfnlint_asg.cfn_lint_adapter.rule_adapter import CfnLintRuleAdapter
from scripts.benchmark.timing import SMALL, best, timed
from scripts.benchmark.wide import with_conditional_lines, with_long_assertion

PACK = "--append-rules=cfnlint_asg.plugin"
# Prints two times. The first is a whole run of stock cfn-lint. The second is the time to load the plugin and
# lint with it, minus the time of a repeated run without the plugin.
FRESH_PROCESS = """
import json, sys
from time import process_time as now
from cfnlint.config import ConfigMixIn
from cfnlint.rules import Rules
from cfnlint.runner import Runner

runner = Runner(ConfigMixIn(sys.argv[1:]))
list(runner.run())
stock = now()
list(runner.run())
again = now()
runner.rules.update(Rules.create_from_module("cfnlint_asg.plugin"))
list(runner.run())
print(json.dumps([stock, now() - again - (again - stock)]))
"""


def linter(*arguments: str) -> Callable[[Path], float]:
    """Return a function that times cfn-lint on one template in this process. The rules are loaded once."""
    runner = Runner(ConfigMixIn([*arguments, "--", str(SMALL)]))

    def lint(path: Path) -> float:
        runner.config = ConfigMixIn([*arguments, "--", str(path)])
        return timed(lambda: list(runner.run()))

    return lint


def overhead(label: str, stock: float, pack: float) -> None:
    print(f"{label:<58} stock {stock:7.3f} s   added {pack - stock:+.3f} s   {pack / stock - 1:+.1%}")


def whole_command(label: str, path: Path, repeats: int) -> list[float]:
    """Print and return the time of a whole cfn-lint command, without and with the plugin.

    The noise between two separate commands is larger than the plugin's cost, so both are timed in one
    process.
    """
    runs = []
    for _ in range(repeats):
        line = [sys.executable, "-c", FRESH_PROCESS, str(path)]
        output = subprocess.run(line, capture_output=True, check=True, cwd=tempfile.gettempdir()).stdout
        runs.append(json.loads(output))
    stock, added = map(statistics.median, zip(*runs, strict=True))
    overhead(label, stock, stock + added)
    return [stock, stock + added]


def folder_overhead(paths: list[Path], no_group: Path, start_up: list[float], repeats: int) -> None:
    """Print the plugin's cost on many templates, measured in two ways.

    The difference between runs with and without the plugin includes every cost, but is noisy. The second way
    times only the plugin's own work.
    """
    stock, pack = linter(), linter(PACK)
    gc.freeze()  # makes garbage collection between templates quick
    # This measures the extra time that cfn-lint spends on each template because it has more rules to call.
    without, with_pack = best([partial(stock, no_group), partial(pack, no_group)], repeats)
    stock_total, pack_total = start_up
    own_total = pack_total - stock_total
    for path in paths:
        # The symmetric order cancels out a machine that gradually slows down or speeds up.
        with _timing_the_rules() as in_rules:
            first, second, third, fourth = (lint(path) for lint in (stock, pack, pack, stock))
        stock_total += (first + fourth) / 2
        pack_total += (second + third) / 2
        own_total += sum(in_rules) / 2 + with_pack - without
    overhead(f"The plugin on {len(paths)} templates, by difference", stock_total, pack_total)
    overhead(f"The plugin on {len(paths)} templates, by its own clock", stock_total, stock_total + own_total)


@contextmanager
def _timing_the_rules() -> Iterator[list[float]]:
    seconds: list[float] = []
    match = CfnLintRuleAdapter.match

    def timed_match(rule: CfnLintRuleAdapter, cfn: object) -> object:
        start = time.process_time()
        matches = list(match(rule, cfn))  # the rules run lazily, as the matches are consumed
        seconds.append(time.process_time() - start)
        return matches

    with mock.patch.object(CfnLintRuleAdapter, "match", timed_match):
        yield seconds


def plugin_cost(templates: list[Path], repeats: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        no_group = Path(scratch, "queue.yaml")
        no_group.write_text("Resources: {Queue: {Type: AWS::SQS::Queue}}", encoding="utf-8")
        whole_command("The plugin on one small template, imports included", SMALL, repeats)
        start_up = whole_command(
            "The plugin on a template with no group, imports included", no_group, repeats
        )
        for label, body in (
            ("a Rules assertion over 500 values", with_long_assertion(500)),
            ("100 conditional lines of user data", with_conditional_lines(100)),
        ):
            path = Path(scratch, "wide.json")
            path.write_text(json.dumps(body, indent=1), encoding="utf-8")
            whole_command(f"The plugin on {label}", path, max(repeats // 4, 1))
        if templates:
            folder_overhead(templates, no_group, start_up, repeats)
