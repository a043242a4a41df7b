"""An instance profile or security group is deleted while instances that use it keep running.

The rule reports an update that gives a group new launch settings, replaces no instance, and deletes an
instance profile or security group that the old settings used. CloudFormation deletes such a resource in the
update's cleanup phase if the resource was removed, renamed or replaced. Running instances lose their
credentials when their instance profile is deleted, and EC2 does not delete a security group that is still in
use.

An instance profile or security group is not reported if its `DeletionPolicy` or `UpdateReplacePolicy` retains
it.

## Failing

The old version of the template:

```yaml
Resources:
  Firewall:
    Type: AWS::EC2::SecurityGroup
    Properties: {GroupDescription: Web servers, VpcId: vpc-0123456789abcdef0}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [!Ref Firewall]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

The new version of the template:

```yaml
Resources:
  Access:
    Type: AWS::EC2::SecurityGroup
    Properties: {GroupDescription: Web servers, VpcId: vpc-0123456789abcdef0}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        SecurityGroupIds: [!Ref Access]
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
     Type: AWS::AutoScaling::AutoScalingGroup
+    UpdatePolicy:
+      AutoScalingRollingUpdate: {MinInstancesInService: 2, PauseTime: PT5M}
     Properties:
```

## When to ignore it

Ignore this warning when the group has no instances, or when you replace its instances before CloudFormation
deletes the old resource.
"""

from cfnlint_asg.model.change import Change
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule("W9596", source="https://github.com/aws/aws-cdk/issues/34283", evidence=Evidence.REPORTED)
def resource_deleted_while_instances_use_it(change: Change) -> Findings:
    if change.lost and not change.before.max_size.is_known(0):
        yield Finding(
            at=change.after.node,
            problem="keeps its running instances, but this update deletes the "
            f"{' and '.join(change.lost)} that they use",
            fix="Replace the instances with an update policy, or keep the old resource until they are gone",
        )
