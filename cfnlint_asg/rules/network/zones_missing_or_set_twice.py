"""The group has neither zone nor subnet, or has zones both by name and by id.

A group needs `VPCZoneIdentifier`, `AvailabilityZones` or `AvailabilityZoneIds`. The last two exclude each
other. [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) reproduced both rejections.

The rule is quiet for a group built from `InstanceId`, which takes its placement from that instance, and for
subnets beside zones, which is allowed. It is also quiet where the template offers these settings as
alternatives, each from a parameter: whoever deploys it is meant to fill in exactly one.

## Failing

```yaml
Resources:
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## Passing

```diff
       MaxSize: "4"
+      VPCZoneIdentifier: [subnet-0123456789abcdef0]
       LaunchTemplate: {LaunchTemplateId: lt-0123456789abcdef0, Version: "1"}
```

## When to ignore it

When a tool adds the subnets to the template after it is linted.
"""

from cfnlint_asg.cloudformation.syntax import as_dict
from cfnlint_asg.cloudformation.values.optional import optional_parameters
from cfnlint_asg.cloudformation.values.partly_known import holds_items
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.limits.mistakes import stray_like
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import GROUP_PAGE

_PLACEMENT = ("VPCZoneIdentifier", "AvailabilityZones", "AvailabilityZoneIds")
_SIMILAR_KEYS = (*_PLACEMENT, "AvailabilityZoneDistribution", "AvailabilityZoneImpairmentPolicy")


@rule("E9566", source=GROUP_PAGE, evidence=Evidence.REPORTED)
def zones_missing_or_set_twice(group: Group) -> Findings:
    properties = group.properties
    ids = properties["AvailabilityZoneIds"]
    written = as_dict(properties.data)
    if sum(bool(optional_parameters(group.template, written.get(key))) for key in _PLACEMENT) > 1:
        return  # the deployer chooses among them
    if holds_items(ids) and holds_items(properties["AvailabilityZones"]):
        yield Finding(
            at=ids,
            problem="sets both AvailabilityZones and AvailabilityZoneIds, so AWS rejects the group",
            fix="Keep one of the two",
        )
    if all(properties[key].has_items is False for key in _PLACEMENT) and properties["InstanceId"].absent:
        strays = (stray_like(properties.keys(), key, _SIMILAR_KEYS) for key in (*_PLACEMENT, "Subnets"))
        stray = next(filter(None, strays), None)
        yield Finding(
            at=properties[stray or "VPCZoneIdentifier"].key,
            problem="has neither a subnet nor an Availability Zone, so AWS rejects the group",
            fix="List its subnets in VPCZoneIdentifier" + (f": {stray} is no property" if stray else ""),
            about_shape=stray is not None,
        )
