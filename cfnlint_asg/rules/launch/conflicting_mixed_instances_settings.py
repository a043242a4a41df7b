"""Settings of a mixed instances policy contradict each other.

AWS documents that a mixed instances policy may not have any of the following:

- `WeightedCapacity` on some instance types but not on all of them.
- Both `InstanceType` and `InstanceRequirements` in one override.
- `InstanceRequirements` with the allocation strategy `prioritized` or `capacity-optimized-prioritized`.
- `InstanceRequirements` with a launch template whose `ImageId` is a `resolve:ssm:` alias. The dynamic
  reference `{{resolve:ssm:...}}` is allowed, because CloudFormation replaces it with the image's id.
- Both `AllowedInstanceTypes` and `ExcludedInstanceTypes`.
- Both `SpotMaxPricePercentageOverLowestPrice` and `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice`.
- `SpotInstancePools` with a Spot allocation strategy other than the default, `lowest-price`.
- `on-demand` in any position but the last in the `TargetCapacityTypes` of a distribution segment.

The following three conflicts in a mixed instances policy are known from failed deployments. The
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project reproduced the first two, as well as
most of the conflicts that AWS documents:

- Two overrides have the same `InstanceType`.
- A range in `InstanceRequirements` has a `Min` above its `Max`.
- `OnDemandBaseCapacity` is above the group's `MaxSize`
  ([report](https://github.com/hashicorp/terraform-provider-aws/issues/7938)).

No failed deployment is known for the following conflicts, so they are reported as the warning W9564:

- `DistributionSegments` is combined with the On-Demand allocation strategy `lowest-price`, or with a Capacity
  Reservation preference other than `default`. AWS documents both combinations as unsupported.
- Two overrides have the same `InstanceType`, and one of them has its own launch template or image.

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

Ignore the finding if AWS has allowed this combination of settings since this version of cfn-asg was released.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.group_launch_settings import OVERRIDE_KEYS, GroupLaunchProperties
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.launch._conflicting_requirements import contradictions_in
from cfnlint_asg.rules.sources import TEMPLATE_REFERENCE

_SOURCE = TEMPLATE_REFERENCE + "aws-properties-autoscaling-autoscalinggroup-launchtemplateoverrides.html"

# Each allocation strategy that depends on the order of the overrides, with a replacement that does not.
_PRIORITIZED = {
    "OnDemandAllocationStrategy": ("prioritized", "lowest-price"),
    "SpotAllocationStrategy": ("capacity-optimized-prioritized", "price-capacity-optimized"),
}
_STRATEGIES_WITHOUT_POOLS = (
    "capacity-optimized",
    "capacity-optimized-prioritized",
    "price-capacity-optimized",
)


@rule(
    "E9564",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    has_less_severe_cases=True,
    fix_removes_setting=True,
    needs="MixedInstancesPolicy",
)
def conflicting_mixed_instances_settings(group: Group) -> Findings:
    launch = group.launch
    if not launch.is_mixed:
        return
    yield from _missing_weight(launch)
    yield from _pools_with_wrong_strategy(launch.distribution)
    for check in group.independently((_repeated_types, _base_above_max, _distribution_segments)):
        yield from check(group)
    for override in launch.overrides.each("InstanceRequirements"):
        requirements = override["InstanceRequirements"]
        if requirements.present and override["InstanceType"].present:
            # Any other conflict depends on which of the two settings the author keeps.
            found = "has an override with both InstanceType and InstanceRequirements"
            yield _conflict(override["InstanceType"].key, found, "Keep one of the two")
        elif requirements.present:
            yield from (_conflict(*one) for one in contradictions_in(requirements))
            yield from _prioritized_strategies(launch.distribution)
            yield from _image_alias(launch, override)


def _conflict(at: Value, found: str, fix: str, is_inferred: bool = False) -> Finding:
    return Finding(
        at, f"{found}, so AWS {'probably ' * is_inferred}rejects the group", fix, is_less_severe=is_inferred
    )


def _missing_weight(launch: GroupLaunchProperties) -> Findings:
    if not any(launch.weights):
        return
    for override in launch.overrides.items() or []:
        kind = override["InstanceType"]
        if kind.present and unless_misspelt(override, "WeightedCapacity", OVERRIDE_KEYS).absent:
            which = kind if kind.text else "this one"
            found = f"gives a WeightedCapacity to some overrides but not to {which}"
            yield _conflict(override, found, "Give every override a weight, or none")
            return


def _pools_with_wrong_strategy(distribution: Value) -> Findings:
    pools = distribution["SpotInstancePools"]
    # E9504 reports a number that is out of range.
    if pools.present and not (pools < 1 or pools > 20):
        strategy = distribution["SpotAllocationStrategy"]
        if matching_name(strategy, *_STRATEGIES_WITHOUT_POOLS):
            found = f"sets SpotInstancePools with the {strategy} strategy"
            yield _conflict(pools, found, "Remove SpotInstancePools, which only lowest-price takes")


def _repeated_types(group: Group) -> Findings:
    earlier: dict[object, Value] = {}
    for override in group.launch.overrides.each("InstanceType"):
        kind = override["InstanceType"]
        if not is_given(kind):
            continue
        first = earlier.setdefault(kind.identity, override)
        if first is not override:
            own = ("LaunchTemplateSpecification", "ImageId")
            may_differ = not all(one[key].absent for one in (first, override) for key in own)
            which = kind if kind.text else "one instance type"
            yield _conflict(
                kind, f"has two overrides for {which}", "List each instance type once", may_differ
            )


def _base_above_max(group: Group) -> Findings:
    base = group.launch.distribution["OnDemandBaseCapacity"]
    if base.present and base > group.max_size >= 0:
        found = f"has an OnDemandBaseCapacity of {base}, above its MaxSize of {group.max_size}"
        yield _conflict(base, found, "Lower it to MaxSize, or raise MaxSize")


def _distribution_segments(group: Group) -> Findings:
    distribution = group.launch.distribution
    for segment in distribution["DistributionSegments"].each():
        kinds = segment["TargetCapacityTypes"].items() or []
        for kind in kinds[:-1]:
            if matching_name(kind, "on-demand") and not matching_name(kinds[-1], "on-demand"):
                yield _conflict(kind, "lists on-demand before another capacity type", "Put on-demand last")
    if not distribution["DistributionSegments"].has_items:
        return
    strategy = distribution["OnDemandAllocationStrategy"]
    if matching_name(strategy, "lowest-price"):
        yield _conflict(
            strategy, "has DistributionSegments with lowest-price", "Use prioritized", is_inferred=True
        )
    preference = group.properties["CapacityReservationSpecification"]["CapacityReservationPreference"]
    if matching_name(preference, "capacity-reservations-first", "capacity-reservations-only", "none"):
        found = f"has DistributionSegments with the reservation preference {preference}"
        yield _conflict(preference, found, "Use default", is_inferred=True)


def _prioritized_strategies(distribution: Value) -> Findings:
    for key, (prioritized, instead) in _PRIORITIZED.items():
        if matching_name(distribution[key], prioritized):
            found = f"uses the {key} {prioritized} with InstanceRequirements"
            yield _conflict(distribution[key], found, f"Use {instead}, or list the instance types")


def _image_alias(launch: GroupLaunchProperties, override: Value) -> Findings:
    reference = launch.reference_of(override) if override["ImageId"].absent else None
    if reference and (template := reference.target) and template.has_image_alias:
        found = f"uses InstanceRequirements with {template.name}, whose ImageId is a resolve:ssm: alias"
        yield _conflict(template.image, found, "Write {{resolve:ssm:...}}, which CloudFormation resolves")
