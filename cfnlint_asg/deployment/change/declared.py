"""Matches each declared stack with its former self."""

import posixpath
from collections.abc import Callable, Mapping
from typing import Any

from cfnlint_asg.deployment.stack import Declaration

DeclaredPair = tuple[Declaration | None, Declaration | None]


def pair_declared(
    old: list[Declaration], new: list[Declaration], former: Mapping[str, str], had_file: Callable[[str], bool]
) -> list[DeclaredPair]:
    """`former` has the old name of each renamed template.

    Where one version declares no stack for a template, the stacks are there all the same, and have the values
    of the other version. So writing the first `cfn-asg.toml` creates nothing. Nor does declaring a stack
    whose parameter file the old version had. A CDK manifest lists all its stacks, so one that it leaves out
    does not exist, unless the old version has the template without any manifest.
    """
    gone, added = list(old), list(new)
    pairs: list[DeclaredPair] = []

    def old_template(one: Declaration) -> str:
        return former.get(one.template, one.template)

    def pair_by(trait: Callable[[Declaration], Any]) -> None:
        for one in list(added):
            alike = [other for other in gone if trait(other) == trait(one) and _may_be_one(other, one)]
            if len(alike) == 1:
                pairs.append((alike[0], one))
                gone.remove(alike[0])
                added.remove(one)

    pair_by(lambda one: (one.source, _name(one), one.environment, one.construct_path, one.region))
    pair_by(lambda one: (one.source, one.environment or _name(one), one.construct_path))
    pair_by(lambda one: (posixpath.basename(one.source), _name(one), one.environment, old_template(one)))
    pair_by(lambda one: (_name(one), one.region))
    pair_by(lambda one: (_name(one), old_template(one), one.parameters))
    pair_by(lambda one: (_name(one), old_template(one)))
    pair_by(lambda one: _name(one) or one.source)
    # A stack can go from a Git sync file, which does not name it, to one that does.
    pair_by(lambda one: None if one.constructs else old_template(one))
    old_templates, new_templates = {one.template for one in old}, set(map(old_template, new))
    for one in added:
        if one.constructs:
            is_adopted = not had_file(one.source) and had_file(old_template(one))
        else:
            is_adopted = old_template(one) not in old_templates or _is_known(one, old, had_file)
        pairs.append((one._replace(template=old_template(one), is_assumed=True) if is_adopted else None, one))
    renamed = {before: after for after, before in former.items()}
    for one in gone:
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


def _is_known(one: Declaration, old: list[Declaration], had_file: Callable[[str], bool]) -> bool:
    file = one.parameter_file
    return file is not None and had_file(file) and all(other.parameter_file != file for other in old)


def _name(declaration: Declaration) -> str | None:
    return declaration.name if declaration.is_deployed_name else None


def _may_be_one(old: Declaration, new: Declaration) -> bool:
    """Under another name, or in another region or account, CloudFormation makes another stack."""
    traits = ((_name(one), one.region, one.account) for one in (old, new))
    return all(None in pair or pair[0] == pair[1] for pair in zip(*traits, strict=True))
