"""Finds the `AWS::CloudFormation::WaitConditionHandle` whose URL a `cfn-signal` call is given."""

from cfnlint_asg.cloudformation.raw_template_inspection import function_of
from cfnlint_asg.model.boot.boot_scripts import CfnHelperCallSite

WAIT_CONDITION_TYPE = "AWS::CloudFormation::WaitCondition"
_HANDLE_TYPE = "AWS::CloudFormation::WaitConditionHandle"


def handle_of(signal: CfnHelperCallSite) -> str | None:
    """Return the logical id of the handle that the call signals. The URL may be encoded in base64."""
    if not (hole := signal.document.placeholder_value("".join(signal.call.operands[:1]))):
        return None
    scenario = signal.at.scenario
    function, argument = function_of(hole.node)
    name = scenario.evaluate(argument if function == "Fn::Base64" else hole.node, hole.path).reference
    return name if scenario.template.type_of(name) == _HANDLE_TYPE else None
