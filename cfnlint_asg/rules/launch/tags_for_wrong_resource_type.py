"""`TagSpecifications` names a resource type that cannot be tagged in that list.

A launch template can have two `TagSpecifications` lists. The list next to `LaunchTemplateData` tags the
launch template itself. Users report that AWS rejects this list if it names any resource type other than
`launch-template`.

The `TagSpecifications` list inside `LaunchTemplateData` tags the resources that a launch creates: `instance`,
`volume`, `network-interface` or `spot-instances-request`. Users report that launches fail if this list names
`elastic-gpu`. Any other resource type in this list is reported as the warning W9949.

If the CloudFormation template never requests Spot Instances, `spot-instances-request` in the list inside
`LaunchTemplateData` is also reported as the warning W9949. [One user
reports](https://github.com/eksctl-io/eksctl/pull/3639) that launches fail in that case.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      TagSpecifications:
        - ResourceType: instance
          Tags: [{Key: team, Value: web}]
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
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
     Properties:
-      TagSpecifications:
-        - ResourceType: instance
-          Tags: [{Key: team, Value: web}]
       LaunchTemplateData:
@@
         InstanceType: m6i.large
+        TagSpecifications:
+          - ResourceType: instance
+            Tags: [{Key: team, Value: web}]
   Web:
```

## When to ignore it

Ignore the finding if AWS has allowed the resource type in that `TagSpecifications` list since this version of
cfn-asg was released.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = "https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/979"
_TEMPLATE, _SPOT, _GPU = "launch-template", "spot-instances-request", "elastic-gpu"
_KEYS_THAT_MAY_REQUEST_SPOT = ("InstanceMarketOptions", "InstancesDistribution", "Fn::Transform")
_LAUNCHED = ("instance", "volume", "network-interface", _SPOT)


@rule(
    "E9949",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    needs="AWS::EC2::LaunchTemplate TagSpecifications",
)
def tags_for_wrong_resource_type(group: Group) -> Findings:
    for template in group.launch.templates():
        for kind in _resource_types(template.properties):
            if _lower(kind) != _TEMPLATE:
                is_misplaced = _lower(kind) in _LAUNCHED
                fix = "Move the entry into LaunchTemplateData" if is_misplaced else f"Use {_TEMPLATE}"
                problem = f"launches from {template.name}, which tags {kind} outside LaunchTemplateData"
                yield Finding(kind, f"{problem}, so AWS rejects it", fix)
        for kind in _resource_types(template.data):
            if not _may_be_created(group, template, _lower(kind)):
                is_observed = _lower(kind) == _GPU
                yield Finding(
                    at=kind,
                    problem=f"launches from {template.name}, which tags {kind} although the launch creates "
                    f"none, so EC2 {'' if is_observed else 'probably '}fails it",
                    fix="Move the entry out of LaunchTemplateData"
                    if _lower(kind) == _TEMPLATE
                    else "Leave the entry out where the launch creates none",
                    is_less_severe=not is_observed,
                )


def _resource_types(owner: Value) -> Iterator[Value]:
    return filter(_lower, (entry["ResourceType"] for entry in owner["TagSpecifications"].each()))


def _lower(kind: Value) -> str:
    return (kind.text or "").lower()


def _may_be_created(group: Group, template: LaunchTemplate, name: str) -> bool:
    if name == _GPU:
        return template.data["ElasticGpuSpecifications"].has_items is not False
    if name == _SPOT:
        # The entry is needed if another group or a later deployment may launch Spot Instances.
        return not group.template.vocabulary.isdisjoint(_KEYS_THAT_MAY_REQUEST_SPOT)
    return name in _LAUNCHED
