"""The `InstanceRequirements` of a launch template are incomplete, or contradict another setting.

A launch template can have `InstanceType` or `InstanceRequirements`, but not both. The
[cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project saw AWS reject a launch template that
had both.

The following faults in a launch template's `InstanceRequirements` are reported as the warning W9948, because
no failed deployment is known for them. [E9564](E9564.md) checks the `InstanceRequirements` of overrides.

- `VCpuCount` or `MemoryMiB` is missing.
- A range has a `Min` above its `Max`.
- Both `AllowedInstanceTypes` and `ExcludedInstanceTypes` are set.
- Both `SpotMaxPricePercentageOverLowestPrice` and `MaxSpotPriceAsPercentageOfOptimalOnDemandPrice` are set.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 4096}}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      MixedInstancesPolicy:
        LaunchTemplate:
          LaunchTemplateSpecification:
            LaunchTemplateId: !Ref Launch
            Version: !GetAtt Launch.LatestVersionNumber
```

## Passing

```diff
         ImageId: ami-0123456789abcdef0
-        InstanceType: m6i.large
         InstanceRequirements: {VCpuCount: {Min: 2}, MemoryMiB: {Min: 4096}}
```

## When to ignore it

Ignore the finding if AWS has allowed this combination of settings since this version of cfn-asg was released.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.invalid_values_as_unknown import unless_misspelt
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given
from cfnlint_asg.rules.launch._conflicting_requirements import contradictions_in
from cfnlint_asg.rules.sources import LAUNCH_TEMPLATE_DATA_PAGE

_REQUIRED = ("VCpuCount", "MemoryMiB")
_SIMILAR_KEYS = (*_REQUIRED, "MemoryGiBPerVCpu")


@rule(
    "E9948",
    source=LAUNCH_TEMPLATE_DATA_PAGE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    fix_removes_setting=True,
    needs="AWS::EC2::LaunchTemplate InstanceRequirements",
)
def invalid_instance_requirements(group: Group) -> Findings:
    for template in group.launch.templates():
        requirements = template.data["InstanceRequirements"]
        if not requirements.keys():
            continue
        if is_given(template.data["InstanceType"]):
            # Any other fault depends on which of the two settings the author keeps.
            yield Finding(
                at=template.data["InstanceType"].key,
                problem=f"launches from {template.name}, which has both InstanceType and "
                "InstanceRequirements, so AWS rejects it",
                fix="Keep one of the two",
            )
            continue
        if keys := [key for key in _REQUIRED if unless_misspelt(requirements, key, _SIMILAR_KEYS).absent]:
            found = f"has InstanceRequirements without {' or '.join(keys)}"
            fix = f"Add {' and '.join(keys)}; a Min of 0 sets no limit"
            yield Finding(
                requirements, _probably_rejected(template.name, found), fix, is_less_severe=True, items=keys
            )
        for at, found, fix in contradictions_in(requirements):
            yield Finding(at, _probably_rejected(template.name, found), fix, is_less_severe=True)


def _probably_rejected(template: str, found: str) -> str:
    return f"launches from {template}, which {found}, so AWS probably rejects it"
