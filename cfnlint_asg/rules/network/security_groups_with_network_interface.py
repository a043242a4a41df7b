"""The launch template has both instance-level security groups and a network interface.

If a launch template declares `NetworkInterfaces`, often just to set `AssociatePublicIpAddress`, its security
groups must be listed in the interface's `Groups`. Otherwise the launch template is created, but users report
that the Auto Scaling group then fails with "When a network interface is provided, the security groups must be
a part of it". Those reports are about `SecurityGroupIds`. AWS documents the same restriction for the names in
`SecurityGroups`, and [one report](https://github.com/aws/aws-cli/issues/518) shows a standalone instance
failing for that reason.

The rule reports nothing if the list of security groups or the list of network interfaces may be empty. It
also skips a launch template that no Auto Scaling group in the template uses.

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
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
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

Ignore the finding if the group of an existing stack is pinned to an earlier launch template version that does
not have both security groups and a network interface.
"""

from cfnlint_asg.cloudformation.values.partly_known_strings import holds_items
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = "https://github.com/cloudacademy/terraform-aws/issues/1"


@rule(
    "E9565",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    defers_to_cfn_lint=True,
    needs="NetworkInterfaces SecurityGroupIds|SecurityGroups",
)
def security_groups_with_network_interface(group: Group) -> Findings:
    for template in group.launch.templates():
        if template.data["NetworkInterfaces"].has_items:
            for key in ("SecurityGroupIds", "SecurityGroups"):
                if holds_items(listed := template.data[key]):
                    yield Finding(
                        at=listed,
                        problem=f"launches from {template.name}, which has {listed.name} beside "
                        "NetworkInterfaces, so AWS rejects the group",
                        fix="Give the security groups' ids in the interface's Groups instead",
                    )
