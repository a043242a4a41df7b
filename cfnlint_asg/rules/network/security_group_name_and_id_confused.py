"""A security group is given by name where an id is required, or by id where a name is required.

`SecurityGroups` in a launch template takes security group names, but EC2 does not accept names for an
instance in a subnet. Users report the error "The parameter groupName cannot be used with the parameter
subnet". The rule reports `SecurityGroups` as an error if the Auto Scaling group has subnets, and either the
list contains a security group id or the template defines one of those subnets.

The following cases are only the warning W9946, because the instances may be in a default VPC, and no source
says whether EC2 accepts these settings there:

- `SecurityGroups` contains names, and the group's subnets are defined outside the template.
- `SecurityGroups` contains ids, and the group has no subnets.
- The group has subnets, and a name appears in `SecurityGroupIds`, in a network interface's `Groups`, or in a
  launch configuration's `SecurityGroups`.

`Ref` of a security group returns its id if the security group has a `VpcId`, and its name otherwise. A
security group without `VpcId` is also in the default VPC. Where an id is required, a `Ref` of a security
group without `VpcId` is therefore an error if the Auto Scaling group's subnets are in a VPC that the template
creates, since that VPC cannot be the default VPC.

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

Ignore the warning W9946 if you have seen the group launch instances in your default VPC.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.partly_known_strings import holds_items
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate, LaunchTemplateOrConfig
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given, launch_sources_of

_TYPE = "AWS::EC2::SecurityGroup"


@rule(
    "E9946",
    source="https://github.com/alphagov/gsp/pull/596",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="SecurityGroups|SecurityGroupIds|Groups",
)
def security_group_name_and_id_confused(group: Group) -> Findings:
    for source in launch_sources_of(group):
        if isinstance(source, LaunchTemplate):
            yield from _check_name_list(group, source)
        for item in _items_that_must_be_ids(group, source):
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
                is_less_severe=not (is_local and _is_in_new_vpc(group)),
            )


def _subnets_in_template(group: Group) -> Iterator[Resource]:
    for subnet in group.properties["VPCZoneIdentifier"].each():
        if subnet.reference and group.template.type_of(subnet.reference) == "AWS::EC2::Subnet":
            yield group.scenario.view(Resource, subnet.reference)


def _is_in_new_vpc(group: Group) -> bool:
    """Return whether the template creates the subnets' VPC, which then cannot be the default VPC."""
    vpcs = (subnet.properties["VpcId"].target for subnet in _subnets_in_template(group))
    return any(group.template.type_of(vpc) == "AWS::EC2::VPC" for vpc in vpcs)


def _check_name_list(group: Group, template: LaunchTemplateOrConfig) -> Findings:
    names, subnets = template.data["SecurityGroups"], group.properties["VPCZoneIdentifier"]
    # If there is a network interface, E9565 reports this list whatever it contains.
    if names.absent or template.data["NetworkInterfaces"].has_items is not False:
        return
    given = list(
        filter(is_given, names.each()) if names.kind is ValueKind.LIST else filter(holds_items, [names])
    )
    an_id = next((item for item in given if _is_id(group, item)), None)
    fix = "Give the security groups' ids in SecurityGroupIds instead"
    if given and holds_items(subnets):
        problem = f"has subnets, but {template.name} has SecurityGroups, which EC2 refuses beside a subnet"
        yield Finding(
            an_id or given[0], problem, fix, is_less_severe=not (an_id or any(_subnets_in_template(group)))
        )
    elif an_id:
        problem = f"launches from {template.name}, whose SecurityGroups holds an id where AWS wants a name"
        yield Finding(an_id, problem, fix, is_less_severe=True)


def _items_that_must_be_ids(group: Group, source: LaunchTemplateOrConfig) -> Iterator[Value]:
    if not isinstance(source, LaunchTemplate):
        yield from source.data["SecurityGroups"].each()
        return
    interfaces = source.data["NetworkInterfaces"]
    for item in source.data["SecurityGroupIds"].each():
        # If there is a network interface, E9565 reports this list whatever it contains.
        if _is_id(group, item) is False and not interfaces.has_items:
            yield item
    for interface in interfaces.each("Groups"):
        yield from interface["Groups"].each()


def _is_id(group: Group, value: Value) -> bool | None:
    """Return True for an id, False for a name (which cannot start with `sg-`), and None if unknown."""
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
