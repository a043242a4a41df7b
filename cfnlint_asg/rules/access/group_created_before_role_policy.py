"""The group does not wait for a policy of its instances' role.

A policy that is a resource of its own depends on the role, but nothing that uses the role depends on the
policy. So instances can boot before it is attached, and when the stack is deleted it can go while they still
run. AWS advises `DependsOn` for this. The group may depend on the policy in any way, such as through its
launch template or its instance profile.

The rule warns if all of these hold, and otherwise only advises, as I9982:

- The boot makes a call that only such a policy allows, and does not retry it or leave it for later.
  [W9980](W9980.md) has the calls that it knows.
- The deployment rests on that boot: the group waits for a signal or lists a launch hook.
- The policy can fall behind, because it waits for a resource outside IAM that the group does not wait for.
  Any other policy has a head start in a new stack, where the instances still need their profile and a boot.
  It can still lose in [the update that adds it](https://github.com/guardian/cdk/pull/2464).

A policy that refers to the group always comes after it. That is advice too, with another fix.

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

When the instances need the policy only some time after they have started.
"""

from collections.abc import Iterator

from cfnlint_asg.model.access.needs import Need, needs_of
from cfnlint_asg.model.access.roles import IamRole, role_of
from cfnlint_asg.model.boot.scripts import boot_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.ordering import depends_on, prerequisites
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.access._shared import could_wait_for, listed, order_fix, waits_for_none
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE


@rule(
    "W9982",
    source=TEMPLATE_REFERENCE + "aws-resource-iam-policy.html",
    evidence=Evidence.DOCUMENTED,
    graded=True,
    needs="AWS::IAM::Policy|AWS::IAM::ManagedPolicy|AWS::IAM::RolePolicy AWS::IAM::Role IamInstanceProfile",
)
def group_created_before_role_policy(group: Group) -> Findings:
    late = dict(_late_policies(group))
    if not late:
        return
    at = (
        group.node["DependsOn"].key if "DependsOn" in group.template.resources[group.name] else group.node.key
    )
    pressing = {name: need for name, need in late.items() if need and not need.is_retried}
    free = [name for name in late if could_wait_for(group, name)]
    if needed := [name for name in free if name in pressing]:
        is_awaited = group.waits_for_signals or group.has_inline_launch_hook
        held = next((name for name in needed if is_awaited and _can_fall_behind(group, name)), None)
        lack = _lack(pressing[held or needed[0]])
        problem = f"does not wait for {listed(needed)}, so instances may boot {lack}"
        yield Finding(at, problem, order_fix(group, *needed), is_milder=held is None, items=free)
    elif free:
        problem = f"does not wait for {listed(free)}, so instances may boot before their role is complete"
        yield Finding(at, problem, order_fix(group, *free), is_milder=True, items=free)
    for name, need in pressing.items():
        if depends_on(group.scenario.view(Resource, name), group.name):
            problem = (
                f"is created before {name}, which depends on it, so its first instances boot {_lack(need)}"
            )
            fix = f"Allow {need.action} in a policy that does not refer to the group"
            yield Finding(need.at, problem, fix, text_line=need.text_line, is_milder=True)


def _can_fall_behind(group: Group, policy: str) -> bool:
    return any(
        not group.template.resources[name]["Type"].startswith("AWS::IAM::") and waits_for_none(group, [name])
        for name in prerequisites(group.scenario.view(Resource, policy))
    )


def _lack(need: Need) -> str:
    return f"without {need.action}, which {need.caller.value} needs"


def _late_policies(group: Group) -> Iterator[tuple[str, Need | None]]:
    for source in boot_of(group).sources:
        role = role_of(source)
        # W9987 reports a group that does not even wait for the profile.
        if role is None or waits_for_none(group, [role.name]):
            continue
        for policy, is_attached in role.separate_policies():
            if is_attached and waits_for_none(group, [policy.name]):
                needs = [need for need in needs_of(group) if need.source is source and need.action]
                yield policy.name, _left_to(policy.name, group, role, needs)


def _left_to(policy: str, group: Group, role: IamRole, needs: list[Need]) -> Need | None:
    """The most pressing need that this policy meets, and none that the group waits for."""
    for need in sorted(needs, key=lambda need: need.is_retried):
        separate = role.grants(need.action).separate
        if separate.get(policy) and waits_for_none(group, separate):
            return need
    return None
