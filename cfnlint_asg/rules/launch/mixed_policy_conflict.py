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
            - {InstanceType: m6i.large, WeightedCapacity: "1"}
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
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-launchtemplateoverrides.html"

# The strategies that follow the order of the overrides, and what to use when there is no order.
_PRIORITIZED = {
    "OnDemandAllocationStrategy": ("prioritized", "lowest-price"),
    "SpotAllocationStrategy": ("capacity-optimized-prioritized", "price-capacity-optimized"),
}
_WITHOUT_POOLS = ("capacity-optimized", "capacity-optimized-prioritized", "price-capacity-optimized")
_PRICE_LIMITS = ("SpotMaxPricePercentageOverLowestPrice", "MaxSpotPriceAsPercentageOfOptimalOnDemandPrice")


class _Conflict(NamedTuple):
    at: Value
    found: str
    """A predicate: "sets both A and B"."""
    remedy: str


@rule("E9564", source=_SOURCE, evidence=Evidence.DOCUMENTED, defers_to_host=True)
def mixed_policy_conflict(group: Group) -> Findings:
    for at, found, remedy in _conflicts(group.launch) if group.launch.is_mixed else ():
        yield Finding(at, f"{found}, so AWS rejects the group", remedy)


def _conflicts(launch: Launch) -> Iterator[_Conflict]:
    yield from _missing_weight(launch)
    yield from _idle_pools(launch.distribution)
    for override in launch.overrides.each("InstanceRequirements"):
        requirements = override["InstanceRequirements"]
        if requirements.present and override["InstanceType"].present:
            # Which of the two is meant decides whether anything else is wrong.
            found = "has an override with both InstanceType and InstanceRequirements"
            yield _Conflict(override["InstanceType"].key, found, "Keep one of the two")
        elif requirements.present:
            yield from _within_requirements(requirements)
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
        if strategy.text in _WITHOUT_POOLS:
            found = f"sets SpotInstancePools with the {strategy} strategy"
            yield _Conflict(pools, found, "Remove SpotInstancePools, which only lowest-price takes")


def _within_requirements(requirements: Value) -> Iterator[_Conflict]:
    excluded = requirements["ExcludedInstanceTypes"]
    if excluded.has_items and requirements["AllowedInstanceTypes"].has_items:
        found = "sets both AllowedInstanceTypes and ExcludedInstanceTypes"
        yield _Conflict(excluded.key, found, "Keep one of the two")
    if all(requirements[key].present for key in _PRICE_LIMITS):
        found = f"sets both {' and '.join(_PRICE_LIMITS)}"
        yield _Conflict(requirements[_PRICE_LIMITS[0]].key, found, "Keep one of the two")


def _priorities(distribution: Value) -> Iterator[_Conflict]:
    for key, (prioritized, instead) in _PRIORITIZED.items():
        if distribution[key].is_known(prioritized):
            found = f"uses the {key} {prioritized} with InstanceRequirements"
            yield _Conflict(distribution[key], found, f"Use {instead}, or list the instance types")


def _image_alias(launch: Launch, override: Value) -> Iterator[_Conflict]:
    reference = launch.reference_of(override) if override["ImageId"].absent else None
    if reference and (template := reference.target) and template.has_image_alias:
        found = f"uses InstanceRequirements with {template.name}, whose ImageId is a resolve:ssm: alias"
        yield _Conflict(template.image, found, "Write {{resolve:ssm:...}}, which CloudFormation resolves")
