"""A setting of a launch template or launch configuration is outside its format or range.

The rule checks the following settings of the launch templates and launch configurations that a group uses.

| Setting | Allowed |
|---|---|
| `LaunchTemplateName` | 3 to 128 letters, digits and `- ( ) . / _` |
| `HttpPutResponseHopLimit` | 1 to 64 |
| `MaxPrice`, `SpotPrice` | at least 0.001 |
| `CpuCredits` | `standard` or `unlimited` |
| `PlacementTenancy` | `default` or `dedicated` |
| `InterfaceType` | `interface`, `efa` or `efa-only` |
| `TcpEstablishedTimeout`, `UdpStreamTimeout`, `UdpTimeout` | 60 to 432000, 60 to 180, 30 to 60 |
| `VolumeInitializationRate` | 100 to 300 |
| `References` in `BaselinePerformanceFactors` | one instance family |
| A tag | a key of up to 128 characters that does not start with `aws:`, and a value of up to 256 |

The [cdk-preflight](https://github.com/badmintoncryer/cdk-preflight) project saw AWS reject an invalid
`LaunchTemplateName`, so an invalid name is an error. AWS documents the limits of the other launch settings
that the rule checks, but no failed deployment is known for them, so a value outside those limits is reported
as the warning W9995.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateName: web servers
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
-      LaunchTemplateName: web servers
+      LaunchTemplateName: web-servers
       LaunchTemplateData:
```

## When to ignore it

Ignore the finding if AWS has raised the limit or allowed the value since this version of cfn-asg was
released.
"""

from cfnlint_asg.model.group import Group
from cfnlint_asg.model.property_limits.schema_violations import limit_violations
from cfnlint_asg.rules import Evidence, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import launch_sources_of
from cfnlint_asg.rules.limits._schema_violation_findings import violation_finding
from cfnlint_asg.rules.sources import LAUNCH_TEMPLATE_DATA_PAGE
from cfnlint_asg.schemas import load_schema


@rule(
    "E9995",
    source=LAUNCH_TEMPLATE_DATA_PAGE,
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.DOCUMENTED,
    defers_to_cfn_lint=True,
    needs="LaunchTemplateName|HttpPutResponseHopLimit|MaxPrice|SpotPrice|CpuCredits|PlacementTenancy|InterfaceType|ConnectionTrackingSpecification|TagSpecifications|VolumeInitializationRate|BaselinePerformanceFactors",
)
def invalid_launch_setting_value(group: Group) -> Findings:
    for source in launch_sources_of(group):
        for violation in limit_violations(source.properties, load_schema("launch_limits")):
            yield violation_finding(violation._replace(found=f"{violation.found} in {source.name}"))
