"""The launch template has Spot, Dedicated Host or Capacity Reservation options that a group cannot use.

An Auto Scaling group cannot launch instances with the following launch template settings.

| Setting | Level |
|---|---|
| A `persistent` Spot request, or a Spot request with `ValidUntil` or `BlockDurationMinutes` | error |
| `HostId`, or `Affinity: host` | error |
| `HostResourceGroupArn` with a `Tenancy` other than `host` | error |
| Spot Instances that `stop` or `hibernate` when interrupted, which needs a persistent request | warning |
| `Tenancy: host` without `HostResourceGroupArn` | warning |
| A Capacity Block with a mixed instances policy or a warm pool, or without a target reservation | warning |
| A Capacity Reservation in the template that is for another instance type or zone | warning |

For Spot requests, users report the error "Auto Scaling only supports the 'one-time' Spot instance type with
no duration". AWS's guide quotes the errors for Dedicated Hosts, and the
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project reproduced the error for a wrong
`Tenancy` by launching a standalone instance, outside any Auto Scaling group.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceMarketOptions:
          MarketType: spot
          SpotOptions: {SpotInstanceType: persistent}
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
           MarketType: spot
-          SpotOptions: {SpotInstanceType: persistent}
+          SpotOptions: {SpotInstanceType: one-time}
   Web:
```

## When to ignore it

Ignore the finding if AWS has allowed Auto Scaling groups to use the option since this version of cfn-asg was
released.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.group_availability_zones import known_zones
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.model.property_limits.case_insensitive_enums import matching_name
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.sources import ADVANCED_SETTINGS_GUIDE


class _CapacityReservation(Resource):
    TYPE = "AWS::EC2::CapacityReservation"


@rule(
    "E9947",
    source=ADVANCED_SETTINGS_GUIDE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="InstanceMarketOptions|Placement|AWS::EC2::CapacityReservation",
)
def launch_option_not_supported_by_groups(group: Group) -> Findings:
    for template in group.launch.templates():
        for check in group.independently(
            (_spot_options, _dedicated_host, _capacity_block, _capacity_reservation)
        ):
            # The faults that one check finds all concern the same feature, so only the first is reported.
            if finding := next(check(group, template), None):
                yield finding


def _rejected(template: LaunchTemplate, at: Value, found: str, fix: str) -> Finding:
    return Finding(at, f"launches from {template.name} with {found}, so AWS rejects the group", fix)


def _unsupported(template: LaunchTemplate, at: Value, found: str, fix: str) -> Finding:
    problem = f"launches from {template.name} with {found}, which Auto Scaling does not support"
    return Finding(at, problem, fix, is_less_severe=True)


def _spot_options(group: Group, template: LaunchTemplate) -> Findings:
    request = template.spot_request
    if request is None or not group.launch.mixed_policy.absent:
        return  # E9563 reports any Spot request in a mixed instances policy
    options = request["SpotOptions"]
    fix = "Keep at most MaxPrice in SpotOptions: the group replaces interrupted instances itself"
    if matching_name(options["SpotInstanceType"], "persistent"):
        yield _rejected(template, options["SpotInstanceType"], "a persistent Spot request", fix)
    for key in ("ValidUntil", "BlockDurationMinutes"):
        if is_given(options[key]) and not options[key].is_known(0):
            yield _rejected(template, options[key], f"{key} in its Spot request", fix)
    behavior = options["InstanceInterruptionBehavior"]
    if matching_name(behavior, "stop", "hibernate"):
        yield _unsupported(template, behavior, f"Spot Instances that {behavior} when interrupted", fix)


def _dedicated_host(_: Group, template: LaunchTemplate) -> Findings:
    placement = template.data["Placement"]
    tenancy, hosts = placement["Tenancy"], placement["HostResourceGroupArn"]
    fix = "Choose hosts with HostResourceGroupArn, without HostId and Affinity"
    if is_given(placement["HostId"]):
        yield _rejected(template, placement["HostId"], "a HostId", fix)
    if matching_name(placement["Affinity"], "host"):
        yield _rejected(template, placement["Affinity"], "affinity to a host", fix)
    if is_given(hosts) and matching_name(tenancy, "default", "dedicated"):
        found = f"a HostResourceGroupArn and Tenancy {tenancy}"
        yield _rejected(template, tenancy, found, "Use Tenancy host, or remove HostResourceGroupArn")
    if hosts.absent and matching_name(tenancy, "host"):
        found = "Tenancy host and no host resource group"
        yield _unsupported(template, tenancy, found, "Add HostResourceGroupArn, or use Tenancy dedicated")


def _capacity_block(group: Group, template: LaunchTemplate) -> Findings:
    market = template.data["InstanceMarketOptions"]["MarketType"]
    # DistributionSegments is the supported way to use Capacity Blocks in a mixed instances policy.
    if not (
        matching_name(market, "capacity-block") and group.launch.distribution["DistributionSegments"].absent
    ):
        return
    if group.launch.is_mixed:
        found = "a Capacity Block in a mixed instances policy"
        yield _unsupported(template, market, found, "Give the group this launch template as LaunchTemplate")
    if pool := group.warm_pools.first:
        yield _unsupported(
            template, market, f"a Capacity Block beside warm pool {pool.name}", "Remove the pool"
        )
    owners = (template.data, group.properties)
    if all(owner["CapacityReservationSpecification"]["CapacityReservationTarget"].absent for owner in owners):
        fix = "Give the block's CapacityReservationId in CapacityReservationTarget"
        yield _unsupported(template, market, "a Capacity Block that names no reservation", fix)


def _capacity_reservation(group: Group, template: LaunchTemplate) -> Findings:
    target = template.data["CapacityReservationSpecification"]["CapacityReservationTarget"]
    reservation = group.follow(_CapacityReservation, target["CapacityReservationId"])
    if not reservation or not group.launch.mixed_policy.absent:
        return
    pairs = [("InstanceType", template.data["InstanceType"])]
    pairs += [("AvailabilityZone", zone) for zone in known_zones(group)]
    for key, used in pairs:
        reserved = reservation.properties[key]
        if reserved.text and used.text and reserved.text.lower() != used.text.lower():
            yield Finding(
                at=target["CapacityReservationId"],
                problem=f"launches with the {key} {used}, which cannot use {reservation.name}, "
                f"a reservation for {reserved}",
                fix=f"Give the launch and the reservation the same {key}",
                is_less_severe=True,
            )
