"""Matches each declared stack of the new version with its declaration in the old version."""

import posixpath
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import chain, islice

from cfnlint_asg.deployment.stack import DeclaredStackConfig

DeclaredPair = tuple[DeclaredStackConfig | None, DeclaredStackConfig | None]


def pair_declared(
    old: list[DeclaredStackConfig],
    new: list[DeclaredStackConfig],
    former: Mapping[str, str],
    had_file: Callable[[str], bool],
) -> list[DeclaredPair]:
    """Pair the old and the new declarations. `former` has the old name of each renamed template.

    If one version declares no stack for a template, the stacks are assumed to exist anyway, with the values
    of the other version. Writing the first `cfn-asg.toml` therefore creates no stack, and neither does
    declaring a stack whose parameter file the old version already had. A CDK manifest lists all its stacks,
    so a stack that it omits does not exist, unless the old version has the template without any manifest.
    """
    gone, added = ({id(stack): stack for stack in stacks} for stacks in (old, new))
    pairs: list[DeclaredPair] = []

    def old_template(stack: DeclaredStackConfig) -> str:
        return former.get(stack.template, stack.template)

    def pair_by(trait: Callable[[DeclaredStackConfig], Hashable]) -> None:
        for before, after in _unique_matches([*gone.values()], [*added.values()], trait):
            pairs.append((gone.pop(id(before)), added.pop(id(after))))

    pair_by(lambda stack: (stack.source, _name(stack), stack.environment, stack.construct_path, stack.region))
    pair_by(lambda stack: (stack.source, stack.environment or _name(stack), stack.construct_path))
    pair_by(
        lambda stack: (posixpath.basename(stack.source), _name(stack), stack.environment, old_template(stack))
    )
    pair_by(lambda stack: (_name(stack), stack.region))
    pair_by(lambda stack: (_name(stack), old_template(stack), frozenset(stack.parameters.items())))
    pair_by(lambda stack: (_name(stack), old_template(stack)))
    pair_by(lambda stack: _name(stack) or stack.source)
    # A stack can move from a Git sync file, which gives it no name, to a file that names it.
    pair_by(lambda stack: None if stack.constructs else old_template(stack))
    old_templates, new_templates = {stack.template for stack in old}, set(map(old_template, new))
    old_files = {stack.parameter_file for stack in old}
    for stack in added.values():
        if stack.constructs:
            existed_before = not had_file(stack.source) and had_file(old_template(stack))
        else:
            existed_before = old_template(stack) not in old_templates or _had_unused_parameter_file(
                stack, old_files, had_file
            )
        assumed = stack._replace(template=old_template(stack), is_assumed=True)
        pairs.append((assumed if existed_before else None, stack))
    renamed = {before: after for after, before in former.items()}
    for stack in gone.values():
        still_exists = not stack.constructs and stack.template not in new_templates
        assumed = stack._replace(template=renamed.get(stack.template, stack.template), is_assumed=True)
        pairs.append((stack, assumed if still_exists else None))
    order = {id(stack): at for at, stack in enumerate(new)}
    return sorted(pairs, key=lambda pair: order.get(id(pair[1]), len(order)))


def _unique_matches(
    old: list[DeclaredStackConfig],
    new: list[DeclaredStackConfig],
    trait: Callable[[DeclaredStackConfig], Hashable],
) -> Iterator[tuple[DeclaredStackConfig, DeclaredStackConfig]]:
    """Yield each new stack with the only remaining old stack that has the same trait and is compatible."""
    index: dict[Hashable, dict[str | None, list[DeclaredStackConfig]]] = {}
    for stack in old:
        index.setdefault(trait(stack), {}).setdefault(_name(stack), []).append(stack)
    for stack in new:
        by_name, name = index.get(trait(stack), {}), _name(stack)
        groups = by_name.values() if name is None else (by_name.get(name, []), by_name.get(None, []))
        matches = [
            *islice((other for other in chain.from_iterable(groups) if _may_be_same_stack(other, stack)), 2)
        ]
        if len(matches) == 1:
            by_name[_name(matches[0])].remove(matches[0])
            yield matches[0], stack


def _had_unused_parameter_file(
    stack: DeclaredStackConfig, old_files: set[str | None], had_file: Callable[[str], bool]
) -> bool:
    file = stack.parameter_file
    return file is not None and had_file(file) and file not in old_files


def _name(declaration: DeclaredStackConfig) -> str | None:
    return declaration.name if declaration.is_deployed_name else None


def _may_be_same_stack(old: DeclaredStackConfig, new: DeclaredStackConfig) -> bool:
    """Return False if the name, region or account differs. CloudFormation then creates another stack."""
    traits = ((_name(stack), stack.region, stack.account) for stack in (old, new))
    return all(None in pair or pair[0] == pair[1] for pair in zip(*traits, strict=True))
