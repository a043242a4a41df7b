"""Tests the limit schemas, and compares the built-in validator with the jsonschema package."""

import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from jsonschema import Draft202012Validator, FormatChecker

from cfnlint_asg import schemas
from cfnlint_asg.model.property_limits.json_schema_validator import is_valid
from cfnlint_asg.model.property_limits.time_format_validators import FORMATS
from cfnlint_asg.schemas import load_schema
from tests.support.linting import ROOT, lint_file, ours

NAMES = [
    "instance_refresh",
    *sorted(path.stem for path in Path(schemas.__file__).parent.glob("*_limits.json")),
    "creation_policy_shape",
    "update_policy_shape",
]


def leaves(schema, place):
    children = {**schema.get("properties", {}), **({"items": schema["items"]} if "items" in schema else {})}
    if not children:
        yield pytest.param(schema, id=place)
    for key, child in children.items():
        yield from leaves(child, f"{place}.{key}")


each_leaf = pytest.mark.parametrize(
    "leaf", [leaf for name in NAMES for leaf in leaves(load_schema(name), name)]
)

TEXTS = ["", "a:b", "0 8 * * *", "0 8 ? * *", "UTC", "2030-06-01T08:00:00Z", "arn:aws:lambda:r:1:f:$LATEST"]


def edges(leaf):
    """Return the values at and around a schema's limits, in every type that Python treats as equal."""
    found = [True, False, *TEXTS]
    for choice in (leaf, *leaf.get("anyOf", ())):
        named = [*choice.get("enum", ()), *(choice[key] for key in ("minimum", "maximum") if key in choice)]
        for value in named:
            found += [value, str(value).upper()]
            if not isinstance(value, str):
                found += [value + step for step in (-1, -0.5, 0.0, 0.5, 1)]
    return found


def reference(leaf):
    checker = FormatChecker(formats=())
    for name, test in FORMATS.items():
        checker.checks(name)(lambda instance, test=test: not isinstance(instance, str) or test(instance))
    return Draft202012Validator(leaf, format_checker=checker)


@pytest.mark.parametrize("name", NAMES)
def test_is_a_valid_json_schema(name):
    Draft202012Validator.check_schema(load_schema(name))


@each_leaf
def test_every_leaf_schema_has_a_description(leaf):
    assert leaf["description"]
    assert leaf.get("format", "cron") in FORMATS


@each_leaf
def test_validator_agrees_with_jsonschema(leaf):
    leaf = {key: limit for key, limit in leaf.items() if not key.endswith("Items")}  # list keywords
    validator = reference(leaf)

    def agrees(instance):
        assert is_valid(instance, leaf) == validator.is_valid(instance)

    @given(st.integers(-10, 200_000) | st.floats(allow_nan=False) | st.text(max_size=12))
    def agrees_on_any(instance):
        agrees(instance)

    for instance in edges(leaf):
        agrees(instance)
    agrees_on_any()


@pytest.mark.parametrize("number", ["9502", "9503", "9504"])
def test_no_rule_needs_jsonschema(number, monkeypatch):
    monkeypatch.setitem(sys.modules, "jsonschema", None)  # makes importing it an error
    assert ours(lint_file(ROOT / f"snapshot_templates/limits/E{number}/failing.yaml"), number)
