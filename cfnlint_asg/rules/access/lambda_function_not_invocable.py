"""Auto Scaling lacks permission to invoke the group's Lambda function, or gets it too late.

Auto Scaling invokes the Lambda function of a custom termination policy with its service-linked role, and that
role has no permissions for Lambda. The function must grant access to the role with an
`AWS::Lambda::Permission`, on exactly the version or alias that the group names. Users report that the group
cannot be created while the permission is missing, so the group must also wait for the permission.

A lifecycle hook that notifies a Lambda function directly has no role of its own, and Auto Scaling sends the
function a test message. From this, the rule infers that the hook's function needs an
`AWS::Lambda::Permission` for Auto Scaling's service-linked role, as the function of a custom termination
policy does.

The rule does not report a Lambda function that is defined outside the template or appears in the stack's
`Outputs`, because another stack may give Auto Scaling permission to invoke that function.

## Failing

```yaml
Resources:
  Chooser:
    Type: AWS::Lambda::Function
    Properties:
      PackageType: Image
      Code: {ImageUri: "111122223333.dkr.ecr.eu-west-1.amazonaws.com/chooser:1"}
      Role: arn:aws:iam::111122223333:role/chooser
  Permission:
    Type: AWS::Lambda::Permission
    Properties:
      Action: lambda:InvokeFunction
      FunctionName: !Ref Chooser
      Principal: !Sub
        - arn:${AWS::Partition}:iam::${AWS::AccountId}:role/${Path}/AWSServiceRoleForAutoScaling
        - Path: aws-service-role/autoscaling.amazonaws.com
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      TerminationPolicies: [!GetAtt Chooser.Arn]
```

## Passing

```diff
     Type: AWS::AutoScaling::AutoScalingGroup
+    DependsOn: Permission
     Properties:
```

## When to ignore it

Ignore the finding if something outside the template has allowed Auto Scaling to invoke the function.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.condition_functions import all_of
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import text_with_placeholders
from cfnlint_asg.model.arns import service_of
from cfnlint_asg.model.attachments import LifecycleHook
from cfnlint_asg.model.external_reference_detection import may_be_used_externally
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.access._hook_notification_roles import hooks_of
from cfnlint_asg.rules.access._missing_depends_on import could_wait_for, dependency_fix, waits_for_none
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "W9986",
    source=USER_GUIDE + "lambda-custom-termination-policy.html",
    evidence=Evidence.INFERRED,
    needs="TerminationPolicies|NotificationTargetARN AWS::Lambda::Function|AWS::Serverless::Function",
)
def lambda_function_not_invocable(owner: Group | LifecycleHook) -> Findings:
    for arn in _invoked(owner):
        function = arn.target or ""
        if service_of(arn) != "lambda" or not function or may_be_used_externally(owner, function):
            continue
        permissions = dict(_permissions(owner, function))
        certain = [name for name, allows in permissions.items() if allows and could_wait_for(owner, name)]
        if not permissions:
            yield Finding(
                at=arn,
                problem=f"names the function {function}, which does not admit Auto Scaling's service-linked "
                "role, so it cannot be invoked",
                fix=f"Add an AWS::Lambda::Permission for that role, and make {owner.name} depend on it",
            )
        elif certain and waits_for_none(owner, permissions):
            yield Finding(
                at=arn,
                problem=f"does not wait for {certain[0]}, which lets Auto Scaling invoke {function}, "
                "so its creation may fail",
                fix=dependency_fix(owner, certain[0]),
            )


def _invoked(owner: Group | LifecycleHook) -> Iterator[Value]:
    if isinstance(owner, Group):
        yield from owner.properties["TerminationPolicies"].each()
    for hook in hooks_of(owner, "NotificationTargetARN"):
        if hook["RoleARN"].absent:  # With a role, AWS rejects the hook anyway.
            yield hook["NotificationTargetARN"]


def _permissions(owner: Resource, function: str) -> Iterator[tuple[str, bool | None]]:
    """Yield each permission that lets Auto Scaling invoke the function (True) or may do so (None)."""
    template = owner.template
    for name in owner.independently(template.of_type("AWS::Lambda::Permission")):
        permission = owner.scenario.view(Resource, name)
        named, principal = (permission.properties[key] for key in ("FunctionName", "Principal"))
        is_for_function = named.target == function if named.target in template.resources else None
        if (answer := all_of((is_for_function, _is_auto_scaling(principal), permission.exists))) is not False:
            yield name, answer
    yield from ((name, None) for name in template.of_type("AWS::Lambda::ResourcePolicy"))


def _is_auto_scaling(principal: Value) -> bool | None:
    if "autoscaling" in (text_with_placeholders(principal) or "").lower():
        return True
    service, dot, _ = principal.prefix.partition(".")
    return False if dot and ":" not in service else None
