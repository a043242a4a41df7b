"""The launch template has security groups beside a network interface.

Once a launch template declares `NetworkInterfaces`, often just to set `AssociatePublicIpAddress`, its
security groups belong in the interface's `Groups`. The launch template itself is created, but users report
that the group then fails with "When a network interface is provided, the security groups must be a part of
it". Those reports are about `SecurityGroupIds`. For the names in `SecurityGroups` AWS documents the same, and
[a single instance](https://github.com/aws/aws-cli/issues/518) is reported to fail.

The rule is quiet when either list is or may be empty, and for a launch template that no group of this
template uses.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [sg-0123456789abcdef0]
        NetworkInterfaces:
          - {DeviceIndex: 0, AssociatePublicIpAddress: false}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
         InstanceType: m6i.large
-        SecurityGroupIds: [sg-0123456789abcdef0]
         NetworkInterfaces:
-          - {DeviceIndex: 0, AssociatePublicIpAddress: false}
+          - {DeviceIndex: 0, AssociatePublicIpAddress: false, Groups: [sg-0123456789abcdef0]}
   Web:
```

## When to ignore it

When the group of an existing stack is pinned to an earlier version of the launch template that has only one
of the two.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.partly_known import holds_items
from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = "https://github.com/cloudacademy/terraform-aws/issues/1"


@rule(
    "E9565",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    defers_to_host=True,
    needs="NetworkInterfaces SecurityGroupIds|SecurityGroups",
)
def security_groups_with_network_interface(group: Group) -> Findings:
    for template in group.launch.templates():
        for groups in _groups_beside_interface(template.data):
            yield Finding(
                at=groups,
                problem=f"launches from {template.name}, which has {groups.name} beside NetworkInterfaces, "
                "so AWS rejects the group",
                fix="Give the security groups' ids in the interface's Groups instead",
            )


def _groups_beside_interface(data: Value) -> Iterator[Value]:
    """The instance's own lists of security groups, where a network interface is declared too."""
    if data["NetworkInterfaces"].has_items:
        yield from filter(holds_items, (data[key] for key in ("SecurityGroupIds", "SecurityGroups")))
