"""The group does not wait for a policy of its instances' role.

A policy that is a separate resource depends on its role, but a resource that uses the role does not depend on
the policy. Instances can therefore boot before the policy is attached. When the stack is deleted, the policy
can also be removed while the instances are still running. AWS recommends `DependsOn` to prevent this. The
group may also depend on the policy indirectly, for example through its launch template or its instance
profile.

The rule reports a group's missing dependency on an IAM policy as a warning only if all of the following
conditions hold. Otherwise the finding is the suggestion I9982.

- The boot scripts make a call to AWS that only this IAM policy allows, and they neither retry the call nor
  postpone it. [W9980](W9980.md) lists the calls that the rule recognises.
- The deployment depends on a successful boot, because the group waits for a signal or has a launch hook in
  its `LifecycleHookSpecificationList`.
- The IAM policy can be created late, because it depends on a resource outside IAM that the group does not
  depend on. In a new stack, a policy without such a dependency has a head start, because the instances still
  need their instance profile and time to boot. Even that policy can be too late in [the update that adds
  it](https://github.com/guardian/cdk/pull/2464).

An IAM policy that refers to the group is always created after the group, so the group cannot wait for it. If
the boot scripts need an action from such a policy, the rule reports the suggestion I9982. The fix is to allow
the action in a policy that does not refer to the group.

## Failing

```yaml
Resources:
  Role:
    Type: AWS::IAM::Role
    Properties:
      AssumeRolePolicyDocument:
        Statement: {Effect: Allow, Principal: {Service: ec2.amazonaws.com}, Action: "sts:AssumeRole"}
  Hosts:
    Type: AWS::SQS::Queue
  Policy:
    Type: AWS::IAM::Policy
    Properties:
      PolicyName: main
      Roles: [!Ref Role]
      PolicyDocument:
        Statement: {Effect: Allow, Action: "sqs:SendMessage", Resource: !GetAtt Hosts.Arn}
  Profile:
    Type: AWS::IAM::InstanceProfile
    Properties:
      Roles: [!Ref Role]
  Servers:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Arn: !GetAtt Profile.Arn}
        UserData:
          Fn::Base64: !Sub |
            #!/bin/bash
            url=$(cat /etc/hosts-queue)
            aws sqs send-message --region ${AWS::Region} --queue-url "$url" --message-body up
            /opt/aws/bin/cfn-signal -e $? --stack ${AWS::StackName} --resource Web --region ${AWS::Region}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    CreationPolicy:
      ResourceSignal: {Count: 2, Timeout: PT15M}
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Servers, Version: !GetAtt Servers.LatestVersionNumber}
```

## Passing

```diff
     Type: AWS::AutoScaling::AutoScalingGroup
+    DependsOn: Policy
     CreationPolicy:
```

## When to ignore it

Ignore the finding if the instances do not need the policy until some time after they have started.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.safe_quoting import join_words
from cfnlint_asg.model.boot.boot_scripts import boot_scripts_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.iam.boot_script_permissions import RequiredIamAction, required_actions
from cfnlint_asg.model.iam.instance_role_permissions import IamRole, role_of
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.model.resource_creation_order import depends_on, prerequisites
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.access._missing_depends_on import could_wait_for, dependency_fix, waits_for_none
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE


@rule(
    "W9982",
    source=TEMPLATE_REFERENCE + "aws-resource-iam-policy.html",
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    needs="AWS::IAM::Policy|AWS::IAM::ManagedPolicy|AWS::IAM::RolePolicy AWS::IAM::Role IamInstanceProfile",
)
def group_created_before_role_policy(group: Group) -> Findings:
    late = dict(_late_policies(group))
    if not late:
        return
    at = (
        group.node["DependsOn"].key if "DependsOn" in group.template.resources[group.name] else group.node.key
    )
    urgent = {name: call for name, call in late.items() if call and not call.is_retried}
    awaitable = [name for name in late if could_wait_for(group, name)]
    if needed := [name for name in awaitable if name in urgent]:
        is_awaited = group.waits_for_signals or group.has_inline_launch_hook
        delayed = next((name for name in needed if is_awaited and _can_be_delayed(group, name)), None)
        missing = _describe_missing(urgent[delayed or needed[0]])
        problem = f"does not wait for {join_words(needed)}, so instances may boot {missing}"
        yield Finding(
            at, problem, dependency_fix(group, *needed), is_less_severe=delayed is None, items=awaitable
        )
    elif awaitable:
        names = join_words(awaitable)
        problem = f"does not wait for {names}, so instances may boot before their role is complete"
        yield Finding(at, problem, dependency_fix(group, *awaitable), is_less_severe=True, items=awaitable)
    for name, call in urgent.items():
        if depends_on(group.scenario.view(Resource, name), group.name):
            missing = _describe_missing(call)
            problem = f"is created before {name}, which depends on it, so its first instances boot {missing}"
            fix = f"Allow {call.action} in a policy that does not refer to the group"
            yield Finding(call.at, problem, fix, text_line=call.text_line, is_less_severe=True)


def _can_be_delayed(group: Group, policy: str) -> bool:
    return any(
        not group.template.resources[name]["Type"].startswith("AWS::IAM::") and waits_for_none(group, [name])
        for name in prerequisites(group.scenario.view(Resource, policy))
    )


def _describe_missing(call: RequiredIamAction) -> str:
    return f"without {call.action}, which {call.caller.value} needs"


def _late_policies(group: Group) -> Iterator[tuple[str, RequiredIamAction | None]]:
    """Yield each policy that the group does not wait for, with an action that depends on the policy."""
    for source in boot_scripts_of(group).sources:
        role = role_of(source)
        # W9987 reports a group that does not even wait for the profile.
        if role is None or waits_for_none(group, [role.name]):
            continue
        for policy, is_attached in role.separate_policies():
            if is_attached and waits_for_none(group, [policy.name]):
                calls = [call for call in required_actions(group) if call.source is source and call.action]
                yield policy.name, _action_only_from(policy.name, group, role, calls)


def _action_only_from(
    policy: str, group: Group, role: IamRole, calls: list[RequiredIamAction]
) -> RequiredIamAction | None:
    """Return the most urgent action that this policy allows, and that no awaited policy allows."""
    for call in sorted(calls, key=lambda call: call.is_retried):
        separate = role.grants(call.action).separate
        if separate.get(policy) and waits_for_none(group, separate):
            return call
    return None
