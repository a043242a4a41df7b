"""A parsed template with what the user has said about its deployment. It is never modified."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeVar

from cfnlint_asg.cloudformation.scenarios.candidates import Candidates
from cfnlint_asg.cloudformation.scenarios.scenario import Scenario
from cfnlint_asg.cloudformation.syntax import Path, as_dict, has_step, text_of
from cfnlint_asg.cloudformation.trail import Trail
from cfnlint_asg.cloudformation.values.inputs import PSEUDO_PARAMETERS, REGION, Choices, Input, Option, Other
from cfnlint_asg.cloudformation.values.loops import expand_loops
from cfnlint_asg.cloudformation.values.value import Kind

T = TypeVar("T")

LANGUAGE_EXTENSIONS = "AWS::LanguageExtensions"
# AWS's own transforms that leave plain resources as they are written.
_HARMLESS_TRANSFORMS = ("AWS::Serverless", "AWS::SecretsManager", "AWS::CodeDeployBlueGreen", "AWS::Include")
_MAX_KEPT_SCENARIOS = 1024


class Template:
    def __init__(
        self,
        body: Any,
        supplied: Mapping[str, str] | None = None,
        regions: Sequence[str] = (),
        trail: Trail | None = None,
    ) -> None:
        self.supplied = dict(supplied or {})
        self.regions = tuple(regions)
        self.trail = trail or Trail()
        self.body = as_dict(body)
        if LANGUAGE_EXTENSIONS in self.transforms:
            self.body = expand_loops(self.body, self.supplied)
        self.parameters = as_dict(self.body.get("Parameters"))
        self.conditions = as_dict(self.body.get("Conditions"))
        self.resources: dict[str, dict[Any, Any]] = {}
        self._by_type: dict[str, list[str]] = defaultdict(list)
        for name, resource in as_dict(self.body.get("Resources")).items():
            if isinstance(name, str) and isinstance(as_dict(resource).get("Type"), str):
                self.resources[str(name)] = resource
                self._by_type[resource["Type"]].append(str(name))
        self._inputs: dict[str, Input | None] = {}
        self._scenarios: dict[Any, Scenario] = {}
        self._facts: dict[Any, Any] = {}

    @property
    def transforms(self) -> list[str]:
        written = self.body.get("Transform") or []
        entries = written if isinstance(written, list) else [written]
        return [text_of(as_dict(entry).get("Name", entry)) or "Transform" for entry in entries]

    @cached_property
    def macros(self) -> list[str]:
        """The macros that may rewrite any resource."""
        names = self.transforms
        for section in (self.body, as_dict(self.body.get("Resources"))):
            if "Fn::Transform" in section:
                names.append(text_of(as_dict(section["Fn::Transform"]).get("Name")) or "Fn::Transform")
        return [name for name in names if not name.startswith((LANGUAGE_EXTENSIONS, *_HARMLESS_TRANSFORMS))]

    @cached_property
    def shows_all_resources(self) -> bool:
        """False when an include, a module or a loop over an unknown list may add resources."""
        return (
            len(self.resources) == len(as_dict(self.body.get("Resources")))
            and not any(kind.endswith("::MODULE") for kind in self._by_type)
            and "AWS::Include" not in self.transforms
            and "Fn::Transform" not in self.body
            and not self.macros
        )

    def of_type(self, resource_type: str) -> list[str]:
        return self._by_type.get(resource_type, [])

    def type_of(self, name: str | None) -> str | None:
        return self.resources[name]["Type"] if name in self.resources else None

    def fact(self, compute: Callable[..., T], *arguments: Any) -> T:
        """`compute(template, *arguments)`, once. For what is the same in every scenario."""
        key = (compute, *arguments)
        if key not in self._facts:
            self._facts[key] = compute(self, *arguments)
        return self._facts[key]  # type: ignore[no-any-return]

    def scenario(self, choices: Choices | None = None, hidden: frozenset[str] = frozenset()) -> Scenario:
        """The deployment with these inputs. Rules share it, and so share what it has resolved."""
        key = (frozenset(choices.items()) if choices else None, hidden)
        scenario = self._scenarios.get(key)
        if scenario is None:
            scenario = Scenario(self, choices or {}, hidden, self.scenario() if choices or hidden else None)
            if len(self._scenarios) < _MAX_KEPT_SCENARIOS:
                self._scenarios[key] = scenario
        return scenario

    def input(self, name: str) -> Input | None:
        if name not in self._inputs:
            declaration = self.parameters.get(name)
            if name in PSEUDO_PARAMETERS:
                declaration = {"AllowedPattern": PSEUDO_PARAMETERS[name]}
                if name == REGION and self.regions:
                    declaration = {"AllowedValues": list(self.regions)}
            is_declared = isinstance(declaration, dict)
            self._inputs[name] = (
                Input(name, as_dict(declaration), self.supplied.get(name)) if is_declared else None
            )
        return self._inputs[name]

    @cached_property
    def _candidates(self) -> Candidates:
        return Candidates(self.body, self._usual_text)

    def _usual_text(self, node: Any) -> str | None:
        with self.trail.unrecorded():
            return self.scenario().evaluate(node, (), deciding=True).text

    def named_values(self, name: str) -> list[str]:
        """The values that the template itself names for an input: allowed, compared or mapped."""
        return self.fact(Template._named_values, name)

    def _named_values(self, name: str) -> list[str]:
        declared = self.input(name)
        if declared is None or declared.fixed is not None:
            return []
        values = list(declared.allowed or ())
        for linked in self._candidates.linked(name):
            other = self.input(linked)
            values += self._candidates.constants(linked)
            if other is not None:
                values += (other.allowed or ()) if other.fixed is None else [other.fixed]
        return [value for value in dict.fromkeys(values) if declared.admits(value)]

    def default_stands_for_others(self, name: str) -> bool:
        """A default that the template never names decides as "anything else" would, which saves a run."""
        declared = self.input(name)
        if declared is None or declared.default is None or declared.is_list or declared.fixed is not None:
            return False
        return declared.default not in self.named_values(name) and self._candidates.is_compared_whole(name)

    def options(self, name: str) -> list[Option]:
        """Every value to try for an input that a condition or a mapping key reads."""
        declared = self.input(name)
        if declared is None or declared.fixed is not None:
            return [declared.usual] if declared else []
        values = self.named_values(name)
        known = [*values, *filter(None, [declared.default])]
        # Inputs that are compared with each other may also share one unnamed value.
        others = [Other(linked) for linked in self._candidates.linked(name) if linked <= name]
        options = [declared.usual, *values, *others]
        exhausted = declared.is_exhausted_by(known) or self.default_stands_for_others(name)
        return [option for option in dict.fromkeys(options) if isinstance(option, str) or not exhausted]

    def mapping_entry(self, keys: list[str | None]) -> Any:
        """The node under these keys, `Kind.ABSENT`, or `Kind.OPAQUE` where an include may hold it."""
        node = self.body.get("Mappings")
        for key in keys:
            if not isinstance(node, dict):
                return Kind.OPAQUE
            # YAML reads an unquoted account id or `true` as a number or a boolean.
            written = key if key in node else next((other for other in node if text_of(other) == key), None)
            if written is None:
                return Kind.OPAQUE if "Fn::Transform" in node else Kind.ABSENT
            node = node[written]
        return node

    def conditions_around(self, path: Path) -> list[str]:
        names = []
        node: Any = self.body
        for index, step in enumerate(path):
            if index and path[index - 1] == "Fn::If":
                names.append(f"{'' if step == 1 else 'not '}{node[0]}")
            if not has_step(node, step):
                break
            node = node[step]
        return names
