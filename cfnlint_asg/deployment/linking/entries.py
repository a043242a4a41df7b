"""The parameters, resources and other entries of a linked template, and where each is written."""

from collections import deque
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.syntax import as_dict, text_of
from cfnlint_asg.deployment.stack import Site, Stack

_SECTIONS = ("Parameters", "Mappings", "Conditions", "Rules", "Resources")
_INCLUDE = "Fn::Transform"


class Output(NamedTuple):
    stack: Stack
    name: str

    @property
    def node(self) -> dict[Any, Any]:
        return as_dict(outputs_of(self.stack).get(self.name))

    @property
    def linked_name(self) -> str:
        return f"{self.stack.key}/Outputs/{self.name}"

    @property
    def site(self) -> Site:
        return Site(self.stack, ("Outputs", self.name))


class LinkedCondition(str):
    """A condition's name in the linked template, within an expression that is yet to be rewritten."""


def outputs_of(stack: Stack) -> dict[Any, Any]:
    return as_dict(stack.template.body.get("Outputs"))


class Entries:
    def __init__(self, home: Stack) -> None:
        self.home = home
        self.sections: dict[str, dict[Any, Any]] = {section: {} for section in _SECTIONS}
        self.origins: dict[tuple[str, str], Site] = {}
        self.values: dict[str, str | None] = {}
        self.secrets: set[str] = set()
        self.pending: deque[tuple[str, str, Any]] = deque()
        """The section, name and node of each entry that is yet to be rewritten."""
        self._declared: set[Stack] = set()
        self._declare(home.root)

    def take(self, stack: Stack, section: str, name: Any) -> Any:
        """The name here of a resource, condition, mapping or rule, which is copied in if there is one."""
        if not isinstance(name, str):
            return name
        here = name if stack is self.home else f"{stack.key}/{name}"
        written = as_dict(stack.template.body.get(section))
        if (section, here) not in self.origins:
            if name in written:
                self.add(section, here, Site(stack, (section, name)), written[name])
            elif section == "Mappings" and _INCLUDE in written:
                self.add(section, here, Site(stack, (section, _INCLUDE)), {_INCLUDE: written[_INCLUDE]})
            elif section == "Mappings" and not written and stack.template.includes_sections:
                self.add(
                    section, here, Site(stack, (section,)), {_INCLUDE: stack.template.body.get(_INCLUDE)}
                )
        return here

    def take_output(self, output: Output) -> str:
        """One that another deployment reads stands among the resources, so that it can be compared."""
        if ("Resources", output.linked_name) not in self.origins:
            entry = {"Type": "Output", "Properties": {"Value": output.node.get("Value")}}
            entry |= {key: node for key, node in output.node.items() if key == "Condition"}
            self.add("Resources", output.linked_name, output.site, entry)
        return output.linked_name

    def add(self, section: str, name: str, site: Site, node: Any) -> None:
        self.origins[section, name] = site
        if section == "Rules" and isinstance(node, dict) and (exists := self.existence(site.stack)):
            node = {
                **node,
                "RuleCondition": {"Fn::And": [LinkedCondition(exists), node.get("RuleCondition", True)]},
            }
        self.pending.append((section, name, node))
        self._declare(site.stack.root)

    def add_input(self, name: str, site: Site, declaration: Any) -> dict[str, str]:
        self.origins["Parameters", name] = site
        self.sections["Parameters"][name] = declaration
        return {"Ref": name}

    def parameter_name(self, stack: Stack, name: str) -> str:
        """Those of the root and of the home stack keep their own, in that order, unless it is taken."""
        home, root = self.home, self.home.root
        if stack is root:
            is_free = stack is home or name not in home.template.resources
        else:
            is_free = stack is home and name not in root.template.parameters
        self._declare(stack.root)
        return name if is_free else f"{stack.key}/{name}"

    def existence(self, stack: Stack, own: tuple[Any, ...] = ()) -> Any:
        """The condition, if any, under which a stack is created and an entry's `own` holds."""
        nests = [one.nest for one in stack.lineage() if one.nest][::-1]
        resources = ((nest.parent, nest.parent.template.resources[nest.logical_id]) for nest in nests)
        written = [
            (parent, resource["Condition"]) for parent, resource in resources if "Condition" in resource
        ]
        names = [
            self.take(owner, "Conditions", name) for owner, name in (*written, *((stack, one) for one in own))
        ]
        # What is no name, such as a repeated key, leaves the whole in doubt.
        if len(names) < 2 or not all(isinstance(name, str) for name in names):
            return max(names, key=lambda name: not isinstance(name, str), default=None)
        whole = " and ".join(text_of(name) or "" for name in names)
        self.sections["Conditions"][whole] = {"Fn::And": [{"Condition": name} for name in names]}
        return whole

    def _declare(self, root: Stack) -> None:
        """All its parameters, since a plan takes one that the old version lacks to be set by no stack."""
        if root not in self._declared:
            self._declared.add(root)
            for name, declaration in root.template.parameters.items():
                here = self.parameter_name(root, name)
                self.add_input(here, Site(root, ("Parameters", name)), declaration)
                self.values |= {here: root.parameters[name]} if name in root.parameters else {}
