"""A security group is given by name where its id is wanted, or the reverse.

`SecurityGroups` in a launch template takes names, and EC2 takes no names for an instance in a subnet. Users
report "The parameter groupName cannot be used with the parameter subnet". That is an error when the list
holds an id, or a subnet is one of this template.

These are warnings, since no source says what happens in a default VPC:

- Names in `SecurityGroups`, with subnets from elsewhere, and ids there without subnets.
- A name in `SecurityGroupIds`, an interface's `Groups` or a launch configuration, if the group has subnets.

`Ref` of a security group is its id if it has a `VpcId`, and else its name. Without one it also lies in the
default VPC, so it is an error where the subnets are in a VPC of this template.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroups: [sg-0123456789abcdef0]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
         InstanceType: m6i.large
-        SecurityGroups: [sg-0123456789abcdef0]
+        SecurityGroupIds: [sg-0123456789abcdef0]
   Web:
```

## When to ignore it

Ignore a warning when the group has been seen to launch in your default VPC.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.partly_known import holds_items
from cfnlint_asg.cloudformation.values.value import Kind, Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchSource, LaunchTemplate
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_settings import each_source, is_given

_TYPE = "AWS::EC2::SecurityGroup"


@rule(
    "E9946",
    source="https://github.com/alphagov/gsp/pull/596",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    defers_to_host=True,
    fix_takes_away=True,
    needs="SecurityGroups|SecurityGroupIds|Groups",
)
def security_group_name_and_id_confused(group: Group) -> Findings:
    for source in each_source(group):
        if isinstance(source, LaunchTemplate):
            yield from _list_of_names(group, source)
        for item in _wanted_as_ids(group, source):
            if _is_id(group, item) is not False or not holds_items(group.properties["VPCZoneIdentifier"]):
                continue
            is_local = group.template.type_of(item.reference) == _TYPE
            yield Finding(
                at=item,
                problem=f"launches from {source.name}, whose {item.name} holds {item}, a name where AWS "
                "wants an id",
                fix="Give that security group the VpcId of the subnets"
                if is_local
                else "Give the security group's id",
                is_milder=not (is_local and _is_in_new_vpc(group)),
            )


def _own_subnets(group: Group) -> Iterator[Resource]:
    for subnet in group.properties["VPCZoneIdentifier"].each():
        if subnet.reference and group.template.type_of(subnet.reference) == "AWS::EC2::Subnet":
            yield group.scenario.view(Resource, subnet.reference)


def _is_in_new_vpc(group: Group) -> bool:
    """Which cannot be the default VPC, where a security group without `VpcId` lies."""
    vpcs = (subnet.properties["VpcId"].target for subnet in _own_subnets(group))
    return any(group.template.type_of(vpc) == "AWS::EC2::VPC" for vpc in vpcs)


def _list_of_names(group: Group, template: LaunchSource) -> Findings:
    names, subnets = template.data["SecurityGroups"], group.properties["VPCZoneIdentifier"]
    # Beside an interface, the list is wrong whatever it holds.
    if names.absent or template.data["NetworkInterfaces"].has_items is not False:
        return
    given = (
        list(filter(is_given, names.each()))
        if names.kind is Kind.LIST
        else [names] * bool(holds_items(names))
    )
    an_id = next((item for item in given if _is_id(group, item)), None)
    fix = "Give the security groups' ids in SecurityGroupIds instead"
    if given and holds_items(subnets):
        problem = f"has subnets, but {template.name} has SecurityGroups, which EC2 refuses beside a subnet"
        yield Finding(an_id or given[0], problem, fix, is_milder=not (an_id or any(_own_subnets(group))))
    elif an_id:
        problem = f"launches from {template.name}, whose SecurityGroups holds an id where AWS wants a name"
        yield Finding(an_id, problem, fix, is_milder=True)


def _wanted_as_ids(group: Group, source: LaunchSource) -> Iterator[Value]:
    if not isinstance(source, LaunchTemplate):
        yield from source.data["SecurityGroups"].each()
        return
    interfaces = source.data["NetworkInterfaces"]
    for item in source.data["SecurityGroupIds"].each():
        # Beside an interface, this list too is wrong whatever it holds.
        if _is_id(group, item) is False and not interfaces.has_items:
            yield item
    for interface in interfaces.each("Groups"):
        yield from interface["Groups"].each()


def _is_id(group: Group, value: Value) -> bool | None:
    """False for a name, which cannot start with `sg-`."""
    template, start = value.scenario.template, value.prefix.strip()[:3]
    if len(start) == 3:
        return start == "sg-" if start[0].isalnum() else None
    if template.type_of(value.target) != _TYPE:
        declared = str(as_dict(template.parameters.get(value.reference)).get("Type"))
        return True if f"{_TYPE}::Id" in declared else False if f"{_TYPE}::GroupName" in declared else None
    if value.attribute:
        return value.attribute[1] == "GroupId" or None
    vpc = group.scenario.view(Resource, value.reference or "").properties["VpcId"]
    return False if vpc.absent else is_given(vpc) or None
