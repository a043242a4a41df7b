"""Generates templates that have many scenarios, of which the rules need only a few."""

from typing import Any

from scripts.benchmark.growth import generated


def with_long_assertion(values: int) -> dict[str, Any]:
    """Return a template whose `Rules` section allows only the last five of many instance types.

    The assertion applies when a condition is true, and the search then has to get past all the other types.
    """
    body, types = generated(1, 1), [f"m{number}.large" for number in range(values)]
    body["Parameters"]["Type"] = {"Type": "String", "AllowedValues": types, "Default": types[0]}
    body["Resources"]["G0Launch"]["Properties"]["LaunchTemplateData"]["InstanceType"] = {"Ref": "Type"}
    assertion = {"Assert": {"Fn::Contains": [types[-5:], {"Ref": "Type"}]}}
    body["Rules"] = {"Large": {"RuleCondition": body["Conditions"]["C0"], "Assertions": [assertion]}}
    return body


def with_conditional_lines(lines: int) -> dict[str, Any]:
    """Return a template in which each of many lines of user data has its own condition."""
    body, wide = generated(1, 1), generated(1, lines)
    body["Resources"]["G0Launch"] = wide["Resources"]["G0Launch"]
    return wide | {"Resources": body["Resources"]}
