"""Classifies a file by its role in a deployment, from its name and text and without parsing it."""

import posixpath
import re
from enum import Flag, auto
from functools import reduce
from operator import or_

from cfnlint_asg.deployment.parameter_file_markers import CONFIG, GIT_SYNC_KEY
from cfnlint_asg.inputs.template_detection import (
    GROUP_PATTERNS,
    IMPORT_FUNCTIONS,
    NESTING_TYPES,
    has_template_suffix,
    is_manifest,
    is_template,
)

ASSEMBLY = "manifest.json"
SAM_SUFFIXES = (".toml", ".yaml", ".yml")
SAM_CONFIGS = tuple(f"samconfig{suffix}" for suffix in (*SAM_SUFFIXES, ".json"))
"""The file names in the order in which SAM looks for them. SAM does not read the last, which is reported."""

_GIT_SYNC = rf"""(?m)(^|[{{,]\s{{0,99}}(?=")) ?["']?{GIT_SYNC_KEY}["']? {{0,9}}:"""
_VALUES = r"""ParameterKey|\bParameters["']? {0,9}:|\A\s{0,99}\[\s{0,99}"\w{1,255}="""


class DeploymentFileRole(Flag):
    """The roles that a file can have in a deployment. A template can have several."""

    TEMPLATE = auto()
    REACHES_GROUP = auto()  # may hold a part of an Auto Scaling group
    NESTS = auto()  # declares a nested stack
    IMPORTS = auto()  # reads an output of another stack
    EXPORTS = auto()  # may export an output
    SHARES_BY_NAME = auto()  # has an SSM parameter or a macro, or uses a launch template by name
    DECLARES = auto()  # declares stacks, as cfn-asg.toml does
    VALUES = auto()  # may be a parameter file


# Every file is classified before any is checked. Separate patterns that each start with literal text are
# searched many times faster than one pattern with alternatives.
_PATTERNS = {
    DeploymentFileRole.REACHES_GROUP: GROUP_PATTERNS,
    DeploymentFileRole.NESTS: tuple(NESTING_TYPES),
    DeploymentFileRole.IMPORTS: tuple(IMPORT_FUNCTIONS.split("|")),
    DeploymentFileRole.EXPORTS: ("Export",),
    DeploymentFileRole.SHARES_BY_NAME: (
        "AWS::SSM::Parameter(?!:)",
        "CloudFormation::Macro",
        r"LaunchTemplateName.{0,300}\s{0,99}\W?Version\b",
        r"Version\W.{0,300}\s{0,99}\W?LaunchTemplateName",
    ),
}


def is_sam_config(name: str) -> bool:
    """Return whether a file is a SAM configuration, including custom names such as `samconfig-prod.toml`."""
    base = posixpath.basename(name)
    return base in SAM_CONFIGS or (base.startswith("samconfig") and base.endswith(SAM_SUFFIXES))


def may_matter(name: str) -> bool:
    """Return whether a file's name suggests a template, a parameter file or a stack declaration."""
    return has_template_suffix(name) or posixpath.basename(name) == CONFIG or is_sam_config(name)


def kind_of(name: str, text: str) -> DeploymentFileRole:
    base = posixpath.basename(name)
    if (
        base == CONFIG
        or is_sam_config(name)
        or (base == ASSEMBLY and re.search('"(aws:cloudformation|cdk):', text))
    ):
        return DeploymentFileRole.DECLARES
    if is_template(text):
        found = (
            kind
            for kind, patterns in _PATTERNS.items()
            if any(_occurs(pattern, text) for pattern in patterns)
        )
        return reduce(or_, found, DeploymentFileRole.TEMPLATE)
    if GIT_SYNC_KEY in text and re.search(_GIT_SYNC, text):
        return DeploymentFileRole.DECLARES
    if is_manifest(text):
        return DeploymentFileRole.REACHES_GROUP
    return (
        DeploymentFileRole.VALUES
        if ("Parameter" in text or "=" in text) and re.search(_VALUES, text)
        else DeploymentFileRole(0)
    )


def _occurs(pattern: str, text: str) -> bool:
    """Search for a pattern. Literal text is not compiled, which keeps a short run fast."""
    if re.escape(pattern) == pattern:
        return pattern in text
    return re.search(pattern, text) is not None
