"""Distinguishes templates and Crossplane manifests from other YAML and JSON files, even broken ones."""

import json
import re

SUFFIXES = (".yaml", ".yml", ".json", ".template")
SERVICE_PREFIX = "AWS::AutoScaling::"
GROUP_TYPE = f"{SERVICE_PREFIX}AutoScalingGroup"
LAUNCH_SOURCE_TYPES = ("AWS::EC2::LaunchTemplate", f"{SERVICE_PREFIX}LaunchConfiguration")
"""The resource types that a group launches its instances from."""
MANAGED_GROUP_TYPES = {
    "AWS::ElasticBeanstalk::Environment": "Elastic Beanstalk",
    "AWS::ElasticBeanstalk::ConfigurationTemplate": "Elastic Beanstalk",
    "AWS::EKS::Nodegroup": "EKS",
    "AWS::Batch::ComputeEnvironment": "Batch",
}
"""The resource types for which another service runs an Auto Scaling group, with that service's name."""
NESTING_TYPES = {"AWS::CloudFormation::Stack": "TemplateURL", "AWS::Serverless::Application": "Location"}
"""The resource types that create a nested stack, with the property that locates the template."""
IMPORT_FUNCTIONS = "ImportValue|GetStackOutput"
"""Matches a template that reads an output of another stack."""
MANIFEST_API = r"autoscaling\.aws\.(m\.)?upbound\.io/"

_VERSION_KEY = "AWSTemplateFormatVersion"
_RESOURCE = r"""\bType["']?\s{0,9}[:\s]\s{0,99}["']?\w{1,64}::\w|Fn::(ForEach|Transform)|Rain::Module"""
# Matches the first character outside blanks, comments, directives and document markers, with its indent.
_START = r"^(?!---|%)([ \t]{0,64})([^\s#])"
_DOCUMENTATION = re.compile(
    r"(?i:\.(md|mdx|markdown|rst|adoc|asciidoc|html?|svg|drawio))$"
    r"|(^|/)(README|CHANGELOG|LICEN[CS]E|NOTICE)(\.txt)?$"
)

GROUP_PATTERNS = (
    SERVICE_PREFIX,
    *MANAGED_GROUP_TYPES,
    *NESTING_TYPES,
    *("Fn::ForEach", r"::MODULE\b", "\nModules:", "ProvisionedProduct", "Rain::Module"),
    *("AWS::CloudFormation::Init", "Fn::Transform", "!Transform", r"""Transform["']?\s{0,9}:"""),
)
MAY_HOLD_GROUP = "|".join(GROUP_PATTERNS)
"""Matches a template that has a part of a group, or that can add resources which it does not list."""


def is_template(text: str) -> bool:
    start = re.search(_START, text, re.MULTILINE)
    if start is None or not ("Resources" in text or _VERSION_KEY in text):
        return False
    if start[2] not in "{[":
        # A pattern that starts with a literal newline is searched much faster than one that starts with `^`.
        return _has_template_keys(f"\n{text}", f"""\n(?:{start[1]})?["']?""")
    try:
        document = json.loads(text)
    except (ValueError, RecursionError):
        return _has_template_keys(text, "")
    if not isinstance(document, dict):
        return False
    has_resources = isinstance(document.get("Resources"), dict)
    return _VERSION_KEY in document or (has_resources and re.search(_RESOURCE, text) is not None)


def _has_template_keys(text: str, margin: str) -> bool:
    def has_key(key: str, then: str = r"(:|\{|\r?$)") -> bool:  # a broken file may lack the colon
        return key in text and bool(re.search(rf"""{margin}{key}["']? {{0,9}}{then}""", text, re.MULTILINE))

    if has_key(_VERSION_KEY):
        return True
    # CodeDeploy's appspec also has Resources with a Type, but as a list.
    is_appspec = has_key("version") and has_key("Resources", r":\s{0,99}[-\[]")
    return has_key("Resources") and not is_appspec and re.search(_RESOURCE, text) is not None


def is_manifest(text: str) -> bool:
    """Return whether the text holds a Crossplane `AutoscalingGroup`."""
    has_group = "AutoscalingGroup" in text and re.search(MANIFEST_API, text)
    return bool(has_group) and not is_template(text)


def is_documentation(path: str) -> bool:
    return _DOCUMENTATION.search(path) is not None


def has_template_suffix(path: str) -> bool:
    return path.lower().endswith(SUFFIXES)
