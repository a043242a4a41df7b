"""`TagSpecifications` names a type of resource that is not created there.

A launch template has two such lists. The one beside `LaunchTemplateData` tags the launch template itself, and
users report that it is rejected with any type but `launch-template`.

The one inside tags what a launch creates: `instance`, `volume`, `network-interface` or
`spot-instances-request`. Users report failed launches for `elastic-gpu`. Any other type is a warning, and so
is `spot-instances-request` in a template that never asks for Spot Instances, which
[one user reports](https://github.com/eksctl-io/eksctl/pull/3639) to fail in the same way.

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

When AWS has allowed the type since this release.
"""

from collections.abc import Iterator

from cfnlint_asg.cloudformation.values.value import Value
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.sources import LaunchTemplate
from cfnlint_asg.rules import Evidence, Finding, Findings, rule

_SOURCE = "https://github.com/aws-cloudformation/cloudformation-coverage-roadmap/issues/979"
_OWN, _SPOT, _GPU = "launch-template", "spot-instances-request", "elastic-gpu"
_WAYS_TO_SPOT = ("InstanceMarketOptions", "InstancesDistribution", "Fn::Transform")
_LAUNCHED = ("instance", "volume", "network-interface", _SPOT)


@rule(
    "E9949",
    source=_SOURCE,
    evidence=Evidence.REPORTED,
    graded=True,
    milder_evidence=Evidence.DOCUMENTED,
    defers_to_host=True,
    needs="AWS::EC2::LaunchTemplate TagSpecifications",
)
def tags_for_wrong_resource_type(group: Group) -> Findings:
    for template in group.launch.templates():
        for kind in _kinds(template.properties):
            if _name(kind) != _OWN:
                fix = "Move the entry into LaunchTemplateData" if _name(kind) in _LAUNCHED else f"Use {_OWN}"
                problem = f"launches from {template.name}, which tags {kind} outside LaunchTemplateData"
                yield Finding(kind, f"{problem}, so AWS rejects it", fix)
        for kind in _kinds(template.data):
            if not _may_be_created(group, template, _name(kind)):
                is_observed = _name(kind) == _GPU
                yield Finding(
                    at=kind,
                    problem=f"launches from {template.name}, which tags {kind} although the launch creates "
                    f"none, so EC2 {'' if is_observed else 'probably '}fails it",
                    fix="Move the entry out of LaunchTemplateData"
                    if _name(kind) == _OWN
                    else "Leave the entry out where the launch creates none",
                    is_milder=not is_observed,
                )


def _kinds(owner: Value) -> Iterator[Value]:
    return filter(_name, (entry["ResourceType"] for entry in owner["TagSpecifications"].each()))


def _name(kind: Value) -> str:
    return (kind.text or "").lower()


def _may_be_created(group: Group, template: LaunchTemplate, name: str) -> bool:
    if name == _GPU:
        return template.data["ElasticGpuSpecifications"].has_items is not False
    if name == _SPOT:
        # A launch template that may serve Spot elsewhere, or in a later deployment, needs the entry.
        return not group.template.vocabulary.isdisjoint(_WAYS_TO_SPOT)
    return name in _LAUNCHED
