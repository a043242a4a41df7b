"""Works out the possible values of a template URL or a name, and the files that a URL may refer to."""

import posixpath
import re
from collections.abc import Callable
from itertools import product, takewhile
from math import prod
from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import (
    FnSubVariable,
    as_dict,
    function_of,
    functions_in,
    if_arguments,
    is_list_of,
    names_in,
    split_sub,
    sub_arguments,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART
from cfnlint_asg.deployment.project.project_files_base_class import Project
from cfnlint_asg.deployment.stack import Stack

_MAX_STRINGS = 128
_MAX_LENGTH = 4096
_URL = re.compile(r"[a-z0-9]+://([^/]*)/?(.*)", re.IGNORECASE | re.DOTALL)
_S3_HOST = re.compile(r"(?:(.+)\.)?s3[.-].*")


def possible_strings(node: Any, stack: Stack, *, with_defaults: bool = False) -> list[str]:
    """Return the strings that an expression can evaluate to, with a `UNKNOWN_PART` for each unknown part.

    There is one string for each branch, allowed value and mapping entry.
    """
    return _TemplateUrlEvaluator(with_defaults).evaluate(node, stack)


class _TemplateUrlEvaluator:
    def __init__(self, with_defaults: bool) -> None:
        self._with_defaults = with_defaults
        self._parameters: dict[tuple[Stack, str], list[str]] = {}

    def evaluate(self, node: Any, stack: Stack) -> list[str]:
        function, argument = function_of(node)
        if branches := if_arguments(node):
            return _joined("", [[text for branch in branches[1:] for text in self.evaluate(branch, stack)]])
        if function == "Fn::Join" and is_list_of(argument, 2) and isinstance(argument[1], list):
            return _joined(text_of(argument[0]) or "", [self.evaluate(item, stack) for item in argument[1]])
        if function == "Fn::Sub" and (sub := sub_arguments(argument)):
            parts = split_sub(sub[0])
            variables = {
                part: self.evaluate(sub[1].get(part.name, part.expression), stack)
                for part in set(parts)
                if isinstance(part, FnSubVariable)
            }
            return _joined(
                "", [variables[part] if isinstance(part, FnSubVariable) else [part] for part in parts]
            )
        if function == "Fn::FindInMap" and is_list_of(argument, 3):
            entries = [stack.template.body.get("Mappings")]
            for keys in (self.evaluate(key, stack) for key in argument):
                pairs = (pair for entry in entries for pair in as_dict(entry).items())
                entries = [
                    entry for key, entry in pairs if text_of(key) in keys or UNKNOWN_PART in "".join(keys)
                ]
            return _joined("", [[text_of(entry) or UNKNOWN_PART for entry in entries] or [UNKNOWN_PART]])
        if function == "Ref" and isinstance(argument, str):
            if (stack, argument) not in self._parameters:
                self._parameters[stack, argument] = self._parameter(argument, stack)
            return self._parameters[stack, argument]
        text = text_of(node)
        return [UNKNOWN_PART if text is None else text]

    def _parameter(self, name: str, stack: Stack) -> list[str]:
        fields, value = as_dict(stack.template.parameters.get(name)), stack.parameters.get(name)
        if is_looked_up_or_secret(fields):
            return [UNKNOWN_PART]
        if value is None and stack.nest and name in stack.nest.passed:
            return self.evaluate(stack.nest.passed[name], stack.nest.parent)
        if value is None and self._with_defaults:
            value = text_of(fields.get("Default"))
        allowed = fields.get("AllowedValues") if value is None else [value]
        return _joined(
            "",
            [[*map(str, map(text_of, allowed))] if isinstance(allowed, list) and allowed else [UNKNOWN_PART]],
        )


def is_looked_up_or_secret(declaration: Any) -> bool:
    return is_no_echo(declaration) or "SSM" in str(as_dict(declaration).get("Type"))


def _joined(delimiter: str, parts: list[list[str]]) -> list[str]:
    """Join every combination of the choices, or use a `UNKNOWN_PART` if the result would be too large."""
    parts = [list(dict.fromkeys(choices)) for choices in parts]
    if sum(len(delimiter) + len(choices[0]) for choices in parts) > _MAX_LENGTH:
        return [UNKNOWN_PART]
    if prod(map(len, parts)) > _MAX_STRINGS:
        parts = [choices if len(choices) == 1 else [UNKNOWN_PART] for choices in parts]
    return list(dict.fromkeys(map(delimiter.join, product(*parts))))


def is_relative(address: str) -> bool:
    return "://" not in address and UNKNOWN_PART not in address


def bucket_and_key(address: str) -> tuple[str, str]:
    """Return the bucket and key of an S3 URL in either style. For any other URL, return the host and path."""
    host, path = url.groups() if (url := _URL.fullmatch(address)) else ("", address)
    if not (s3 := _S3_HOST.fullmatch(host)):
        return host, path
    bucket, _, key = path.partition("/")
    return (s3[1], path) if s3[1] else (bucket, key)


def with_normalised_url(properties: dict[Any, Any], stack: Stack) -> dict[Any, Any]:
    """Return the properties of a nested stack, with a `TemplateURL` that does not depend on its spelling."""
    address = properties.get("TemplateURL")
    places = set(map(bucket_and_key, possible_strings(address, stack, with_defaults=True)))
    functions = {function for function, _ in functions_in(address)}
    if len(places) != 1 or not functions <= {"Ref", "Fn::Sub", "Fn::Join", "Fn::If"}:
        return properties
    # The unknown parts of the URL come from these names.
    references = [{"Ref": name} for name in sorted(names_in(address)) if not name.startswith("AWS::")]
    unknown = [
        ref for ref in references if UNKNOWN_PART in "".join(possible_strings(ref, stack, with_defaults=True))
    ]
    return {**properties, "TemplateURL": [*places.pop(), *unknown]}


def best_matches(
    address: str, project: Project, scope: str = "", fits: Callable[[str], bool] = bool
) -> list[str]:
    """Return the files whose path has the longest suffix in common with a URL.

    Only the part of the URL after its last unknown part is compared, and at least the file name must match.
    If several files have that name, the files for which `fits` is true are preferred.
    """
    end = bucket_and_key(address)[1].partition("?")[0].rpartition(UNKNOWN_PART)[2]
    wanted = [part for part in end.split("/") if part][::-1]

    def common_suffix_length(name: str) -> int:
        pairs = zip(wanted, name.split("/")[::-1], strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    names = project.called(wanted[0], scope) if wanted else []
    names = ([*filter(fits, names)] if names[1:] else []) or names
    best = max(map(common_suffix_length, names), default=0)
    return [name for name in names if common_suffix_length(name) == best]


def beside(stack: Stack, path: str) -> str:
    """Resolve a path relative to the folder of a stack's template."""
    return posixpath.join(posixpath.dirname(stack.location), path)


def files_at(address: str, stack: Stack, project: Project) -> list[str]:
    """Return every file that a path or URL may refer to."""
    exact = project.within("", beside(stack, address)) if is_relative(address) else None
    if exact and project.has(exact):
        return [exact]
    # If the file name is partly unknown, match on the shortest suffix that contains a known word.
    parts = bucket_and_key(address)[1].split("/")
    ends = ("/".join(parts[-count:]) for count in range(1, len(parts) + 1))
    end = next(
        (
            suffix
            for suffix in ends
            if re.search(r"\w", posixpath.splitext(suffix)[0].replace(UNKNOWN_PART, ""))
        ),
        "",
    )
    if UNKNOWN_PART not in end:
        return best_matches(end and address, project)
    pattern = re.compile(f"(?:^|/){'[^/]*'.join(map(re.escape, end.split(UNKNOWN_PART)))}$")
    return [name for name in project.names if pattern.search(name)]
