"""Finds the properties of a resource that may contain a secret, for any values of the stack's parameters."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cfnlint_asg.cloudformation.diff.mutable_getatt_attributes import property_for_attribute
from cfnlint_asg.cloudformation.raw_template_inspection import (
    RepeatedKeyValues,
    as_dict,
    function_of,
    if_arguments,
    mentions_in,
    objects_in,
    text_of,
)
from cfnlint_asg.cloudformation.values.deployment_inputs import is_no_echo
from cfnlint_asg.cloudformation.values.parsed_template import Template
from cfnlint_asg.cloudformation.values.possible_source_expressions import contributing_expressions
from cfnlint_asg.cloudformation.values.secret_text_detection import parameters_and_entries
from cfnlint_asg.drift.secret_references import may_hold_secure_reference

Keys = tuple[str, ...]
"""A property path without list indexes, because a report may order a list differently from the template."""

_TAGS = ("Tags",)


class SecretPropertyDetector:
    """The properties and tags of one resource that may contain a secret."""

    def __init__(self, template: Template, name: str, kind: str) -> None:
        self._template = template
        self._secret: set[Keys] = set()
        self._literals: defaultdict[Keys, set[str | None]] = defaultdict(set)
        """The literal values in the template that are not secret."""
        self._secret_tags: set[str | None] = set()
        """The keys of the tags that contain a secret. None represents a key that is not a literal."""
        if name in template.resources:
            self._add(template.properties_of(name), ())
        else:  # the resource may come from an Fn::ForEach that cannot be expanded
            for resource in objects_in(template.body.get("Resources")):
                if resource.get("Type") == kind:
                    self._add(as_dict(resource.get("Properties")), ())

    def secrets_in(self, value: Any, keys: Keys) -> Iterator[tuple[Keys, Any]]:
        """Yield each scalar in a deployed value that may be secret, with its property path."""
        if isinstance(value, list):
            for item in value:
                yield from self.secrets_in(item, keys)
        elif isinstance(value, dict):
            if keys != _TAGS or self.may_be_secret_tag(text_of(value.get("Key"))):
                for key, child in value.items():
                    yield from self.secrets_in(child, (*keys, key))
        elif self._overlaps_secret(keys) and not self.is_literal(keys, value):
            yield keys, value

    def may_be_secret_tag(self, key: str | None) -> bool:
        may_be_computed_key = None in self._secret_tags and not self.is_literal((*_TAGS, "Key"), key)
        return key is None or key in self._secret_tags or may_be_computed_key

    def is_literal(self, keys: Keys, value: Any) -> bool:
        return value is not None and text_of(value) in self._literals[keys]

    def _overlaps_secret(self, keys: Keys) -> bool:
        """Return whether the path is a secret property, or is inside or above one.

        A scalar above a secret property is a list or an object that the report has truncated, or has not
        written as JSON.
        """
        return any(keys[: len(secret)] == secret[: len(keys)] for secret in self._secret)

    def _add(self, node: Any, keys: Keys) -> None:
        branches = node.copies if isinstance(node, RepeatedKeyValues) else (if_arguments(node) or [])[1:]
        if branches or isinstance(node, list):
            for item in branches or node:
                self._add(item, keys)
            return
        is_object = isinstance(node, dict) and not function_of(node)[0]
        is_secret = (keys == _TAGS or not is_object) and self._contains_secret(node)
        if keys == _TAGS and is_secret:
            self._secret_tags.add(text_of(as_dict(node).get("Key")))
        if is_object:
            for key, child in node.items():
                self._add(child, keys if str(key).startswith("Fn::") else (*keys, str(key)))
        elif is_secret:
            self._secret.add(keys)
        else:
            self._literals[keys].add(text_of(node))

    def _contains_secret(self, node: Any) -> bool:
        template, nodes, followed = self._template, [node], set[tuple[str, str]]()
        for one in nodes:
            parts = list(contributing_expressions(one))
            texts = [*filter(None, map(text_of, parts)), *parameters_and_entries(one, template.body, {})]
            if template.secret_texts.keys() & texts or may_hold_secure_reference(one, template.body):
                return True
            references = [part for part in parts if function_of(part)[0] != "Fn::FindInMap"]
            for name, attribute in set(mentions_in(references)) - followed:
                if is_no_echo(template.parameters.get(name)):
                    return True
                followed.add((name, attribute))
                nodes.append(self._returned_properties(name, attribute))
        return False

    def _returned_properties(self, name: str, attribute: str) -> list[Any]:
        """Return the properties whose value a reference to the resource may return.

        These are the property with the same name as the attribute and, for a `Ref`, a name or an ARN, the
        properties that name the resource.
        """
        properties = self._template.properties_of(name)
        is_name = not attribute or attribute.endswith(("Name", "Arn"))
        return [
            node
            for key, node in properties.items()
            if key == property_for_attribute(attribute) or (is_name and str(key).endswith("Name"))
        ]
