"""Collects the parameters, resources and other entries of a linked template, with the origin of each."""

from collections import deque
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, text_of
from cfnlint_asg.deployment.stack import Stack, TemplateLocation

_SECTIONS = ("Parameters", "Mappings", "Conditions", "Rules", "Resources")
_INCLUDE = "Fn::Transform"


class StackOutput(NamedTuple):
    stack: Stack
    name: str

    @property
    def node(self) -> dict[Any, Any]:
        return as_dict(outputs_of(self.stack).get(self.name))

    @property
    def linked_name(self) -> str:
        return f"{self.stack.key}/Outputs/{self.name}"

    @property
    def site(self) -> TemplateLocation:
        return TemplateLocation(self.stack, ("Outputs", self.name))


class RewrittenConditionName(str):
    """A condition name that is already linked, inside an expression that has not been rewritten yet."""


def outputs_of(stack: Stack) -> dict[Any, Any]:
    return as_dict(stack.template.body.get("Outputs"))


class LinkedTemplateSectionBuilder:
    """The sections of a linked template while it is being built."""

    def __init__(self, home: Stack) -> None:
        self.home = home
        self.sections: dict[str, dict[Any, Any]] = {section: {} for section in _SECTIONS}
        self.origins: dict[tuple[str, str], TemplateLocation] = {}
        self.values: dict[str, str | None] = {}
        self.secrets: set[str] = set()
        self.pending: deque[tuple[str, str, Any]] = deque()
        """The section, name and node of each entry that has not been rewritten yet."""
        self._declared: set[Stack] = set()
        self._declare(home.root)

    def copy_in(self, stack: Stack, section: str, name: Any) -> Any:
        """Copy in a resource, condition, mapping or rule if it exists, and return its linked name."""
        if not isinstance(name, str):
            return name
        linked_name = name if stack is self.home else f"{stack.key}/{name}"
        written = as_dict(stack.template.body.get(section))
        if (section, linked_name) not in self.origins:
            if name in written:
                self.add(section, linked_name, TemplateLocation(stack, (section, name)), written[name])
            elif section == "Mappings" and _INCLUDE in written:
                self.add(
                    section,
                    linked_name,
                    TemplateLocation(stack, (section, _INCLUDE)),
                    {_INCLUDE: written[_INCLUDE]},
                )
            elif section == "Mappings" and not written and stack.template.includes_sections:
                self.add(
                    section,
                    linked_name,
                    TemplateLocation(stack, (section,)),
                    {_INCLUDE: stack.template.body.get(_INCLUDE)},
                )
        return linked_name

    def copy_in_output(self, output: StackOutput) -> str:
        """Copy in an output that another deployment reads.

        It is added as a resource, so that it is compared.
        """
        if ("Resources", output.linked_name) not in self.origins:
            entry = {"Type": "StackOutput", "Properties": {"Value": output.node.get("Value")}}
            entry |= {key: node for key, node in output.node.items() if key == "Condition"}
            self.add("Resources", output.linked_name, output.site, entry)
        return output.linked_name

    def add(self, section: str, name: str, site: TemplateLocation, node: Any) -> None:
        self.origins[section, name] = site
        if section == "Rules" and isinstance(node, dict) and (exists := self.existence_condition(site.stack)):
            node = {
                **node,
                "RuleCondition": {
                    "Fn::And": [RewrittenConditionName(exists), node.get("RuleCondition", True)]
                },
            }
        self.pending.append((section, name, node))
        self._declare(site.stack.root)

    def add_input(self, name: str, site: TemplateLocation, declaration: Any) -> dict[str, str]:
        self.origins["Parameters", name] = site
        self.sections["Parameters"][name] = declaration
        return {"Ref": name}

    def parameter_name(self, stack: Stack, name: str) -> str:
        """Return the linked name of a parameter.

        The root's parameters keep their names unless the home stack has a resource of that name. The home
        stack's parameters keep their names unless the root has a parameter of that name.
        """
        home, root = self.home, self.home.root
        if stack is root:
            is_free = stack is home or name not in home.template.resources
        else:
            is_free = stack is home and name not in root.template.parameters
        self._declare(stack.root)
        return name if is_free else f"{stack.key}/{name}"

    def existence_condition(self, stack: Stack, own: tuple[Any, ...] = ()) -> Any:
        """Return the condition, if any, that a stack is created and an entry's `own` condition holds."""
        nests = [member.nest for member in stack.lineage() if member.nest][::-1]
        resources = ((nest.parent, nest.parent.template.resources[nest.logical_id]) for nest in nests)
        written = [
            (parent, resource["Condition"]) for parent, resource in resources if "Condition" in resource
        ]
        names = [
            self.copy_in(owner, "Conditions", name)
            for owner, name in (*written, *((stack, name) for name in own))
        ]
        # A condition that is not a name, such as a repeated key, makes the combined condition unknown.
        if len(names) < 2 or not all(isinstance(name, str) for name in names):
            return max(names, key=lambda name: not isinstance(name, str), default=None)
        whole = " and ".join(text_of(name) or "" for name in names)
        self.sections["Conditions"][whole] = {"Fn::And": [{"Condition": name} for name in names]}
        return whole

    def _declare(self, root: Stack) -> None:
        """Declare all the parameters of a root stack, whether or not they are used.

        A plan assumes that no stack has a value for a parameter that the old version lacks.
        """
        if root not in self._declared:
            self._declared.add(root)
            for name, declaration in root.template.parameters.items():
                linked_name = self.parameter_name(root, name)
                self.add_input(linked_name, TemplateLocation(root, ("Parameters", name)), declaration)
                self.values |= {linked_name: root.parameters[name]} if name in root.parameters else {}
