"""A fix asks for a condition if it would also change deployments that do not have the fault."""

import pytest

from cfnlint_asg import api
from tests.support.templates import group_template

CAUTION = ". Make the change under a condition, since other deployments share this line"
INPUTS = """
Parameters:
  Env: {Type: String, AllowedValues: [dev, prod]}
  Wait: {Type: String, Default: 'false'}
  Percent: {Type: Number, Default: 0}
Conditions:
  IsProd: !Equals [!Ref Env, prod]
"""


@pytest.mark.parametrize(
    ("waits", "percent", "is_shared"),
    [
        ("false", "80", False),
        ("!If [IsProd, true, false]", "80", True),
        ("!Ref Wait", "80", True),
        ("!If [IsProd, true, false]", "!If [IsProd, 90, 80]", False),
        ("true", "!Ref Percent", False),
    ],
)
def test_a_fix_asks_for_a_condition_if_correct_deployments_use_the_same_line(
    tmp_path, waits, percent, is_shared
):
    settings = f"WaitOnResourceSignals: {waits}, MinSuccessfulInstancesPercent: {percent}"
    path = tmp_path / "web.yaml"
    path.write_text(
        INPUTS + group_template(attributes=f"UpdatePolicy: {{AutoScalingRollingUpdate: {{{settings}}}}}")
    )
    (found,) = (found for found in api.check([path]).findings if found.id == "W9515")
    assert (CAUTION in found.fix) == is_shared
