"""The group ignores the health checks of its load balancer.

Attaching a load balancer, target group or traffic source does not turn its health checks on. Unless
`HealthCheckType` includes `ELB` or `VPC_LATTICE`, an instance whose application is dead stays in the group,
and an instance refresh counts it as healthy.

The rule is quiet when the template does not tell whether anything is attached.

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
      LoadBalancerNames: [web]
```

## Passing

```diff
       LoadBalancerNames: [web]
+      HealthCheckType: ELB
+      HealthCheckGracePeriod: 300
```

## When to ignore it

When a failing application should not cost the instance: it holds state, runs several services, or fails its
check whenever a shared dependency does. Also when EC2 application status checks, which a template need not
show, watch the application.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.model.resource import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "I9571",
    source=USER_GUIDE + "health-checks-overview.html",
    evidence=Evidence.DOCUMENTED,
    needs="TargetGroupARNs|LoadBalancerNames|TrafficSources",
)
def load_balancer_health_ignored(group: Group) -> Findings:
    checks = group.health_check_type
    kinds = {kind.strip() for kind in (checks.text or "").upper().split(",")} - {""}
    if kinds and kinds <= {"EC2", "EBS"} and group.balanced:
        wanted = ",".join([*sorted(kinds - {"EC2"}), _balancer_check_type(group)])
        grace = ", with a HealthCheckGracePeriod that covers a boot" if group.grace_period.is_known(0) else ""
        yield Finding(
            at=checks,
            problem=f"is behind a load balancer but uses only {checks} health checks, so an instance whose "
            "application is dead is not replaced",
            fix=f"Set HealthCheckType to {wanted}{grace}",
        )


def _balancer_check_type(group: Resource) -> str:
    """The `HealthCheckType` that heeds what is attached."""
    sources = group.properties["TrafficSources"].each()
    return "VPC_LATTICE" if any(name_among(source["Type"], "vpc-lattice") for source in sources) else "ELB"
