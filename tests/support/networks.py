"""Builds a valid VPC with subnets, a load balancer and a group, which tests break one resource at a time."""

import json
import textwrap

_TYPES = {
    "AutoScaling": "AutoScalingGroup LaunchConfiguration",
    "ElasticLoadBalancingV2": "LoadBalancer TargetGroup Listener ListenerRule",
}
_SERVICES = {kind: service for service, kinds in _TYPES.items() for kind in kinds.split()}
SIGNAL = "/opt/aws/bin/cfn-signal --stack ${AWS::StackName} --resource Web --region ${AWS::Region}"
INSTALL = "dnf install -y nginx"
WAITS = "{ResourceSignal: {Count: 2, Timeout: PT15M}}"
_ATTRIBUTES = ("Condition", "DependsOn", "CreationPolicy", "UpdatePolicy", "Metadata")


def new_resource(kind, **settings):
    """Return a resource whose settings are one-line YAML. A short type name gets its service's prefix."""
    return {"Type": kind if "::" in kind else f"AWS::{_SERVICES.get(kind, 'EC2')}::{kind}", **settings}


def zone(index):
    return f"!Select [{index}, !GetAZs '']"


def subnet(number, zone_index=0, **settings):
    place = {"VpcId": "!Ref Vpc", "CidrBlock": f"10.0.{number}.0/24", "AvailabilityZone": zone(zone_index)}
    return new_resource("Subnet", **place | settings)


def route_table_association(name, table):
    return new_resource("SubnetRouteTableAssociation", SubnetId=f"!Ref {name}", RouteTableId=f"!Ref {table}")


def route(table="PrivateRoutes", **settings):
    return new_resource(
        "Route", **{"RouteTableId": f"!Ref {table}", "DestinationCidrBlock": "0.0.0.0/0"} | settings
    )


def endpoint(service, **settings):
    defaults = {
        "VpcId": "!Ref Vpc",
        "ServiceName": f"!Sub 'com.amazonaws.${{AWS::Region}}.{service}'",
        "VpcEndpointType": "Interface",
        "PrivateDnsEnabled": "true",
        "SubnetIds": "[!Ref Private]",
    }
    return new_resource("VPCEndpoint", **defaults | settings)


def security_group(**settings):
    return new_resource("SecurityGroup", **{"GroupDescription": "Firewall", "VpcId": "!Ref Vpc"} | settings)


def tcp(first, last=None, peer="CidrIp: 0.0.0.0/0"):
    return f"{{IpProtocol: tcp, FromPort: {first}, ToPort: {last or first}, {peer}}}"


def launch(script=SIGNAL, **settings):
    data = {
        "ImageId": "ami-0123456789abcdef0",
        "InstanceType": "m6i.large",
        "SecurityGroupIds": "[!GetAtt Firewall.GroupId]",
        "UserData": {"Fn::Base64": "!Sub " * ("${" in script) + json.dumps(f"#!/bin/bash\n{script}\n")},
    }
    return new_resource("LaunchTemplate", LaunchTemplateData=data | settings)


def interface(settings, script=SIGNAL):
    listed = f"[{{DeviceIndex: 0, Groups: [!GetAtt Firewall.GroupId], {settings}}}]"
    return launch(script, SecurityGroupIds=None, NetworkInterfaces=listed)


_VPC = {"Vpc": new_resource("VPC", CidrBlock="10.0.0.0/16", EnableDnsHostnames="true")}
_PUBLIC = {
    "Public": subnet(0, MapPublicIpOnLaunch="true"),
    "Gateway": new_resource("InternetGateway"),
    "Attachment": new_resource("VPCGatewayAttachment", VpcId="!Ref Vpc", InternetGatewayId="!Ref Gateway"),
    "PublicRoutes": new_resource("RouteTable", VpcId="!Ref Vpc"),
    "PublicLink": route_table_association("Public", "PublicRoutes"),
    "PublicRoute": route("PublicRoutes", GatewayId="!Ref Gateway", DependsOn="Attachment"),
}
_PRIVATE = {
    "Private": subnet(1),
    "PrivateRoutes": new_resource("RouteTable", VpcId="!Ref Vpc"),
    "PrivateLink": route_table_association("Private", "PrivateRoutes"),
}
_NAT = {
    "Address": new_resource("EIP", Domain="vpc"),
    "Nat": new_resource("NatGateway", SubnetId="!Ref Public", AllocationId="!GetAtt Address.AllocationId"),
    "PrivateRoute": route(NatGatewayId="!Ref Nat"),
}
FLEET = {
    "Firewall": security_group(),
    "Launch": launch(),
    "Web": new_resource(
        "AutoScalingGroup",
        CreationPolicy=WAITS,
        MinSize="'2'",
        MaxSize="'4'",
        VPCZoneIdentifier="[!Ref Private]",
        LaunchTemplate="{LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}",
    ),
}


def edited(parts, **edits):
    """Merge each edit into its resource. An edit with `Type` replaces the resource; None removes it."""
    merged = dict(parts)
    for name, edit in edits.items():
        merged[name] = edit if edit is None or "Type" in edit else parts[name] | edit
    return {name: one for name, one in merged.items() if one}


ISOLATED_NETWORK = _VPC | _PRIVATE
NETWORK = _VPC | _PUBLIC | _PRIVATE | _NAT
ISOLATED = ISOLATED_NETWORK | FLEET
IN_PUBLIC = edited(
    _VPC | _PUBLIC | FLEET, Web={"VPCZoneIdentifier": "[!Ref Public]", "DependsOn": "PublicRoute"}
)
BEHIND_NAT = edited(NETWORK | FLEET, Web={"DependsOn": "PrivateRoute"})
FROM_BALANCER = "SourceSecurityGroupId: !Ref Edge"
BALANCING = {
    "Edge": security_group(SecurityGroupIngress=f"[{tcp(80)}]"),
    "Balancer": new_resource(
        "LoadBalancer", Subnets="[!Ref Public, !Ref PublicB]", SecurityGroups="[!Ref Edge]"
    ),
    "Targets": new_resource("TargetGroup", VpcId="!Ref Vpc", Protocol="HTTP", Port=8080),
    "Listener": new_resource(
        "Listener",
        LoadBalancerArn="!Ref Balancer",
        Protocol="HTTP",
        Port=80,
        DefaultActions="[{Type: forward, TargetGroupArn: !Ref Targets}]",
    ),
}
BALANCED = edited(
    BEHIND_NAT
    | {"PublicB": subnet(2, 1), "PublicLinkB": route_table_association("PublicB", "PublicRoutes")}
    | BALANCING,
    Firewall={"SecurityGroupIngress": f"[{tcp(8080, peer=FROM_BALANCER)}]"},
    Web={"TargetGroupARNs": "[!Ref Targets]", "HealthCheckType": "ELB", "HealthCheckGracePeriod": 300},
)


def template_yaml(parts, head="", **edits):
    """Return the template as YAML. The setting `Kind` is written as the property `Type`."""
    resources = {}
    for name, settings in edited(parts, **edits).items():
        resources[name] = {key: settings.get(key) for key in ("Type", *_ATTRIBUTES)}
        properties = {key: value for key, value in settings.items() if key not in resources[name]}
        resources[name]["Properties"] = {"Type": properties.pop("Kind", None), **properties}
    return f"{textwrap.dedent(head).strip()}\n{_block({'Resources': resources})}".lstrip()


def _block(members):
    text = ""
    for key, value in members.items():
        if not isinstance(value, dict):
            text += "" if value is None else f"{key}: {value}\n"
        elif inner := _block(value):
            text += f"{key}:\n{textwrap.indent(inner, '  ')}"
    return text
