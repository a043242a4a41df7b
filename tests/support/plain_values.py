"""Evaluates CloudFormation's functions on concrete inputs, as a simple reference for the property tests."""

import re


def plain(node, body, inputs):
    """Return the value of a node, or None for a `Ref` to AWS::NoValue or a resource.

    A failed lookup raises `LookupError`.
    """
    if isinstance(node, list):
        return [plain(item, body, inputs) for item in node]
    if not isinstance(node, dict):
        return str(node).lower() if isinstance(node, bool) else str(node)
    name, argument = next(iter(node.items()), ("", None))
    if name == "Ref":
        return inputs.get(argument)
    if name == "Condition":
        return plain(body["Conditions"][argument], body, inputs)
    if name == "Fn::Sub":
        return re.sub(r"\$\{(.+?)\}", lambda variable: inputs[variable[1]], argument)
    if name == "Fn::If":
        return plain(argument[1 if plain({"Condition": argument[0]}, body, inputs) else 2], body, inputs)
    if not name.startswith("Fn::"):
        return {key: plain(child, body, inputs) for key, child in node.items()}
    values = plain(argument, body, inputs)
    return {
        "Fn::Base64": lambda: values,
        "Fn::Equals": lambda: values[0] == values[1],
        "Fn::Contains": lambda: values[1] in values[0],
        "Fn::Not": lambda: not values[0],
        "Fn::And": lambda: all(values),
        "Fn::Or": lambda: any(values),
        "Fn::Join": lambda: values[0].join(values[1]),
        "Fn::Split": lambda: values[1].split(values[0]),
        "Fn::Select": lambda: values[1][int(values[0])],
        "Fn::FindInMap": lambda: str(body["Mappings"][values[0]][values[1]][values[2]]),
    }[name]()
