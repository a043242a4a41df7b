"""No listener forwards to the group's target group.

If no listener forwards to a target group, the Auto Scaling group still registers its instances there, but
they stay in the state `unused` with the reason `Target.NotInUse`. They receive neither traffic nor health
checks, so `HealthCheckType: ELB` never causes an instance to be replaced.

An unused target group is a warning if the Auto Scaling group has `HealthCheckType: ELB`, and otherwise the
suggestion I9978.

The rule reports nothing if a listener may be set up outside the template. It assumes this if the template has
no load balancer or listener at all, if the target group appears in the stack's `Outputs`, or if the target
group is passed to an ECS service, a CodeDeploy deployment group or a Lambda function.

## Failing

```yaml
Resources:
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties: {VpcId: vpc-0123456789abcdef0, Protocol: HTTP, Port: 8080}
  Listener:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      LoadBalancerArn: !ImportValue balancer
      Protocol: HTTP
      Port: 80
      DefaultActions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404"}}]
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
      TargetGroupARNs: [!Ref Targets]
      HealthCheckType: ELB
      HealthCheckGracePeriod: 300
```

## Passing

```diff
       Port: 80
-      DefaultActions: [{Type: fixed-response, FixedResponseConfig: {StatusCode: "404"}}]
+      DefaultActions: [{Type: forward, TargetGroupArn: !Ref Targets}]
   Web:
```

## When to ignore it

Ignore the finding if the target group is the idle half of a blue/green pair, or if its listener is created
outside CloudFormation.
"""

from cfnlint_asg.cloudformation.network_resource_types import LISTENER, LISTENER_RULE
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.network.load_balancers import TargetGroup, traffic_sources_of
from cfnlint_asg.model.target_group_references import LOAD_BALANCER_TYPE
from cfnlint_asg.rules import Evidence, Finding, Findings, rule


@rule(
    "W9978",
    source="https://docs.aws.amazon.com/elasticloadbalancing/latest/application/target-group-health-checks.html",
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    needs="AWS::ElasticLoadBalancingV2::TargetGroup TargetGroupARNs|TrafficSources",
)
def target_group_without_listener(group: Group) -> Findings:
    if not any(map(group.template.of_type, (LOAD_BALANCER_TYPE, LISTENER, LISTENER_RULE))):
        return  # the load balancer is managed elsewhere, and that code may look up the target group
    for at, attached in traffic_sources_of(group):
        if isinstance(attached, TargetGroup) and attached.is_used is False:
            yield Finding(
                at=at,
                problem=f"is attached to {attached.name}, to which no listener forwards, so its instances "
                "get neither traffic nor health checks from it",
                fix=f"Forward to {attached.name} in a listener or listener rule, or detach it",
                is_less_severe=not group.uses_load_balancer_health or attached.is_referenced_by_any_listener,
            )
