"""Make small random faults in the source code, one at a time, and count how many the default tests catch.

Run it in a spare checkout, because it edits the source files. It needs to know which tests run each line:

    pytest -n auto --cov=cfnlint_asg --cov-branch --cov-context=test
    python -m scripts.mutate_code cfnlint_asg/rules cfnlint_asg/model cfnlint_asg/plan
"""

import argparse
import ast
import copy
import os
import random
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from coverage import CoverageData

_OTHER_COMPARISON: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.LtE: ast.Lt,
    ast.Gt: ast.GtE,
    ast.GtE: ast.Gt,
    ast.Eq: ast.NotEq,
    ast.NotEq: ast.Eq,
    ast.Is: ast.IsNot,
    ast.IsNot: ast.Is,
    ast.In: ast.NotIn,
    ast.NotIn: ast.In,
}
_TESTS_FAILED = 1


class Mutation(NamedTuple):
    path: Path
    old: ast.expr
    new: ast.expr

    def __str__(self) -> str:
        return f"{self.path}:{self.old.lineno}  {ast.unparse(self.old)}  ->  {ast.unparse(self.new)}"

    def apply_to(self, source: bytes) -> bytes:
        lines, old = source.splitlines(keepends=True), self.old
        start = sum(map(len, lines[: old.lineno - 1])) + old.col_offset
        end = sum(map(len, lines[: old.end_lineno - 1])) + old.end_col_offset
        return source[:start] + f"({ast.unparse(self.new)})".encode() + source[end:]


def replacements(node: ast.AST) -> Iterator[ast.expr]:
    """Yield the expression with one operand of `and` or `or` dropped, or with another comparison."""
    if isinstance(node, ast.BoolOp):
        for dropped in node.values:
            kept = [value for value in node.values if value is not dropped]
            yield ast.BoolOp(node.op, kept) if kept[1:] else kept[0]
    elif isinstance(node, ast.Compare):
        changed = copy.deepcopy(node)
        changed.ops[0] = _OTHER_COMPARISON[type(node.ops[0])]()
        yield changed


def mutations_in(path: Path) -> Iterator[Mutation]:
    pending: list[ast.AST] = [ast.parse(path.read_bytes())]
    for node in pending:
        if not isinstance(node, ast.JoinedStr):  # positions inside an f-string are unreliable
            pending += ast.iter_child_nodes(node)
            yield from (Mutation(path, node, new) for new in replacements(node))


def is_caught(mutation: Mutation, coverage: CoverageData) -> bool:
    contexts = coverage.contexts_by_lineno(str(mutation.path.resolve()))
    tests = {context.rpartition("|")[0] for context in contexts.get(mutation.old.lineno, ())} - {""}
    if not tests:
        return False
    # Whole test functions are run, because the ids of their cases can be too long for a command line.
    functions = sorted({test.partition("[")[0] for test in tests})
    random.Random(0).shuffle(functions)
    source = mutation.path.read_bytes()
    mutation.path.write_bytes(mutation.apply_to(source))
    try:
        command = [sys.executable, "-m", "pytest", "-xq", *functions]
        environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": "1"}
        result = subprocess.run(command, capture_output=True, text=True, env=environment)
    finally:
        mutation.path.write_bytes(source)
    if result.returncode > _TESTS_FAILED:
        sys.exit(f"pytest could not run with {mutation}\n{result.stdout}{result.stderr}")
    return result.returncode == _TESTS_FAILED


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folders", type=Path, nargs="+")
    parser.add_argument("--count", type=int, default=30)
    parser.add_argument("--seed", type=int, default=0)
    arguments = parser.parse_args()
    coverage = CoverageData()
    coverage.read()
    paths = sorted(path for folder in arguments.folders for path in folder.rglob("*.py"))
    mutations = [mutation for path in paths for mutation in mutations_in(path)]
    caught = 0
    for mutation in random.Random(arguments.seed).sample(mutations, arguments.count):
        caught += (result := is_caught(mutation, coverage))
        print("caught  " if result else "survived", mutation, flush=True)
    print(f"{caught} of {arguments.count} caught, from {len(mutations)} possible mutations")


if __name__ == "__main__":
    main()
