"""Converts YAML 1.1 scalars by PyYAML's rules: `010` is 8 and `yes` is true, as they are for cfn-lint."""

from typing import Any

import yaml

TIMESTAMP = "tag:yaml.org,2002:timestamp"
# No number or date is this long, and Python cannot print huge integers.
_LONGEST = 64
_RESOLVER = yaml.resolver.Resolver()
_CONSTRUCTOR = yaml.constructor.SafeConstructor()


def plain_scalar(text: str, *, reads_dates: bool = True) -> Any:
    """Return the value of a scalar that has neither quotes nor a tag."""
    if len(text) > _LONGEST or text[:1] not in _RESOLVER.yaml_implicit_resolvers:
        return text
    tag = _RESOLVER.resolve(yaml.ScalarNode, text, (True, False))  # type: ignore[no-untyped-call]
    if tag.endswith((":str", ":merge", ":value")) or (tag == TIMESTAMP and not reads_dates):
        return text
    try:
        return tagged_scalar(text, tag)
    except ValueError:
        return text  # such as 2020-13-45, which only looks like a date


def tagged_scalar(text: str, tag: str) -> Any:
    """Return the value of a tagged scalar. Raise `ValueError` if the tag is unknown or does not fit."""
    if tag.endswith((":map", ":seq", ":set", ":omap", ":pairs")) or (
        len(text) > _LONGEST and tag.endswith(":int")
    ):
        raise ValueError(tag)
    try:
        return _CONSTRUCTOR.yaml_constructors[tag](_CONSTRUCTOR, yaml.ScalarNode(tag, text))
    except (LookupError, AttributeError, yaml.YAMLError) as error:  # such as for `!!bool maybe`
        raise ValueError(tag) from error
