"""What is deployed: stacks, each a template with what is known of its inputs."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.scenarios.session import Session
from cfnlint_asg.cloudformation.syntax import Ambiguous, Path, as_dict
from cfnlint_asg.cloudformation.trail import Trail
from cfnlint_asg.cloudformation.values.template import Template
from cfnlint_asg.inputs.spans import Span, locate
from cfnlint_asg.inputs.template_file import TemplateFile

Parameters = Mapping[str, str | None]
"""None stands for `UsePreviousValue`: neither the default nor anything else that is known."""


@dataclass(frozen=True, eq=False)
class Stack:
    """Several stacks can share one `file`, which is then parsed only once."""

    file: TemplateFile
    parameters: Parameters = field(default_factory=dict, repr=False)
    regions: tuple[str, ...] = ()
    """None are known if this is empty."""
    name: str | None = None
    """What tells it from the other stacks of its deployment, and pairs it with its other version."""
    assumed_defaults: Mapping[str, Any] = field(default_factory=dict, repr=False)
    """For parameters that have no `Default` of their own."""
    secrets: frozenset[str] = frozenset()
    """Parameters that count as NoEcho, although this template may not say so."""

    @cached_property
    def template(self) -> Template:
        return self._template_of(self.file.body)

    @cached_property
    def marked_template(self) -> Template:
        marked = self.file.marked_body()
        return self.template if marked is self.file.body else self._template_of(marked)

    def open_session(self, trail: Trail | None = None) -> Session:
        return Session(self.template, self._supplied, self.regions, trail)

    def locate(self, path: Path, text_line: int | None = None) -> Span:
        return locate(self.marked_template.body, path, text_line)

    @property
    def _supplied(self) -> dict[str, str]:
        return {name: value for name, value in self.parameters.items() if value is not None}

    def _template_of(self, body: dict[Any, Any]) -> Template:
        declared = dict(as_dict(body.get("Parameters")))
        for name, default in self.assumed_defaults.items():
            declared[name] = {"Default": default, **declared[name]}
        for name in (self.parameters.keys() - self._supplied.keys()) & declared.keys():
            if "Default" in as_dict(declared[name]):
                declared[name] = {key: node for key, node in declared[name].items() if key != "Default"}
        for name in self.secrets & declared.keys():
            if not isinstance(declared[name], Ambiguous):
                declared[name] = {**as_dict(declared[name]), "NoEcho": True}
        return Template.of({**body, "Parameters": declared}, self._supplied)


class Deployment(NamedTuple):
    """Stacks that are judged together. A lone template is a deployment of one stack."""

    stacks: tuple[Stack, ...]
