"""Tests parsing and comparing cron expressions."""

import pytest

from cfnlint_asg.model.cron_expressions import CronSchedule


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("0 7 * * 1-5", "00 07 * * Mon-FRI"),
        ("0 7 * * 0", "0 7 * * 7"),
        ("*/30 * * * *", "0,30 0-23 * JAN-DEC *"),
        ("0 8-12/2 * * *", "0 8,10,12 * * *"),
    ],
)
def test_equivalent_expressions_are_equal(one, other):
    assert CronSchedule.parse(one) == CronSchedule.parse(other) is not None


@pytest.mark.parametrize(
    "text",
    [
        "",
        "@daily",
        "0 7 * *",
        "0 7 ? * *",
        "60 7 * * *",
        "0 7 L * *",
        "0 22-2 * * *",
        "5/15 * * * *",
        "*/0 * * * *",
        "x-5 * * * *",
        "5-x * * * *",
        "0 1,22-2 * * *",
    ],
)
def test_invalid_or_dialect_specific_syntax_is_not_parsed(text):
    assert CronSchedule.parse(text) is None


@pytest.mark.parametrize(
    ("other", "expected"),
    [("0 * * * *", True), ("0 7 * * FRI,SAT", True), ("0 7 * * SAT", False), ("30 7 * * *", False)],
)
def test_overlap(other, expected):
    assert CronSchedule.parse("0 7 * * 1-5").overlaps(CronSchedule.parse(other)) is expected
