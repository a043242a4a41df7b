"""Estimates from its path and its text whether a file of any format may supply values to a stack."""

import re

from cfnlint_asg.inputs.deploy_command_detection import is_deploy_script
from cfnlint_asg.inputs.template_detection import NESTING_TYPES
from cfnlint_asg.inputs.template_generator_detection import TEST, THIRD_PARTY, may_be_code

_TYPED_RESOURCE = r"""\bType["']? {0,9}: {0,9}["']?AWS::(?!CloudFormation::Stack|Serverless::App)"""
_SETTINGS = (
    r"\.(bash|groovy|mk|bat|cmd|ps1|sh|tm?pl|tf|tfvars|toml|ya?ml)$|(^|/)[^./]+$|(\benv\b|deploy)[^/]*$"
)
_DEPLOYMENT_TEXT = (
    r"(?i)cloudformation|AWS::Code|\b(cfn|deploy)\b|stack[-_ ]?(name|output)"
    r"""|ParameterKey|\bparameters?["']?[:=_-]"""
)
_DEPLOYMENT_NAME = (
    r"(?i)param|deploy|stack|infra|cfn|\.properties$"
    r"|(\b|_)(env|prod|production|staging|dev|vars|values)(\b|_)"
)
_SAMPLE = r"(^|/)(fixtures|testdata)/|\.(example|sample|dist)$"


def is_script_or_settings(name: str) -> bool:
    """Return whether a file is a script or a settings file. Such files pass variables to each other."""
    return re.search(_SETTINGS, name) is not None and not re.search(THIRD_PARTY, name)


def may_be_about_deployment(name: str, text: str) -> bool:
    """Return whether a file's words or path suggest deployment, or the file is a short list of settings."""
    if re.search(_DEPLOYMENT_TEXT, text[:100_000]) or (
        re.search(_DEPLOYMENT_NAME, name) and not may_be_code(name)
    ):
        return True
    return (
        not (may_be_code(name) or name.endswith((".sh", "Makefile")))
        and len(re.findall("[:=]", text[:999])) < 2
    )


def reads_outputs(script: str) -> bool:
    """Return whether a script may pass the outputs of one stack to another stack."""
    words = ("stack_output", "OutputKey", "describe-stacks", "list-exports", "Fn::GetParam")
    return any(word in script for word in words) or ("$(" in script and is_deploy_script(script))


def may_share_values(text: str) -> bool:
    """Return whether the source of a generated template has an export or an SSM parameter."""
    return re.search(r"\bExport\b|AWS::SSM::Parameter(?!:)|\bssm\.\w*Parameter\(", text) is not None


def deploys_other_stacks(text: str) -> bool:
    """Return whether a template has a pipeline or a script that may pass values to CloudFormation."""
    return any(word in text for word in ("AWS::CodePipeline::", "AWS::CodeBuild::", "--parameter"))


def may_give_values(name: str, text: str) -> bool:
    """Return False for a library, a sample, a test, or a template's source that deploys no other stack."""
    if (
        re.search(THIRD_PARTY, name)
        or re.search(_SAMPLE, name)
        or (may_be_code(name) and re.search(TEST, name))
    ):
        return False
    return (
        not re.search(_TYPED_RESOURCE, text)
        or deploys_other_stacks(text)
        or any(kind in text for kind in NESTING_TYPES)
    )
