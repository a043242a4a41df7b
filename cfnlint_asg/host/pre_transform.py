"""Undoes the host's guesses under `AWS::LanguageExtensions`.

The host replaces `Fn::FindInMap` with an arbitrary entry and invents the items of an unknown loop. Beside
SAM, some releases also replace parameters with their defaults. The originals survive in `transform_pre`, from
where they are put back into a copy of the template.
"""

import copy
from typing import Any

from cfnlint_asg.resolve.loops import LOOP
from cfnlint_asg.resolve.syntax import as_dict, has_step
from cfnlint_asg.resolve.template import LANGUAGE_EXTENSIONS

_RESTORED = ("Fn::ForEach", "Fn::FindInMap", "Fn::Sub", "Ref")


def as_written(cfn: Any) -> Any:
    before = as_dict(getattr(cfn, "transform_pre", None))
    transforms = before.get("Transform")
    if LANGUAGE_EXTENSIONS not in (transforms if isinstance(transforms, list) else [transforms]):
        return cfn.template
    body = copy.copy(cfn.template)
    body["Transform"] = transforms
    copies = {id(body)}
    done: set[tuple[Any, ...]] = set()
    originals = [entry for function in _RESTORED for entry in before.get(function, [])]
    for *path, original in sorted(originals, key=len):
        if any(tuple(path[:length]) in done for length in range(len(path))):
            continue  # inside a function that is already back
        done.add(tuple(path))
        is_loop = str(path[-1]).startswith(LOOP)
        owner = _own(body, path[:-1] if is_loop else path[:-2], copies)
        if is_loop and isinstance(owner, dict):
            _restore_loop(owner, path[-1], original)
        elif len(path) > 1 and has_step(owner, path[-2]):
            call = owner[path[-2]]
            # A call that is still there keeps its position marks.
            owner[path[-2]] = call = copy.copy(call) if has_step(call, path[-1]) else {}
            call[path[-1]] = original
    return body


def _own(node: Any, path: list[Any], copies: set[int]) -> Any:
    """The node at the path, with every container on the way replaced by a copy."""
    for step in path:
        if not has_step(node, step):
            return None
        if isinstance(node[step], dict | list) and id(node[step]) not in copies:
            node[step] = copy.copy(node[step])
            copies.add(id(node[step]))
        node = node[step]
    return node


def _restore_loop(owner: dict[Any, Any], key: Any, loop: Any) -> None:
    if hasattr(loop, "start_mark"):
        span = (_position(loop.start_mark), _position(loop.end_mark))
        for name, child in list(owner.items()):
            marked = name if hasattr(name, "start_mark") else child
            if hasattr(marked, "start_mark") and span[0] <= _position(marked.start_mark) < span[1]:
                del owner[name]
    owner[key] = loop


def _position(mark: Any) -> tuple[int, int]:
    return mark.line, mark.column
