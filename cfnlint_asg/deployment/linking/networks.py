"""Copies into a linked template the routes and rules that any stack attaches to its network resources."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.deployment.linking.entries import outputs_of
from cfnlint_asg.deployment.linking.linker import Linker
from cfnlint_asg.deployment.linking.network_users import (
    ADDITIONS,
    EGRESS,
    ENDPOINT,
    INGRESS,
    OWNERS,
    VPC,
    Sight,
    edited_types,
    handed_on,
    hides_ids,
    ids_in,
)
from cfnlint_asg.deployment.stack import Deployment, Site, Stack

# If a thousand stacks each add a rule to one security group, each stack would copy all the other rules.
_MAX_ADDITIONS = 100


class Networks:
    """Copies in the network attachments for the stacks of one deployment."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._families: dict[Stack, _Family] = {}

    def complete(self, linker: Linker) -> dict[str, Sight]:
        """Copy in the attachments of every owner in the linked template, and return its visibility."""
        entries = linker.entries
        sights: dict[str, Sight] = {}
        rules: list[Site] = []
        while owners := [(name, site) for name, site in _owners_in(linker) if name not in sights]:
            for name, owner in owners:
                family = self._family(owner.stack.root)
                additions = [
                    *family.additions.get(owner, ()),
                    *self._endpoints_elsewhere(owner, entries.home),
                ]
                if len(additions) > _MAX_ADDITIONS:
                    sights[name] = Sight.PARTIAL
                    continue
                sights[name] = family.sight_of(owner)
                for site in additions:
                    if _type_at(site) in (INGRESS, EGRESS):
                        rules.append(site)
                    else:
                        entries.take(site.stack, "Resources", site.path[1])
            linker.finish()
        # Security group rules come last, because the security groups that they refer to need no rules copied
        # in.
        for site in rules:
            entries.take(site.stack, "Resources", site.path[1])
        return sights

    def _family(self, root: Stack) -> "_Family":
        if root not in self._families:
            self._families[root] = _Family(self._deployment, root)
        return self._families[root]

    def _endpoints_elsewhere(self, owner: Site, home: Stack) -> Iterator[Site]:
        """Yield the VPC endpoints of other root stacks that may belong to an imported VPC.

        Any stack without a VPC of its own may import this VPC, as the home stack does.
        """
        if _type_at(owner) == VPC and owner.stack.root is not home.root:
            yield from (site for site in self._loose_endpoints if site.stack.root is not owner.stack.root)

    @cached_property
    def _loose_endpoints(self) -> list[Site]:
        stacks = (stack for stack in self._deployment.stacks if not stack.template.of_type(VPC))
        return [
            Site(stack, ("Resources", name)) for stack in stacks for name in stack.template.of_type(ENDPOINT)
        ]


class _Family:
    """Records where a root stack and its nested stacks use the id of each network resource."""

    def __init__(self, deployment: Deployment, root: Stack) -> None:
        self._linker = Linker(deployment, root)
        self.additions: dict[Site, list[Site]] = defaultdict(list)
        self._escapes: dict[Site, set[Sight]] = defaultdict(set)
        stacks = deployment.family(root)
        self._is_whole = all(stack.template.shows_all_resources for stack in stacks)
        self._edited = {
            kind for text in {one.file.text for one in stacks} for kind in edited_types(text.lower())
        }
        for stack in stacks:
            self._note_additions(stack)
            children = deployment.children(stack)
            followed = [name for name, child in children.items() if self._linker.is_open(child)]
            for node, sight in (*handed_on(stack.template, followed), *self._outputs(stack)):
                for owner in self._named(stack, node):
                    self._escapes[owner].add(sight)
        self._is_whole &= self._linker.is_whole

    def _note_additions(self, stack: Stack) -> None:
        for kind, keys in ADDITIONS.items():
            for name in stack.template.of_type(kind):
                properties = stack.template.properties_of(name)
                # An `Fn::If` or an include can supply all the properties.
                is_plain = not any(str(key).startswith("Fn::") for key in properties)
                for owner in self._named(stack, [*map(properties.get, keys)] if is_plain else properties):
                    self.additions[owner].append(Site(stack, ("Resources", name)))

    def sight_of(self, owner: Site) -> Sight:
        escapes = self._escapes.get(owner, ())
        if not self._is_whole or _type_at(owner) in self._edited or Sight.PARTIAL in escapes:
            return Sight.PARTIAL
        return Sight.PUBLISHED if escapes else Sight.WHOLE

    def _outputs(self, stack: Stack) -> Iterator[tuple[Any, Sight]]:
        """Yield the outputs that stacks other than the parent can read, or that are not followed."""
        is_followed = stack.nest is None or self._linker.is_open(stack)
        if not is_followed:
            yield outputs_of(stack), Sight.PARTIAL
        elif stack.nest is None:
            yield outputs_of(stack), Sight.PUBLISHED
        else:
            yield [node for node in outputs_of(stack).values() if "Export" in as_dict(node)], Sight.PUBLISHED

    def _named(self, stack: Stack, node: Any) -> list[Site]:
        self._is_whole &= not hides_ids(node)
        names, origins = ids_in(self._linker.rewrite(stack, node)), self._linker.entries.origins
        return [origins["Resources", name] for name in names if ("Resources", name) in origins]


def _owners_in(linker: Linker) -> Iterator[tuple[str, Site]]:
    for (section, name), site in linker.entries.origins.items():
        if section == "Resources" and site.path[0] == section and _type_at(site) in OWNERS:
            yield name, site


def _type_at(site: Site) -> str | None:
    return site.stack.template.type_of(str(site.path[1]))
