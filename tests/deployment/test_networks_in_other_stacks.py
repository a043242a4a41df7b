"""Tests networks in a parent, sibling or exporting stack. `check` sees their routes, and `plan` does not."""

import pytest

from tests.support.networks import (
    BALANCED,
    FLEET,
    ISOLATED_NETWORK,
    NETWORK,
    edited,
    endpoint,
    new_resource,
    route,
    tcp,
    template_yaml,
)
from tests.support.projects import actions, change, checked, nested, parent, planned

pytestmark = pytest.mark.usefixtures("in_empty_folder")

TAKES = "Parameters: {Vpc: {Type: String}, Subnets: {Type: 'List<AWS::EC2::Subnet::Id>'}}"
WEB = template_yaml(FLEET, TAKES, Web={"VPCZoneIdentifier": "!Ref Subnets"})
GIVES = "Outputs: {Vpc: {Value: !Ref Vpc}, Subnets: {Value: !Join [',', [!Ref Private]]}, Table: {Value: !Ref PrivateRoutes}}"
FROM_SIBLING = "Vpc: !GetAtt Net.Outputs.Vpc, Subnets: !GetAtt Net.Outputs.Subnets"
SIBLINGS = parent(nested("Net", "net.yaml"), nested("App", "web.yaml", FROM_SIBLING))
IMPORTER = edited(
    FLEET, Firewall={"VpcId": "!ImportValue Vpc"}, Web={"VPCZoneIdentifier": "[!ImportValue Private]"}
)


def exports(*names):
    return "Outputs:\n" + "".join(
        f"  {name}: {{Value: !Ref {name}, Export: {{Name: {name}}}}}\n" for name in names
    )


def in_parent(network):
    root = template_yaml(network) + nested("App", "web.yaml", "Vpc: !Ref Vpc, Subnets: !Ref Private")
    return {"root.yaml": root, "web.yaml": WEB}


def in_sibling(network):
    return {"root.yaml": SIBLINGS, "net.yaml": template_yaml(network, GIVES), "web.yaml": WEB}


def imported(network, *more):
    return {
        "net.yaml": template_yaml(network, exports("Vpc", "Private", *more)),
        "web.yaml": template_yaml(IMPORTER),
    }


def found(files, *arguments):
    findings = checked(files, "--include-checks=I", *arguments)["findings"]
    return [(one["id"], one["file"]) for one in findings if one["id"][1:4] == "997"]


@pytest.mark.parametrize("project", [in_parent, in_sibling, imported])
def test_a_correct_network_has_no_findings(project):
    assert found(project(NETWORK)) == []


@pytest.mark.parametrize(
    ("project", "expected"),
    [
        (in_parent, ("E9972", "root.yaml")),
        (in_sibling, ("E9972", "root.yaml")),
        (imported, ("W9972", "web.yaml")),
    ],
)
def test_a_missing_route_is_seen(project, expected):
    assert found(project(ISOLATED_NETWORK)) == [expected]


@pytest.mark.parametrize("project", [in_parent, in_sibling, imported])
def test_an_endpoint_in_the_network_stack_is_seen(project):
    assert found(project(ISOLATED_NETWORK | {"Door": endpoint("cloudformation")})) == []


@pytest.mark.parametrize("project", [in_parent, in_sibling, imported])
def test_a_misplaced_gateway_is_reported_in_its_own_file(project):
    files = project(edited(NETWORK, Nat={"SubnetId": "!Ref Private"}))
    assert found(files) == [("W9974", "net.yaml" if "net.yaml" in files else "root.yaml")]


@pytest.mark.parametrize("has_template", [True, False])
def test_a_third_stack_may_add_the_route(has_template):
    files = in_sibling(ISOLATED_NETWORK)
    files["root.yaml"] += nested("Out", "out.yaml", "Table: !GetAtt Net.Outputs.Table")
    if has_template:
        out = {"Out": route("Table", InstanceId="i-0123456789abcdef0")}
        files["out.yaml"] = template_yaml(out, "Parameters: {Table: {Type: String}}")
    assert found(files) == []


def test_any_stack_may_add_to_an_exported_table():
    assert found(imported(ISOLATED_NETWORK, "PrivateRoutes")) == []


def test_a_third_stack_may_add_the_endpoint():
    vpc_endpoint = endpoint("cloudformation", VpcId="!ImportValue Vpc", SubnetIds="[!ImportValue Private]")
    assert found(imported(ISOLATED_NETWORK) | {"doors.yaml": template_yaml({"Door": vpc_endpoint})}) == []


def test_a_vpc_id_given_as_a_parameter_may_be_the_imported_vpc():
    web = template_yaml(IMPORTER, "Parameters: {Vpc: {Type: String}}", Firewall={"VpcId": "!Ref Vpc"})
    assert found(imported(NETWORK) | {"web.yaml": web}) == []


def test_one_file_can_make_two_vpcs():
    values = FROM_SIBLING.replace("Net.Outputs.Vpc", "Other.Outputs.Vpc")
    root = parent(nested("Net", "net.yaml"), nested("Other", "net.yaml"), nested("App", "web.yaml", values))
    assert [one for one, _ in found(in_sibling(NETWORK) | {"root.yaml": root})] == ["E9971"]


def test_the_group_template_alone_has_no_network_findings():
    assert found({"web.yaml": WEB}) == []


@pytest.mark.parametrize(("port", "expected"), [(8080, []), (80, ["W9975"])])
def test_a_child_may_add_the_ingress_rule(port, expected):
    ports = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port, "CidrIp": "10.0.0.0/16"}
    rule = {"In": new_resource("SecurityGroupIngress", GroupId="!Ref Id", **ports)}
    root = template_yaml(BALANCED, Firewall={"SecurityGroupIngress": f"[{tcp(22)}]"})
    files = {
        "root.yaml": root + nested("Rules", "rules.yaml", "Id: !Ref Firewall"),
        "rules.yaml": template_yaml(rule, "Parameters: {Id: {Type: String}}"),
    }
    assert [one for one, _ in found(files)] == expected


@pytest.mark.parametrize("project", [in_parent, in_sibling, imported])
def test_a_changed_route_replaces_no_instance(project):
    change(project(NETWORK), project(edited(NETWORK, PrivateRoute=None)))
    document = planned()
    assert {action for listed in actions(document).values() for action in listed} <= {"unchanged"}
    assert "997" not in str([group["outcomes"] for group in document["groups"]])


@pytest.mark.parametrize("project", [in_parent, in_sibling, imported])
def test_a_plan_does_not_report_the_routes_of_another_stack_as_missing(project):
    before = project(NETWORK)
    change(before, {"web.yaml": before["web.yaml"].replace("m6i.large", "m7i.large")})
    document = planned()
    assert document["groups"]
    assert "997" not in str([group["outcomes"] for group in document["groups"]])
