"""Settings of a mixed instances policy contradict each other.

AWS documents each of these as not allowed:

- `WeightedCapacity` on some instance types but not on all.
- `InstanceType` and `InstanceRequirements` in one override.
- `InstanceRequirements` with the strategy `prioritized` or `capacity-optimized-prioritized`.
- `InstanceRequirements` with a launch template whose `ImageId` is a `resolve:ssm:` alias. The dynamic
  reference `{{resolve:ssm:...}}` is fine, since EC2 sees only the image's id.
- `AllowedInstanceTypes` with `ExcludedInstanceTypes`.
- `SpotMaxPricePercentageOverLowestPrice` with `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`.
- `SpotInstancePools` with a Spot strategy other than `lowest-price`, which is the default.
- `on-demand` anywhere but last in the `TargetCapacityTypes` of a distribution segment.

These are known from failed deployments, the first two from
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight), which also reproduced most of the above:

- The same `InstanceType` in two overrides.
- A range in `InstanceRequirements` whose `Min` is above its `Max`.
- An `OnDemandBaseCapacity` above `MaxSize`
  ([report](https://github.com/hashicorp/terraform-provider-aws/issues/7938)).

Nobody is known to have run into the following, so they give the warning W9564:

- `DistributionSegments` with the On-Demand strategy `lowest-price`, or with a reservation preference other
  than `default`. AWS documents both as unsupported.
- The same `InstanceType` twice where an override has its own launch template or image.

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
            - {InstanceType: m6i.large}
            - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
```

## Passing

```diff
           Overrides:
-            - {InstanceType: m6i.large}
+            - {InstanceType: m6i.large, WeightedCapacity: "1"}
             - {InstanceType: m6i.xlarge, WeightedCapacity: "2"}
```

## When to ignore it

When AWS has allowed the combination since this release.
"""

from collections.abc import Iterator
from typing import NamedTuple

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.settings import OVERRIDE_KEYS, Launch
from cfnlint_asg.model.limits.mistakes import unless_misspelt
from cfnlint_asg.model.limits.names import name_among
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._requirements import contradictions
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-launchtemplateoverrides.html"

# The strategies that follow the order of the overrides, and what to use when there is no order.
_PRIORITIZED = {
    "OnDemandAllocationStrategy": ("prioritized", "lowest-price"),
    "SpotAllocationStrategy": ("capacity-optimized-prioritized", "price-capacity-optimized"),
}
_WITHOUT_POOLS = ("capacity-optimized", "capacity-optimized-prioritized", "price-capacity-optimized")


class _Conflict(NamedTuple):
    at: Value
    found: str
    """A predicate: "sets both A and B"."""
    remedy: str
    is_milder: bool = False


@rule(
    "E9564",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    milder_evidence=Evidence.INFERRED,
    defers_to_host=True,
    graded=True,
    fix_takes_away=True,
    needs="MixedInstancesPolicy",
)
def conflicting_mixed_instances_settings(group: Group) -> Findings:
    for at, found, remedy, is_milder in _conflicts(group) if group.launch.is_mixed else ():
        problem = f"{found}, so AWS {'probably ' * is_milder}rejects the group"
        yield Finding(at, problem, remedy, is_milder=is_milder)


def _conflicts(group: Group) -> Iterator[_Conflict]:
    launch = group.launch
    yield from _missing_weight(launch)
    yield from _idle_pools(launch.distribution)
    for check in group.independently((_repeated_types, _base_above_max, _segments)):
        yield from check(group)
    for override in launch.overrides.each("InstanceRequirements"):
        requirements = override["InstanceRequirements"]
        if requirements.present and override["InstanceType"].present:
            # Which of the two is meant decides whether anything else is wrong.
            found = "has an override with both InstanceType and InstanceRequirements"
            yield _Conflict(override["InstanceType"].key, found, "Keep one of the two")
        elif requirements.present:
            yield from (_Conflict(*one) for one in contradictions(requirements))
            yield from _priorities(launch.distribution)
            yield from _image_alias(launch, override)


def _missing_weight(launch: Launch) -> Iterator[_Conflict]:
    if not any(launch.weights):
        return
    for override in launch.overrides.items() or []:
        kind = override["InstanceType"]
        if kind.present and unless_misspelt(override, "WeightedCapacity", OVERRIDE_KEYS).absent:
            which = kind if kind.text else "this one"
            found = f"gives a WeightedCapacity to some overrides but not to {which}"
            yield _Conflict(override, found, "Give every override a weight, or none")
            return


def _idle_pools(distribution: Value) -> Iterator[_Conflict]:
    pools = distribution["SpotInstancePools"]
    # A number out of range is reported as such.
    if pools.present and not (pools < 1 or pools > 20):
        strategy = distribution["SpotAllocationStrategy"]
        if name_among(strategy, *_WITHOUT_POOLS):
            found = f"sets SpotInstancePools with the {strategy} strategy"
            yield _Conflict(pools, found, "Remove SpotInstancePools, which only lowest-price takes")


def _repeated_types(group: Group) -> Iterator[_Conflict]:
    earlier: dict[object, Value] = {}
    for override in group.launch.overrides.each("InstanceType"):
        kind = override["InstanceType"]
        if not kind.present or kind.text == "":
            continue
        first = earlier.setdefault(kind.identity, override)
        if first is not override:
            own = ("LaunchTemplateSpecification", "ImageId")
            may_differ = not all(one[key].absent for one in (first, override) for key in own)
            which = kind if kind.text else "one instance type"
            yield _Conflict(
                kind, f"has two overrides for {which}", "List each instance type once", may_differ
            )


def _base_above_max(group: Group) -> Iterator[_Conflict]:
    base = group.launch.distribution["OnDemandBaseCapacity"]
    if base.present and base > group.max_size >= 0:
        found = f"has an OnDemandBaseCapacity of {base}, above its MaxSize of {group.max_size}"
        yield _Conflict(base, found, "Lower it to MaxSize, or raise MaxSize")


def _segments(group: Group) -> Iterator[_Conflict]:
    distribution = group.launch.distribution
    for segment in distribution["DistributionSegments"].each():
        kinds = segment["TargetCapacityTypes"].items() or []
        for kind in kinds[:-1]:
            if name_among(kind, "on-demand") and not name_among(kinds[-1], "on-demand"):
                yield _Conflict(kind, "lists on-demand before another capacity type", "Put on-demand last")
    if not distribution["DistributionSegments"].has_items:
        return
    strategy = distribution["OnDemandAllocationStrategy"]
    if name_among(strategy, "lowest-price"):
        yield _Conflict(strategy, "has DistributionSegments with lowest-price", "Use prioritized", True)
    preference = group.properties["CapacityReservationSpecification"]["CapacityReservationPreference"]
    if name_among(preference, "capacity-reservations-first", "capacity-reservations-only", "none"):
        found = f"has DistributionSegments with the reservation preference {preference}"
        yield _Conflict(preference, found, "Use default", True)


def _priorities(distribution: Value) -> Iterator[_Conflict]:
    for key, (prioritized, instead) in _PRIORITIZED.items():
        if name_among(distribution[key], prioritized):
            found = f"uses the {key} {prioritized} with InstanceRequirements"
            yield _Conflict(distribution[key], found, f"Use {instead}, or list the instance types")


def _image_alias(launch: Launch, override: Value) -> Iterator[_Conflict]:
    reference = launch.reference_of(override) if override["ImageId"].absent else None
    if reference and (template := reference.target) and template.has_image_alias:
        found = f"uses InstanceRequirements with {template.name}, whose ImageId is a resolve:ssm: alias"
        yield _Conflict(template.image, found, "Write {{resolve:ssm:...}}, which CloudFormation resolves")
