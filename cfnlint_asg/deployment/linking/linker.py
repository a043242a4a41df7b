"""Rewrites the expressions of many stacks into the names of one, and collects what they refer to."""

from collections import deque
from collections.abc import Callable, Collection, Mapping
from typing import Any, NamedTuple
from zlib import crc32

from cfnlint_asg.cloudformation.syntax import (
    Ambiguous,
    Passed,
    Variable,
    as_dict,
    attribute_arguments,
    function_of,
    if_arguments,
    is_list_of,
    split_sub,
    sub_arguments,
    text_of,
)
from cfnlint_asg.cloudformation.values.inputs import REGION, is_no_echo
from cfnlint_asg.deployment.linking.arguments import as_parameter, declaration_for, with_default
from cfnlint_asg.deployment.linking.wanted import Wanted
from cfnlint_asg.deployment.nesting.children import default_of
from cfnlint_asg.deployment.stack import Deployment, Site, Stack, Unfollowed
from cfnlint_asg.inputs.recognition import NESTING_TYPES

CROSS_REFERENCES = ("Fn::ImportValue", "Fn::GetStackOutput")
OUTPUT_TYPE = "Output"
"""An output that another deployment reads stands among the resources, so that it can be compared."""

_SECTIONS = ("Parameters", "Mappings", "Conditions", "Rules", "Resources")
_OWN_TO_EACH_STACK = ("AWS::StackName", "AWS::StackId")
_KNOWN_TO_AWS = (*CROSS_REFERENCES, "Fn::GetAZs", "Fn::Cidr")
_MAY_GIVE_ANYTHING = ("Custom::", "AWS::CloudFormation::", "AWS::Serverless::Application", "AWS::SSM::")
# A value that each stack passes on twice doubles with each.
_MAX_NODES = 20_000
_MAX_HOPS = 140
_UNFOLLOWED = {"Fn::Unfollowed": None}


class Output(NamedTuple):
    stack: Stack
    name: str


class CrossReference(NamedTuple):
    """A use of one of the `CROSS_REFERENCES`."""

    wanted: Wanted
    output: Output | None
    """None if it is not linked."""
    node: dict[Any, Any]
    """What stands for it in the linked template."""


Resolver = Callable[[Stack, str, Any], tuple[Wanted, Output | None]]
"""What a stack asks for with a function and its argument, and the output that certainly answers."""


class Linker:
    """The parameters in `opened` are left open, as if nothing were passed and they had no default."""

    def __init__(
        self,
        deployment: Deployment,
        home: Stack,
        resolve: Resolver | None = None,
        closed: Collection[Stack] = (),
        opened: Mapping[Stack, Collection[str]] | None = None,
    ) -> None:
        """The outputs of the nested stacks in `closed` are not looked into."""
        self._deployment, self._home, self._resolve = deployment, home, resolve
        self._closed, self._opened = closed, opened or {}
        self.sections: dict[str, dict[Any, Any]] = {section: {} for section in _SECTIONS}
        self.values: dict[str, str | None] = {}
        self.origins: dict[tuple[str, str], Site] = {}
        self.secrets: set[str] = set()
        self.deciders: dict[str, Any] = {}
        """The open inputs that stand, in conditions, for what only AWS knows."""
        self.references: list[CrossReference] = []
        self.is_whole = True
        self._pending: deque[tuple[str, str, Stack, Any]] = deque()
        self._passed: dict[Any, Any] = {}
        self._sizes: dict[int, tuple[Any, int]] = {}
        self._declared: set[Stack] = set()
        self._hops = 0

    def finish(self) -> None:
        """Copy in all that has been referred to."""
        while self._pending:
            section, name, stack, node = self._pending.popleft()
            if section == "Resources":
                node = self.entry(stack, str(self.origins[section, name].path[1]), node)
            elif section != "Mappings":
                node = self.rewrite(stack, node, deciding=True)
            self.sections[section][name] = node

    def take(self, stack: Stack, section: str, name: Any) -> Any:
        """The name here of a resource, condition, mapping or rule, which is copied in if there is one."""
        if not isinstance(name, str):
            return name
        here = name if stack is self._home else f"{stack.key}/{name}"
        entries = as_dict(stack.template.body.get(section))
        if (section, here) not in self.origins and name in entries:
            node = entries[name]
            if section == "Rules" and (exists := self.existence(stack)) and isinstance(node, dict):
                node = {
                    **node,
                    "RuleCondition": {"Fn::And": [_Linked(exists), node.get("RuleCondition", True)]},
                }
            self._add(section, here, Site(stack, (section, name)), node)
        return here

    def take_output(self, output: Output) -> str:
        stack, name = output
        here, node = f"{stack.key}/Outputs/{name}", as_dict(_outputs(stack).get(name))
        if ("Resources", here) not in self.origins:
            entry = {"Type": OUTPUT_TYPE, "Properties": {"Value": node.get("Value")}}
            entry |= {key: node[key] for key in ("Condition",) if key in node}
            self._add("Resources", here, Site(stack, ("Outputs", name)), entry)
        return here

    def _add(self, section: str, name: str, site: Site, node: Any) -> None:
        self.origins[section, name] = site
        self._pending.append((section, name, site.stack, node))
        self.declare(site.stack.root)

    def declare(self, root: Stack) -> None:
        """All its parameters, since a plan takes one that the old version lacks to be set by no stack."""
        if root not in self._declared:
            self._declared.add(root)
            for name in root.template.parameters:
                self.parameter(root, name)

    def existence(self, stack: Stack) -> str | None:
        """The condition under which a nested stack is created, if there is one."""
        nests = (one.nest for one in stack.lineage() if one.nest)
        resources = ((nest.parent, nest.parent.template.resources[nest.logical_id]) for nest in nests)
        conditions = [
            self.take(parent, "Conditions", resource["Condition"])
            for parent, resource in resources
            if "Condition" in resource
        ]
        return self._conjunction(conditions[::-1]) if conditions else None

    def _conjunction(self, conditions: list[Any]) -> str:
        if len(conditions) == 1 and isinstance(conditions[0], str):
            return conditions[0]
        name = " and ".join(text_of(condition) or "?" for condition in conditions)
        self.sections["Conditions"][name] = {"Fn::And": [{"Condition": one} for one in conditions]}
        return name

    def entry(self, stack: Stack, name: str, node: Any) -> Any:
        """A resource or an output. It exists only where its stack does."""
        if not isinstance(node, dict) or function_of(node)[0] or name.startswith("Fn::"):
            return self.rewrite(stack, node)
        is_nesting = text_of(node.get("Type")) in NESTING_TYPES
        if is_nesting and (child := self._deployment.nested.get(stack, {}).get(name)):
            node = {**node, "Properties": self._nesting_properties(child, as_dict(node.get("Properties")))}
        linked = {key: self.rewrite(stack, part) for key, part in node.items() if key != "Condition"}
        conditions = [exists] if (exists := self.existence(stack)) else []
        conditions += [self.take(stack, "Conditions", node["Condition"])] if "Condition" in node else []
        if conditions:
            is_odd = not isinstance(conditions[-1], str)
            linked["Condition"] = conditions[-1] if is_odd else self._conjunction(conditions)
        return linked

    def _nesting_properties(self, child: Stack | Unfollowed, properties: dict[Any, Any]) -> dict[Any, Any]:
        """Of a stack that is not looked into, they hold all that can move its outputs."""
        if isinstance(child, Unfollowed):
            return {**properties, "TemplateBody": hash(child.texts)} if child.texts else properties
        if self._is_open(child):
            return {}
        texts = tuple(member.file.text for member in self._deployment.family(child))
        return {**properties, "TemplateBody": hash(texts)}

    def _is_open(self, child: Stack) -> bool:
        template = child.template
        is_hidden = any(str(name).startswith("Fn::") for name in _outputs(child))
        return not (child in self._closed or template.macros or template.includes_sections or is_hidden)

    def rewrite(self, stack: Stack, node: Any, deciding: bool = False) -> Any:
        """An expression of a stack, in the names of the home stack. `deciding`: in a condition or a key."""
        if isinstance(node, list):
            return [self.rewrite(stack, item, deciding) for item in node]
        if not isinstance(node, dict):
            return {"Condition": str(node)} if isinstance(node, _Linked) else node
        if isinstance(node, Ambiguous):
            return Ambiguous(self.rewrite(stack, node.copies, deciding))
        function, argument = function_of(node)
        linked = self._call(stack, function, argument, deciding) if function else None
        if linked is None and deciding and node.keys() == {"Condition"}:
            linked = {"Condition": self.take(stack, "Conditions", node["Condition"])}
        if linked is None:
            linked = {key: self.rewrite(stack, child, deciding) for key, child in node.items()}
        return self._decidable(linked) if deciding and function else linked

    def _call(self, stack: Stack, function: str, argument: Any, deciding: bool) -> Any:
        """None for a function that names nothing."""
        if function == "Ref":
            return self._reference(stack, argument, deciding)
        if function == "Fn::GetAtt" and (parts := attribute_arguments(argument)):
            return self._attribute(stack, parts, deciding)
        if function == "Fn::Sub" and (sub := sub_arguments(argument)):
            return self._sub(stack, *sub, deciding)
        if branches := if_arguments({function: argument}):
            condition = self.take(stack, "Conditions", branches[0])
            return {function: [condition, *self.rewrite(stack, branches[1:], deciding)]}
        if function == "Fn::FindInMap" and is_list_of(argument, 3, 4):
            keys = [self._mapping(stack, argument[0]), *self.rewrite(stack, argument[1:3], True)]
            return {function: [*keys, *self.rewrite(stack, argument[3:], deciding)]}
        if function in CROSS_REFERENCES and self._resolve:
            wanted, output = self._resolve(stack, function, argument)
            if output:
                node: Any = Passed.of(self._output(output, deciding), self.take_output(output), function)
            else:
                node = {function: self.rewrite(stack, argument)}
            self.references.append(CrossReference(wanted, output, node))
            return node
        return None

    def _mapping(self, stack: Stack, node: Any) -> Any:
        if not isinstance(node, dict):
            return self.take(stack, "Mappings", text_of(node))
        for name in as_dict(stack.template.body.get("Mappings")):
            self.take(stack, "Mappings", name)
        name = self.rewrite(stack, node, True)
        return name if stack is self._home else {"Fn::Join": ["", [f"{stack.key}/", name]]}

    def _sub(self, stack: Stack, text: str, given: dict[Any, Any], deciding: bool) -> Any:
        variables = {name: self.rewrite(stack, node, deciding) for name, node in given.items()}
        for part in split_sub(text):
            if isinstance(part, Variable) and part.name not in variables:
                linked = self.rewrite(stack, part.expression, deciding)
                if linked != part.expression or isinstance(linked, Passed):
                    variables[part.name] = linked
        return {"Fn::Sub": [text, variables] if variables else text}

    def _reference(self, stack: Stack, name: Any, deciding: bool) -> Any:
        if not isinstance(name, str):
            return None if stack is self._home.root else self._give_up()
        if name in stack.template.parameters and name not in stack.template.resources:
            return self.parameter(stack, name, deciding)
        if name in _OWN_TO_EACH_STACK and stack is not self._home:
            return self._input(f"{stack.key}/{name}", Site(stack, ()), {"Type": "String", "MinLength": 1})
        if name == REGION and len(stack.regions) == 1 and stack.regions != self._home.regions:
            return {"Fn::Sub": stack.regions[0]}
        return {"Ref": name if name.startswith("AWS::") else self.take(stack, "Resources", name)}

    def _attribute(self, stack: Stack, parts: list[Any], deciding: bool) -> Any:
        if not isinstance(parts[0], str):
            return None if stack is self._home else self._give_up()
        child = self._deployment.nested.get(stack, {}).get(parts[0])
        section, _, name = ".".join(text_of(part) or "" for part in parts[1:]).partition(".")
        if isinstance(child, Stack) and self._is_open(child):
            if section == "Outputs" and name in _outputs(child):
                return Passed.of(self._output(Output(child, name), deciding), f"{child.key}/Outputs/{name}")
            if not all(isinstance(part, str) for part in parts):
                return self._give_up()
        return {"Fn::GetAtt": [self.take(stack, "Resources", parts[0]), *self.rewrite(stack, parts[1:])]}

    def _output(self, output: Output, deciding: bool) -> Any:
        stack, name = output
        self.origins.setdefault(("Outputs", f"{stack.key}/Outputs/{name}"), Site(stack, ("Outputs", name)))
        return self._hop(output, stack, as_dict(_outputs(stack)[name]).get("Value"), deciding)

    def _hop(self, key: Any, stack: Stack, node: Any, deciding: bool) -> Any:
        """An expression of another stack, rewritten once."""
        if (key, deciding) not in self._passed:
            if self._hops > _MAX_HOPS:
                return self._give_up()
            self._passed[key, deciding] = None  # until it is done, so that a circle shows
            self._hops += 1
            linked = self.rewrite(stack, node, deciding)
            self._hops -= 1
            self._passed[key, deciding] = linked if self._size(linked) <= _MAX_NODES else None
        linked = self._passed[key, deciding]
        return self._give_up() if linked is None else linked

    def _size(self, node: Any) -> int:
        if not isinstance(node, dict | list):
            return 1 + (node.count("${") if isinstance(node, str) else 0)
        if id(node) not in self._sizes:
            children = node.values() if isinstance(node, dict) else node
            self._sizes[id(node)] = (node, 1 + sum(map(self._size, children)))
        return self._sizes[id(node)][1]

    def _give_up(self) -> Any:
        self.is_whole = False
        return _UNFOLLOWED

    def parameter(self, stack: Stack, name: str, deciding: bool = False) -> Any:
        """What stands for a `Ref` to it."""
        declaration, nest = stack.template.parameters[name], stack.nest
        here, site = self._parameter_name(stack, name), Site(stack, ("Parameters", name))
        if nest is None:
            self.values |= {here: stack.parameters[name]} if name in stack.parameters else {}
            return self._input(here, site, declaration)
        declaration = as_dict(stack.file.body.get("Parameters"))[name]
        if name in self._opened.get(stack, ()):
            return self._input(here, site, declaration_for(declaration, keeps_limits=True))
        node = nest.passed.get(name, default_of(declaration))
        if node is None:
            return self._input(here, site, declaration)
        if not isinstance(node, dict | list) and "{{resolve:" not in str(node):
            linked = self._input(here, site, declaration_for(declaration), text_of(node))
            self._limit(stack, name, here, linked)
            return linked
        self.origins["Parameters", here] = site
        text = self._hop(site, nest.parent, with_default(node, default_of(declaration)), deciding)
        self._limit(stack, name, here, None)
        function, argument = function_of(text)
        is_input = function == "Ref" and text_of(argument) in self.sections["Parameters"]
        if is_no_echo(declaration) and is_input:
            self.secrets.add(argument)
        linked = as_parameter(text, declaration, conceal=is_no_echo(declaration) and not is_input)
        return Passed.of(self._decidable(linked) if deciding else linked, here)

    def _parameter_name(self, stack: Stack, name: str) -> str:
        """Those of the root and of the home stack keep their own, in that order, unless it is taken."""
        home, root = self._home, self._home.root
        if stack is root:
            is_free = stack is home or name not in home.template.resources
        else:
            is_free = stack is home and name not in root.template.parameters
        return name if is_free else f"{stack.key}/{name}"

    def _input(self, name: str, site: Site, declaration: Any, value: str | None = None) -> dict[str, str]:
        self.origins["Parameters", name] = site
        self.sections["Parameters"][name] = declaration
        if value is not None:
            self.values[name] = value
        return {"Ref": name}

    def _limit(self, stack: Stack, name: str, here: str, literal: Any) -> None:
        """A nested stack's `AllowedValues` refuse what its parent passes, as an assertion would."""
        declaration = as_dict(stack.template.parameters[name])
        listed, nest = declaration.get("AllowedValues"), stack.nest
        is_plain = declaration.get("Type") in ("String", "Number") and not is_no_echo(declaration)
        if (
            nest is None
            or ("Rules", f"{stack.key}/{name}") in self.origins
            or not (is_plain and isinstance(listed, list))
        ):
            return
        allowed, passed = set(map(text_of, listed)), nest.passed.get(name)
        source = as_dict(nest.parent.template.parameters.get(text_of(as_dict(passed).get("Ref"))))
        possible = [self.values.get(here)] if literal else source.get("AllowedValues")
        if not (isinstance(possible, list) and allowed.issuperset(map(text_of, possible))):
            test = {"Fn::Contains": [list(map(text_of, listed)), {"Ref": name}]}
            rule: dict[str, Any] = {"Assertions": [{"Assert": test}]}
            if exists := self.existence(stack):
                rule["RuleCondition"] = _Linked(exists)
            self._add("Rules", f"{stack.key}/{name}", Site(stack, ("Parameters", name)), rule)

    def _decidable(self, node: Any) -> Any:
        """No scenario can tell what only AWS knows, so a condition reads an open input in its place."""
        function, argument = function_of(node)
        parts = attribute_arguments(argument) if function == "Fn::GetAtt" else [argument]
        first = text_of(parts[0]) if parts else None
        resource = self.origins.get(("Resources", first or "")) if function in ("Ref", "Fn::GetAtt") else None
        is_looked_up = function == "Fn::Sub" and "{{resolve:" in str(argument)
        if not (resource or function in (*_KNOWN_TO_AWS, Passed.CONCEALED) or is_looked_up):
            return node
        kind = resource.stack.template.type_of(str(resource.path[1])) if resource else None
        is_filled = function == "Fn::ImportValue" or not (kind or "Custom::").startswith(_MAY_GIVE_ANYTHING)
        # The same expression gets the same name in each version. Its text may hold a secret.
        plain = (
            ".".join(map(str, parts or [])) if resource or (function == "Fn::ImportValue" and first) else None
        )
        name = f"the value of {plain or f'expression {crc32(ascii(node).encode()):08x}'}"
        self.deciders[name] = node
        self.sections["Parameters"][name] = {"Type": "String", "MinLength": int(is_filled)}
        return {"Ref": name}


class _Linked(str):
    """A condition whose name is already that of the home stack."""


def _outputs(stack: Stack) -> dict[Any, Any]:
    return as_dict(stack.template.body.get("Outputs"))
