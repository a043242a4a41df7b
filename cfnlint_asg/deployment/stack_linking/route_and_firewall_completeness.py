"""Determines whether all the routes, endpoints and rules of a network resource are visible.

A route, an endpoint or an ingress rule is an *attachment*. It names its *owner*, such as a route table or a
security group, but the owner does not list its attachments. A missing attachment therefore means something
only if everything that receives the owner's id can be analysed.
"""

from collections.abc import Collection, Iterator
from enum import Enum
from typing import Any

from cfnlint_asg.cloudformation.network_resource_types import (
    ACL_ASSOCIATION,
    ACL_ENTRY,
    EGRESS,
    ENDPOINT,
    HOSTED_ZONE,
    INGRESS,
    IPV6_BLOCK,
    LISTENER,
    LISTENER_RULE,
    NETWORK_ACL,
    PROPAGATION,
    ROUTE,
    ROUTE_TABLE,
    SECURITY_GROUP,
    SUBNET,
    TABLE_ASSOCIATION,
    TARGET_GROUP,
    VPC,
    VPC_ASSOCIATION,
)
from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, mentions_in, objects_in
from cfnlint_asg.cloudformation.values.parsed_template import Template

OWNER_TYPES = (VPC, SUBNET, ROUTE_TABLE, NETWORK_ACL, SECURITY_GROUP, TARGET_GROUP)

ATTACHMENT_TYPES = {
    ROUTE: ("RouteTableId",),
    PROPAGATION: ("RouteTableIds",),
    TABLE_ASSOCIATION: ("SubnetId",),
    IPV6_BLOCK: ("SubnetId",),
    ACL_ASSOCIATION: ("SubnetId",),
    ACL_ENTRY: ("NetworkAclId",),
    ENDPOINT: ("VpcId",),
    HOSTED_ZONE: ("VPCs",),
    INGRESS: ("GroupId", "GroupName"),
    EGRESS: ("GroupId",),
    VPC_ASSOCIATION: ("GroupId",),
    LISTENER: ("DefaultActions",),
    LISTENER_RULE: ("Actions",),
}
"""The resource types that attach to an owner, each with the properties that name the owner."""

VISIBILITY_SECTION = "Linking/Sight"
"""The section of a linked template that holds the visibility of each owner, if attachments were copied in."""

_ID_ATTRIBUTES = ("", "Id", "VpcId", "SubnetId", "RouteTableId", "GroupId", "TargetGroupArn")
# A value that is given to one of these types reaches code or templates that are not read.
_OPAQUE_TYPES = (
    "AWS::CloudFormation::",
    "AWS::Serverless::",
    "AWS::Lambda::Function",
    "AWS::StepFunctions::",
    "AWS::SSM::",
    "AWS::Events::",
    "AWS::CodeBuild::",
    "AWS::CodeDeploy::",
    "AWS::CodePipeline::",
    "AWS::ServiceCatalog::",
    "AWS::ElasticBeanstalk::",
    "AWS::RAM::",
    "AWS::IAM::",
    "AWS::ECS::",
    "AWS::EC2::RouteServer",
)
_PLACEMENT_KEYS = ("VpcConfig", "NetworkConfiguration")
_PUBLISHING_TYPES = ("AWS::SSM::Parameter", "Output")
# A script can also find its target by a tag, without the id. These words are the spellings of the AWS CLI,
# boto3 and IAM, in lower case.
_EDITING_WORDS = {
    ROUTE_TABLE: (
        "create-route",
        "create_route",
        "createroute",
        "replace-route",
        "replace_route",
        "replaceroute",
        "new-ec2route",
    ),
    SUBNET: ("associate-route-table", "associate_route_table", "associateroutetable"),
    SECURITY_GROUP: ("authorize-security-group", "authorize_security_group"),
    TARGET_GROUP: ("create-listener", "create_listener", "modify-listener", "modify_listener", "create-rule"),
}


class RouteAndFirewallCompleteness(Enum):
    """How many of a network resource's attachments can be seen in the deployment."""

    WHOLE = "its id is passed to nothing that is not analysed"
    PUBLISHED = "all attachments in the deployment are seen, but an outside stack can read its id"
    PARTIAL = "code or a template that is not read may add to it"


def ids_in(node: Any) -> set[str]:
    """Return the resources whose id a node contains, in any branch."""
    return {name for name, attribute in mentions_in(node) if attribute in _ID_ATTRIBUTES}


def hides_ids(node: Any) -> bool:
    """Return whether a node may hold ids that `ids_in` misses, through a computed name or an include."""
    for key, argument in (item for mapping in objects_in(node) for item in mapping.items()):
        name = argument[0] if key == "Fn::GetAtt" and isinstance(argument, list) and argument else argument
        if key in ("Ref", "Fn::GetAtt") and not isinstance(name, str):
            return True
        if str(key).startswith(("Fn::Transform", "Fn::ForEach")):
            return True
    return False


def exposed_values(
    template: Template, followed: Collection[str] = ()
) -> Iterator[tuple[Any, RouteAndFirewallCompleteness]]:
    """Yield the values that resources pass to something that is not analysed, with the visibility left.

    `followed` has the logical ids of the nested stacks whose templates are read.
    """
    for name, resource in template.resources.items():
        kind, properties = resource["Type"], template.properties_of(name)
        if kind in _PUBLISHING_TYPES:
            yield properties, RouteAndFirewallCompleteness.PUBLISHED
        elif kind.startswith(_OPAQUE_TYPES) or not kind.startswith("AWS::"):
            if name not in followed:
                yield (
                    [node for key, node in properties.items() if key not in _PLACEMENT_KEYS],
                    RouteAndFirewallCompleteness.PARTIAL,
                )
        else:
            data = as_dict(properties.get("LaunchTemplateData", properties))
            yield [data.get("UserData"), resource.get("Metadata")], RouteAndFirewallCompleteness.PARTIAL


def edited_types(lower_text: str) -> set[str]:
    """Return the owner types to which a script in this text may add attachments."""
    return {kind for kind, words in _EDITING_WORDS.items() if any(word in lower_text for word in words)}
