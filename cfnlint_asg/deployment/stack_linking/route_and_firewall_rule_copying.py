"""Copies into a linked template the routes and rules that any stack attaches to its network resources."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property
from typing import Any

from cfnlint_asg.cloudformation.network_resource_types import EGRESS, ENDPOINT, INGRESS, VPC
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.deployment.stack import Deployment, Stack, TemplateLocation
from cfnlint_asg.deployment.stack_linking.expression_linker import CrossStackExpressionInliner
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import outputs_of
from cfnlint_asg.deployment.stack_linking.route_and_firewall_completeness import (
    ATTACHMENT_TYPES,
    OWNER_TYPES,
    RouteAndFirewallCompleteness,
    edited_types,
    exposed_values,
    hides_ids,
    ids_in,
)

# If a thousand stacks each add a rule to one security group, each stack would copy all the other rules.
_MAX_ATTACHMENTS = 100


class RouteAndFirewallRuleCopier:
    """Copies in the network attachments for the stacks of one deployment."""

    def __init__(self, deployment: Deployment) -> None:
        self._deployment = deployment
        self._usages: dict[Stack, _NetworkIdUsage] = {}

    def complete(self, linker: CrossStackExpressionInliner) -> dict[str, RouteAndFirewallCompleteness]:
        """Copy in the attachments of every owner in the linked template, and return its visibility."""
        entries = linker.entries
        visibilities: dict[str, RouteAndFirewallCompleteness] = {}
        rules: list[TemplateLocation] = []
        while owners := [(name, site) for name, site in _owners_in(linker) if name not in visibilities]:
            for name, owner in owners:
                family = self._usage_of(owner.stack.root)
                attachments = [
                    *family.attachments.get(owner, ()),
                    *self._endpoints_elsewhere(owner, entries.home),
                ]
                if len(attachments) > _MAX_ATTACHMENTS:
                    visibilities[name] = RouteAndFirewallCompleteness.PARTIAL
                    continue
                visibilities[name] = family.visibility_of(owner)
                for site in attachments:
                    if _type_at(site) in (INGRESS, EGRESS):
                        rules.append(site)
                    else:
                        entries.copy_in(site.stack, "Resources", site.path[1])
            linker.finish()
        # Security group rules come last, because the security groups that they refer to need no rules copied
        # in.
        for site in rules:
            entries.copy_in(site.stack, "Resources", site.path[1])
        return visibilities

    def _usage_of(self, root: Stack) -> "_NetworkIdUsage":
        if root not in self._usages:
            self._usages[root] = _NetworkIdUsage(self._deployment, root)
        return self._usages[root]

    def _endpoints_elsewhere(self, owner: TemplateLocation, home: Stack) -> Iterator[TemplateLocation]:
        """Yield the VPC endpoints of other root stacks that may belong to an imported VPC.

        Any stack without a VPC of its own may import this VPC, as the home stack does.
        """
        if _type_at(owner) == VPC and owner.stack.root is not home.root:
            yield from (
                site for site in self._endpoints_without_vpc if site.stack.root is not owner.stack.root
            )

    @cached_property
    def _endpoints_without_vpc(self) -> list[TemplateLocation]:
        stacks = (stack for stack in self._deployment.stacks if not stack.template.of_type(VPC))
        return [
            TemplateLocation(stack, ("Resources", name))
            for stack in stacks
            for name in stack.template.of_type(ENDPOINT)
        ]


class _NetworkIdUsage:
    """Records where a root stack and its nested stacks use the id of each network resource."""

    def __init__(self, deployment: Deployment, root: Stack) -> None:
        self._linker = CrossStackExpressionInliner(deployment, root)
        self.attachments: dict[TemplateLocation, list[TemplateLocation]] = defaultdict(list)
        self._exposures: dict[TemplateLocation, set[RouteAndFirewallCompleteness]] = defaultdict(set)
        stacks = deployment.family(root)
        self._is_whole = all(stack.template.shows_all_resources for stack in stacks)
        self._edited = {
            kind for text in {stack.file.text for stack in stacks} for kind in edited_types(text.lower())
        }
        for stack in stacks:
            self._record_attachments(stack)
            children = deployment.children(stack)
            followed = [name for name, child in children.items() if self._linker.follows_outputs(child)]
            for node, visibility in (*exposed_values(stack.template, followed), *self._outputs(stack)):
                for owner in self._resources_named_in(stack, node):
                    self._exposures[owner].add(visibility)
        self._is_whole &= self._linker.is_whole

    def _record_attachments(self, stack: Stack) -> None:
        for kind, keys in ATTACHMENT_TYPES.items():
            for name in stack.template.of_type(kind):
                properties = stack.template.properties_of(name)
                # An `Fn::If` or an include can supply all the properties.
                is_plain = not any(str(key).startswith("Fn::") for key in properties)
                for owner in self._resources_named_in(
                    stack, [*map(properties.get, keys)] if is_plain else properties
                ):
                    self.attachments[owner].append(TemplateLocation(stack, ("Resources", name)))

    def visibility_of(self, owner: TemplateLocation) -> RouteAndFirewallCompleteness:
        exposures = self._exposures.get(owner, ())
        if (
            not self._is_whole
            or _type_at(owner) in self._edited
            or RouteAndFirewallCompleteness.PARTIAL in exposures
        ):
            return RouteAndFirewallCompleteness.PARTIAL
        return RouteAndFirewallCompleteness.PUBLISHED if exposures else RouteAndFirewallCompleteness.WHOLE

    def _outputs(self, stack: Stack) -> Iterator[tuple[Any, RouteAndFirewallCompleteness]]:
        """Yield the outputs that stacks other than the parent can read, or that are not followed."""
        is_followed = stack.nest is None or self._linker.follows_outputs(stack)
        if not is_followed:
            yield outputs_of(stack), RouteAndFirewallCompleteness.PARTIAL
        elif stack.nest is None:
            yield outputs_of(stack), RouteAndFirewallCompleteness.PUBLISHED
        else:
            yield (
                [node for node in outputs_of(stack).values() if "Export" in as_dict(node)],
                RouteAndFirewallCompleteness.PUBLISHED,
            )

    def _resources_named_in(self, stack: Stack, node: Any) -> list[TemplateLocation]:
        self._is_whole &= not hides_ids(node)
        names, origins = ids_in(self._linker.rewrite(stack, node)), self._linker.entries.origins
        return [origins["Resources", name] for name in names if ("Resources", name) in origins]


def _owners_in(linker: CrossStackExpressionInliner) -> Iterator[tuple[str, TemplateLocation]]:
    for (section, name), site in linker.entries.origins.items():
        if section == "Resources" and site.path[0] == section and _type_at(site) in OWNER_TYPES:
            yield name, site


def _type_at(site: TemplateLocation) -> str | None:
    return site.stack.template.type_of(str(site.path[1]))
