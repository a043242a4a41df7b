"""Checks the conversion of live groups against botocore's API models and CloudFormation's schema."""

import botocore.session
import pytest
from botocore.validate import ParamValidator
from cfnlint.schema import PROVIDER_SCHEMA_MANAGER

from cfnlint_asg.drift import api_to_cfn_properties
from cfnlint_asg.drift.suggested_aws_cli_commands import DESCRIBE_GROUPS, LiveValueCliCommand, command_lines
from tests.drift.builders import DRIFTS, GROUP_TYPE, GROUPS, sample

SESSION = botocore.session.get_session()
API = SESSION.get_service_model("autoscaling")
SCHEMA = PROVIDER_SCHEMA_MANAGER.get_resource_schema("us-east-1", GROUP_TYPE).schema


def example_of(shape):
    """Return a value that has every member that the API can return."""
    if shape.type_name == "structure":
        return {name: example_of(member) for name, member in shape.members.items()}
    return [example_of(shape.member)] if shape.type_name == "list" else "x"


def schema_nodes(node, path=()):
    while "$ref" in node:
        node = SCHEMA["definitions"][node["$ref"].rpartition("/")[2]]
    yield path, node
    for name, child in node.get("properties", {}).items():
        yield from schema_nodes(child, (*path, name))
    if "items" in node:
        yield from schema_nodes(node["items"], (*path, 0))


def paths_in(value, path=()):
    yield path
    if isinstance(value, dict | list):
        for step in value if isinstance(value, dict) else range(len(value)):
            yield from paths_in(value[step], (*path, step))


LIVE_PATHS = set(paths_in(api_to_cfn_properties.as_properties(example_of(API.shape_for("AutoScalingGroup")))))
NODES = {path: node for path, node in schema_nodes(SCHEMA) if path}
NOT_RETURNED = {*api_to_cfn_properties.SEPARATE_OPERATIONS, *api_to_cfn_properties.WRITE_ONLY}


def test_every_property_at_every_depth_has_a_live_counterpart():
    assert {path for path in NODES if path[0] not in NOT_RETURNED} - LIVE_PATHS == set()


def test_properties_listed_as_not_returned_are_absent_from_the_api():
    assert not NOT_RETURNED & set(API.shape_for("AutoScalingGroup").members)


def test_order_is_ignored_where_cloudformation_ignores_it():
    unordered = {path[-1] for path, node in NODES.items() if node.get("insertionOrder") is False}
    assert unordered <= api_to_cfn_properties.UNORDERED
    if ("AvailabilityZoneIds",) in NODES:  # older releases of cfn-lint have an older schema
        assert unordered == api_to_cfn_properties.UNORDERED


def test_specially_handled_property_names_exist_in_the_api():
    names = {
        *api_to_cfn_properties.ADDED_IDENTIFIERS,
        *api_to_cfn_properties.DEFAULTS,
        *api_to_cfn_properties.COMMA_SEPARATED,
        *api_to_cfn_properties.DECIMAL_TEXT,
    }
    assert names <= {path[-1] for path in LIVE_PATHS if path}


@pytest.mark.parametrize("name", api_to_cfn_properties.DEFAULTS)
def test_each_default_value_is_documented_by_the_api(name):
    documentation = API.shape_for("InstancesDistribution").members[name].documentation
    stated = documentation.partition("Default:")[2] if "Default:" in documentation else documentation
    assert str(api_to_cfn_properties.DEFAULTS[name]) in stated


@pytest.mark.parametrize(
    "operation", sorted({DESCRIBE_GROUPS, *api_to_cfn_properties.SEPARATE_OPERATIONS.values()})
)
def test_the_printed_commands_exist(operation):
    _, _, name, option, _ = command_lines([LiveValueCliCommand(operation, "", "web")])[0].split()
    assert (
        option.title().replace("-", "")
        in API.operation_model(name.title().replace("-", "")).input_shape.members
    )


@pytest.mark.parametrize(
    ("path", "service", "operation"),
    [
        (DRIFTS, "cloudformation", "DescribeStackResourceDrifts"),
        (GROUPS, "autoscaling", "DescribeAutoScalingGroups"),
    ],
)
def test_the_samples_have_the_shape_of_the_api(path, service, operation):
    shape = SESSION.get_service_model(service).operation_model(operation).output_shape
    assert ParamValidator().validate(sample(path), shape).generate_report() == ""
