"""An export that the group imports is changed or removed.

CloudFormation does not allow a stack to change or remove an export while another stack imports it. The update
of the exporting stack fails with "Cannot update export ... as it is in use by ...". For example, if a stack
exports a launch template's `LatestVersionNumber` and another stack imports it, every edit of that launch
template fails, because an edit changes the version number.

The rule reports a changed export only if the exporting stack and the importing stack are both in the project
that `cfn-asg plan` reads, and [the export's name is known for certain](../projects.md#exports). For example,
a literal name is certain, but a name that depends on a parameter's default is not.

## Failing

The old version of the project:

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

The new version of the project:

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

Leave the exported launch template unchanged, and export a second launch template with the new image:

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

Ignore this error when the stack that imports the export has not been deployed.
"""

from cfnlint_asg.cloudformation.diff.property_change import UpdateRejectionReason
from cfnlint_asg.cloudformation.safe_quoting import quoted_name
from cfnlint_asg.model.change import RejectedUpdate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = (
    "https://docs.aws.amazon.com/AWSCloudFormation/latest/TemplateReference/"
    "intrinsic-function-reference-importvalue.html"
)


@rule("E9584", source=_SOURCE, evidence=Evidence.DOCUMENTED)
def export_changed_while_in_use(update: RejectedUpdate) -> Findings:
    if update.reason_kind is UpdateRejectionReason.EXPORT:
        yield Finding(
            at=update.at,
            problem=f"imports {quoted_name(update.name)}, which this change alters or removes, "
            "so CloudFormation refuses to update the stack that exports it",
            fix="Keep the export until no stack imports it, or read the output with Fn::GetStackOutput, "
            "in an update of its own",
        )
