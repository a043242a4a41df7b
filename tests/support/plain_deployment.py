"""Simulates the deployment of a project with concrete values, as a reference for the plan of a project."""

import posixpath
import re
from typing import NamedTuple

from tests.support.plain_values import plain

REGION = "eu-west-1"
GROUP, LAUNCH_TEMPLATE = "AWS::AutoScaling::AutoScalingGroup", "AWS::EC2::LaunchTemplate"
NESTED_STACK, SSM_PARAMETER = "AWS::CloudFormation::Stack", "AWS::SSM::Parameter"
SSM_TYPE = "AWS::SSM::Parameter::Value<String>"
EMBED = "Rain::Embed"


class DeployedGroup(NamedTuple):
    launch_data: dict
    max_size: str
    policy: dict


class Account:
    """The groups and exports that exist after the stacks are deployed in order.

    A template's resources are created in order too. `documents` maps the project's file names to their parsed
    content. The simulated S3 bucket stores each file under the same name.
    """

    def __init__(self, documents, stacks):
        self._documents, self._ssm = documents, {}
        self.exports = {}
        self.groups = {}
        """The groups, keyed by the name of the root stack and the logical id."""
        for stack in stacks:
            self._deploy(stack.name, stack.name, stack.template, stack.values)

    def _deploy(self, root, stack_name, file, given):
        """Deploy one stack and return its outputs."""
        body = self._with_included_mappings(file)
        inputs = {"AWS::Region": REGION, "AWS::StackName": stack_name}
        assert given.keys() <= body["Parameters"].keys()
        for name, parameter in body["Parameters"].items():
            value = given[name] if name in given else parameter["Default"]
            inputs[name] = self._ssm[value] if parameter["Type"] == SSM_TYPE else value

        def resolve(node):
            return plain(self._with_outside_values(node, file, inputs), body, inputs)

        for name, resource in body["Resources"].items():
            kind, properties = resource["Type"], resolve(resource["Properties"])
            if kind == NESTED_STACK:
                child = _file_at(properties["TemplateURL"], file)
                outputs = self._deploy(root, f"{stack_name}-{name}", child, properties["Parameters"])
                inputs |= {f"{name}.Outputs.{key}": value for key, value in outputs.items()}
            elif kind == SSM_PARAMETER:
                self._ssm[properties["Name"]] = properties["Value"]
            elif kind == LAUNCH_TEMPLATE:
                inputs |= {name: properties["LaunchTemplateData"], f"{name}.LatestVersionNumber": "1"}
            elif kind == GROUP:
                launch_data = properties["LaunchTemplate"]["LaunchTemplateId"]
                self.groups[root, name] = DeployedGroup(
                    launch_data, properties["MaxSize"], resource["UpdatePolicy"]
                )
        outputs = resolve(body["Outputs"])
        self.exports |= {one["Export"]["Name"]: one["Value"] for one in outputs.values() if "Export" in one}
        return {name: output["Value"] for name, output in outputs.items()}

    def _with_included_mappings(self, file):
        body = self._documents[file]
        mappings = dict(body["Mappings"])
        if include := mappings.pop("Fn::Transform", None):
            mappings |= self._documents[_file_at(include["Parameters"]["Location"], file)]
        return body | {"Mappings": mappings}

    def _with_outside_values(self, node, file, inputs):
        """Resolve attributes, imports, embedded files and dynamic references, which `plain` cannot do."""
        match node:
            case {"Fn::GetAtt": [resource, attribute]}:
                return inputs[f"{resource}.{attribute}"]
            case {"Fn::ImportValue": name}:
                return self.exports[name]
            case dict() if EMBED in node:
                return self._documents[_file_at(node[EMBED], file)]
            case dict():
                return {key: self._with_outside_values(child, file, inputs) for key, child in node.items()}
            case list():
                return [self._with_outside_values(item, file, inputs) for item in node]
        return re.sub(r"\{\{resolve:ssm:(.+?)\}\}", lambda reference: self._ssm[reference[1]], node)


def _file_at(address, beside):
    if "://" in address:
        return address.split("/", 3)[3]
    return posixpath.normpath(posixpath.join(posixpath.dirname(beside), address))
