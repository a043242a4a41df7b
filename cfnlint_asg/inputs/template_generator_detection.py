"""Detects source code, in any language, that generates an Auto Scaling group, and the files it uses.

The code is searched with regular expressions. It is never parsed or run.
"""

import posixpath
import re

from cfnlint_asg.inputs.template_detection import LAUNCH_SOURCE_TYPES, MANAGED_GROUP_TYPES, SERVICE_PREFIX

_TYPES = "|".join((SERVICE_PREFIX, *LAUNCH_SOURCE_TYPES, *MANAGED_GROUP_TYPES))
_DECLARATION = "|".join(
    (
        rf"""\b[Tt]ype["']?\s{{0,9}}(?::|=>?|\()?\s{{0,99}}[\\"']{{0,2}}(?:{_TYPES})""",
        r"aws[-_]?autoscaling\b|awscdk\.services\.autoscaling\b|CDK\.AWS\.AutoScaling\b",  # the CDK
        r"troposphere\.autoscaling|from troposphere import [^#]{0,500}?\bautoscaling\b",
        r"aws_autoscaling_group|aws_launch_(?:template|configuration)",  # Terraform
        r"\.add_?(?:[Aa]uto_?[Ss]caling_?[Gg]roup_?|[Nn]odegroup_?)?[Cc]apacity\(",  # ECS, EKS
        r"ecs\.Cluster\([^;]{0,500}?\bcapacity *[:=]",
        # The Guardian's CDK library.
        r"\bGu(?:AutoScalingGroup|Ec2App|NodeApp|PlayApp|PlayWorkerApp)\w*\(",
        r"aws\.autoscaling\.Group\(",  # Pulumi
        r"""(?:\b|_)AutoScalingGroup\(\s{0,99}(?:this|self|scope|stack|[:"'])""",
    )
)
THIRD_PARTY = r"(^|/)(node_modules|vendor)/"
_CDK_IMPORT = r"""aws[-_]?cdk|Amazon\.CDK|/cdk[/"']|["' ]constructs\b"""
TEST = r"(^|/)(tests?/|__tests__/|test_)|[._](test|spec)\."
_CODE_SUFFIXES = (".ts", ".js", ".mjs", ".cjs", ".py", ".java", ".kt", ".scala", ".cs", ".fs", ".go", ".rb")
_GENERATOR = r"\.(erb|ftl|hbs|j2|jinja2?|jsonnet|mustache|tf|tm?pl|ya?ml)$|^([^/]*/){0,3}[^/]*\.(py|rb)$"
_HINTS = ("autoscaling", "aws::e", "aws::batch", "aws_launch", "capacity", "@guardian")
_CDK_CONTEXT = r"""(?:\s-c|--context)[ =]["']?\w[^\s=]*=\S+"""
_CDK_RELEASE = r"""aws[-_.]cdk[-_.]lib["' ]*[:=<>~@]+["' ^~]*\d[\w.]*"""


def declares_auto_scaling(text: str) -> bool:
    lower = text.lower()
    return any(hint in lower for hint in _HINTS) and re.search(_DECLARATION, text) is not None


def generates_group(name: str, text: str) -> bool:
    """Return whether a file generates a group without the CDK. Only importing the classes does not count."""
    is_used = not may_be_code(name) or re.search(
        r"(AutoScalingGroup|Launch(Configuration|Template))[(\"']", text
    )
    return bool(is_used) and declares_auto_scaling(text) and not is_cdk_code(name, text)


def may_be_generator(name: str) -> bool:
    """Return whether a file's path suggests a template generator.

    Programs deep in the folder tree do not count, so that a large repository does not have to be read.
    """
    return re.search(_GENERATOR, name) is not None and not re.search(THIRD_PARTY, name)


def refers_to(code: str, name: str) -> bool:
    """Return whether code imports a file, names the file, or builds a path into the file's folder."""
    folder, base = posixpath.split(name)
    stem, suffix = posixpath.splitext(base)
    forms = [rf"""["'/(]{re.escape(base)}["')]"""]
    if may_be_code(name):
        forms.append(rf"""(?:["'/.]|\b(?:from|import) ){re.escape(stem)}(?:["'.;]| import\b|$)""")
    if folder and suffix:
        open_name = r"""[/"'][^\n/]{0,99}(?:\}|%s|["'] ?\+.{0,99})"""
        forms.append(rf"\b{re.escape(posixpath.basename(folder))}{open_name}{re.escape(suffix)}")
    return (stem in code or suffix in code) and re.search("|".join(forms), code, re.MULTILINE) is not None


def calls_module(text: str, name: str, module_file: str) -> bool:
    """Return whether a Terraform file uses the folder of `module_file` as the source of a module."""
    sources = re.findall(r'\bsource *= *"(\.[^"]*)"', text) if name.endswith(".tf") else []
    folders = (posixpath.normpath(posixpath.join(posixpath.dirname(name), source)) for source in sources)
    return posixpath.dirname(module_file) in folders


def changes_cdk_settings(before: str, after: str, with_release: bool) -> bool:
    """Return whether a file gives the `cdk` command other context, or names another release of the CDK."""
    patterns = [_CDK_CONTEXT, *[_CDK_RELEASE] * with_release] if "cdk" in before + after else []
    return any(re.findall(pattern, before) != re.findall(pattern, after) for pattern in patterns)


def may_be_code(name: str) -> bool:
    return name.endswith(_CODE_SUFFIXES)


def is_cdk_code(name: str, text: str) -> bool:
    """Return whether a file uses the CDK and is not a test."""
    return may_be_code(name) and not re.search(TEST, name) and re.search(_CDK_IMPORT, text) is not None
