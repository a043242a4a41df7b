"""From a resource that nests a stack to that stack."""

import posixpath
from collections.abc import Iterator
from functools import partial
from itertools import takewhile
from typing import Any

from cfnlint_asg.cloudformation.syntax import (
    as_dict,
    function_of,
    if_arguments,
    is_list_of,
    is_no_value,
    text_of,
)
from cfnlint_asg.cloudformation.text import quoted
from cfnlint_asg.cloudformation.values.inputs import is_no_echo
from cfnlint_asg.deployment.nesting.addresses import is_relative, key_of, known_end, spellings
from cfnlint_asg.deployment.project.files import Project
from cfnlint_asg.deployment.stack import Nest, Stack, Unfollowed
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.recognition import NESTING_TYPES, is_template

NO_VALUE = {"Ref": "AWS::NoValue"}
_NOT_FOUND = Unfollowed("no file of the project matches its address")


def children_of(parent: Stack, project: Project) -> Iterator[tuple[str, Stack | Unfollowed]]:
    for name, resource in parent.template.resources.items():
        if resource["Type"] in NESTING_TYPES:
            yield name, _child(parent, name, project)


def default_of(declaration: Any) -> str | None:
    return text_of(as_dict(declaration).get("Default"))


def _child(parent: Stack, logical_id: str, project: Project) -> Stack | Unfollowed:
    properties = parent.template.properties_of(logical_id)
    address = properties.get(NESTING_TYPES[parent.template.resources[logical_id]["Type"]])
    found = _location(parent, logical_id, address, project)
    if isinstance(found, Unfollowed):
        return found
    location, is_guessed = found
    texts = (project.text(location),)
    passed = _passed(properties.get("Parameters", {}))
    if passed is None or parent.template.macros or "Fn::Transform" in properties:
        return Unfollowed("the template does not spell out its parameters", texts)
    try:
        file = project.template(location)
    except InputError as error:
        return Unfollowed(f"its template, {error.source}, {error.cause}", texts)
    declared = as_dict(file.body.get("Parameters"))
    if is_guessed and (strange := [name for name in passed if name not in declared]):
        return Unfollowed(f"{file.path} has its name, but no parameter {quoted(strange[0])}", texts)
    keys = spellings(address, partial(_known, parent, True)) if is_guessed else []
    construct = parent.template.construct_path(logical_id) or ""
    return Stack(
        file,
        {
            name: _value(parent, passed[name]) if name in passed else default_of(declaration)
            for name, declaration in declared.items()
        },
        parent.regions,
        name=construct.partition(".NestedStack/")[0] or f"{parent.name or parent.key}/{logical_id}",
        key=f"{parent.key}/{logical_id}",
        location=location,
        declaration=parent.declaration,
        nest=Nest(parent, logical_id, passed, tuple(dict.fromkeys(map(key_of, keys)))),
    )


def _passed(node: Any) -> dict[str, Any] | None:
    """The expression for each parameter. None if a macro or a repeated key hides them."""
    if branches := if_arguments(node):
        yes, no = map(_passed, branches[1:])
        if yes is None or no is None:
            return None
        return {
            name: {"Fn::If": [branches[0], yes.get(name, NO_VALUE), no.get(name, NO_VALUE)]}
            for name in yes | no
        }
    if is_no_value(node) or node is None:
        return {}
    if not isinstance(node, dict) or any(function_of({key: None})[0] for key in node):
        return None
    return {str(name): value for name, value in node.items() if not is_no_value(value)}


def _value(parent: Stack, node: Any) -> str | None:
    """What is plain without a scenario. Loops and addresses need no more, and `linking/` does the rest."""
    return _known(parent, False, node) if function_of(node)[0] else text_of(node)


def _known(stack: Stack, with_defaults: bool, node: Any) -> str | None:
    function, argument = function_of(node)
    if function == "Fn::FindInMap" and is_list_of(argument, 3):
        keys = [
            _known(stack, with_defaults, key) if function_of(key)[0] else text_of(key) for key in argument
        ]
        return None if None in keys else text_of(stack.template.mapping_entry(keys))
    if function != "Ref" or not isinstance(argument, str):
        return None
    declaration = stack.template.parameters.get(argument)
    if declaration is None or is_no_echo(declaration) or "SSM" in str(as_dict(declaration).get("Type")):
        return None
    value = stack.parameters.get(argument)
    if value is None and with_defaults:
        if stack.nest:
            return _known(stack.nest.parent, True, stack.nest.passed.get(argument))
        return default_of(declaration)
    return value


def _location(
    parent: Stack, logical_id: str, address: Any, project: Project
) -> tuple[str, bool] | Unfollowed:
    """The template's name, and whether that is only the best match."""
    resource = parent.template.resources[logical_id]
    if parent.constructs and (asset := parent.constructs.nested_template(resource)):
        return _beside(parent, asset, project)
    asset = as_dict(resource.get("Metadata")).get("aws:asset:path")
    if isinstance(asset, str):
        return _beside(parent, _from_folder(parent, asset), project)
    # A default may be overridden, so it only counts where the address says nothing without it.
    for with_defaults in (False, True):
        texts = spellings(address, partial(_known, parent, with_defaults))
        found = list(dict.fromkeys(_match(parent, text, project) for text in texts))
        if found != [_NOT_FOUND]:
            break
    if len(found) == 1:
        return found[0]
    candidates = (one.texts if isinstance(one, Unfollowed) else [project.text(one[0])] for one in found)
    return Unfollowed("a condition chooses its template", tuple(text for part in candidates for text in part))


def _from_folder(parent: Stack, path: str) -> str:
    return posixpath.join(posixpath.dirname(parent.location), path)


def _beside(parent: Stack, name: str, project: Project) -> tuple[str, bool] | Unfollowed:
    location = project.within(project.scope(parent.root.location), name)
    if location is None:
        return Unfollowed("its template is outside the project")
    return (location, False) if project.version(location) else _NOT_FOUND


def _match(parent: Stack, address: str, project: Project) -> tuple[str, bool] | Unfollowed:
    if is_relative(address):
        return _beside(parent, _from_folder(parent, address), project)
    wanted = known_end(address)[::-1]
    names = project.called(wanted[0], project.scope(parent.root.location)) if wanted else []
    if len(names) > 1:
        names = [name for name in names if is_template(project.text(name))]

    def likeness(name: str) -> int:
        pairs = zip(wanted, name.split("/")[::-1], strict=False)
        return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], pairs))

    best = max(map(likeness, names), default=0)
    names = [name for name in names if likeness(name) == best]
    if len(names) > 1:
        first, second = (quoted(project.file(name), 200) for name in names[:2])
        return Unfollowed(f"its address matches {first} and {second} alike", tuple(map(project.text, names)))
    return (names[0], True) if names else _NOT_FOUND
