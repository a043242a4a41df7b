"""Tests each network and load balancing rule alone, on faults and on templates that are almost faulty."""

from tests.support.launch_templates import launching
from tests.support.networks import (
    BALANCED,
    BEHIND_NAT,
    IN_PUBLIC,
    INSTALL,
    ISOLATED,
    edited,
    endpoint,
    interface,
    launch,
    new_resource,
    route,
    route_table_association,
    subnet,
    tcp,
    template_yaml,
    zone,
)
from tests.support.selected_rules import assert_reports, cases
from tests.support.templates import group_template

HEAD = """
Parameters:
  Given: {Type: String}
  Many: {Type: CommaDelimitedList}
  One: {Type: 'AWS::EC2::Subnet::Id'}
  Mode: {Type: String, AllowedValues: [open, closed]}
Conditions: {IsOpen: !Equals [!Ref Mode, open]}
"""
ONLY_ZONES = {"VPCZoneIdentifier": None, "AvailabilityZones": "[us-east-1a]"}
OPTIONAL = """
Parameters: {Ids: {Type: CommaDelimitedList, Default: ''}, Zones: {Type: CommaDelimitedList, Default: ''}}
Conditions:
  HasIds: !Not [!Equals [!Join ['', !Ref Ids], '']]
  HasZones: !Not [!Equals [!Join ['', !Ref Zones], '']]
"""
BY_CONFIGURATION = {"LaunchTemplate": None, "LaunchConfigurationName": "!Ref Launch"}
WITH_EXTERNAL_OVERRIDE = "{LaunchTemplate: {LaunchTemplateSpecification: {LaunchTemplateId: !Ref Launch}, Overrides: [{LaunchTemplateSpecification: {LaunchTemplateId: lt-1}}]}}"
DOWNLOADS = {"Web": {"CreationPolicy": None}, "Launch": launch(INSTALL)}
OTHER_VPC = new_resource("VPC", CidrBlock="10.1.0.0/16")
NO_ADDRESS = edited(IN_PUBLIC, Public={"MapPublicIpOnLaunch": None})
WITH_ACL = edited(
    BEHIND_NAT,
    Acl=new_resource("NetworkAcl", VpcId="!Ref Vpc"),
    AclLink=new_resource("SubnetNetworkAclAssociation", SubnetId="!Ref Private", NetworkAclId="!Ref Acl"),
)
CLASSIC = edited(
    BALANCED,
    Balancer=new_resource(
        "AWS::ElasticLoadBalancing::LoadBalancer",
        Subnets="[!Ref Public]",
        SecurityGroups="[!Ref Edge]",
        Listeners="[{InstancePort: '8080'}]",
    ),
    Targets=None,
    Listener=None,
    Web={"TargetGroupARNs": None, "LoadBalancerNames": "[!Ref Balancer]"},
)
ZONAL_SHIFT = edited(
    BALANCED,
    Web={"AvailabilityZoneImpairmentPolicy": "{ZonalShiftEnabled: true}"},
    Balancer={"Kind": "network"},
)
PUBLIC_ADDRESS = "{DeviceIndex: 0, AssociatePublicIpAddress: true}"
EXISTING = "{DeviceIndex: 0, NetworkInterfaceId: eni-1}"
TARGETS_ARN = "'arn:aws:elasticloadbalancing:%s:1:targetgroup/web/1'"


def network(parts, **edits):
    return template_yaml(parts, HEAD, **edits)


def interfaces(*listed, **group):
    return launching(f"NetworkInterfaces: [{', '.join(listed)}]", **group)


def ingress(*rules):
    return {"SecurityGroupIngress": f"[{', '.join(rules)}]"}


def egress(*rules):
    return {"SecurityGroupEgress": f"[{', '.join(rules)}]"}


def udp(port):
    return tcp(port).replace("tcp", "udp")


def acl_entry(is_outbound, first, last):
    ports = f"{{From: {first}, To: {last}}}"
    return new_resource(
        "NetworkAclEntry",
        NetworkAclId="!Ref Acl",
        Egress=is_outbound,
        PortRange=ports,
        Protocol=6,
        RuleAction="allow",
    )


def cross_zone(value, key="load_balancing.cross_zone.enabled"):
    return f"[{{Key: {key} , Value: {value} }}]"


def security_group(properties=""):
    return f"Access: {{Type: 'AWS::EC2::SecurityGroup', Properties: {{{properties} }}}}"


def with_zones(listed, subnets):
    return network(
        BEHIND_NAT,
        Second=subnet(2, 1),
        Third=subnet(3, 2),
        Web={"AvailabilityZones": listed, "VPCZoneIdentifier": subnets},
    )


CASES = {
    "E9566": [
        (group_template(VPCZoneIdentifier=None, Subnets="[subnet-1]"), "E: Subnets is no property"),
        (group_template(VPCZoneIdentifier=None, InstanceId="i-1"), ""),
        (group_template(VPCZoneIdentifier=None, AvailabilityZoneIds="[use1-az1]"), ""),
        (group_template(OPTIONAL, VPCZoneIdentifier="!If [HasIds, !Ref Ids, !Ref AWS::NoValue]"), "E"),
        (
            group_template(
                OPTIONAL,
                VPCZoneIdentifier="!If [HasIds, !Ref Ids, !Ref AWS::NoValue]",
                AvailabilityZones="!If [HasZones, !Ref Zones, !Ref AWS::NoValue]",
            ),
            "",
        ),
    ],
    "E9945": [
        (interfaces("{InterfaceType: efa}"), ""),
        (interfaces("text"), ""),
        (interfaces("{DeviceIndex: 0, Ipv4PrefixCount: 1, Ipv4Prefixes: [a]}"), "W"),
        (interfaces("{DeviceIndex: 0, Ipv4PrefixCount: 0, Ipv4Prefixes: [a]}"), ""),
        (interfaces("{DeviceIndex: 0, Ipv4PrefixCount: 1}"), ""),
        (interfaces("{DeviceIndex: 0, Ipv6AddressCount: 1, Ipv6Addresses: [a]}", MaxSize=1), "E"),
        (interfaces("{DeviceIndex: 0, Ipv6Addresses: [a]}", MaxSize=2), "W: a fixed Ipv6Addresses"),
        (interfaces(EXISTING, MaxSize=2, **ONLY_ZONES), "W: a fixed NetworkInterfaceId"),
        (interfaces("{DeviceIndex: 0}", **ONLY_ZONES), ""),
        (interfaces("{DeviceIndex: 0, InterfaceType: efa-only, Ipv4PrefixCount: 1}"), "W"),
        (interfaces("{DeviceIndex: 0, InterfaceType: efa-only, Ipv4PrefixCount: 0}"), ""),
        (interfaces("{DeviceIndex: 0, PrivateIpAddresses: [a]}"), "E: Remove PrivateIpAddresses"),
        (
            interfaces(
                "{DeviceIndex: 0, EnaSrdSpecification: {EnaSrdEnabled: true, EnaSrdUdpSpecification: {EnaSrdUdpEnabled: true}}}"
            ),
            "",
        ),
        (interfaces("{DeviceIndex: !Ref Open }", "{DeviceIndex: !Ref Open }"), ""),
        (interfaces("{DeviceIndex: 0}", "{DeviceIndex: 0, NetworkCardIndex: 0}"), "E"),
        (interfaces("{DeviceIndex: 1}"), "W: no primary"),
        (interfaces("{DeviceIndex: 1, AssociatePublicIpAddress: true}"), "E: no primary"),
        (
            interfaces("{DeviceIndex: 0, NetworkCardIndex: 1, AssociatePublicIpAddress: true}"),
            "W: no primary",
        ),
        (
            interfaces(
                "{DeviceIndex: 1, AssociatePublicIpAddress: true}",
                "{DeviceIndex: 2, InterfaceType: efa-only}",
            ),
            "W: no primary",
        ),
        (interfaces(PUBLIC_ADDRESS, "{DeviceIndex: 1, InterfaceType: efa}"), "E"),
        (interfaces(PUBLIC_ADDRESS, "!If [IsArm, {DeviceIndex: 1}, !Ref AWS::NoValue ]"), "E"),
        (interfaces(PUBLIC_ADDRESS.replace("true", "!If [IsGp3, true, false]"), "{DeviceIndex: 1}"), "E"),
        (
            interfaces(
                PUBLIC_ADDRESS.replace("true", "!If [IsGp3, true, false]"),
                "!If [IsArm, {DeviceIndex: 1}, !Ref AWS::NoValue ]",
            ),
            "",
        ),
        (
            interfaces(
                PUBLIC_ADDRESS.replace("true", "!Ref Flag"),
                "!If [Always, {DeviceIndex: 1}, !Ref AWS::NoValue ]",
                head="Parameters: {Flag: {Type: String, Default: 'true'}}\nConditions: {Always: !Equals [a, a]}",
            ),
            "",
        ),
        (launching("NetworkInterfaces: !Ref Many"), ""),
        (
            interfaces(
                f"!If [IsArm, {PUBLIC_ADDRESS}, {{DeviceIndex: 0}}]",
                "!If [IsGp3, {DeviceIndex: 1}, !Ref AWS::NoValue ]",
            ),
            "",
        ),
        (
            interfaces(
                f"!If [IsArm, {PUBLIC_ADDRESS}, {{DeviceIndex: 0}}]",
                "!If [IsArm, {DeviceIndex: 1}, !Ref AWS::NoValue ]",
            ),
            "E",
        ),
    ],
    "E9946": [
        (launching("SecurityGroups: [sg-1]", **ONLY_ZONES), "W: holds an id"),
        (launching("SecurityGroups: [web]", **ONLY_ZONES), ""),
        (launching("SecurityGroups: []"), ""),
        (launching("SecurityGroupIds: [web]"), "W: Give the security group's id"),
        (launching("SecurityGroupIds: [web]", **ONLY_ZONES), ""),
        (launching("SecurityGroupIds: ['<id>']"), ""),
        (launching("SecurityGroupIds: [!Ref Access ]", resources=security_group()), "W: the VpcId"),
        (launching("SecurityGroupIds: [!GetAtt Access.GroupId ]", resources=security_group()), ""),
        (launching("SecurityGroups: [!GetAtt Access.GroupId ]", resources=security_group()), "E"),
        (launching("SecurityGroups: [!GetAtt Access.VpcId ]", resources=security_group()), "W"),
        (launching("SecurityGroupIds: [!GetAtt Access.VpcId ]", resources=security_group()), ""),
        (launching("SecurityGroupIds: [!Ref Access ]", resources=security_group("VpcId: ''")), ""),
        (
            launching(
                "SecurityGroups: !Ref Ids",
                head="Parameters: {Ids: {Type: 'List<AWS::EC2::SecurityGroup::Id>'}}",
            ),
            "E",
        ),
        (
            launching(
                "SecurityGroupIds: [!Ref Name ]",
                head="Parameters: {Name: {Type: 'AWS::EC2::SecurityGroup::GroupName'}}",
            ),
            "W",
        ),
        (launching("SecurityGroups: [web]", VPCZoneIdentifier="[!Ref Open ]"), "W"),
        (network(BEHIND_NAT, Launch=launch(SecurityGroupIds="[web]")), "W"),
        (
            network(BEHIND_NAT, Launch=launch(SecurityGroupIds="[!Ref Firewall]"), Firewall={"VpcId": None}),
            "E",
        ),
        (launching("SecurityGroups: [web, sg-1]"), "E"),
    ],
    "E9994": [
        (interfaces(EXISTING, **ONLY_ZONES), ""),
        (interfaces(EXISTING, VPCZoneIdentifier=None, AvailabilityZones="[a, b]"), "W"),
        (interfaces(EXISTING, VPCZoneIdentifier="!Ref Many", AvailabilityZones="[a, b]"), ""),
        (interfaces(PUBLIC_ADDRESS, **ONLY_ZONES), "W: probably needs them"),
        (interfaces(PUBLIC_ADDRESS, VPCZoneIdentifier=None, AvailabilityZones="[]"), ""),
        (interfaces("{SubnetId: subnet-1}", **ONLY_ZONES), "W: which a group ignores"),
        (launching("AssociatePublicIpAddress: false", as_configuration=True, **ONLY_ZONES), "W"),
        (launching("PlacementTenancy: dedicated", as_configuration=True, **ONLY_ZONES), "W"),
        (interfaces(EXISTING, VPCZoneIdentifier=None, AvailabilityZones="!Ref Many"), ""),
    ],
    "E9970": [
        (with_zones("!GetAZs ''", "[!Ref Private, !Ref Second]"), "W: at most 2"),
        (with_zones("!GetAZs ''", "[!Ref Private, !Ref Second, !Ref Third]"), ""),
        (with_zones("!GetAZs ''", "[!Ref One]"), "W"),
        (with_zones("!GetAZs ''", "[!Select [0, !Ref Many]]"), "W"),
        (with_zones("!GetAZs ''", None), ""),
        (with_zones(f"[{zone(0)}]", "[!Ref Private, !Ref Second]"), "E: the subnet Second"),
        (with_zones(f"[{zone(0)}, {zone(1)}]", "[!Ref Private]"), "E: lists a zone in which"),
        (with_zones("[!Select [0, !Ref Many], !Select [1, !Ref Many]]", "[!Ref One]"), "E: lists more zones"),
        (with_zones("[!Select [0, !Ref Many], !Select [!Ref Given, !Ref Many]]", "[!Ref One]"), ""),
        (
            with_zones(
                "[!Select [0, !Split [',', !Ref Given]], !Select [1, !Split [',', !Ref Given]]]", "[!Ref One]"
            ),
            "",
        ),
        (with_zones("[!GetAtt Second.AvailabilityZone]", "[!Ref Private]"), "E"),
        (with_zones("[!GetAtt Second.AvailabilityZoneId]", "[!Ref Private]"), ""),
        (with_zones(f"[{zone(0)}]", "!Split [',', !Join [',', [!Ref Private, !Ref Second]]]"), "E"),
        (with_zones(f"[{zone(0)}]", "!Split [',', !Join [';', [!Ref Private, !Ref Second]]]"), ""),
        (with_zones(f"[{zone(0)}]", "!Split [',', !Join [',', [!Ref Second, subnet-1]]]"), ""),
        (with_zones(f"[{zone(0)}]", "[!Select [1, !Split [',', !Sub '${Private},${Second}']]]"), "E"),
        (with_zones(f"[{zone(0)}]", "[!Select [0, !Split [',', !Sub '${Private},${Second}']]]"), ""),
        (with_zones(f"[{zone(0)}]", "[!Select [1, !Split [',', !Sub '${Given},${Second}']]]"), ""),
        (with_zones("[!GetAtt Second.AvailabilityZone]", "!Split [',', !Sub '${Private},${Private},']"), ""),
        (with_zones("[!Select [first, !GetAZs '']]", "[!Ref Private]"), ""),
        (with_zones(f"[{zone(0)}]", "[!GetAtt Second.SubnetId]"), "E"),
        (with_zones(f"[{zone(0)}]", "[!GetAtt Second.Id]"), "E"),
        (with_zones(f"[{zone(0)}]", "[!GetAtt Second.VpcId]"), ""),
        (
            network(
                BEHIND_NAT,
                Private={"AvailabilityZone": "!Sub '${AWS::Region}a'"},
                Web={"AvailabilityZones": "[!Sub '${AWS::Region}${Given}b']"},
            ),
            "",
        ),
    ],
    "E9971": [
        (
            network(
                BEHIND_NAT,
                Other=OTHER_VPC,
                Far=subnet(5, VpcId="!Ref Other"),
                Web={"VPCZoneIdentifier": "[!Ref Private, !Ref Far]"},
            ),
            "W: both into Vpc and into Other",
        ),
        (
            network(BEHIND_NAT, Private={"VpcId": "vpc-1"}, Firewall={"VpcId": "vpc-2"}),
            "E: Put Firewall in the VPC vpc-1",
        ),
        (network(BEHIND_NAT, Private={"VpcId": "vpc-1"}, Firewall={"VpcId": "vpc-1"}), ""),
        (network(BEHIND_NAT, Private={"VpcId": "vpc-1"}, Firewall={"VpcId": "!Ref Given"}), ""),
        (network(BEHIND_NAT, Web={"VPCZoneIdentifier": "[!Ref One]"}), "W: List subnets of Vpc"),
        (network(BEHIND_NAT, Web={"VPCZoneIdentifier": "[]"}), ""),
        (network(BEHIND_NAT, Web={"VPCZoneIdentifier": None}), ""),
        (network(BEHIND_NAT, Web=ONLY_ZONES | {"InstanceId": "i-1"}), ""),
        (network(BEHIND_NAT, Web=ONLY_ZONES, Launch=interface("AssociatePublicIpAddress: false")), "E"),
        (network(BEHIND_NAT, Web=ONLY_ZONES, Launch=interface("SubnetId: !Ref Private")), ""),
        (
            network(
                BEHIND_NAT,
                Vpc={"Condition": "IsOpen"},
                Firewall={"VpcId": "!Ref Other"},
                Other=OTHER_VPC | {"Condition": "IsOpen"},
            ),
            "E",
        ),
        (network(BALANCED, Web=ONLY_ZONES), "E: Firewall"),
        (network(BALANCED, Web=ONLY_ZONES | {"LaunchTemplate": "{LaunchTemplateId: lt-1}"}), ""),
        (network(BALANCED, Targets={"VpcId": None}), ""),
        (network(CLASSIC, Other=OTHER_VPC, Public={"VpcId": "!Ref Other"}), "W: cannot be registered"),
        (template_yaml(BEHIND_NAT, "Outputs: {Id: {Value: !Ref Firewall}}", Firewall={"VpcId": None}), "E"),
        (
            network(
                BEHIND_NAT,
                Other=OTHER_VPC,
                Far=subnet(5, VpcId="!Ref Other"),
                Firewall={"VpcId": "!GetAtt Far.VpcId"},
            ),
            "E",
        ),
        (network(BEHIND_NAT, Firewall={"VpcId": "!ImportValue vpc"}), "E"),
        (network(BEHIND_NAT, Firewall={"VpcId": "!Select [0, !Split [',', !GetAtt Vpc.Unknown]]"}), ""),
        (network(BEHIND_NAT, Private={"VpcId": "vpc-1"}), "E"),
        (
            network(
                BEHIND_NAT,
                Firewall={"VpcId": "vpc-1"},
                Share=new_resource("Custom::Share", Id="!Ref Firewall"),
            ),
            "",
        ),
        (
            network(
                BEHIND_NAT,
                Web=ONLY_ZONES | BY_CONFIGURATION,
                Launch=new_resource("LaunchConfiguration", SecurityGroups="[!Ref Firewall]"),
            ),
            "E",
        ),
        (
            network(
                BEHIND_NAT,
                Web=ONLY_ZONES | BY_CONFIGURATION,
                Launch=new_resource(
                    "LaunchConfiguration", SecurityGroups="[!Ref Firewall]", AssociatePublicIpAddress="false"
                ),
            ),
            "",
        ),
    ],
    "E9972": [
        (network(ISOLATED, Web={"LaunchTemplate": "{LaunchTemplateId: lt-1}"}), "W"),
        (network(ISOLATED, Launch=interface("SubnetId: !Ref Given")), ""),
        (network(ISOLATED, **DOWNLOADS), "W: or add VPC endpoints"),
        (network(ISOLATED, **DOWNLOADS, Door=endpoint("cloudformation", PrivateDnsEnabled=None)), ""),
        (
            network(ISOLATED, Door=endpoint("cloudformation", PrivateDnsEnabled=None), Store=endpoint("s3")),
            "W",
        ),
        (
            network(
                ISOLATED,
                Door=endpoint("cloudformation", PrivateDnsEnabled=None),
                Again=endpoint("cloudformation"),
            ),
            "",
        ),
        (network(ISOLATED, Door=endpoint("${Given}", PrivateDnsEnabled=None)), ""),
        (
            network(
                ISOLATED,
                Door=endpoint("cloudformation", PrivateDnsEnabled=None),
                Dns=new_resource("AWS::Route53::HostedZone", VPCs="[{VPCId: !Ref Vpc}]"),
            ),
            "",
        ),
        (
            template_yaml(
                ISOLATED,
                "Outputs: {Id: {Value: !Ref Vpc}}",
                Door=endpoint("cloudformation", PrivateDnsEnabled=None),
            ),
            "",
        ),
        (template_yaml(ISOLATED, "Outputs: {Id: {Value: !Ref Private}}", PrivateLink=None), ""),
        (network(ISOLATED, Out=route(RouteTableId="rtb-1", InstanceId="i-1")), "E"),
        (network(ISOLATED, Out=route(RouteTableId="!GetAtt Vpc.Unknown", InstanceId="i-1")), ""),
        (
            network(
                ISOLATED,
                Earlier=route_table_association("Private", "PrivateRoutes")
                | {"SubnetId": "subnet-1", "RouteTableId": "rtb-1"},
                PrivateLink=None,
            ),
            "E",
        ),
        *(
            (
                network(
                    ISOLATED,
                    **{f"S{n}": subnet(n) for n in range(count)},
                    Web={"VPCZoneIdentifier": str([f"!Ref S{n}" for n in range(count)]).replace("'", "")},
                ),
                f"E: into {names},",
            )
            for count, names in [(4, "S0, S1, S2 and S3"), (5, "S0, S1, S2 and 2 more")]
        ),
        (network(ISOLATED, Launch=launch("true")), "W: cannot send the signals"),
        (network(ISOLATED, PrivateLink=None, Fix=new_resource("Custom::Fix", Id="!Ref Vpc")), ""),
        (network(ISOLATED, PrivateLink={"SubnetId": "!GetAtt Vpc.Unknown"}), ""),
        (
            network(
                ISOLATED,
                Door=endpoint("cloudformation", PrivateDnsEnabled=None),
                Elsewhere=endpoint("cloudformation", VpcId="vpc-1"),
            ),
            "W",
        ),
        (
            network(ISOLATED, Web={"LaunchTemplate": None, "MixedInstancesPolicy": WITH_EXTERNAL_OVERRIDE}),
            "W",
        ),
        (template_yaml(ISOLATED, "Transform: Acme"), ""),
        (network(ISOLATED, Nested=new_resource("AWS::CloudFormation::Stack")), ""),
    ],
    "E9973": [
        (network(NO_ADDRESS), "E: Set MapPublicIpOnLaunch"),
        (
            network(NO_ADDRESS, Launch=interface("AssociatePublicIpAddress: false")),
            "E: Set AssociatePublicIpAddress",
        ),
        (network(NO_ADDRESS, Launch=interface("AssociateCarrierIpAddress: true")), ""),
        (network(NO_ADDRESS, Launch=launch(NetworkInterfaces="[]")), "E"),
        (network(NO_ADDRESS, Launch=launch(NetworkInterfaces="[{DeviceIndex: 0}, {DeviceIndex: 1}]")), ""),
        (network(NO_ADDRESS, Public={"Ipv6CidrBlock": "!Ref AWS::NoValue"}), "E"),
        (network(NO_ADDRESS, Peer=route("PublicRoutes", DestinationCidrBlock="10.1.0.0/16")), ""),
        (network(NO_ADDRESS, PublicRoute={"DestinationCidrBlock": "192.0.2.0/24"}), ""),
        (
            network(
                NO_ADDRESS,
                Address=new_resource("EIP"),
                Nat=new_resource("NatGateway", AllocationId="!GetAtt Address.AllocationId"),
            ),
            "E",
        ),
        (network(BEHIND_NAT), ""),
        (network(NO_ADDRESS, Launch=launch(NetworkInterfaces="!Ref Many")), ""),
        (
            network(
                NO_ADDRESS,
                Web=BY_CONFIGURATION,
                Launch=new_resource("LaunchConfiguration", InstanceType="t3.nano"),
            ),
            "W",
        ),
        (
            network(
                NO_ADDRESS, Web=BY_CONFIGURATION, Launch=new_resource("LaunchConfiguration", InstanceId="i-1")
            ),
            "",
        ),
    ],
    "W9974": [
        (network(BALANCED, PublicRoute=None), "W: or add one to Public | W: internet-facing"),
        (
            network(
                BEHIND_NAT, Nat={"SubnetId": "!Ref Private"}, Peer=route(DestinationCidrBlock="10.1.0.0/16")
            ),
            "",
        ),
        (network(BALANCED, Balancer={"Subnets": None, "SubnetMappings": "[{SubnetId: !Ref Private}]"}), "W"),
        (network(BALANCED, Balancer={"Subnets": "[!Ref Private]", "Kind": "gateway"}), ""),
    ],
    "W9975": [
        (network(BALANCED, Targets={"Protocol": "UDP"}), "W: no traffic from Targets over UDP port 8080"),
        (
            network(BALANCED, Targets={"Protocol": "UDP"}, Firewall=ingress(udp(8080))),
            "W: no health checks from Targets over TCP port 8080",
        ),
        (network(BALANCED, Targets={"Protocol": "UDP"}, Firewall=ingress(udp(8080), tcp(8080))), ""),
        *(
            (
                network(BALANCED, Targets={"Protocol": name}, Firewall=ingress(udp(8080))),
                "W: no traffic from Targets over TCP",
            )
            for name in ("HTTPS", "TCP", "TLS", "TCP_UDP")
        ),
        (network(BALANCED, Targets={"Port": "!Ref Given"}, Firewall=ingress()), "W: over TCP,"),
        (network(BALANCED, Targets={"Port": "!Ref Given"}, Firewall=ingress(tcp(1))), ""),
        (network(BALANCED, Targets={"Port": "!Ref Given"}, Firewall=ingress(tcp(65535))), ""),
        (network(BALANCED, Targets={"TargetType": "ip"}, Firewall=ingress()), ""),
        (network(BALANCED, Firewall=ingress(tcp(8081, 9000))), "W"),
        (network(BALANCED, Firewall=ingress(tcp(-1))), ""),
        (network(BALANCED, Firewall=ingress(tcp(0, "'0'"))), "W"),
        (network(BALANCED, Firewall=ingress("{IpProtocol: 50, CidrIp: 0.0.0.0/0}")), "W"),
        (network(BALANCED, Firewall=ingress("{IpProtocol: !Ref Given, CidrIp: 0.0.0.0/0}")), ""),
        (network(BALANCED, Firewall=ingress(tcp(8080, peer="CidrIp: 10.0.0.1/16"))), ""),
        (network(BALANCED, Firewall=ingress(tcp(8080, peer="CidrIp: 192.0.2.1/24"))), "W"),
        (
            network(
                BALANCED,
                Firewall=ingress(tcp(8080, peer="CidrIp: 192.0.2.0/24")),
                Balancer={"Kind": "network"},
            ),
            "W: no health checks",
        ),
        (network(BALANCED, Firewall=ingress(tcp(8080, peer="CidrIp: 192.0.2.0/24")), Listener=None), ""),
        (network(BALANCED, Listener=None), ""),
        (
            network(BALANCED, Firewall=ingress(), Launch=launch("echo ECS_CLUSTER=a >> /etc/ecs/ecs.config")),
            "W",
        ),
        (template_yaml(BALANCED, "Outputs: {Id: {Value: !Ref Targets}}", Firewall=ingress()), "W"),
        (
            network(
                BALANCED,
                Firewall=ingress(),
                In=new_resource("SecurityGroupIngress", GroupName="web", IpProtocol="'-1'"),
            ),
            "",
        ),
        (
            network(
                BALANCED,
                Firewall=ingress(),
                In=new_resource("SecurityGroupIngress", GroupId="sg-1", IpProtocol="'-1'"),
            ),
            "W",
        ),
        (network(BALANCED, Launch=launch(SecurityGroupIds=None), Balancer={"SecurityGroups": None}), ""),
        (network(BALANCED, Launch=launch(SecurityGroupIds=None), Web={"VPCZoneIdentifier": "!Ref Many"}), ""),
        (
            network(
                BALANCED, Launch=launch(SecurityGroupIds=None), Fix=new_resource("Custom::Fix", Id="!Ref Vpc")
            ),
            "",
        ),
        (
            network(
                BALANCED,
                Launch=launch(SecurityGroupIds=None),
                Fix=new_resource("Custom::Fix", Id="!GetAtt Vpc.DefaultSecurityGroup"),
            ),
            "",
        ),
        (
            network(BALANCED, Edge=egress(tcp(8080, peer="DestinationSecurityGroupId: !Ref Edge"))),
            "W: egress",
        ),
        (network(BALANCED, Edge=egress(tcp(8080, peer="CidrIp: 10.0.1.0/24"))), ""),
        (network(BALANCED, Edge=egress(tcp(8080, peer="CidrIp: 10.0.9.0/24"))), "W: egress"),
        (
            network(BALANCED, Out=new_resource("SecurityGroupEgress", GroupId="!Ref Edge", IpProtocol="udp")),
            "W: egress",
        ),
        (network(CLASSIC, Balancer={"HealthCheck": {"Target": "!Sub 'HTTP:81/${Given}'"}}), "W: port 81"),
        (network(CLASSIC, Balancer={"HealthCheck": {"Target": "!Sub 'TCP:81${Given}'"}}), ""),
        (network(BALANCED, Firewall=ingress(tcp(8080, peer="CidrIp: 192.0.2.0/24"))), "W: no traffic"),
        (network(BALANCED, Targets={"Protocol": "!Ref Given"}, Firewall=ingress()), ""),
        (
            network(
                BALANCED,
                Launch=launch(SecurityGroupIds="[!Ref Given]"),
                Edge=egress(tcp(8080, peer="DestinationSecurityGroupId: !Ref Edge")),
            ),
            "",
        ),
        (network(CLASSIC, Balancer={"HealthCheck": {"Target": "HTTP:port/up"}}), ""),
        (
            template_yaml(
                BALANCED, "Outputs: {Id: {Value: !Ref Edge}}", Edge={"SecurityGroupEgress": f"[{tcp(443)}]"}
            ),
            "",
        ),
    ],
    "W9976": [
        (network(BEHIND_NAT, **DOWNLOADS, Firewall=egress(tcp(22))), "W"),
        (network(WITH_ACL), "W: no HTTPS out"),
        (network(WITH_ACL, Web={"CreationPolicy": None}), ""),
        (network(WITH_ACL, Door=endpoint("cloudformation")), ""),
        (network(WITH_ACL, AclLink={"SubnetId": "subnet-1"}), ""),
        (network(WITH_ACL, Out=acl_entry("true", 80, 80)), "W"),
        (network(WITH_ACL, **DOWNLOADS), "W"),
        (network(WITH_ACL, **DOWNLOADS, Out=acl_entry("true", 80, 80)), ""),
        (network(WITH_ACL, **DOWNLOADS, Out=acl_entry("true", 80, 443)), "W: no replies in"),
        (network(WITH_ACL, In=acl_entry("false", 1, 65535)), "W: no HTTPS out"),
        *(
            (network(WITH_ACL, Out=acl_entry("true", 443, 443), In=acl_entry(None, port, port)), expected)
            for port, expected in [(32767, "W"), (32768, ""), (65535, "")]
        ),
        (
            network(
                BEHIND_NAT, **DOWNLOADS, Door=endpoint("cloudformation", SecurityGroupIds="[!Ref Firewall]")
            ),
            "",
        ),
        (network(BEHIND_NAT, Door=endpoint("s3", SecurityGroupIds="[!Ref Firewall]")), ""),
        (
            network(
                BEHIND_NAT,
                Door=endpoint("cloudformation", SecurityGroupIds="[!Ref Firewall]", PrivateDnsEnabled=None),
            ),
            "",
        ),
        (
            network(
                BEHIND_NAT, Door=endpoint("cloudformation", SecurityGroupIds="[!Ref Firewall]", VpcId="vpc-1")
            ),
            "",
        ),
        (
            network(
                BEHIND_NAT,
                Web={"CreationPolicy": None},
                Door=endpoint("cloudformation", SecurityGroupIds="[!Ref Firewall]"),
            ),
            "",
        ),
    ],
    "I9979": [
        (network(IN_PUBLIC, Web={"DependsOn": None}), "I: PublicRoute"),
        (network(IN_PUBLIC, Web={"DependsOn": "Attachment"}), ""),
        (network(BEHIND_NAT, Web={"DependsOn": "Attachment", "MinSize": 1}), "I"),
        (network(BEHIND_NAT, Web={"DependsOn": None}, Door=endpoint("cloudformation")), ""),
        (network(BEHIND_NAT, Web={"DependsOn": None}, Private={"VpcId": "!Ref Given"}), "I"),
    ],
    "W9977": [
        (
            network(BALANCED, Web={"VPCZoneIdentifier": None, "AvailabilityZones": f"[{zone(2)}]"}),
            "W: into a zone",
        ),
        (network(BALANCED, Web={"AvailabilityZones": f"[{zone(2)}]"}), ""),
        (
            network(CLASSIC, Web=ONLY_ZONES, Balancer={"Subnets": None, "AvailabilityZones": "[us-east-1b]"}),
            "W: into us-east-1a",
        ),
        (network(CLASSIC, Balancer={"Subnets": None}), ""),
        (
            network(
                CLASSIC,
                Private={"AvailabilityZone": zone(1)},
                Web={"LoadBalancerNames": "[!Ref Balancer, !Ref Balancer]"},
            ),
            "W",
        ),
        (
            network(
                BALANCED,
                Private={"AvailabilityZone": zone(2)},
                Listener={"DefaultActions": "[{Type: fixed-response}]"},
                Rule=new_resource(
                    "ListenerRule", ListenerArn="!Ref Listener", Actions="[{TargetGroupArn: !Ref Targets}]"
                ),
            ),
            "W",
        ),
        (network(BALANCED, Private={"AvailabilityZone": None}), ""),
    ],
    "I9571": [(group_template(LoadBalancerNames="[web]", HealthCheckType="'EC2,EBS'"), "I: to EBS,ELB")],
    "W9978": [
        (network(BALANCED, Listener={"DefaultActions": None}), ""),
        (network(BALANCED, Listener={"DefaultActions": "[{TargetGroupArn: !GetAtt Vpc.Unknown}]"}), ""),
        (
            network(
                BALANCED,
                Listener={"DefaultActions": "[{TargetGroupArn: !If [IsOpen, !Ref Targets, !Ref Spare]}]"},
                Spare=new_resource("TargetGroup"),
            ),
            "I",
        ),
        (network(CLASSIC, Other=new_resource("LoadBalancer")), ""),
    ],
    "E9577": [
        (
            group_template(TargetGroupARNs=f"[{TARGETS_ARN % 'eu-west-1'}]", **ONLY_ZONES),
            "W: in eu-west-1 but is itself in us-east-1",
        ),
        (group_template(TargetGroupARNs=f"[{TARGETS_ARN % 'us-east-1'}]", **ONLY_ZONES), ""),
        (group_template(TargetGroupARNs=f"[{TARGETS_ARN % 'eu-west-1'}]"), ""),
        (group_template(TargetGroupARNs="['arn:aws:other:eu-west-1:1:thing/web']", **ONLY_ZONES), ""),
        (group_template(TargetGroupARNs="[web]"), "E: a plain name"),
        (
            network(
                BEHIND_NAT,
                Private={"AvailabilityZone": "us-east-1a"},
                Web={"TargetGroupARNs": f"[{TARGETS_ARN % 'eu-west-1'}]"},
            ),
            "W",
        ),
        (
            network(BALANCED, Web={"TargetGroupARNs": "[!GetAtt Targets.TargetGroupName]"}),
            "E: the name of a target group",
        ),
    ],
    "E9578": [
        (network(ZONAL_SHIFT), "W: while Balancer has"),
        (network(ZONAL_SHIFT, Web={"AvailabilityZoneImpairmentPolicy": "{ZonalShiftEnabled: false}"}), ""),
        (network(ZONAL_SHIFT, Web={"TargetGroupARNs": "[!Ref Given, !Ref Vpc]"}), ""),
        (network(ZONAL_SHIFT, Balancer={"Kind": "application"}), ""),
        (network(ZONAL_SHIFT, Balancer={"LoadBalancerAttributes": cross_zone("true")}), ""),
        (network(ZONAL_SHIFT, Balancer={"LoadBalancerAttributes": cross_zone("true", "other")}), "W"),
        (network(ZONAL_SHIFT, Targets={"TargetGroupAttributes": cross_zone("true")}), ""),
        (network(ZONAL_SHIFT, Targets={"TargetGroupAttributes": cross_zone("true", "!Ref Given")}), ""),
        (network(ZONAL_SHIFT, Targets={"TargetGroupAttributes": "!Ref Many"}), ""),
        (network(ZONAL_SHIFT, Listener={"DefaultActions": "[{TargetGroupArn: !Ref Given}]"}), ""),
        (network(ZONAL_SHIFT, Listener={"LoadBalancerArn": "!Ref Given"}), ""),
        (network(ZONAL_SHIFT, Listener={"Condition": "IsOpen"}), "W: when Mode is open"),
        (
            network(
                ZONAL_SHIFT,
                Listener={
                    "DefaultActions": "[{ForwardConfig: {TargetGroups: [{TargetGroupArn: !Ref Targets}]}}]"
                },
            ),
            "W",
        ),
    ],
}


@cases(CASES)
def test_network_rule(rule_id, text, expected):
    assert_reports(text, rule_id, expected)
