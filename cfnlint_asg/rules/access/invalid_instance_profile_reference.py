"""`IamInstanceProfile` is given the wrong kind of name or ARN.

EC2 rejects an instance profile `Arn` that does not have the form `arn:...:instance-profile/...`. EC2 looks up
a profile's `Name`, and users report the error "Invalid IAM Instance Profile name" when no profile has that
name. The rule reports these values of `IamInstanceProfile`:

- A name under `Arn`. Note that `Ref` of an instance profile returns the profile's name.
- An ARN under `Name`.
- A role instead of an instance profile, in a launch template or a launch configuration.
- Both `Name` and `Arn`, because AWS says that one "may not be used in combination with" the other.

A role's name works as an `IamInstanceProfile` if an instance profile has the same name. The rule therefore
does not report a role's name if an instance profile in the template may have that name. If the role sets
`RoleName`, the finding is only a warning, because an instance profile that is created outside the template
may have the same name.

## Failing

```yaml
Resources:
  Profile:
    Type: AWS::IAM::InstanceProfile
    Properties: {Roles: [web]}
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: ami-0123456789abcdef0
        InstanceType: m6i.large
        IamInstanceProfile: {Arn: !Ref Profile}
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
         InstanceType: m6i.large
-        IamInstanceProfile: {Arn: !Ref Profile}
+        IamInstanceProfile: {Name: !Ref Profile}
   Web:
```

## When to ignore it

Ignore the warning if an instance profile with the same name as the role is created outside the template.
"""

from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.partly_known_strings import text_with_placeholders
from cfnlint_asg.model.arns import starts_as_arn
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.launch.launch_template_or_config import LaunchTemplate, LaunchTemplateOrConfig
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules._launch_template_setting_lookup import is_given, launch_sources_of

_PROFILE, _ROLE = "AWS::IAM::InstanceProfile", "AWS::IAM::Role"
_USE_PROFILE = "Give an AWS::IAM::InstanceProfile that holds the role"


@rule(
    "E9944",
    source="https://github.com/aws/karpenter-provider-aws/issues/3051",
    evidence=Evidence.REPORTED,
    has_less_severe_cases=True,
    less_severe_evidence=Evidence.INFERRED,
    defers_to_cfn_lint=True,
    needs="IamInstanceProfile",
)
def invalid_instance_profile_reference(group: Group) -> Findings:
    for source in launch_sources_of(group):
        setting = source.data["IamInstanceProfile"]
        if not isinstance(source, LaunchTemplate):
            yield from _role_findings(source, setting)
            continue
        name, arn = setting["Name"], setting["Arn"]
        if is_given(name) and is_given(arn):
            yield _finding(source, name, "both the Name and the Arn of a profile", "Keep one of the two")
        elif _is_role(name) or _is_role(arn):
            yield from _role_findings(source, name if _is_role(name) else arn, takes_name=_is_role(name))
        elif _is_arn(name):
            fix = f"Use !Ref {name.target}" if _is_local(name) else "Give only the profile's name here"
            yield _finding(source, name, "an ARN as the Name of its profile", fix)
        elif _is_name(arn):
            fix = f"Use !GetAtt {arn.target}.Arn" if _is_local(arn) else "Give the profile's whole ARN here"
            yield _finding(source, arn, "a name as the Arn of its profile", fix)


def _finding(
    source: LaunchTemplateOrConfig, at: Value, found: str, fix: str, is_less_severe: bool = False
) -> Finding:
    problem = f"launches from {source.name}, which gives {found}, so AWS rejects it"
    return Finding(
        at, problem + " unless a profile has that name" * is_less_severe, fix, is_less_severe=is_less_severe
    )


def _role_findings(source: LaunchTemplateOrConfig, value: Value, takes_name: bool = True) -> Findings:
    if not _is_role(value):
        return
    found = "a role in place of an instance profile"
    if value.reference is None or not takes_name:
        yield _finding(source, value, found, _USE_PROFILE)
    elif source.template.shows_all_resources and not source.template.is_copied(value.reference):
        role_name = source.scenario.view(Resource, value.reference).properties["RoleName"]
        if not _profile_may_have_same_name(source, value, role_name):
            yield _finding(source, value, found, _USE_PROFILE, is_less_severe=not role_name.absent)


def _profile_may_have_same_name(source: LaunchTemplateOrConfig, role: Value, role_name: Value) -> bool:
    for profile in source.template.of_type(_PROFILE):
        name = source.scenario.view(Resource, profile).properties["InstanceProfileName"]
        may_be_equal = not (name.absent or role_name.absent) and (
            name.text == role_name.text or None in (name.text, role_name.text)
        )
        if may_be_equal or name.same_as(role) or not (name.present or name.absent):
            return True
    return False


def _is_local(value: Value) -> bool:
    return value.target is not None and not value.scenario.template.is_copied(value.target)


def _is_role(value: Value) -> bool:
    is_literal = starts_as_arn(value) and ":role/" in (text_with_placeholders(value) or "")
    return is_literal or value.scenario.template.type_of(value.target) == _ROLE


def _is_arn(value: Value) -> bool:
    is_of_profile = value.scenario.template.type_of(value.target) == _PROFILE
    return starts_as_arn(value) or (is_of_profile and value.attribute == (value.target, "Arn"))


def _is_name(value: Value) -> bool:
    start = value.prefix.strip().lower()[:4]
    is_literal = start[:1].isalnum() and not "arn:".startswith(start)
    return is_literal or value.scenario.template.type_of(value.reference) == _PROFILE
