"""A scaling policy on a request count can be created before the load balancer's listener.

When AWS creates a scaling policy on a request count, AWS checks that the load balancer forwards to the target
group in the policy's `ResourceLabel`. If there is no listener yet, users report the error
`The load balancer does not route traffic to the target group`. The label refers to the load balancer and the
target group but not to the listener, so CloudFormation starts to create the policy and the listener at the
same time.

The reports of a scaling policy being created before its listener come from Terraform users, and the rule
infers that CloudFormation has the same race. The CDK avoids the race by adding the missing dependency itself.

The listener is likely to be ready before the scaling policy if the Auto Scaling group depends on the load
balancer, because the policy has to wait for the group. The same is true if the load balancer is in another
stack. In both cases the rule reports the suggestion I9908 instead of a warning.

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
      TargetGroupARNs: [!Ref Targets]
  Targets:
    Type: AWS::ElasticLoadBalancingV2::TargetGroup
    Properties:
      Port: 80
      Protocol: HTTP
      VpcId: vpc-0123456789abcdef0
  Balancer:
    Type: AWS::ElasticLoadBalancingV2::LoadBalancer
    Properties:
      Subnets: [subnet-0123456789abcdef0, subnet-0123456789abcdef1]
  Listener:
    Type: AWS::ElasticLoadBalancingV2::Listener
    Properties:
      LoadBalancerArn: !Ref Balancer
      Port: 80
      Protocol: HTTP
      DefaultActions: [{Type: forward, TargetGroupArn: !Ref Targets}]
  Requests:
    Type: AWS::AutoScaling::ScalingPolicy
    Properties:
      AutoScalingGroupName: !Ref Web
      PolicyType: TargetTrackingScaling
      TargetTrackingConfiguration:
        TargetValue: 60
        PredefinedMetricSpecification:
          PredefinedMetricType: ALBRequestCountPerTarget
          ResourceLabel: !Sub ${Balancer.LoadBalancerFullName}/${Targets.TargetGroupFullName}
```

## Passing

```diff
     Type: AWS::AutoScaling::ScalingPolicy
+    DependsOn: Listener
     Properties:
```

## When to ignore it

Ignore this warning when the listener already exists before you add the scaling policy, and you never create
the stack from scratch.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import names_in
from cfnlint_asg.cloudformation.values.condition_functions import any_of
from cfnlint_asg.model.attachments import ScalingPolicy
from cfnlint_asg.model.resource_creation_order import depends_on
from cfnlint_asg.model.scaling.alb_resource_labels import counts_requests, named_in
from cfnlint_asg.model.scaling.group_reference_lookup import group_named
from cfnlint_asg.model.scaling.metric_specifications import PREDEFINED, tracking_configuration
from cfnlint_asg.model.target_group_references import LOAD_BALANCER_TYPE, TARGET_GROUP_TYPE
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.scaling._policy_checks_and_doc_links import API_REFERENCE

_ROUTER_TYPES = ("AWS::ElasticLoadBalancingV2::Listener", "AWS::ElasticLoadBalancingV2::ListenerRule")


@rule(
    "W9908",
    source=API_REFERENCE + "API_PredefinedMetricSpecification.html",
    evidence=Evidence.INFERRED,
    has_less_severe_cases=True,
    needs="TargetTrackingConfiguration ResourceLabel AWS::ElasticLoadBalancingV2::TargetGroup",
)
def policy_created_before_listener(policy: ScalingPolicy) -> Findings:
    metric, template = tracking_configuration(policy)[PREDEFINED], policy.template
    label = metric["ResourceLabel"]
    targets = named_in(label, TARGET_GROUP_TYPE) if counts_requests(metric) else None
    if targets is None or template.is_copied(targets):
        return
    routers = [
        name
        for kind in _ROUTER_TYPES
        for name in template.of_type(kind)
        if targets in names_in(template.properties_of(name)) and policy.scenario.exists(name) is not False
    ]
    if routers and any_of(depends_on(policy, name) for name in routers) is False:
        # DependsOn is safe only if the listener exists whenever the policy exists.
        router = min(routers, key=lambda name: "Condition" in template.resources[name])
        is_safe = template.resources[router].get("Condition") in (
            None,
            template.resources[policy.name].get("Condition"),
        )
        yield Finding(
            label,
            f"does not wait for {router}, and AWS rejects it while the load balancer does not yet "
            f"route to {targets}",
            f"Add DependsOn: {router}"
            if is_safe
            else f"Refer to {router} in the policy's Metadata, under an Fn::If on its condition",
            is_less_severe=_listener_has_head_start(policy, named_in(label, LOAD_BALANCER_TYPE)),
        )


def _listener_has_head_start(policy: ScalingPolicy, balancer: str | None) -> bool:
    if balancer is None or policy.template.is_copied(balancer):
        return True
    group = group_named(policy, policy.group_name)
    return group is not None and depends_on(group, balancer) is not False
