"""The launch settings request a feature that the instance type does not support.

If the instance type lacks a requested feature, EC2 fails each launch, often with no more explanation than
"The requested configuration is currently not supported". The rule takes the features of each instance type
from a response of EC2's `DescribeInstanceTypes` that is shipped with cfn-asg.

| Setting | Instance types that do not support it | Level |
|---|---|---|
| `EbsOptimized: true` | `t2`, and some older sizes | error |
| A cluster placement group in the template | `t`, `-flex`, `mac` and others | error for `t`, else warning |
| `CreditSpecification` | all except the `t` families | warning |
| `EnclaveOptions` | `t`, metal, the smallest sizes, and others | warning |
| `AmdSevSnp: enabled` | all except some sizes of `c6a`, `m6a` and `r6a` | warning |

The [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project launched standalone instances,
outside any Auto Scaling group, and saw the launch fail when the instance type did not support a cluster
placement group or CPU credits (`CreditSpecification`). Reports about `CreditSpecification` in a launch
template disagree: the launches failed in [one
report](https://github.com/hashicorp/terraform-provider-aws/issues/5081), but the group was created in [a
later report](https://github.com/kubernetes/kops/pull/10934).

The rule reports a warning instead of an error if the instance type that lacks the feature is only one of the
choices in a parameter's `AllowedValues`. The rule also reports a warning if that type is in an override of a
mixed instances policy, because the group may launch another type instead. For the instance types in
overrides, the rule does not check `CreditSpecification` at all.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: t2.large
        EbsOptimized: true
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
         ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
-        InstanceType: t2.large
+        InstanceType: t3.large
         EbsOptimized: true
```

## When to ignore it

Ignore the finding if AWS has added the feature to the instance type since this version of cfn-asg was
released.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.ec2_instances.conflicting_parameter_choices import (
    allowed_instance_types,
    deployer_can_match,
)
from cfnlint_asg.model.ec2_instances.image_and_type_combinations import EffectiveLaunchSettings, launches_of
from cfnlint_asg.model.ec2_instances.instance_types import InstanceType, describe_instance_type
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.placement_group import PlacementGroup
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._unsuitable_types_wording import describe_allowed_types
from cfnlint_asg.rules.sources import USER_GUIDE


class _InstanceTypeFeature(NamedTuple):
    name: str
    """The feature's name in the table of instance types."""
    description: str
    read_setting: Callable[[], Value | None]
    """Returns the setting that requests the feature, or None if the feature is not requested."""


@rule(
    "E9931",
    source=USER_GUIDE + "ts-as-instancelaunchfailure.html",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    needs="InstanceType EbsOptimized|CpuCredits|EnclaveOptions|AmdSevSnp|AWS::EC2::PlacementGroup",
)
def instance_type_lacks_feature(group: Group) -> Findings:
    for launch in launches_of(group):
        for feature in group.independently(_features(group, launch)):
            if setting := feature.read_setting():
                yield from _check_support(group, launch, feature, setting)


def _features(group: Group, launch: EffectiveLaunchSettings) -> Iterator[_InstanceTypeFeature]:
    def set_to(names: tuple[str, ...], key: str, inner: str | None = None) -> Callable[[], Value | None]:
        def read() -> Value | None:
            value = launch.setting(key)[inner] if inner else launch.setting(key)
            return value if matching_name(value, *names) else None

        return read

    yield _InstanceTypeFeature("ebs", "EBS optimisation", set_to(("true",), "EbsOptimized"))
    yield _InstanceTypeFeature(
        "cluster", "a cluster placement group", lambda: _cluster_placement(group, launch)
    )
    yield _InstanceTypeFeature("enclave", "Nitro Enclaves", set_to(("true",), "EnclaveOptions", "Enabled"))
    yield _InstanceTypeFeature("sev", "AMD SEV-SNP", set_to(("enabled",), "CpuOptions", "AmdSevSnp"))
    if launch.override.absent:
        credits = set_to(("unlimited", "standard"), "CreditSpecification", "CpuCredits")
        yield _InstanceTypeFeature("burst", "CPU credits", credits)


def _cluster_placement(group: Group, launch: EffectiveLaunchSettings) -> Value | None:
    """Return the reference to a cluster placement group. The group's own property takes precedence."""
    own, placement = group.properties["PlacementGroup"], launch.setting("Placement")
    for name in (placement["GroupName"], placement["GroupId"]) if own.absent else (own,):
        if (found := group.follow(PlacementGroup, name)) and found.strategy == "cluster":
            return name
    return None


def _check_support(
    group: Group, launch: EffectiveLaunchSettings, feature: _InstanceTypeFeature, setting: Value
) -> Findings:
    def describe_if_unsupported(name: str | None) -> InstanceType | None:
        described = describe_instance_type(name)
        return described if described and feature.name not in described.features else None

    chosen = launch.instance_type
    if described := describe_if_unsupported(chosen.text):
        if not deployer_can_match(group, lambda: launch.instance_type, feature.read_setting):
            is_burstable = "burst" in described.features
            is_observed = feature.name == "ebs" or (feature.name == "cluster" and is_burstable)
            yield Finding(
                at=chosen if launch.override.is_map else setting,
                problem=f"asks for {feature.description}, which {chosen} does not support, so the launch "
                f"{'fails' if is_observed else 'can fail'}",
                fix="Use a type that does, or do not ask for it with this type",
                is_less_severe=launch.override.is_map or not is_observed,
            )
    elif unsuitable := list(
        filter(describe_if_unsupported, allowed_instance_types(group, chosen, feature.read_setting))
    ):
        yield Finding(
            at=setting,
            problem=f"always asks for {feature.description}, yet "
            f"{describe_allowed_types(chosen, unsuitable)}, which cannot launch so",
            fix="Take them out of AllowedValues, or set it only for the other types",
            is_less_severe=True,
        )
