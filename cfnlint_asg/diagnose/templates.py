"""Chooses the template that was being deployed, runs the rules on it, and finds places in it."""

import os
import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cached_property
from typing import NamedTuple

from cfnlint_asg.check.catalogue import find_rule, lint_rule_ids
from cfnlint_asg.check.diagnostic import Diagnostic
from cfnlint_asg.check.rule_runner import RuleRunner
from cfnlint_asg.cloudformation.raw_template_inspection import Path
from cfnlint_asg.cloudformation.safe_quoting import first_few
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.deployed.account import Account
from cfnlint_asg.deployed.account_values import DeployedValues, UpdateValues
from cfnlint_asg.deployed.queries import Query
from cfnlint_asg.deployed.stacks import NESTED_STACK, DeployedStack, parse_downloaded, template_text
from cfnlint_asg.deployment.compared_versions.single_file_comparison import TemplateFileToCompare, roots_in
from cfnlint_asg.deployment.nested_stacks.stack_trees import deployment_of
from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.parameter_value_parsing import values_of_document
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.deployment.stack_linking.linked_stack import CrossStackLinker
from cfnlint_asg.diagnose.evidence.files import EvidenceFiles
from cfnlint_asg.diagnose.evidence.stack_events import StackHistory
from cfnlint_asg.diagnose.incidents import Incident, Phase
from cfnlint_asg.diagnose.project_values import DeclaredStack, projects_around
from cfnlint_asg.inputs.template_file import TemplateFile
from cfnlint_asg.inputs.template_loader import parse_template, rejecting_deep_recursion
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource

_OLD_COPY = re.compile(r"(?<![a-z])(old|previous|before|deployed|orig|bak)(?![a-z])")
_MAX_SETTING_DEPTH = 6
_FROM_AWS = "the stack "


class Place(NamedTuple):
    file: str
    line: int


class DeployedTemplate:
    """The template of an incident's stack, with the stack's parameter values and region."""

    def __init__(self, stack: Stack) -> None:
        self.stack, self.runner = stack, RuleRunner(stack)
        self.scenario = self.runner.session.scenario()

    @property
    def has_values_from_user(self) -> bool:
        """Whether a declared stack or an option has given parameter values, and not only AWS."""
        return any(not one.startswith(_FROM_AWS) for one in self.stack.written.root.sources.values())

    def group(self, logical_id: str) -> Group | None:
        is_group = self.stack.template.type_of(logical_id) == Group.TYPE
        return self.scenario.view(Group, logical_id) if is_group else None

    def findings(self, logical_ids: Iterable[str], rule_ids: Iterable[str]) -> list[Diagnostic]:
        """Return what these rules find on these resources, in the order of the rules.

        Suppressions do not apply: a finding that somebody has ignored can still be the cause.
        """
        names, rules = set(logical_ids), dict.fromkeys(filter(None, map(find_rule, rule_ids)))
        with rejecting_deep_recursion(self.stack.file.path):
            return [
                finding
                for rule in rules
                if rule.id in lint_rule_ids()
                for finding in self.runner.lint_if_applicable(rule.id)
                if finding.logical_id in names or not names.isdisjoint(finding.path[1:2])
            ]

    def place(self, path: Path, text_line: int | None = None) -> Place:
        return Place(self.stack.site(path).stack.file.path, self.stack.locate(path, text_line).line + 1)

    def setting(self, logical_id: str, keys: Iterable[str]) -> Value | None:
        """Return the first of these properties that the resource, or something that a group uses, has."""
        return next((value for key in keys for value in self.settings(logical_id, key)), None)

    def settings(self, logical_id: str, key: str) -> Iterator[Value]:
        if logical_id not in self.stack.template.resources:
            return
        resources: list[Resource | None] = [self.scenario.view(Resource, logical_id)]
        if group := self.group(logical_id):
            resources += (*group.launch.templates(), group.launch.configuration)
            targets = (one.target for one in group.properties["TargetGroupARNs"].items() or ())
            known = (name for name in targets if name and name in self.stack.template.resources)
            resources += (self.scenario.view(Resource, name) for name in known)
        for resource in filter(None, resources):
            for section in ("Properties", "UpdatePolicy", "CreationPolicy"):
                yield from _members_named(resource.node[section], key, _MAX_SETTING_DEPTH)


def _members_named(value: Value, key: str, depth: int) -> Iterator[Value]:
    if value.is_map and value[key].present:
        yield value[key]
    elif depth and value.kind in (ValueKind.MAP, ValueKind.LIST):
        names = (name for name in value.keys() if name not in ("UserData", "Tags"))  # noqa: SIM118
        for member in [value[name] for name in names] if value.is_map else value.items() or ():
            yield from _members_named(member, key, depth - 1)


class TemplateChooser:
    """Knows the user's templates, each of which is taken to be the version that was being deployed."""

    def __init__(self, files: EvidenceFiles, settings: ParameterAndRegionOptions) -> None:
        self._files, self._settings = files, settings
        self.named_paths, self.option_values = files.named, (settings.from_file.values, settings.named.values)
        self.projects = projects_around([*files.templates, *files.named, os.curdir])

    @cached_property
    def local(self) -> list[TemplateFile]:
        parsed = []
        for path, text in self._files.templates.items():
            with rejecting_deep_recursion(path):
                parsed.append(parse_template(text, path))
        return parsed

    def declared_region(self, history: StackHistory) -> str | None:
        stacks = (self._declared(file, history) for file in self.local)
        regions = {stack.config.region for stack in stacks if stack}
        return regions.pop() if len(regions) == 1 else None

    def _declared(self, file: TemplateFile, history: StackHistory) -> DeclaredStack | None:
        """Return the declared stack that stands in for parameter values that the evidence lacks."""
        project = self.projects.get(file.path)
        if project is None or self._settings.parameter_file:
            return None
        stack = project.stack_for(history, file, history.region or self._settings.region)
        if history.description is None:
            return stack
        # After a rollback, AWS holds the old values. Those of another stack would be a worse guess.
        return stack if stack and history.describes_old_version and stack.is_named(history.name) else None

    def choose(self, account: Account, incident: Incident, notes: list[str]) -> DeployedTemplate | None:
        history, wanted = incident.stack, (incident.logical_id, incident.resource_type)
        # A rollback deploys the old template, which is the one that AWS then holds.
        if incident.phase is not Phase.ROLLBACK:
            if linked := self._through_root(account, incident, notes):
                return DeployedTemplate(linked)
            if fitting := self._best(self.local, history, *wanted):
                if fitting[1:]:
                    notes.append(
                        f"{fitting[0].path} was taken as the template of {history.name}, although "
                        f"{fitting[1].path} fits as well. Name the right file to choose it"
                    )
                stack = self._stack(account, fitting[0], history, not incident.parents, notes)
                return DeployedTemplate(stack)
            if self.local:
                notes.append(
                    f"{first_few([file.path for file in self.local])} {'were' if self.local[1:] else 'was'} "
                    f"not used for {incident.logical_id}, for lack of a resource with that logical id and "
                    f"the type {incident.resource_type}"
                )
            if is_rolled_back(incident):
                return None
        fitting = self._best([*_downloaded(account, history)], history, *wanted)
        return DeployedTemplate(self._stack(account, fitting[0], history, False, notes)) if fitting else None

    def _best(
        self, files: list[TemplateFile], history: StackHistory, logical_id: str, kind: str
    ) -> list[TemplateFile]:
        """Return the different templates that declare the resource and fit the stack equally well."""
        parameters = {one["ParameterKey"] for one in (history.description or {}).get("Parameters") or ()}
        seen = {event.logical_id for event in history.events}
        ranked = []
        for file in files:
            template = Stack(file).template
            if template.type_of(logical_id) == kind or logical_id == history.name:
                is_old = bool(_OLD_COPY.search(os.path.basename(file.path).lower()))
                fit = len(seen & template.resources.keys()), parameters == set(template.parameters)
                ranked.append(((file.path in self._files.named, not is_old, *fit), file))
        best = [file for rank, file in ranked if rank == max(rank for rank, _ in ranked)]
        if best[1:]:  # the stages of a CDK app have the same resources
            own = (
                file for file in best if (stack := _cdk_stack(file)) and stack.deployed_name == history.name
            )
            best = [*own] or best
        return [file for file in best if file is best[0] or file.body != best[0].body]

    def _through_root(self, account: Account, incident: Incident, notes: list[str]) -> Stack | None:
        """Return a nested stack as the user's root template declares it, linked to the other stacks."""
        if not incident.parents:
            return None
        (root, first), path = incident.parents[0], tuple(name for _, name in incident.parents)
        fitting = self._best(self.local, root, first, NESTED_STACK)
        if not (fitting and os.path.isfile(fitting[0].path)) or (
            incident.stack.description and not root.description
        ):
            return None
        source = TemplateFileToCompare.of(fitting[0].path)
        root_notes: list[str] = []
        stack = self._stack(account, fitting[0], root, True, root_notes)
        deployment = deployment_of([replace(stack, location=source.name, key=source.name)], source.project)
        member = next((one for one in deployment.stacks if one.logical_path == path), None)
        if member is None or member.template.type_of(incident.logical_id) != incident.resource_type:
            return None
        notes += root_notes
        return CrossStackLinker(deployment).link(member, with_network=True)

    def _stack(
        self,
        account: Account,
        file: TemplateFile,
        history: StackHistory,
        takes_options: bool,
        notes: list[str],
    ) -> Stack:
        description = history.description or {"StackName": history.name, "StackId": history.id}
        document = {**description, "Parameters": description.get("Parameters") or []}
        given = values_of_document(document, f"{_FROM_AWS}{history.name}")
        region = history.region or self._settings.region or account.state.region
        if takes_options:
            if declared := self._declared(file, history):
                notes += _describe_use(declared, history, region)
                given, region = given | declared.given, region or declared.config.region
            given |= self._settings.given_to(None)
        account = replace(account, stack=DeployedStack(description, file.text, {}, False, {}))
        deployed = DeployedValues(account)
        # After a rollback, the stack shows the SSM values of the old version.
        is_old = history.describes_old_version and not file.is_downloaded
        return replace(
            _cdk_stack(file) or Stack(file),
            parameters=given.values,
            sources=given.sources,
            regions=(region,) if region else (),
            deploy_time=UpdateValues(account, deployed, {}, {}) if is_old else deployed,
        )


def _describe_use(declared: DeclaredStack, history: StackHistory, region: str | None) -> Iterator[str]:
    """Yield a note that says what the declared stack supplies, if it supplies anything."""
    parts = ["the parameter values"] if declared.given.values else []
    parts += [f"the region {declared.config.region}"] if declared.config.region and not region else []
    if parts:
        note = (
            f"The rules used {' and '.join(parts)} that {declared.source} declares for {declared.config.name}"
        )
        if history.description:
            yield f"{note}, because AWS holds the old values after a rollback"
        else:
            yield note if declared.is_named(history.name) else f"{note}, the only stack with this template"


def is_rolled_back(incident: Incident) -> bool:
    """Return whether AWS has gone back to the template and the parameters from before the incident."""
    status = incident.operation.status if incident.operation else incident.stack.status
    return status.startswith("UPDATE_ROLLBACK") and incident.phase in (Phase.CREATION, Phase.UPDATE)


def _downloaded(account: Account, history: StackHistory) -> Iterator[TemplateFile]:
    fetched = account.item(Query.TEMPLATE, history.id) if history.id else None
    for body in [fetched] if fetched else (one.body for one in account.state.cli_output(Query.TEMPLATE)):
        label = f"deployed:{history.name}"
        yield parse_downloaded(template_text(body, label), label)


def _cdk_stack(file: TemplateFile) -> Stack | None:
    """Return the stack that a cloud assembly declares with this template. It knows the constructs."""
    if not os.path.isfile(os.path.join(os.path.dirname(file.path), "manifest.json")) or file.is_downloaded:
        return None
    return next((root for root in roots_in(file.path) if root.constructs), None)
