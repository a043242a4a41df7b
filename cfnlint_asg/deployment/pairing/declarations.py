"""Matches each declared stack of the new version with its declaration in the old version."""

import posixpath
from collections.abc import Callable, Hashable, Iterator, Mapping
from itertools import chain, islice

from cfnlint_asg.deployment.stack import Declaration

DeclaredPair = tuple[Declaration | None, Declaration | None]


def pair_declared(
    old: list[Declaration], new: list[Declaration], former: Mapping[str, str], had_file: Callable[[str], bool]
) -> list[DeclaredPair]:
    """Pair the old and the new declarations. `former` has the old name of each renamed template.

    If one version declares no stack for a template, the stacks are assumed to exist anyway, with the values
    of the other version. Writing the first `cfn-asg.toml` therefore creates no stack, and neither does
    declaring a stack whose parameter file the old version already had. A CDK manifest lists all its stacks,
    so a stack that it omits does not exist, unless the old version has the template without any manifest.
    """
    gone, added = ({id(one): one for one in stacks} for stacks in (old, new))
    pairs: list[DeclaredPair] = []

    def old_template(one: Declaration) -> str:
        return former.get(one.template, one.template)

    def pair_by(trait: Callable[[Declaration], Hashable]) -> None:
        for before, after in _unique_matches([*gone.values()], [*added.values()], trait):
            pairs.append((gone.pop(id(before)), added.pop(id(after))))

    pair_by(lambda one: (one.source, _name(one), one.environment, one.construct_path, one.region))
    pair_by(lambda one: (one.source, one.environment or _name(one), one.construct_path))
    pair_by(lambda one: (posixpath.basename(one.source), _name(one), one.environment, old_template(one)))
    pair_by(lambda one: (_name(one), one.region))
    pair_by(lambda one: (_name(one), old_template(one), frozenset(one.parameters.items())))
    pair_by(lambda one: (_name(one), old_template(one)))
    pair_by(lambda one: _name(one) or one.source)
    # A stack can move from a Git sync file, which gives it no name, to a file that names it.
    pair_by(lambda one: None if one.constructs else old_template(one))
    old_templates, new_templates = {one.template for one in old}, set(map(old_template, new))
    old_files = {one.parameter_file for one in old}
    for one in added.values():
        if one.constructs:
            is_adopted = not had_file(one.source) and had_file(old_template(one))
        else:
            is_adopted = old_template(one) not in old_templates or _is_known(one, old_files, had_file)
        pairs.append((one._replace(template=old_template(one), is_assumed=True) if is_adopted else None, one))
    renamed = {before: after for after, before in former.items()}
    for one in gone.values():
        is_let_go = not one.constructs and one.template not in new_templates
        pairs.append(
            (
                one,
                one._replace(template=renamed.get(one.template, one.template), is_assumed=True)
                if is_let_go
                else None,
            )
        )
    order = {id(one): at for at, one in enumerate(new)}
    return sorted(pairs, key=lambda pair: order.get(id(pair[1]), len(order)))


def _unique_matches(
    old: list[Declaration], new: list[Declaration], trait: Callable[[Declaration], Hashable]
) -> Iterator[tuple[Declaration, Declaration]]:
    """Yield each new stack with the only remaining old stack that has the same trait and is compatible."""
    index: dict[Hashable, dict[str | None, list[Declaration]]] = {}
    for one in old:
        index.setdefault(trait(one), {}).setdefault(_name(one), []).append(one)
    for one in new:
        by_name, name = index.get(trait(one), {}), _name(one)
        groups = by_name.values() if name is None else (by_name.get(name, []), by_name.get(None, []))
        alike = [*islice((other for other in chain.from_iterable(groups) if _may_be_one(other, one)), 2)]
        if len(alike) == 1:
            by_name[_name(alike[0])].remove(alike[0])
            yield alike[0], one


def _is_known(one: Declaration, old_files: set[str | None], had_file: Callable[[str], bool]) -> bool:
    file = one.parameter_file
    return file is not None and had_file(file) and file not in old_files


def _name(declaration: Declaration) -> str | None:
    return declaration.name if declaration.is_deployed_name else None


def _may_be_one(old: Declaration, new: Declaration) -> bool:
    """Return False if the name, region or account differs. CloudFormation then creates another stack."""
    traits = ((_name(one), one.region, one.account) for one in (old, new))
    return all(None in pair or pair[0] == pair[1] for pair in zip(*traits, strict=True))
