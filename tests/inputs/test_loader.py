"""Tests that the loader gives the same values and positions as cfn-lint's parser."""

import json

import pytest

from cfnlint_asg.deployment.parameter_and_region_options import ParameterAndRegionOptions
from cfnlint_asg.deployment.stack_discovery import named_files
from scripts.compare_parsers import differences
from tests.support.linting import CFN_LINT_RELEASE, ROOT
from tests.support.templates import group_template, parse

pytestmark = pytest.mark.skipif(
    CFN_LINT_RELEASE < (1, 40), reason="older parsers differ in merge keys and in JSON"
)
TEMPLATES = [
    file.path for file in named_files([str(ROOT / "snapshot_templates")], ParameterAndRegionOptions())
]


def test_the_snapshot_templates_parse_as_in_cfn_lint():
    assert len(TEMPLATES) > 300
    assert [difference for path in TEMPLATES for difference in differences(path)] == []


@pytest.mark.parametrize(
    "value",
    [
        "[010, 0x1F, 1_000, 1e3, 1.0, .5, -0, 1:30, yes, No, on, y, '010', 2030-06-01, 2030-06-01T08:00:00Z, 0123456789]",
        "[!GetAtt A.B.C, !GetAtt [A, B], !Ref A, !Condition A, !GetAZs '', !Base64 {'Fn::Sub': a}, !Rain::Env A]",
        "{a: &a {x: 1}, b: *a, c: {<<: *a, x: 2}, d: {<<: [*a, {x: 3, y: 4}]}}",
        "{2: a, true: b, é🚀: c, 'q': \"\\u00e9\\n\"}",
        "|\n        one\n\n        two",
        ">-\n        one\n        two",
    ],
)
def test_yaml_syntax_parses_as_in_cfn_lint(tmp_path, value):
    (tmp_path / "a.yaml").write_text(group_template(Tags=value), encoding="utf-8")
    assert differences(str(tmp_path / "a.yaml")) == []


@pytest.mark.parametrize("settings", [{}, {"indent": 2}, {"indent": 1, "ensure_ascii": False}])
def test_json_syntax_parses_as_in_cfn_lint(tmp_path, settings):
    body = parse(group_template(Tags="[{é: 'a \"b\" \\ /', c: [1, 2.5, true, {}, []]}]"))
    (tmp_path / "a.json").write_text(json.dumps(body, **settings), encoding="utf-8")
    assert differences(str(tmp_path / "a.json")) == []
