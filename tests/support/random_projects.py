"""Generates small random projects in two versions that differ in one value.

Each setting of a group or a topic gets its value by a random route: through parameters, mappings, conditions,
outputs, exports and SSM parameters. No two settings share a route, so the effect of each value is known.
"""

import json
import posixpath
import random
import re
from collections import defaultdict
from dataclasses import dataclass, field
from itertools import count
from typing import NamedTuple

import yaml

from tests.support.plain_deployment import (
    EMBED,
    GROUP,
    LAUNCH_TEMPLATE,
    NESTED_STACK,
    REGION,
    SSM_PARAMETER,
    SSM_TYPE,
)
from tests.support.value_files import DECLARING, FORMS, ON_ONE_LINE

POLICIES = {
    "rolling-update": {"AutoScalingRollingUpdate": {"PauseTime": "PT5M"}},
    "replace-group": {"AutoScalingReplacingUpdate": {"WillReplace": "true"}},
    "instance-refresh": {"AutoScalingInstanceRefresh": {"Strategy": "Rolling"}},
    "not-rolled-out": {},
}
ADDRESSES = ("relative path", "bucket", "bucket in a parameter", "mapping", "mapping by region")
ROUTES = ("parameter", "mapping", "condition", "output", "export", "export by stack name", "SSM", "include")
_PLACES_FOR_ANY_SETTING = (*FORMS, "literal", "literal", "literal", "Default", "mapping")
"""Literals are listed three times, because the longest routes end in a literal."""
PLACES_FOR_GROUPS = (*_PLACES_FOR_ANY_SETTING, "include", "embedded script")
_HARMLESS_PLACES = (*_PLACES_FOR_ANY_SETTING, "description", "documentation", "application code")
EDITS = [(place, True) for place in PLACES_FOR_GROUPS]
EDITS += [(place, False) for place in _HARMLESS_PLACES if place not in ON_ONE_LINE]
"""Where the changed value is written, and whether it has a path to a group."""
COLOURS = ("blue", "green")
_LONGEST_ROUTE = 4
_DUMPER = getattr(yaml, "CSafeDumper", yaml.SafeDumper)


class Stack(NamedTuple):
    """A root stack as it is really deployed, whether or not the project declares it."""

    name: str
    template: str
    form: str
    values: dict


class EditableValue(NamedTuple):
    """A value in the project that a test can edit."""

    place: str
    route: tuple[str, ...]
    group: str | None
    """The only group that depends on the value."""
    effect: str | None
    """The action for that group in a stack that uses the value."""
    is_opaque: bool
    """Whether the value passes through something that the planner may report as unknown."""


class ValueRoute(NamedTuple):
    """The steps that have been generated so far on the way from a setting to its value."""

    kind: str
    group: str | None = None
    effect: str | None = None
    steps: tuple[str, ...] = ()
    is_opaque: bool = False


@dataclass(eq=False)
class Template:
    """A template that is being generated, with its parent and its nested templates."""

    file: str
    stacks: list
    """The stacks that are deployed from the template's root."""
    parent: "Template | None" = None
    address: str | None = None
    passed: dict = field(default_factory=dict)
    children: dict = field(default_factory=dict)
    body: dict = field(default_factory=lambda: defaultdict(dict))

    def family(self):
        """Return this template and all templates that are nested in it."""
        return [self, *(member for child in self.children.values() for member in child.family())]

    @property
    def is_opaque(self):
        return self.address == "mapping by region" or bool(self.parent and self.parent.is_opaque)


class Project:
    """A random project, generated from a seed."""

    def __init__(self, seed, edited=None):
        """Generate the project. `edited` is the index in `values` of the value to change, if any."""
        self._random, self._numbers, self._edited = random.Random(seed), count(1), edited
        self._roots = []
        self.values, self.documents = [], {}
        names = ("network", "images", "web")[self._random.randrange(3) :]
        for name in names:
            self._add_root(name, is_last=name == names[-1])
        templates = [template for root in self._roots for template in root.family()]
        for candidates in (self._roots[-1].family(), templates)[: self._random.randint(1, 2)]:
            self._add_group(self._random.choice(candidates))
        for template in templates:
            template.body["Description"] = self._value(
                ValueRoute("Text", is_opaque=template.is_opaque), "description"
            )
            topic = {"DisplayName": self._source(template, ValueRoute("Text"))}
            template.body["Resources"]["Alerts"] = {"Type": "AWS::SNS::Topic", "Properties": topic}
        self._add_other_files(templates)
        self.stacks = [stack for root in self._roots for stack in root.stacks]

    def files(self):
        files = defaultdict(str, {name: _text_of(name, one) for name, one in self.documents.items()})
        for stack in self.stacks:
            for name, text in FORMS[stack.form](stack).items():
                files[name] += text
        return dict(files)

    def _name(self, start):
        return f"{start}{next(self._numbers)}"

    def _value(self, route, place):
        number, is_edited = next(self._numbers), len(self.values) == self._edited
        self.values.append(EditableValue(place, route.steps, route.group, route.effect, route.is_opaque))
        return {
            "Image": f"ami-{number:016x}{is_edited:d}",
            "Machine": f"m6i.{'x' * is_edited}large",
            "Size": str(4 + is_edited),
            "Colour": COLOURS[(number + is_edited) % 2],
            "Text": f"text-{number}-{is_edited:d}",
        }[route.kind]

    def _add_root(self, name, is_last):
        """Add a root stack. Only the last root can be deployed twice, because export names must be unique."""
        file = f"{name}/{name}.{self._random.choice(['yaml', 'json'])}"
        form = self._random.choice([*FORMS, *DECLARING])
        environments = ("prod", "dev")[: self._random.randint(1, 1 + is_last)]
        self._roots.append(Template(file, [Stack(f"{name}-{one}", file, form, {}) for one in environments]))
        self._add_children(self._roots[-1], levels=2)

    def _add_children(self, parent, levels):
        for _ in range(self._random.randint(0, levels)):
            name, address = self._name("Child"), self._random.choice(ADDRESSES)
            base = f"nested/{name.lower()}.{self._random.choice(['yaml', 'json'])}"
            child = Template(f"{posixpath.dirname(parent.file)}/{base}", parent.stacks, parent, address)
            parent.children[name] = child
            properties = {"TemplateURL": self._address(parent, child, base), "Parameters": child.passed}
            parent.body["Resources"][name] = {"Type": NESTED_STACK, "Properties": properties}
            self._add_children(child, levels - 1)

    def _address(self, parent, child, relative_path):
        url = f"https://templates.s3.amazonaws.com/{child.file}"
        if child.address == "bucket in a parameter":
            parent.body["Parameters"]["Bucket"] = {"Type": "String", "Default": "templates"}
            return {"Fn::Sub": url.replace("templates", "${Bucket}", 1)}
        if child.address.startswith("mapping"):
            name, is_regional = self._name("Addresses"), child.address == "mapping by region"
            parent.body["Mappings"][name] = {REGION if is_regional else "Current": {"Url": url}}
            return {"Fn::FindInMap": [name, {"Ref": "AWS::Region"} if is_regional else "Current", "Url"]}
        return url if child.address == "bucket" else relative_path

    def _add_group(self, template):
        group, launch = self._name("Group"), self._name("Launch")
        action = self._random.choice(list(POLICIES))
        data = {
            "ImageId": self._source(template, ValueRoute("Image", group, action)),
            "InstanceType": self._source(template, ValueRoute("Machine", group, action)),
        }
        if template.file.endswith(".yaml") and self._random.random() < 0.5:
            script = f"{self._name('boot')}.sh"
            text = f"#!/bin/bash\n/opt/start {self._value(ValueRoute('Text', group, action), 'embedded script')}\n"
            self.documents[f"{posixpath.dirname(template.file)}/{script}"] = text
            data["UserData"] = {"Fn::Base64": {EMBED: script}}
        version = {"Fn::GetAtt": [launch, "LatestVersionNumber"]}
        properties = {
            "MinSize": "2",
            "MaxSize": self._source(template, ValueRoute("Size", group, "in-place")),
            "VPCZoneIdentifier": ["subnet-0123456789abcdef0"],
            "LaunchTemplate": {"LaunchTemplateId": {"Ref": launch}, "Version": version},
        }
        template.body["Resources"] |= {
            launch: {"Type": LAUNCH_TEMPLATE, "Properties": {"LaunchTemplateData": data}},
            group: {"Type": GROUP, "UpdatePolicy": POLICIES[action], "Properties": properties},
        }

    def _add_other_files(self, templates):
        self.documents |= {template.file: template.body for template in templates}
        names = ", ".join(name for template in templates for name in template.body["Parameters"])
        self.documents["README.md"] = (
            f"Set {names} as in {self._value(ValueRoute('Text'), 'documentation')}.\n"
        )
        self.documents["app/server.py"] = (
            f'GREETING = "{self._value(ValueRoute("Text"), "application code")}"\n'
        )

    def _source(self, template, route, before=None):
        """Return an expression for a value. It reads outputs only from the children that precede `before`."""
        route = route._replace(is_opaque=route.is_opaque or template.is_opaque)
        children = list(template.children.items())
        children = children[: [*template.children.values(), None].index(before)]
        earlier_roots = self._roots[: [root.stacks for root in self._roots].index(template.stacks)]
        steps = ["parameter"] * 4 + ["mapping", "condition"] + ["output"] * 2 * bool(children)
        steps += ["export", "export by stack name", "SSM"] * bool(earlier_roots) + ["include"] * bool(
            route.group
        )
        if len(route.steps) >= _LONGEST_ROUTE or self._random.random() < 0.2:
            return self._value(route, "literal")
        step = self._random.choice(steps)
        route = route._replace(steps=(*route.steps, step))
        if step == "parameter":
            return self._parameter(template, route)
        if step in ("mapping", "include"):
            return self._lookup(template, route, step)
        if step == "condition":
            name, colour = self._name("IsBlue"), self._parameter(template, route._replace(kind="Colour"))
            template.body["Conditions"][name] = {"Fn::Equals": [colour, "blue"]}
            return {"Fn::If": [name, self._source(template, route, before), self._value(route, "literal")]}
        if step == "output":
            name, child = self._random.choice(children)
            return {"Fn::GetAtt": [name, f"Outputs.{self._output(child, route)}"]}
        root = self._random.choice(earlier_roots)
        if step == "SSM":
            return self._stored(self._random.choice(root.family()), template, route)
        return self._exported(self._random.choice(root.family()) if step == "export" else root, route)

    def _parameter(self, template, route):
        name, declaration = self._name(route.kind), {"Type": "String"}
        template.body["Parameters"][name] = declaration
        if route.kind == "Colour":
            declaration["AllowedValues"] = list(COLOURS)
        has_default, is_given = self._random.choice([(False, True)] * 3 + [(True, True), (True, False)])
        if has_default:
            declaration["Default"] = self._value(route, "Default")
        if is_given and template.parent:
            template.passed[name] = self._source(template.parent, route, before=template)
        elif is_given:
            for stack in template.stacks:
                is_opaque = route.is_opaque or stack.form in ON_ONE_LINE
                stack.values[name] = self._value(route._replace(is_opaque=is_opaque), stack.form)
        return {"Ref": name}

    def _lookup(self, template, route, step):
        name, mappings = self._name("Table"), template.body["Mappings"]
        if step == "include":
            file = f"{posixpath.splitext(template.file)[0]}-mappings.yaml"
            location = self._random.choice([f"s3://templates/{file}", posixpath.basename(file)])
            mappings["Fn::Transform"] = {"Name": "AWS::Include", "Parameters": {"Location": location}}
            mappings = self.documents.setdefault(file, {})
        mappings[name] = {colour: {"Entry": self._value(route, step)} for colour in COLOURS}
        key = (
            self._parameter(template, route._replace(kind="Colour"))
            if self._random.random() < 0.5
            else "blue"
        )
        return {"Fn::FindInMap": [name, key, "Entry"]}

    def _output(self, template, route):
        name = self._name("Output")
        template.body["Outputs"][name] = {"Value": self._source(template, route)}
        return name

    def _exported(self, exporter, route):
        output = self._output(exporter, route)
        name = f"{exporter.stacks[0].name}-{output}"
        written = name if route.steps[-1] == "export" else {"Fn::Sub": f"${{AWS::StackName}}-{output}"}
        exporter.body["Outputs"][output]["Export"] = {"Name": written}
        return {"Fn::ImportValue": name}

    def _stored(self, writer, reader, route):
        name = self._name("Stored")
        path = f"/shared/{name.lower()}"
        properties = {"Type": "String", "Name": path, "Value": self._source(writer, route)}
        writer.body["Resources"][name] = {"Type": SSM_PARAMETER, "Properties": properties}
        if route.steps == ("SSM",) and self._random.random() < 0.5:
            return f"{{{{resolve:ssm:{path}}}}}"
        reader.body["Parameters"][f"{name}Path"] = {"Type": SSM_TYPE, "Default": path}
        return {"Ref": f"{name}Path"}


def _text_of(file, document):
    if isinstance(document, str):
        return document
    text = json.dumps({key: section for key, section in document.items() if section}, indent=1)
    if file.endswith(".yaml"):
        text = yaml.dump(json.loads(text), Dumper=_DUMPER, sort_keys=False)
    return re.sub(rf":\s+{EMBED}:", f": !{EMBED}", text)


def random_change(seed):
    """Return both versions and the value that differs. Consecutive seeds cycle through `EDITS`."""
    chance, wanted = random.Random(seed), EDITS[seed % len(EDITS)]
    while True:
        project_seed = chance.getrandbits(32)
        old = Project(project_seed)
        if fitting := [
            at for at, value in enumerate(old.values) if (value.place, bool(value.group)) == wanted
        ]:
            index = chance.choice(fitting)
            return old, Project(project_seed, index), old.values[index]
