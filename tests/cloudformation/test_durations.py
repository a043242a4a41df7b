"""Tests the duration parser on examples and on seeded random text."""

import math

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cfnlint_asg.cloudformation.iso8601_durations import format_duration, parse_duration

amounts = st.none() | st.integers(0, 10**6)
fragments = st.sampled_from([*"PTHMSDWY.,- \n٣", "PT", "0", "15", "9" * 20])


@pytest.mark.parametrize(
    ("text", "seconds"),
    [("PT0S", 0), ("PT12M5S", 725), ("PT90M", 5400), ("PT1.5S", 1.5), ("P1DT1H", 90000), ("pt5m", 300)],
)
def test_parses_valid_durations(text, seconds):
    assert parse_duration(text) == seconds


@pytest.mark.parametrize(
    "text", [None, "", "P", "PT", "P1DT", "300", "5m", "PT5", "P5H", "PT5S1M", "PT-5M", "PT5M\n", "PT٣M"]
)
def test_rejects_invalid_durations(text):
    assert parse_duration(text) is None


@given(amounts, amounts, amounts)
def test_hours_minutes_and_seconds_are_summed(hours, minutes, seconds):
    parts = {"H": hours, "M": minutes, "S": seconds}
    text = "PT" + "".join(f"{amount}{unit}" for unit, amount in parts.items() if amount is not None)
    total = (hours or 0) * 3600 + (minutes or 0) * 60 + (seconds or 0)
    assert parse_duration(text) == (None if text == "PT" else total)


@settings(max_examples=1000)
@given(st.sampled_from(["", "P", "PT", "PT1"]), st.text() | st.lists(fragments, max_size=8).map("".join))
def test_any_text_is_rejected_or_is_a_finite_duration(start, rest):
    text = start + rest
    if (seconds := parse_duration(text)) is not None:
        assert math.isfinite(seconds)
        assert seconds >= 0
        assert text.isascii()
        assert text[0] in "Pp"
        assert text[-1].upper() in "YMWDHS"


@pytest.mark.parametrize(
    ("seconds", "text"), [(0, "0 s"), (90, "90 s"), (600, "10 min"), (5400, "1 h 30 min"), (3601, "1 h 1 s")]
)
def test_formats_durations(seconds, text):
    assert format_duration(seconds) == text
