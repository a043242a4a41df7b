"""Tells templates and manifests from the other YAML and JSON in a repository, even when they are broken."""

import json
import re

SUFFIXES = (".yaml", ".yml", ".json", ".template")
SERVICE_PREFIX = "AWS::AutoScaling::"
GROUP_TYPE = f"{SERVICE_PREFIX}AutoScalingGroup"
NESTING_TYPES = {"AWS::CloudFormation::Stack": "TemplateURL", "AWS::Serverless::Application": "Location"}
"""With the property that holds the address."""
MANIFEST_API = r"autoscaling\.aws\.(m\.)?upbound\.io/"

_VERSION_KEY = "AWSTemplateFormatVersion"
_RESOURCE = r"""\bType["']?\s{0,9}[:\s]\s{0,99}["']?\w{1,64}::\w|Fn::(ForEach|Transform)"""
# The first character that is not blank, a comment, a directive or a document marker, with its indent.
_START = r"^(?!---|%)([ \t]{0,64})([^\s#])"
# What brings in resources that the template does not spell out.
_INDIRECT = (
    rf"{'|'.join(NESTING_TYPES)}|Fn::ForEach|::MODULE\b"
    r"""|(Fn::|!)Transform|\bTransform["']?\s{0,9}:"""
)
_TYPED = rf"""\bType["']?\s{{0,9}}:\s{{0,99}}["']?{SERVICE_PREFIX}"""


def is_template(text: str) -> bool:
    start = re.search(_START, text, re.MULTILINE)
    if start is None or not ("Resources" in text or _VERSION_KEY in text):
        return False
    if start[2] not in "{[":
        return _has_template_keys(text, f"^(?:{start[1]})?")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return _has_template_keys(text, "")
    if not isinstance(document, dict):
        return False
    has_resources = isinstance(document.get("Resources"), dict)
    return _VERSION_KEY in document or (has_resources and re.search(_RESOURCE, text) is not None)


def _has_template_keys(text: str, margin: str) -> bool:
    def has_key(key: str, then: str = r"(:|\{|\r?$)") -> bool:  # the colon may be what is missing
        return re.search(rf"""{margin}["']?{key}["']? {{0,9}}{then}""", text, re.MULTILINE) is not None

    # CodeDeploy's appspec has typed Resources too, but as a list.
    is_appspec = has_key("version") and has_key("Resources", r":\s{0,99}[-\[]")
    has_resources = has_key("Resources") and not is_appspec
    return has_key(_VERSION_KEY) or (has_resources and re.search(_RESOURCE, text) is not None)


def is_manifest(text: str) -> bool:
    """Whether the text holds a Crossplane `AutoscalingGroup`."""
    has_group = "AutoscalingGroup" in text and re.search(MANIFEST_API, text)
    return bool(has_group) and not is_template(text)


def can_reach_group(text: str) -> bool:
    """Whether it is a manifest or a template with a group, or a template that may bring one in."""
    if not is_template(text):
        return is_manifest(text)
    return GROUP_TYPE in text or re.search(_INDIRECT, text) is not None


def is_fragment(text: str) -> bool:
    """Whether it declares an Auto Scaling resource, although it is no template."""
    return SERVICE_PREFIX in text and re.search(_TYPED, text) is not None and not is_template(text)


def has_usual_suffix(path: str) -> bool:
    return path.lower().endswith(SUFFIXES)
