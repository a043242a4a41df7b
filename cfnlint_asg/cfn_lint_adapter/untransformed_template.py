"""Restores the template as it was written, before cfn-lint applied `AWS::LanguageExtensions`.

cfn-lint replaces `Fn::FindInMap` with an arbitrary entry, and invents the items of a loop over an unknown
list. With SAM, some releases also replace parameters with their defaults. cfn-lint keeps a record of the
original functions, which this module puts back into a copy of the template.
"""

import copy
from typing import Any

from cfnlint_asg.cfn_lint_adapter.cfn_lint_internals import functions_before_transform
from cfnlint_asg.cloudformation.raw_template_inspection import Path, has_step
from cfnlint_asg.cloudformation.values.for_each_loops import LOOP
from cfnlint_asg.cloudformation.values.parsed_template import LANGUAGE_EXTENSIONS

_RESTORED = ("Fn::ForEach", "Fn::FindInMap", "Fn::Sub", "Ref")


def as_written(cfn: Any) -> Any:
    before = functions_before_transform(cfn)
    transforms = before.get("Transform")
    if LANGUAGE_EXTENSIONS not in (transforms if isinstance(transforms, list) else [transforms]):
        return cfn.template
    restorer = _PreTransformFunctionRestorer({**cfn.template, "Transform": transforms})
    entries = (entry for function in _RESTORED for entry in before.get(function, []))
    originals = {tuple(path): original for *path, original in entries}
    for path, original in originals.items():
        # A function inside another comes back with it.
        if not any(path[:length] in originals for length in range(len(path))):
            restorer.restore(path, original)
    return restorer.body


class _PreTransformFunctionRestorer:
    """Puts original functions back into a copy of the transformed template."""

    def __init__(self, body: dict[Any, Any]) -> None:
        self.body = body
        self._copies = {id(body)}
        self._restored: set[Path] = set()

    def restore(self, path: Path, original: Any) -> None:
        """The path ends in the name of a function, and `original` is the function's argument."""
        if str(path[-1]).startswith(LOOP):
            if isinstance(owner := self._own(path[:-1]), dict):
                _restore_loop(owner, path[-1], original)
            return
        path = self._operand(path, original) if "Fn::Equals" in path[:-2] else path
        self._restored.add(path[:-1])
        if len(path) > 1 and has_step(owner := self._own(path[:-2]), path[-2]):
            call = owner[path[-2]]
            # A call that is still there keeps its position marks.
            owner[path[-2]] = call = copy.copy(call) if has_step(call, path[-1]) else {}
            call[path[-1]] = original

    def _operand(self, path: Path, original: Any) -> Path:
        """Find the side of an `Fn::Equals` that held the function. cfn-lint reorders the sides."""
        side = path.index("Fn::Equals") + 1
        comparison = self._find(path[: side - 1])

        def likelihood(candidate: Path) -> tuple[bool, ...]:
            node = self._find(candidate[:-1])
            return (
                candidate[:-1] not in self._restored and has_step(self._find(candidate[:-2]), candidate[-2]),
                self._find(candidate) == original,
                has_step(node, path[-1]),
                not isinstance(node, dict) and not _lies_in(node, comparison),
                hasattr(node, "start_mark"),
            )

        other, best = sorted(((*path[:side], index, *path[side + 1 :]) for index in (0, 1)), key=likelihood)
        is_tie = likelihood(other) == likelihood(best) and self._find(other[:-1]) != self._find(best[:-1])
        if is_tie and has_step(owner := self._own(other[:-2]), other[-2]):
            owner[other[-2]] = None  # numbers have no marks to tell them apart, so the comparison is unknown
        return best

    def _find(self, path: Path) -> Any:
        node: Any = self.body
        for step in path:
            node = node[step] if has_step(node, step) else None
        return node

    def _own(self, path: Path) -> Any:
        """Return the node at the path, after replacing every container on the way by a copy."""
        node: Any = self.body
        for step in path:
            if not has_step(node, step):
                return None
            if isinstance(node[step], dict | list) and id(node[step]) not in self._copies:
                node[step] = copy.copy(node[step])
                self._copies.add(id(node[step]))
            node = node[step]
        return node


def _restore_loop(owner: dict[Any, Any], key: Any, loop: Any) -> None:
    for name, child in list(owner.items()):
        if _lies_in(name if hasattr(name, "start_mark") else child, loop):
            del owner[name]
    owner[key] = loop


def _lies_in(node: Any, container: Any) -> bool:
    """Return whether a node was written inside another node, according to the parser's positions."""
    if not hasattr(node, "start_mark") or not hasattr(container, "start_mark"):
        return False
    start, here, end = (
        (mark.line, mark.column) for mark in (container.start_mark, node.start_mark, container.end_mark)
    )
    return bool(start <= here < end)
