"""Tests the validation of cron expressions, times and time zones."""

import zoneinfo

import pytest

from cfnlint_asg.model.property_limits.time_format_validators import is_cron, is_time, is_time_zone


@pytest.mark.parametrize(
    "text",
    [
        "* * * * *",
        "00 08 01 01 0",
        " 59\t23 31 12 7 ",
        "*/90 0-23/48 L * MON#2",
        "0 8 * jan,JUL 1-5",
        "@daily",
    ],
)
def test_cron_spellings_pass(text):
    assert is_cron(text)


@pytest.mark.parametrize(
    "text",
    [
        "daily",
        "0 8 * *",
        "0 0 8 * * *",
        "60 * * * *",
        "0 9-24 * * *",
        "0 0 0 * *",
        "0 0 32 * *",
        "@daily at noon",
        "0 0 1 1,13 *",
        "0 0 * * 8",
    ],
)
def test_broken_cron_fails(text):
    assert not is_cron(text)


@pytest.mark.parametrize("clock", ["08:00:00Z", "08:00:00.123Z", "08:00Z", "08:00:00", "08:00:00+02:00"])
def test_iso_times_pass(clock):
    assert is_time(f"2030-06-01T{clock}")


@pytest.mark.parametrize(
    "text", ["2030-06-01", "2030-06-01 08:00:00", "2030-13-01T08:00:00Z", "2030-06-01T25:00:00Z", "08:00"]
)
def test_other_times_fail(text):
    assert not is_time(text)


def test_every_zone_of_this_machine_passes():
    zones = zoneinfo.available_timezones() - {"localtime", "posixrules"}
    assert [zone for zone in sorted(zones | {"Europe/Kyiv", "US/Eastern"}) if not is_time_zone(zone)] == []


@pytest.mark.parametrize("text", ["CEST", "GMT+2", "+02:00", "London", "America/New York", "Eastern/Boston"])
def test_other_zone_names_fail(text):
    assert not is_time_zone(text)
