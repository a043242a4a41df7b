"""Builds a linked stack: a stack together with everything that is copied into it from other stacks."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import Path, as_dict, functions_in
from cfnlint_asg.deployment.stack import Deployment, Stack, TemplateLocation
from cfnlint_asg.deployment.stack_linking.cross_stack_secrets import CrossStackSecretTracer
from cfnlint_asg.deployment.stack_linking.deploy_time_value_placeholders import DeployTimePlaceholderParameter
from cfnlint_asg.deployment.stack_linking.export_resolution import ExportResolver
from cfnlint_asg.deployment.stack_linking.expression_linker import (
    CrossStackExpressionInliner,
    CrossStackReference,
)
from cfnlint_asg.deployment.stack_linking.linked_template_section_builder import StackOutput, outputs_of
from cfnlint_asg.deployment.stack_linking.output_identifiers import CROSS_REFERENCES, StackOutputIdentifier
from cfnlint_asg.deployment.stack_linking.route_and_firewall_completeness import VISIBILITY_SECTION
from cfnlint_asg.deployment.stack_linking.route_and_firewall_rule_copying import RouteAndFirewallRuleCopier
from cfnlint_asg.inputs.source_spans import SourceSpan

UnknownParameters = Mapping[Stack, Collection[str]]


class LinkedTemplateProvenance(NamedTuple):
    """Records how a linked template was built from the original stacks."""

    home: Stack
    origins: Mapping[tuple[str, str], TemplateLocation]
    """Where each entry of each section is written."""
    references: list[CrossStackReference]
    deploy_time_inputs: Mapping[str, DeployTimePlaceholderParameter]
    is_whole: bool
    """False if a value was too large, or passed through too many stacks, to be followed."""
    reopened: Callable[[UnknownParameters], Stack]
    """Links the same stack again, with the given parameters of the given stacks also left unknown."""


@dataclass(frozen=True, eq=False)
class StackWithInlinedDependencies(Stack):
    """A stack whose `file` holds the linked template. `site` maps a path back to the original files."""

    links: LinkedTemplateProvenance = field(kw_only=True, repr=False)

    @property
    def written(self) -> Stack:
        return self.links.home

    @cached_property
    def root(self) -> Stack:
        return self.links.home.root

    def site(self, path: Path) -> TemplateLocation:
        origin = self.links.origins.get((str(path[0]), str(path[1]))) if len(path) > 1 else None
        if origin is None:
            return TemplateLocation(self.written, path)
        return TemplateLocation(
            origin.stack, (*origin.path, *path[2:]) if origin.path[:1] == path[:1] else origin.path
        )

    def reopened(self, member: Stack, names: Collection[str]) -> Stack:
        return self.links.reopened({member: names})

    def locate(self, path: Path, text_line: int | None = None) -> SourceSpan:
        stack, written = self.site(path)
        return stack.locate(written, text_line)


class CrossStackLinker:
    """Links the stacks of one deployment. The outputs of the `closed` stacks are not followed."""

    def __init__(self, deployment: Deployment, closed: Collection[Stack] = ()) -> None:
        self.deployment, self._closed = deployment, closed
        self.exports = ExportResolver(deployment)
        self._networks = RouteAndFirewallRuleCopier(deployment)
        self.stacks_by_key = {stack.key: stack for stack in deployment.stacks}

    @cached_property
    def _secrets(self) -> CrossStackSecretTracer:
        return CrossStackSecretTracer(
            self.deployment, self.exports, filter(self.has_links, self.deployment.stacks)
        )

    def link(self, stack: Stack, *, with_network: bool = False) -> Stack:
        """Return the linked form of a stack, or the stack itself if there is nothing to link.

        Only a check needs `with_network`. Routes and security group rules never replace an instance.
        """
        is_connected = (
            stack.nest or self.deployment.children(stack) or (self.has_links(stack) and self._reads(stack))
        )
        if is_connected or self.supplies_secrets(stack):
            return self.start(stack, with_network=with_network).result()
        return stack

    def supplies_secrets(self, stack: Stack) -> bool:
        """Return whether an output of the stack goes to a NoEcho parameter or a script of another stack."""
        return bool(outputs_of(stack)) and stack in self._secrets.sources

    def _reads(self, stack: Stack) -> bool:
        """Return whether any cross-stack reference of the stack resolves to a stack of the deployment."""
        calls = (call for call in functions_in(stack.template.body) if call[0] in CROSS_REFERENCES)
        return any(self.exports.find(stack, self.exports.wanted(stack, *call)) for call in calls)

    def has_links(self, stack: Stack) -> bool:
        if stack.nest or self.deployment.nested.get(stack):
            return True
        is_alone = len(self.deployment.stacks) < 2
        return not is_alone and any(name.removeprefix("Fn::") in stack.file.text for name in CROSS_REFERENCES)

    def start(
        self,
        stack: Stack,
        unlinked: Collection[StackOutputIdentifier] = (),
        opened: UnknownParameters | None = None,
        *,
        with_network: bool = False,
    ) -> "CrossLinkedStackBuilder":
        """Start linking a stack. The references in `unlinked` are left as they are written."""

        def resolve(
            reader: Stack, function: str, argument: Any
        ) -> tuple[StackOutputIdentifier, StackOutput | None]:
            wanted = self.exports.wanted(reader, function, argument)
            return wanted, None if wanted in unlinked else self.exports.find(reader, wanted)

        def reopened(names: UnknownParameters) -> Stack:
            earlier = opened or {}
            more = {member: {*earlier.get(member, ()), *names[member]} for member in names}
            return self.start(stack, unlinked, {**earlier, **more}, with_network=with_network).result()

        linker = CrossStackExpressionInliner(self.deployment, stack, resolve, self._closed, opened)
        builder = CrossLinkedStackBuilder(stack, linker, self._secrets, reopened)
        if with_network:
            builder.more_sections[VISIBILITY_SECTION] = self._networks.complete(linker)
        return builder


class CrossLinkedStackBuilder:
    """A linked stack under construction. More entries can still be added through `linker`."""

    def __init__(
        self,
        home: Stack,
        linker: CrossStackExpressionInliner,
        secrets: CrossStackSecretTracer,
        reopened: Callable[[UnknownParameters], Stack],
    ) -> None:
        self._home, self.linker, self._secrets, self._reopened = home, linker, secrets, reopened
        self.more_sections: dict[str, Any] = {}
        for name in home.template.parameters:
            if home.nest and not isinstance(home.nest.passed.get(name), dict):
                linker.parameter(home, name)
        # An assertion in the stack or in any of its parents can reject the whole update.
        wanted = [(home, "Resources"), (home, "Mappings"), (home, "Conditions")]
        for stack, section in (*wanted, *((member, "Rules") for member in home.lineage())):
            for name in as_dict(stack.template.body.get(section)):
                linker.entries.copy_in(stack, section, name)
        self._outputs = {name: linker.entry(home, str(name), node) for name, node in outputs_of(home).items()}
        linker.finish()

    def result(self) -> StackWithInlinedDependencies:
        home, linker = self._home, self.linker
        linker.finish()
        body = {
            **home.template.body,
            **linker.entries.sections,
            **self.more_sections,
            "Outputs": self._outputs,
        }
        links = LinkedTemplateProvenance(
            home,
            linker.entries.origins,
            linker.references,
            linker.deploy_time_inputs,
            linker.is_whole,
            self._reopened,
        )
        origins = linker.entries.origins
        shared = (name for (_, name), site in origins.items() if site in self._secrets.parameters)
        source_stacks = dict.fromkeys([*home.lineage(), *(site.stack for site in origins.values())])
        settings = {member.name: getattr(home, member.name) for member in fields(Stack)}
        settings |= {
            "file": home.file._replace(body=body),
            "parameters": linker.entries.values,
            "secrets": frozenset(linker.entries.secrets).union(shared),
            "secret_texts": self._secrets.texts_of(source_stacks),
            "assumed_defaults": {},
        }
        return StackWithInlinedDependencies(**settings, links=links)
