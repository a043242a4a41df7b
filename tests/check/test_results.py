"""The fingerprints of findings, and the parts of a template that are listed as not examined."""

import json

import pytest

from tests.support.checking import CLEAN, CROSSED, check, shown
from tests.support.templates import group_template, parse


def fingerprints(text):
    return [finding["fingerprint"] for finding in check(text)["findings"]]


def test_a_fingerprint_does_not_depend_on_lines_values_or_file_format():
    moved = group_template("Description: moved", MinSize="'9'")
    assert fingerprints(CROSSED) == fingerprints(moved) == fingerprints(json.dumps(parse(CROSSED))) != []
    assert fingerprints(CROSSED) != fingerprints(CROSSED.replace("Web:", "Api:"))


def test_two_faults_in_one_list_have_different_fingerprints():
    assert len(set(fingerprints(group_template(TerminationPolicies="[First, Second]")))) == 2


LOOP = """
Transform: AWS::LanguageExtensions
Parameters: {Names: {Type: CommaDelimitedList}}
Resources:
  Fn::ForEach::Groups: [Name, !Ref Names, {"Group${Name}": {Type: "AWS::AutoScaling::AutoScalingGroup"}}]
"""
INCLUDE = "{Name: 'AWS::Include', Parameters: {Location: 's3://a/b'}}"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (f"Transform: Count\n{CROSSED}", "the macro Count"),
        (LOOP, "the loop Fn::ForEach::Groups"),
        (f"{CLEAN}  Fn::Transform: {INCLUDE}", "are in another file"),
        (group_template(Tags=f"{{'Fn::Transform': {INCLUDE}}}"), "a part of Web"),
    ],
)
def test_macros_loops_and_includes_are_listed(text, reason):
    (entry,) = check(text)["not_examined"]
    assert reason in entry["reason"]
    result = shown(text)
    assert (result.code, reason in result.out) == (0, True)


def test_a_macro_in_a_template_without_a_group_is_not_listed():
    assert check("Transform: Count\nResources: {Queue: {Type: 'AWS::SQS::Queue'}}")["not_examined"] == []


def test_reaching_the_limit_on_scenarios_is_listed():
    numbers = range(12)
    head = "Parameters:\n" + "".join(f"  P{n}: {{Type: String}}\n" for n in numbers)
    head += "Conditions:\n" + "".join(f"  C{n}: !Equals [!Ref P{n}, 'on']\n" for n in numbers)
    digits = ", ".join(f"!If [C{n}, '0', '']" for n in numbers)
    (entry,) = check(group_template(head, MinSize=f"!Join ['', [{digits}, '1']]"))["not_examined"]
    assert entry["reason"].startswith("Web has too many scenarios for ")
