"""Auto Scaling cannot use the KMS key that encrypts a volume.

Auto Scaling launches instances with its service-linked role, and that role has no permissions on a customer
managed key. A key policy that trusts the account's root is therefore not enough, and neither is a key policy
that names the instances' role or an AWS service. With such a key policy, each instance is terminated
immediately with "Client.InternalError" or "Client.InvalidKMSKey.InvalidState".

The rule checks a KMS key that is defined in the template, whether the volume names the key directly or
through an alias. It reports nothing if the key policy may allow the service-linked role both
`kms:CreateGrant` and `kms:GenerateDataKeyWithoutPlaintext`, whatever the conditions of the statements are. It
also reports nothing if a custom resource may create a KMS grant for the key.

A KMS key that is not symmetric is reported whatever its key policy allows, because EBS supports only
symmetric keys.

## Failing

```yaml
Resources:
  Launch:
    Type: AWS::EC2::LaunchTemplate
    Properties:
      LaunchTemplateData:
        ImageId: "{{resolve:ssm:/aws/service/ami-amazon-linux-latest/al2023-ami-kernel-default-x86_64}}"
        InstanceType: m6i.large
        BlockDeviceMappings:
          - DeviceName: /dev/xvda
            Ebs: {Encrypted: true, KmsKeyId: !GetAtt Key.Arn}
  Web:
    Type: AWS::AutoScaling::AutoScalingGroup
    Properties:
      MinSize: "2"
      MaxSize: "4"
      VPCZoneIdentifier: [subnet-0123456789abcdef0]
      LaunchTemplate:
        LaunchTemplateId: !Ref Launch
        Version: !GetAtt Launch.LatestVersionNumber
  Key:
    Type: AWS::KMS::Key
    Properties:
      KeyPolicy:
        Version: "2012-10-17"
        Statement:
          - Effect: Allow
            Principal: {AWS: !Ref AWS::AccountId}
            Action: kms:*
            Resource: "*"
```

## Passing

```diff
             Resource: "*"
+          - Effect: Allow
+            Principal:
+              AWS: !Sub
+                - arn:aws:iam::${AWS::AccountId}:role/aws-service-role/${Role}
+                - Role: autoscaling.amazonaws.com/AWSServiceRoleForAutoScaling
+            Action:
+              - kms:Encrypt
+              - kms:Decrypt
+              - kms:ReEncrypt*
+              - kms:GenerateDataKey*
+              - kms:DescribeKey
+              - kms:CreateGrant
+            Resource: "*"
```

## When to ignore it

Ignore the finding if you create a KMS grant for the service-linked role outside the template.
"""

from fnmatch import fnmatchcase

from cfnlint_asg.cloudformation.raw_template_inspection import names_in, text_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value, ValueKind
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.partly_known_strings import UNKNOWN_PART, text_with_placeholders
from cfnlint_asg.cloudformation.values.unknown_values import PartlyKnownText, UnresolvedRef
from cfnlint_asg.model.ec2_instances.block_devices import block_devices_of
from cfnlint_asg.model.group import Group
from cfnlint_asg.model.resource_base_class import Resource
from cfnlint_asg.rules import Evidence, Finding, Findings, rule
from cfnlint_asg.rules.sources import USER_GUIDE

_ROLE = "AWSServiceRoleForAutoScaling"
_NEEDED = ("kms:GenerateDataKeyWithoutPlaintext", "kms:CreateGrant")
_OTHER_IDENTITIES = ("AWS::IAM::Role", "AWS::IAM::User")


class _KmsKey(Resource):
    TYPE = "AWS::KMS::Key"


class _KmsAlias(Resource):
    TYPE = "AWS::KMS::Alias"


@rule(
    "W9937",
    source=USER_GUIDE + "key-policy-requirements-EBS-encryption.html",
    evidence=Evidence.DOCUMENTED,
    needs="BlockDeviceMappings KmsKeyId AWS::KMS::Key",
)
def kms_key_not_usable(group: Group) -> Findings:
    for disk in block_devices_of(group, "Ebs"):
        given = disk.ebs["KmsKeyId"]
        key = _referenced_key(group, given) if given.present else None
        if key is None:
            continue
        if (spec := key.properties["KeySpec"]).text and spec.text.upper() != "SYMMETRIC_DEFAULT":
            problem = f"encrypts a volume with {key.name}, whose KeySpec {spec} EBS does not support"
            yield Finding(given, problem, "Use a symmetric encryption key")
        elif (missing := _missing_action(group, key)) and not group.cached(
            _may_be_granted, group.template, key.name
        ):
            role = _service_linked_role_name(group) or "that role"
            yield Finding(
                at=given,
                problem=f"encrypts a volume with {key.name}, whose policy does not allow {missing} to the "
                "group's service-linked role, so each instance ends at launch",
                fix=f"In the KeyPolicy, allow {role} kms:Encrypt, kms:Decrypt, "
                "kms:ReEncrypt*, kms:GenerateDataKey*, kms:DescribeKey and kms:CreateGrant",
            )


def _referenced_key(group: Group, given: Value) -> _KmsKey | None:
    """Return the key that a value names by a reference, at the end of an ARN, or through an alias."""
    last = given.data.pieces[-1] if isinstance(given.data, PartlyKnownText) else None
    name = last.name if isinstance(last, UnresolvedRef) else given.target
    if key := group.find(_KmsKey, name):
        return key
    for alias in filter(None, (group.find(_KmsAlias, one) for one in group.template.of_type(_KmsAlias.TYPE))):
        if alias.name == name or alias.properties["AliasName"].same_as(given):
            return group.follow(_KmsKey, alias.properties["TargetKeyId"])
    return None


def _may_be_granted(template: Template, key: str) -> bool:
    return not template.shows_all_resources or any(
        "creategrant" in text_in(resource).replace("_", "").replace("-", "") or key in names_in(resource)
        for resource in template.custom_resources
    )


def _service_linked_role_name(group: Group) -> str | None:
    arn = text_with_placeholders(group.properties["ServiceLinkedRoleARN"].or_default(_ROLE)) or UNKNOWN_PART
    name = arn.rpartition("/")[2]
    return name if name.startswith(_ROLE) and UNKNOWN_PART not in name else None


def _missing_action(group: Group, key: _KmsKey) -> str | None:
    policy = key.node["Properties"]["KeyPolicy"]  # A key may have no properties at all.
    statements = [] if policy.absent else _members(policy["Statement"]) if policy.is_map else None
    if statements is None:
        return None
    for_role = [statement for statement in statements if _may_allow_role(group, statement)]
    return next(
        (action for action in _NEEDED if not any(_may_allow_action(one, action) for one in for_role)), None
    )


def _members(value: Value) -> list[Value] | None:
    """Return the items of a list, or the single value that IAM accepts instead of a list."""
    return value.items() if value.kind is ValueKind.LIST or value.absent else [value]


def _may_allow_role(group: Group, statement: Value) -> bool:
    if statement["Effect"].is_known("Deny"):
        return False
    principal = statement["Principal"]
    identities = _members(principal["AWS"]) if principal.is_map else None
    return identities is None or any(_may_be_role(group, identity) for identity in identities)


def _may_be_role(group: Group, identity: Value) -> bool:
    if identity.reference == "AWS::AccountId" or group.template.type_of(identity.target) in _OTHER_IDENTITIES:
        return False
    text = text_with_placeholders(identity)
    if text is None or text == "*":
        return True
    name = text.rpartition("/" if "/" in text else ":")[2]
    if UNKNOWN_PART in name:
        return True
    role = _service_linked_role_name(group)
    return name.lower() == role.lower() if role else name.lower().startswith(_ROLE.lower())


def _may_allow_action(statement: Value, action: str) -> bool:
    patterns = _members(statement["Action"])
    return not patterns or any(fnmatchcase(action.lower(), (one.text or "*").lower()) for one in patterns)
