"""`CpuOptions` asks for cores or threads that the instance type does not have.

EC2 fails each launch with a message such as "A value of 3 for ThreadsPerCore is not a valid value for the
c5.xlarge instance type". The [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project
reproduced this failure with a standalone instance. Graviton and recent AMD instance types have only one
thread for each core. The rule takes each type's core and thread counts from a response of EC2's
`DescribeInstanceTypes` that is shipped with cfn-asg.

These faults in `CpuOptions` are reported as the warning W9932 instead of as an error:

- `CoreCount` is set without `ThreadsPerCore`, or the other way round. AWS documents that both must be given.
- `CoreCount` is below the instance type's minimum, which AWS may lower in future.
- The instance type is in an override of a mixed instances policy, so the group may launch another type.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: c6i.xlarge
        CpuOptions: {CoreCount: 3, ThreadsPerCore: 1}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate: {LaunchTemplateId: !Ref Launch, Version: !GetAtt Launch.LatestVersionNumber}
```

## Passing

```diff
         InstanceType: c6i.xlarge
-        CpuOptions: {CoreCount: 3, ThreadsPerCore: 1}
+        CpuOptions: {CoreCount: 2, ThreadsPerCore: 1}
   Web:
```

## When to ignore it

Ignore the finding if AWS has allowed more core or thread counts for the instance type since this version of
cfn-asg was released.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.ec2_instances.conflicting_parameter_choices import deployer_can_match
from cfnlint_asg.model.ec2_instances.image_and_type_combinations import EffectiveLaunchSettings, launches_of
from cfnlint_asg.model.ec2_instances.instance_types import describe_instance_type
from cfnlint_asg.model.group import Group
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import EC2_API

_CORES, _THREADS = "CoreCount", "ThreadsPerCore"
_MOST_THREADS = 2


@rule(
    "E9932",
    source=EC2_API + "API_LaunchTemplateCpuOptionsRequest.html",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="CpuOptions CoreCount|ThreadsPerCore",
)
def invalid_cpu_options(group: Group) -> Findings:
    for launch in launches_of(group):
        options = launch.setting("CpuOptions")
        for key, other_key in ((_CORES, _THREADS), (_THREADS, _CORES)) if options.is_map else ():
            yield from _check_count(group, launch, options, key, other_key)


def _check_count(
    group: Group, launch: EffectiveLaunchSettings, options: Value, key: str, other_key: str
) -> Findings:
    count = options[key]
    if not count.present:
        return
    if count < 1 or (key == _THREADS and count > _MOST_THREADS):
        fix = "Use 1 or 2" if key == _THREADS else "Use 1 or more"
        yield Finding(count, f"has a {key} of {count}, which no type allows, so the launch fails", fix)
    elif options[other_key].absent:
        if not deployer_can_match(group, lambda: options[key], lambda: options[other_key]):
            problem = f"gives {key} without {other_key}, and EC2 needs both"
            yield Finding(count, problem, f"Add {other_key}, or remove {key}", is_less_severe=True)
    elif described := describe_instance_type(launch.instance_type.text):
        fewest, most = (1, described.most_threads)
        if key == _CORES:
            fewest, most = described.fewest_cores, described.most_cores
        is_outside = count < fewest or count > most
        if is_outside and not deployer_can_match(group, lambda: launch.instance_type, lambda: options[key]):
            limit = f"at most {most}" if count > most else f"at least {fewest}"
            yield Finding(
                at=count,
                problem=f"has a {key} of {count}, but {launch.instance_type} takes {limit}, so the launch "
                "fails",
                fix=f"Change {key} or the type",
                is_less_severe=launch.override.is_map or count < fewest,
            )
