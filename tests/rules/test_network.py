"""Tests the network rules with faulty networks, and with valid networks that look similar."""

import pytest

from cfnlint_asg.check.catalogue import rule_index
from tests.support.checking import check
from tests.support.networks import (
    BALANCED,
    BEHIND_NAT,
    FROM_BALANCER,
    IN_PUBLIC,
    INSTALL,
    ISOLATED,
    SIGNAL,
    edited,
    endpoint,
    interface,
    launch,
    new_resource,
    route,
    route_table_association,
    security_group,
    subnet,
    tcp,
    template_yaml,
    zone,
)
from tests.support.selected_rules import run_rules

RULE_IDS = [entry.id for entry in rule_index().values() if entry.id[1:4] == "997"]
GIVEN = "Parameters: {Given: {Type: String}, Many: {Type: CommaDelimitedList}}"
SWITCH = """
Parameters: {Mode: {Type: String, AllowedValues: [open, closed]}}
Conditions: {IsOpen: !Equals [!Ref Mode, open], IsClosed: !Not [Condition: IsOpen]}
"""
NO_WAIT = {"CreationPolicy": None}
ROLLING = "{AutoScalingRollingUpdate: {WaitOnResourceSignals: true, PauseTime: PT10M}}"
HOOK = "[{LifecycleHookName: up, LifecycleTransition: 'autoscaling:EC2_INSTANCE_LAUNCHING'}]"
NO_ADDRESS = edited(IN_PUBLIC, Public={"MapPublicIpOnLaunch": None})
OTHER_VPC = new_resource("VPC", CidrBlock="10.1.0.0/16")
ACL = {
    "Acl": new_resource("NetworkAcl", VpcId="!Ref Vpc"),
    "AclLink": new_resource("SubnetNetworkAclAssociation", SubnetId="!Ref Private", NetworkAclId="!Ref Acl"),
}
CLASSIC = new_resource(
    "AWS::ElasticLoadBalancing::LoadBalancer",
    Subnets="[!Ref Public]",
    SecurityGroups="[!Ref Edge]",
    Listeners="[{Protocol: HTTP, LoadBalancerPort: '80', InstancePort: '8080'}]",
)
BEHIND_CLASSIC = edited(
    BALANCED,
    Balancer=CLASSIC,
    Targets=None,
    Listener=None,
    Web={"TargetGroupARNs": None, "LoadBalancerNames": "[!Ref Balancer]"},
)


def findings(parts, head=GIVEN, **edits):
    return run_rules(template_yaml(parts, head, **edits), *RULE_IDS)


def found(parts, head=GIVEN, **edits):
    return " ".join(one.id for one in findings(parts, head, **edits))


def output(value):
    return {"head": f"Outputs: {{Id: {{Value: {value}, Export: {{Name: shared}}}}}}"}


def custom(value):
    return new_resource("Custom::Helper", ServiceToken="!ImportValue helper", Target=value)


def zones(listed, subnets="[!Ref Private]", **edits):
    return {"Web": {"AvailabilityZones": listed, "VPCZoneIdentifier": subnets}, **edits}


def in_zone(name):
    return {"AvailabilityZone": name}


def ingress(*rules):
    return {"SecurityGroupIngress": f"[{', '.join(rules)}]"}


def egress(*rules):
    return {"SecurityGroupEgress": f"[{', '.join(rules)}]"}


def acl_entry(is_out, first, last, action="allow"):
    ports = f"{{From: {first}, To: {last}}}"
    settings = {"RuleNumber": 100, "Protocol": 6, "RuleAction": action, "CidrBlock": "0.0.0.0/0"}
    return new_resource(
        "NetworkAclEntry", NetworkAclId="!Ref Acl", Egress=is_out, PortRange=ports, **settings
    )


def separate_rule(group, port=8080, **settings):
    ports = {"IpProtocol": "tcp", "FromPort": port, "ToPort": port}
    return new_resource(
        "SecurityGroupIngress", GroupId=group, SourceSecurityGroupId="!Ref Edge", **ports, **settings
    )


@pytest.mark.parametrize("parts", [IN_PUBLIC, BEHIND_NAT, BALANCED, BEHIND_CLASSIC])
def test_valid_networks_have_no_findings(parts):
    assert found(parts) == ""


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        (zones(f"[{zone(0)}]"), ""),
        (zones(f"[{zone(1)}]"), "E9970"),
        (zones(f"[{zone(0)}, {zone(1)}]"), "E9970"),
        (zones(f"[{zone(0)}, {zone(0)}]"), ""),
        (zones("[]"), ""),
        (zones("!Ref AWS::NoValue"), ""),
        (zones("!Ref Many"), ""),
        (zones("[us-east-1b]"), ""),
        (zones("[!GetAtt Private.AvailabilityZone]"), ""),
        (zones("[us-east-1b]", Private=in_zone("us-east-1a")), "E9970"),
        (zones("[US-EAST-1A]", Private=in_zone("us-east-1a")), ""),
        (zones("[us-west-2a]", Private=in_zone("us-west-2-lax-1a")), "E9970"),
        (zones("['{{resolve:ssm:/zone}}']", Private=in_zone("us-east-1a")), ""),
        (zones("[us-east-1b]", Private={"AvailabilityZone": None, "AvailabilityZoneId": "use1-az1"}), ""),
        (zones("[!Sub '${AWS::Region}b']", Private=in_zone("!Join ['', [!Ref AWS::Region, a]]")), "E9970"),
        (zones("[!Sub '${AWS::Region}a']", Private=in_zone("!Join ['', [!Ref AWS::Region, a]]")), ""),
        (zones("[us-east-1a, us-east-1b]", "[subnet-0123456789abcdef0]"), "E9970"),
        (zones("[us-east-1a, us-east-1b]", "['subnet-0123456789abcdef0,subnet-0123456789abcdef1']"), ""),
        (zones("[us-east-1a, us-east-1b]", "[!Ref Given]"), ""),
        (zones("[us-east-1a, us-east-1b]", "[!ImportValue subnets]"), ""),
        (zones("[us-east-1a, us-east-1b]", "[!Ref Private, !Ref Given]", Private=in_zone("us-east-1a")), ""),
        (zones("!GetAZs ''"), "W9970"),
        (zones("!GetAZs ''", "!Ref Many"), ""),
    ],
)
def test_availability_zones_must_match_the_subnets(edits, expected):
    assert found(BEHIND_NAT, Launch=launch(SecurityGroupIds=None), **edits) == expected


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({"Firewall": {"VpcId": None}}, "E9971"),
        ({"Firewall": {"VpcId": "!Ref Given"}}, "E9971"),
        ({"Firewall": {"VpcId": "!Ref Other"}, "Other": OTHER_VPC}, "E9971"),
        ({"Firewall": {"VpcId": "!Ref Other"}, "Other": OTHER_VPC, **output("!Ref Firewall")}, "W9971"),
        ({"Firewall": {"VpcId": "!GetAtt Vpc.VpcId"}}, ""),
        ({"Firewall": {"VpcId": "!GetAtt Private.VpcId"}}, ""),
        ({"Firewall": {"VpcId": "!GetAtt Find.Id"}, "Find": custom("x")}, ""),
        ({"Firewall": {"VpcId": "'{{resolve:ssm:/vpc}}'"}}, ""),
        ({"Firewall": {"VpcId": None, "VpcID": "!Ref Vpc"}}, ""),
        ({"Firewall": {"VpcId": None}, "Launch": launch(SecurityGroupIds="[!Ref Firewall]")}, ""),
        (
            {
                "Firewall": {"VpcId": "!Ref Other"},
                "Other": OTHER_VPC,
                "Shared": new_resource(
                    "SecurityGroupVpcAssociation", GroupId="!Ref Firewall", VpcId="!Ref Vpc"
                ),
            },
            "",
        ),
        ({"Web": {"VPCZoneIdentifier": None, "AvailabilityZones": "!GetAZs ''"}}, "E9971"),
        (zones("!GetAZs ''", None, Firewall={"VpcId": None}), ""),
        (zones("!GetAZs ''", None, Launch=interface("AssociatePublicIpAddress: true")), ""),
        ({"Web": {"VPCZoneIdentifier": "!Ref Many"}}, "W9971"),
        ({"Web": {"VPCZoneIdentifier": "!Ref Many"}, "Firewall": {"VpcId": "!Ref Given"}}, ""),
        ({"Private": {"VpcId": "!Ref Given"}, "Firewall": {"VpcId": "!ImportValue vpc"}}, ""),
        ({"Private": {"VpcId": "!Ref Given"}, "Firewall": {"VpcId": None}}, ""),
    ],
)
def test_resources_must_be_in_one_vpc(edits, expected):
    assert found(BEHIND_NAT, **edits) == expected


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({}, "E9972"),
        ({"PrivateLink": None}, "E9972"),
        ({"Door": endpoint("s3")}, "E9972"),
        ({"Door": endpoint("cloudformation")}, ""),
        ({"Door": endpoint("cloudformation", ServiceName="!Ref Given")}, ""),
        ({"Door": endpoint("${Given}")}, ""),
        ({"Door": endpoint("vpce-svc-0123456789abcdef0")}, ""),
        ({"Door": endpoint("cloudformation", PrivateDnsEnabled=None)}, "W9972"),
        ({"Out": route(TransitGatewayId="!Ref Given")}, ""),
        ({"Out": route(InstanceId="!Ref Given")}, ""),
        ({"Out": route(NetworkInterfaceId="!Ref Given")}, ""),
        ({"Out": route(VpcEndpointId="!Ref Given")}, ""),
        ({"Out": route(DestinationCidrBlock="10.0.0.0/8", VpcPeeringConnectionId="!Ref Given")}, ""),
        ({"Out": route(DestinationCidrBlock=None, DestinationPrefixListId="!Ref Given")}, ""),
        ({"Out": route(DestinationCidrBlock=None, DestinationIpv6CidrBlock="'::/0'")}, ""),
        ({"Out": new_resource("VPNGatewayRoutePropagation", RouteTableIds="[!Ref PrivateRoutes]")}, ""),
        ({"Out": new_resource("RouteServerPropagation", RouteTableId="!Ref PrivateRoutes")}, ""),
        ({"Out": custom("!Ref PrivateRoutes")}, ""),
        ({"Out": custom("!Ref Vpc")}, ""),
        ({"Out": custom("!GetAtt Vpc.DefaultSecurityGroup")}, "E9972"),
        ({"Out": new_resource("AWS::SSM::Parameter", Kind="String", Value="!Ref PrivateRoutes")}, ""),
        ({"Out": new_resource("Instance", UserData="!Base64 aws ec2 create-route --instance-id $ID")}, ""),
        ({"Out": new_resource("Acme::Network::Nat::MODULE", Table="!Ref PrivateRoutes")}, ""),
        ({"PrivateLink": {"RouteTableId": "!ImportValue routes"}}, ""),
        (output("!Ref PrivateRoutes"), ""),
        (output("!Ref Vpc"), "W9972"),
        ({"Private": {"VpcId": "!Ref Given"}, "Firewall": {"VpcId": "!Ref Given"}}, ""),
        ({"Launch": launch(f"export HTTPS_PROXY=http://10.0.0.9:3128\n{SIGNAL}")}, ""),
        ({"Launch": launch(f"{SIGNAL} --url https://signals.corp")}, ""),
        ({"Launch": launch(f"aws ec2 attach-network-interface\n{SIGNAL}")}, ""),
        ({"Proxy": new_resource("Instance", ImageId="!Ref Given")}, "W9972"),
        ({"Private": {"Tags": "[{Key: Attach-to-tgw, Value: 'yes'}]"}}, "W9972"),
        ({"Web": {"LifecycleHookSpecificationList": HOOK}}, "W9972"),
        ({"Web": NO_WAIT | {"UpdatePolicy": ROLLING}}, "W9972"),
        ({"Web": {"VPCZoneIdentifier": "[!Ref Private, !Ref Given]"}}, "W9972"),
        ({"Web": NO_WAIT}, ""),
        ({"Web": {"CreationPolicy": "{ResourceSignal: {Count: 0}}"}}, ""),
        ({"Web": NO_WAIT, "Launch": launch(INSTALL)}, "W9972"),
        ({"Web": NO_WAIT, "Launch": launch(INSTALL), "Door": endpoint("s3")}, ""),
        ({"Web": NO_WAIT, "Launch": launch("dnf install -y /opt/app.rpm")}, ""),
        ({"Web": NO_WAIT, "Launch": launch("curl http://169.254.169.254/latest/meta-data/")}, ""),
        ({"Web": NO_WAIT, "Launch": launch("pip install --no-index app")}, ""),
        ({"Web": NO_WAIT, "Launch": launch("echo ECS_CLUSTER=a >> /etc/ecs/ecs.config")}, "W9972"),
    ],
)
def test_isolated_subnet_needs_outbound_access(edits, expected):
    assert found(ISOLATED, **edits) == expected


def test_conditions_select_the_outbound_route():
    by_route = {"Out": route(InstanceId="i-0123456789abcdef0", Condition="IsOpen")}
    (finding,) = findings(ISOLATED, SWITCH, **by_route)
    assert finding.message.endswith("(when Mode is closed)")
    assert found(ISOLATED, SWITCH, **by_route, Door=endpoint("cloudformation", Condition="IsClosed")) == ""
    assert found(ISOLATED, SWITCH, **by_route, Web={"Condition": "IsOpen"}) == ""


def test_routes_may_come_from_a_foreach_loop():
    loop = "  Fn::ForEach::Out: [Name, [Private], {'${Name}Out': {Type: AWS::EC2::Route, Properties: {RouteTableId: {Ref: !Sub '${Name}Routes'}, DestinationCidrBlock: 0.0.0.0/0, InstanceId: i-0123456789abcdef0}}}]\n"
    document = check(template_yaml(ISOLATED, "Transform: AWS::LanguageExtensions") + loop)
    assert [one["id"] for one in document["findings"] if one["id"][1:4] == "997"] == []


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({}, "E9973"),
        ({"Launch": interface("AssociatePublicIpAddress: true")}, ""),
        ({"Launch": interface("AssociatePublicIpAddress: 'true'")}, ""),
        ({"Launch": interface("AssociatePublicIpAddress: !Ref Given")}, ""),
        ({"Launch": interface("AssociatePublicIPAddress: true")}, ""),
        ({"Launch": interface("Description: plain")}, "E9973"),
        ({"Launch": interface("AssociatePublicIpAddress: false"), "Public": IN_PUBLIC["Public"]}, "E9973"),
        ({"Launch": interface("NetworkInterfaceId: !Ref Given")}, ""),
        ({"Public": {"MapPublicIpOnLaunch": "!Ref Given"}}, ""),
        ({"Public": {"MapPublicIPOnLaunch": "true"}}, ""),
        ({"Public": {"Ipv6CidrBlock": "!Ref Given"}}, ""),
        ({"Six": new_resource("SubnetCidrBlock", SubnetId="!Ref Public", Ipv6CidrBlock="!Ref Given")}, ""),
        ({"Address": new_resource("EIP")}, ""),
        ({"Address": new_resource("EIP", InstanceId="!Ref Given")}, "E9973"),
        ({"Launch": launch(f"aws ec2 associate-address --allocation-id ${{Given}}\n{SIGNAL}")}, ""),
        ({"Launch": launch(f"aws-ec2-assign-elastic-ip\n{SIGNAL}")}, ""),
        ({"Fix": custom("!Ref Public")}, ""),
        ({"Door": endpoint("cloudformation", SubnetIds="[!Ref Public]")}, ""),
        ({"Web": {"LifecycleHookSpecificationList": HOOK}}, "W9973"),
        ({"Web": {"LaunchTemplate": "{LaunchTemplateId: !Ref Given, Version: '1'}"}}, ""),
        ({"Web": NO_WAIT}, ""),
        ({"Web": NO_WAIT, "Launch": launch(INSTALL)}, "W9973"),
        (output("!Ref Public"), "E9973"),
    ],
)
def test_public_subnet_needs_a_public_address(edits, expected):
    assert found(NO_ADDRESS, **edits) == expected


@pytest.mark.parametrize(
    ("edits", "expected"),
    [
        ({"Nat": {"SubnetId": "!Ref Private"}}, "W9974"),
        ({"Nat": {"SubnetId": "!Ref Private", "ConnectivityType": "private"}}, ""),
        ({"Nat": {"SubnetId": None, "AvailabilityMode": "regional", "VpcId": "!Ref Vpc"}}, ""),
        ({"PublicRoute": {"GatewayId": None, "VpcEndpointId": "!Ref Given"}}, ""),
        ({"PublicLinkB": route_table_association("PublicB", "PrivateRoutes")}, "W9974"),
        (
            {
                "PublicLinkB": route_table_association("PublicB", "PrivateRoutes"),
                "Balancer": {"Scheme": "internal"},
            },
            "",
        ),
        (
            {
                "PublicLinkB": route_table_association("PublicB", "PrivateRoutes"),
                "Balancer": {"Scheme": "!Ref Given"},
            },
            "",
        ),
        ({"PublicRoute": None, "Balancer": {"Subnets": "[!Ref Public]"}}, "W9974"),
        ({"Targets": {"VpcId": "!Ref Given"}}, "W9971"),
        ({"Private": in_zone(zone(1))}, ""),
        ({"Private": in_zone(zone(2))}, "W9977"),
        ({"Private": in_zone("us-east-1c")}, ""),
        ({"Private": in_zone(zone(2)), "Balancer": {"Subnets": "[!Ref Public, !Ref Given]"}}, ""),
        ({"Listener": None}, "W9978"),
        ({"Listener": None, "Web": {"HealthCheckType": None}}, "I9978"),
        ({"Listener": None, "Balancer": None}, ""),
        ({"Listener": None, **output("!Ref Targets")}, ""),
        ({"Listener": {"DefaultActions": "[{Type: forward, TargetGroupArn: !Ref Given}]"}}, "W9978"),
        (
            {
                "Listener": {
                    "DefaultActions": "[{Type: forward, ForwardConfig: {TargetGroups: [{TargetGroupArn: !Ref Targets}]}}]"
                }
            },
            "",
        ),
        (
            {
                "Listener": new_resource(
                    "ListenerRule",
                    ListenerArn="!Ref Given",
                    Actions="[{Type: forward, TargetGroupArn: !GetAtt Targets.TargetGroupArn}]",
                )
            },
            "",
        ),
    ],
)
def test_subnets_of_nat_gateways_and_load_balancers(edits, expected):
    assert found(BALANCED, **edits) == expected


@pytest.mark.parametrize(
    ("edits", "is_blocked"),
    [
        ({"Firewall": ingress()}, True),
        ({"Firewall": ingress(tcp(80, 8079))}, True),
        ({"Firewall": ingress(tcp(8080, 8081))}, False),
        ({"Firewall": ingress("{IpProtocol: '-1', CidrIp: 10.0.0.0/8}")}, False),
        ({"Firewall": ingress(tcp(8080).replace("tcp", "6"))}, False),
        ({"Firewall": ingress(tcp(8080).replace("tcp", "udp"))}, True),
        ({"Firewall": ingress(tcp("!Ref Given"))}, False),
        ({"Firewall": ingress(tcp(8080, peer="CidrIp: 10.0.0.0/16"))}, False),
        ({"Firewall": ingress(tcp(8080, peer="CidrIp: 192.0.2.0/24"))}, True),
        ({"Firewall": ingress(tcp(8080, peer="CidrIp: !GetAtt Vpc.CidrBlock"))}, False),
        ({"Firewall": ingress(tcp(8080, peer="SourcePrefixListId: !Ref Given"))}, False),
        (
            {"Firewall": ingress(tcp(8080, peer="SourceSecurityGroupId: !Ref Ssh")), "Ssh": security_group()},
            True,
        ),
        ({"Firewall": ingress(), "In": separate_rule("!GetAtt Firewall.GroupId")}, False),
        ({"Firewall": ingress(), "In": separate_rule("!Sub '${Firewall}'")}, False),
        ({"Firewall": ingress(), "In": separate_rule("!Ref Firewall", 80)}, True),
        ({"Firewall": ingress(), "In": custom("!Ref Firewall")}, False),
        ({"Firewall": ingress(), **output("!Ref Firewall")}, False),
        ({"Firewall": ingress(), "Launch": launch(SecurityGroupIds="[!Ref Firewall, !Ref Given]")}, False),
        ({"Firewall": security_group(SecurityGroupIngres=f"[{tcp(8080)}]")}, False),
        ({"Launch": launch(SecurityGroupIds=None)}, True),
        ({"Launch": launch(SecurityGroupIds=None, SecurityGroupIDs="[!Ref Firewall]")}, False),
        ({"Launch": launch(SecurityGroupIds="[!GetAtt Vpc.DefaultSecurityGroup]")}, False),
        ({"Targets": {"HealthCheckPort": "'9090'"}}, True),
        ({"Targets": {"HealthCheckPort": "traffic-port"}}, False),
        ({"Targets": {"Port": "!Ref Given"}}, False),
        ({"Targets": {"Protocol": "GENEVE", "Port": 6081}}, False),
        ({"Edge": egress(tcp(443))}, True),
        ({"Edge": egress(tcp(8080, peer="DestinationSecurityGroupId: !Ref Given"))}, False),
        (
            {
                "Firewall": ingress(tcp(32768, 65535, FROM_BALANCER)),
                "Launch": launch("echo ECS_CLUSTER=a >> /etc/ecs/ecs.config"),
                "Service": new_resource(
                    "AWS::ECS::Service", LoadBalancers="[{TargetGroupArn: !Ref Targets}]"
                ),
            },
            False,
        ),
    ],
)
def test_security_groups_must_allow_the_load_balancer(edits, is_blocked):
    assert found(BALANCED, **edits) == "W9975" * is_blocked


@pytest.mark.parametrize(
    ("target", "expected"), [("HTTP:8080/up", ""), ("TCP:8081", "W9975"), ("!Ref Given", "")]
)
def test_classic_load_balancer_health_check_uses_the_port_in_its_target(target, expected):
    assert found(BEHIND_CLASSIC, Balancer={"HealthCheck": {"Target": target}}) == expected


@pytest.mark.parametrize(
    ("edits", "is_blocked"),
    [
        ({"Firewall": egress(tcp(80))}, True),
        ({"Firewall": egress(tcp(443))}, False),
        ({"Firewall": egress()}, False),
        ({"Firewall": egress("{IpProtocol: '-1', CidrIp: 0.0.0.0/0}")}, False),
        ({"Firewall": egress("{IpProtocol: '-1', CidrIp: 127.0.0.1/32}")}, True),
        (
            {"Firewall": egress("{IpProtocol: icmp, FromPort: 252, ToPort: 86, CidrIp: 255.255.255.255/32}")},
            True,
        ),
        ({"Firewall": egress(tcp(80)), "Web": NO_WAIT}, False),
        ({"Firewall": egress(tcp(80)), "Web": NO_WAIT, "Launch": launch(INSTALL)}, False),
        ({"Firewall": egress(tcp(3128)), "Launch": launch(f"{SIGNAL} --https-proxy ${{Given}}")}, False),
        (
            {
                "Firewall": egress(tcp(80)),
                "Open": security_group(),
                "Launch": launch(SecurityGroupIds="[!Ref Firewall, !Ref Open]"),
            },
            False,
        ),
        (ACL, True),
        (ACL | {"Out": acl_entry("true", 443, 443)}, True),
        (ACL | {"Out": acl_entry("true", 443, 443), "In": acl_entry("false", 1024, 65535)}, False),
        (ACL | {"Out": acl_entry("true", 443, 443), "In": acl_entry(None, 1024, 65535, "deny")}, True),
        (ACL | output("!Ref Acl"), False),
        ({"Door": endpoint("cloudformation", SecurityGroupIds="[!Ref Firewall]")}, True),
        (
            {
                "Door": endpoint("cloudformation", SecurityGroupIds="[!Ref Firewall]"),
                "Firewall": ingress(tcp(443)),
            },
            False,
        ),
    ],
)
def test_outbound_https_must_be_allowed(edits, is_blocked):
    assert found(BEHIND_NAT, **edits) == "W9976" * is_blocked


@pytest.mark.parametrize(
    ("edits", "fix"),
    [
        ({}, "DependsOn"),
        ({"Web": {"DependsOn": "Nat"}}, "DependsOn"),
        ({"PrivateRoute": {"Condition": "IsOpen"}}, "Fn::If"),
        ({"PrivateRoute": {"Condition": "IsOpen"}, "Web": {"Condition": "IsOpen"}}, "DependsOn"),
        ({"Web": {"Metadata": "{'aws:cdk:path': App/Web/ASG}"}}, "internetConnectivityEstablished"),
        ({"Launch": {"DependsOn": "PrivateRoute"}}, None),
        ({"PrivateRoute": {"DependsOn": "Web"}}, None),
        ({"Web": {"MinSize": "'0'"}}, None),
        ({"Web": NO_WAIT}, None),
        (
            {
                "PrivateRoute": {"Condition": "IsOpen"},
                "Web": {"Metadata": "{Route: !If [IsOpen, !Ref PrivateRoute, none]}"},
            },
            None,
        ),
    ],
)
def test_group_must_depend_on_its_route(edits, fix):
    parts = edited(BEHIND_NAT, Web={"DependsOn": None})
    advice = [one.message for one in findings(parts, SWITCH, **edits) if one.id == "I9979"]
    assert [fix in message for message in advice] == [True] * bool(fix)


def test_message_names_only_the_subnets_without_a_route():
    web = {"VPCZoneIdentifier": "[!Ref Private, !Ref Forgotten]"}
    (finding,) = findings(BEHIND_NAT, Forgotten=subnet(5, 1), Web=web)
    assert (finding.id, "into Forgotten," in finding.message) == ("W9972", True)


def test_subnets_and_their_vpc_may_be_given_by_two_parameters():
    head = """
    Parameters: {Id: {Type: String, Default: ''}, Subnet: {Type: String, Default: ''}}
    Conditions: {NewVpc: !Equals [!Ref Id, ''], NewSubnet: !Equals [!Ref Subnet, '']}
    """
    vpc = {"VpcId": "!If [NewVpc, !Ref Vpc, !Ref Id]"}
    web = NO_WAIT | {"VPCZoneIdentifier": "[!If [NewSubnet, !Ref Private, !Ref Subnet]]"}
    private = vpc | {"Condition": "NewSubnet"}
    assert found(ISOLATED, head, Vpc={"Condition": "NewVpc"}, Private=private, Firewall=vpc, Web=web) == ""


def test_fix_has_a_caution_if_another_scenario_needs_the_zones():
    edits = zones(f"[{zone(1)}]", "!If [IsOpen, [!Ref Private], !Ref AWS::NoValue]")
    (finding,) = findings(BEHIND_NAT, SWITCH, Launch=launch(SecurityGroupIds=None), **edits)
    assert "under a condition" in finding.message
