"""Compare this project's template loader with cfn-lint's parser, on the templates in the given folders.

Both parsers must produce the same data, and the same source position for each key.
"""

import sys
from collections.abc import Iterator
from typing import Any

from cfnlint.decode import decode

from cfnlint_asg.cloudformation.raw_template_inspection import text_of
from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.stack_discovery import named_files
from cfnlint_asg.inputs.source_spans import span_of
from cfnlint_asg.inputs.template_loader import read_template


def differences(path: str) -> list[str]:
    """Return one line for each difference between the two parsers' results for a template."""
    theirs, problems = decode(path)
    if problems:
        return [f"{path}: cfn-lint cannot read it: {problems[0].message}"]
    ours = read_template(path)
    found = [*_compare(ours.body, theirs, "", False), *_compare(ours.marked_body(), theirs, "", True)]
    return [f"{path}: {difference}" for difference in found]


def _compare(ours: Any, theirs: Any, where: str, with_places: bool) -> Iterator[str]:
    if isinstance(theirs, dict):  # cfn-lint keeps a numeric key as a number, with no source position
        theirs = {key if isinstance(key, str) else text_of(key): node for key, node in theirs.items()}
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        their_keys = {key: key for key in theirs}
        for key in ours:
            if with_places and _start(their_keys[key]) not in (None, _start(key)):
                yield f"{where}/{key} is at {_start(key)}, not at {_start(their_keys[key])}"
            yield from _compare(ours[key], theirs[key], f"{where}/{key}", with_places)
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        for index, pair in enumerate(zip(ours, theirs, strict=True)):
            yield from _compare(*pair, f"{where}/{index}", with_places)
    elif ours != theirs or text_of(ours) != text_of(theirs):
        yield f"{where} differs"


def _start(node: Any) -> tuple[int, int] | None:
    """Return the line and column at which a node starts, if the parser recorded them."""
    span = span_of(node)
    return None if span is None else span[:2]


def main(folders: list[str]) -> int:
    paths = [file.path for file in named_files(folders, ParameterAndRegionOptions())]
    found = [difference for path in paths for difference in differences(path)]
    print(*found, f"{len(found)} differences in {len(paths)} templates", sep="\n")
    return int(bool(found) or not paths)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
