"""`ServiceLinkedRoleARN` is not the ARN of a service-linked role of Auto Scaling.

An Auto Scaling group uses the service-linked role `AWSServiceRoleForAutoScaling`, or a role with that name
and a suffix. Both kinds of role have the path `/aws-service-role/autoscaling.amazonaws.com/`. A group cannot
use an ordinary role instead, or the service-linked role of another service. Note that `Ref` of an
`AWS::IAM::ServiceLinkedRole` returns the role's name, not its ARN. The finding is a warning rather than an
error, because no user report shows how AWS responds to a wrong `ServiceLinkedRoleARN`.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      ServiceLinkedRoleARN: arn:aws:iam::111122223333:role/scaling
```

## Passing

```diff
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
-      ServiceLinkedRoleARN: arn:aws:iam::111122223333:role/scaling
+      ServiceLinkedRoleARN:
+       arn:aws:iam::111122223333:role/aws-service-role/autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling
```

## When to ignore it

Ignore the finding if the group has already been deployed with this `ServiceLinkedRoleARN`.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART, text_with_placeholders
from cfnlint_asg.model.arns import starts_as_arn
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

_NAME = "awsserviceroleforautoscaling"


@rule(
    "W9988",
    source=USER_GUIDE + "autoscaling-service-linked-role.html",
    evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="ServiceLinkedRoleARN",
)
def invalid_service_linked_role(group: Group) -> Findings:
    given = group.properties["ServiceLinkedRoleARN"]
    kind = group.template.type_of(given.target)
    if kind == "AWS::IAM::ServiceLinkedRole" or (given.text or "").lower().startswith(_NAME):
        yield Finding(
            at=given,
            problem="has a role's name as its ServiceLinkedRoleARN, where AWS takes an ARN",
            fix="Write arn:PARTITION:iam::ACCOUNT:role/aws-service-role/autoscaling.amazonaws.com/ before it",
        )
    elif kind == "AWS::IAM::Role" or _is_another_role(given):
        yield Finding(
            at=given,
            problem="has a ServiceLinkedRoleARN that is no service-linked role of EC2 Auto Scaling, "
            "the only kind that a group can use",
            fix="Remove it to use AWSServiceRoleForAutoScaling, or name that role with a suffix",
        )


def _is_another_role(arn: Value) -> bool:
    name = (text_with_placeholders(arn) or UNKNOWN_PART).rpartition("/")[2]
    if not starts_as_arn(arn) or UNKNOWN_PART in name:
        return False
    return name.lower().partition("_")[0] != _NAME
