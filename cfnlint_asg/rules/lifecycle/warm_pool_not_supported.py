"""A group has a warm pool together with weights, Spot Instances, segments or an image alias.

AWS does not add a warm pool to a group that has any of these:

- A `WeightedCapacity` in its mixed instances policy.
- Spot Instances, whether the mixed instances policy, the launch template or the launch configuration requests
  them.
- A launch template whose `ImageId` is a `resolve:ssm:` alias. The dynamic reference `{{resolve:ssm:...}}` is
  allowed, because EC2 then receives a plain image id.
- `DistributionSegments`. No failed deployment is known for this case, so it is reported as the warning W9567.

The authors of [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) saw deployments fail for a
warm pool with weights, and for a warm pool with Spot Instances.

A warm pool is allowed with a mixed instances policy that has only On-Demand Instances and no weights. The
rule also does not report a group whose `OnDemandBaseCapacity` is at least its `MaxSize`. Such a group asks
for Spot Instances only above a capacity that it never exceeds, and no source says whether AWS counts that as
using Spot Instances.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
          Overrides:
            - InstanceType: m6i.large
            - InstanceType: m6a.large
        InstancesDistribution: {OnDemandPercentageAboveBaseCapacity: 50}
  Pool:
    Type: AWS::AutoScaling::WarmPool
    Properties:
      AutoScalingGroupName: !Ref Web
```

## Passing

```diff
             - InstanceType: m6a.large
-        InstancesDistribution: {OnDemandPercentageAboveBaseCapacity: 50}
   Pool:
```

## When to ignore it

Ignore the finding if AWS has started to allow a warm pool with the reported setting since this version of
cfn-asg was released.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE


@rule(
    "E9567",
    source=USER_GUIDE + "ec2-auto-scaling-warm-pools.html",
    evidence=Evidence.DOCUMENTED,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    needs="AWS::AutoScaling::WarmPool",
)
def warm_pool_not_supported(group: Group) -> Findings:
    pool, launch = group.warm_pools.first, group.launch
    if pool is None:
        return
    rejected = f"so AWS rejects its warm pool {pool.name}"
    if any(launch.weights):
        yield Finding(launch.overrides.key, f"has weights, {rejected}", "Remove the weights or the pool")
    if share := launch.on_demand_percentage_with_spot:
        problem = f"uses Spot with an OnDemandPercentageAboveBaseCapacity of {share}, {rejected}"
        yield Finding(share, problem, "Raise it to 100, or remove the pool")
    if (segments := launch.distribution["DistributionSegments"]).has_items:
        problem = f"has DistributionSegments, with which AWS does not support its warm pool {pool.name}"
        yield Finding(segments.key, problem, "Remove the segments or the pool", is_less_severe=True)
    # With a mixed instances policy, E9563 reports a launch template that requests Spot.
    if launch.mixed_policy.absent and (source := launch.source) and (request := source.spot_request):
        problem = f"requests Spot through {source.name}, {rejected}"
        yield Finding(request, problem, f"Remove {request.name} or the pool")
    for template in launch.templates():
        if template.has_image_alias:
            problem = f"launches from {template.name}, whose ImageId is a resolve:ssm: alias, {rejected}"
            yield Finding(template.image, problem, "Write {{resolve:ssm:...}}, which CloudFormation resolves")
