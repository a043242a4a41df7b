"""Tests that the findings do not depend on the letter case of AWS's enumerated values."""

import re

import pytest

from cfnlint_asg import api
from tests.support.linting import ROOT
from tests.support.templates import group_of, group_template

FAMILIES = (
    "capacity",
    "lifecycle",
    "limits",
    "load_balancing",
    "refresh",
    "rolling",
    "scaling",
    "update_policy",
)
KEYS = (
    "AdjustmentType|ComparisonOperator|DefaultResult|DeletionProtection|DesiredCapacityType|HealthCheckType"
    "|LifecycleTransition|MarketType|MaxCapacityBreachBehavior|Mode|PolicyType|PoolState|PredefinedMetricType"
    "|ScaleInProtectedInstances|Stat|Statistic|Status|Strategy|SuspendProcesses|TargetType|TreatMissingData"
)
NAMES = re.compile(rf"\b((?:{KEYS}): )(\[[\w, ]+\]|[\w:-]+)")
CASES = [
    path
    for folder in (*FAMILIES, "launch/E9563")
    for path in sorted((ROOT / "snapshot_templates" / folder).rglob("[fp]a*.yaml"))
    if NAMES.search(path.read_text(encoding="utf-8"))
]


def found_in(path):
    return [(found.id, found.line) for found in api.check([path], include_checks="I").findings]


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}-{path.stem}")
def test_findings_stay_when_names_change_their_case(path, tmp_path):
    text = path.read_text(encoding="utf-8")
    (swapped := tmp_path / path.name).write_text(NAMES.sub(lambda name: name[1] + name[2].swapcase(), text))
    assert found_in(swapped) == found_in(path)


def test_a_process_from_a_parameter_is_suspended_in_any_case():
    rolling = group_of(
        group_template(
            "Parameters: {Processes: {Type: CommaDelimitedList, Default: 'azrebalance,scheduledactions'}}",
            attributes="UpdatePolicy: {AutoScalingRollingUpdate: {SuspendProcesses: !Ref Processes}}",
        )
    ).rolling_update
    assert (rolling.suspends("ScheduledActions"), rolling.suspends("Launch")) == (True, False)
