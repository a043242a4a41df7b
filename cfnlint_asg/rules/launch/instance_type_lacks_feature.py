"""The launch asks for something that the instance type cannot do.

EC2 fails each launch, often with no more than "The requested configuration is currently not supported". What
a type can do comes from a recorded answer of `DescribeInstanceTypes`.

| Setting | Types that lack it | Level |
|---|---|---|
| `EbsOptimized: true` | `t2`, and some older sizes | error |
| A cluster placement group of this template | `t`, `-flex`, `mac` and others | error for `t`, else warning |
| `CreditSpecification` | all but `t` | warning |
| `EnclaveOptions` | `t`, metal, the smallest sizes, and others | warning |
| `AmdSevSnp: enabled` | all but some sizes of `c6a`, `m6a` and `r6a` | warning |

[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced the errors for placement groups
and credits, on single instances. For credits in a launch template the reports differ: in
[one](https://github.com/hashicorp/terraform-provider-aws/issues/5081) the launches failed, and in
[a later one](https://github.com/kubernetes/kops/pull/10934) the group was created.

A type that is only among a parameter's `AllowedValues` is a warning. So is an override, since the group may
launch another type; credits are not judged there.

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
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
         ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
-        InstanceType: t2.large
+        InstanceType: t3.large
         EbsOptimized: true
```

## When to ignore it

When AWS has added the feature to the type since this release.
"""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.placement import PlacementGroup
from cfnlint_asg.model.machine.instance_types import InstanceType, described_type
from cfnlint_asg.model.machine.launches import OneLaunch, launches_of
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.launch._shared import is_up_to_deployer, offer_of, types_on_offer
from cfnlint_asg.rules.sources import USER_GUIDE


class _Demand(NamedTuple):
    feature: str
    words: str
    setting: Callable[[], Value | None]
    """Gives what asks for the feature, if anything does."""


@rule(
    "E9931",
    source=USER_GUIDE + "ts-as-instancelaunchfailure.html",
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    needs="InstanceType EbsOptimized|CpuCredits|EnclaveOptions|AmdSevSnp|AWS::EC2::PlacementGroup",
)
def instance_type_lacks_feature(group: Group) -> Findings:
    for launch in launches_of(group):
        for demand in group.independently(_demands(group, launch)):
            if setting := demand.setting():
                yield from _judge(group, launch, demand, setting)


def _demands(group: Group, launch: OneLaunch) -> Iterator[_Demand]:
    def set_to(words: tuple[str, ...], key: str, *inner: str) -> Callable[[], Value | None]:
        def read() -> Value | None:
            value = launch.setting(key)
            for step in inner:
                value = value[step]
            return value if (value.text or "").lower() in words else None

        return read

    yield _Demand("ebs", "EBS optimisation", set_to(("true",), "EbsOptimized"))
    yield _Demand("cluster", "a cluster placement group", lambda: _cluster(group, launch))
    yield _Demand("enclave", "Nitro Enclaves", set_to(("true",), "EnclaveOptions", "Enabled"))
    yield _Demand("sev", "AMD SEV-SNP", set_to(("enabled",), "CpuOptions", "AmdSevSnp"))
    if launch.override.absent:
        credits = set_to(("unlimited", "standard"), "CreditSpecification", "CpuCredits")
        yield _Demand("burst", "CPU credits", credits)


def _cluster(group: Group, launch: OneLaunch) -> Value | None:
    """The group's own placement group takes the place of the launch template's."""
    if not group.template.of_type(PlacementGroup.TYPE):
        return None
    own, placement = group.properties["PlacementGroup"], launch.setting("Placement")
    for name in (placement["GroupName"], placement["GroupId"]) if own.absent else (own,):
        found = group.follow(PlacementGroup, name)
        if found and (found.properties["Strategy"].text or "").lower() == "cluster":
            return name
    return None


def _judge(group: Group, launch: OneLaunch, demand: _Demand, setting: Value) -> Findings:
    def lacking(name: str | None) -> InstanceType | None:
        described = described_type(name)
        return described if described and demand.feature not in described.features else None

    chosen = launch.instance_type
    if described := lacking(chosen.text):
        if not is_up_to_deployer(group, lambda: launch.instance_type, demand.setting):
            is_observed = _was_observed(demand, described)
            yield Finding(
                at=chosen if launch.override.is_map else setting,
                problem=f"asks for {demand.words}, which {chosen} does not support, so the launch "
                f"{'fails' if is_observed else 'can fail'}",
                fix="Use a type that does, or do not ask for it with this type",
                is_milder=launch.override.is_map or not is_observed,
            )
    elif unfit := list(filter(lacking, types_on_offer(group, chosen, demand.setting))):
        yield Finding(
            at=setting,
            problem=f"always asks for {demand.words}, yet {offer_of(chosen, unfit)}, which cannot launch so",
            fix="Take them out of AllowedValues, or set it only for the other types",
            is_milder=True,
        )


def _was_observed(demand: _Demand, described: InstanceType) -> bool:
    if demand.feature == "cluster":
        return "burst" in described.features
    return demand.feature == "ebs"
