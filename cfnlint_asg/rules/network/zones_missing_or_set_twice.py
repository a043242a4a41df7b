"""The group has neither zones nor subnets, or lists its zones both by name and by id.

A group needs `VPCZoneIdentifier`, `AvailabilityZones` or `AvailabilityZoneIds`, and it cannot have both
`AvailabilityZones` and `AvailabilityZoneIds`. The
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project saw AWS reject a group for each of
these faults.

The rule does not report a group that is created from an `InstanceId`, because such a group takes its
placement from that instance. A group that has both subnets and zones is not reported either.

The rule reports nothing if the template offers two or more of `VPCZoneIdentifier`, `AvailabilityZones` and
`AvailabilityZoneIds` as alternatives, each from an optional parameter, because the person who deploys the
template is expected to fill in exactly one.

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

Ignore the finding if a tool adds the group's subnets to the template after the template is linted.
"""

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict
from cfnlint_asg.cloudformation.values.optional_parameters import optional_parameters
from cfnlint_asg.cloudformation.values.partly_known_strings import holds_items
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import find_misspelling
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
        return  # whoever deploys the template chooses one of the properties
    if holds_items(ids) and holds_items(properties["AvailabilityZones"]):
        yield Finding(
            at=ids,
            problem="sets both AvailabilityZones and AvailabilityZoneIds, so AWS rejects the group",
            fix="Keep one of the two",
        )
    if all(properties[key].has_items is False for key in _PLACEMENT) and properties["InstanceId"].absent:
        misspellings = (
            find_misspelling(properties.keys(), key, _SIMILAR_KEYS) for key in (*_PLACEMENT, "Subnets")
        )
        misspelt = next(filter(None, misspellings), None)
        yield Finding(
            at=properties[misspelt or "VPCZoneIdentifier"].key,
            problem="has neither a subnet nor an Availability Zone, so AWS rejects the group",
            fix="List its subnets in VPCZoneIdentifier"
            + (f": {misspelt} is no property" if misspelt else ""),
            about_shape=misspelt is not None,
        )
