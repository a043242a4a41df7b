"""An export that the group imports is changed or removed.

CloudFormation refuses to update the stack that has the export, with "Cannot update export ... as it is in use
by ...". So an exported `LatestVersionNumber` blocks every edit of that launch template.

The rule needs both stacks in the project, and [an export whose name is certain](../projects.md#exports).

## Failing

Before:

```yaml
# images.yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData: {ImageId: ami-0123456789abcdef0, InstanceType: m6i.large}
Outputs:
  Id: {Value: !Ref Launch, Export: {Name: launch-id}}
  Version: {Value: !GetAtt Launch.LatestVersionNumber, Export: {Name: launch-version}}
# web.yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !ImportValue launch-id, Version: !ImportValue launch-version}
```

After:

```yaml
# images.yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData: {ImageId: ami-0fedcba9876543210, InstanceType: m6i.large}
Outputs:
  Id: {Value: !Ref Launch, Export: {Name: launch-id}}
  Version: {Value: !GetAtt Launch.LatestVersionNumber, Export: {Name: launch-version}}
```

## Passing

Deployed over the same old version:

```diff
   Launch:
+    Type: AWS::EC2::LaunchTemplate
+    Properties:
+      LaunchTemplateData: {ImageId: ami-0123456789abcdef0, InstanceType: m6i.large}
+  Next:
     Type: AWS::EC2::LaunchTemplate
@@
   Version: {Value: !GetAtt Launch.LatestVersionNumber, Export: {Name: launch-version}}
+  NextId: {Value: !Ref Next, Export: {Name: next-launch-id}}
```

## When to ignore it

When the stack that imports it has not been deployed.
"""

from cfnlint_asg.cloudformation.diff.difference import Obstruction
from cfnlint_asg.cloudformation.text import quoted_name
from cfnlint_asg.model.change import RefusedUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = (
    "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/"
    "intrinsic-function-reference-importvalue.html"
)


@rule("E9584", source=_SOURCE, evidence=Evidence.DOCUMENTED)
def export_changed_while_in_use(update: RefusedUpdate) -> Findings:
    if update.obstruction is Obstruction.EXPORT:
        yield Finding(
            at=update.at,
            problem=f"imports {quoted_name(update.name)}, which this change alters or removes, "
            "so CloudFormation refuses to update the stack that exports it",
            fix="Keep the export until no stack imports it, or read the output with Fn::GetStackOutput, "
            "in an update of its own",
        )
