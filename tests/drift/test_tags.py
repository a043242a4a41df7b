"""Tests the verdicts for differences in tags, including the tag that ECS adds."""

import pytest

from tests.drift.builders import ECS, difference, live, tag, web

NAME, TEAM, EXTRA = tag("Name", "web"), tag("Team", "web"), tag("Extra", "x")
STACK_TAG = tag("aws:cloudformation:stack-name", "fleet")


def tagged(path, values, expected, actual):
    return web(difference(path, *values), expected={"Tags": expected}, actual={"Tags": actual})


def live_tags(*tags):
    return live(
        Tags=[{**item, "ResourceId": "fleet-Web", "ResourceType": "asg"} for item in (STACK_TAG, *tags)]
    )


@pytest.mark.parametrize(
    ("path", "values", "actual", "now", "verdicts"),
    [
        ("/Tags/0", (NAME, None), [TEAM], [TEAM, NAME], "unverified false"),
        ("/Tags/0", (NAME, None), [TEAM], [TEAM], "unverified real"),
        ("/Tags/0", (NAME, None), [TEAM], [tag("Name", "web", False), TEAM], "unverified real"),
        ("/Tags/0", (NAME, EXTRA), [EXTRA, NAME, TEAM], [EXTRA, NAME, TEAM], "real real"),
        ("/Tags/2", (None, EXTRA), [NAME, TEAM, EXTRA], [EXTRA, NAME, TEAM], "real real"),
        ("/Tags/2", (None, EXTRA), [NAME, TEAM, EXTRA], [NAME, TEAM], "real false"),
        ("/Tags", ([NAME, TEAM], None), [], [TEAM, NAME], "unverified false"),
        ("/Tags", ([NAME, TEAM], None), [], [TEAM, NAME, EXTRA], "unverified real"),
        ("/Tags/0/Value", ("web", "x"), [tag("Name", "x"), TEAM], [TEAM, tag("Name", "x")], "real real"),
        ("/Tags/0/Value", ("web", "x"), [tag("Name", "x"), TEAM], [TEAM, NAME], "real false"),
        # The index is that of the reported list, where the template has an intact tag of the same value.
        ("/Tags/0/Value", ("web", "x"), [tag("Team", "x"), NAME], [NAME, tag("Team", "x")], "real real"),
        ("/Tags/0/Value", ("web", ""), [tag("Name"), TEAM], [tag("Name"), TEAM], "real real"),
        ("/Tags/0/Value", ("web", "null"), [tag("Name", "null"), TEAM], [tag("Name", "null")], "real real"),
        ("/Tags/0/Key", ("Name", "Extra"), [EXTRA, NAME, TEAM], [NAME, TEAM, EXTRA], "real real"),
        ("/Tags/0/Key", ("Gone", "Other"), [NAME, TEAM], [NAME, TEAM], "real real"),
        ("/Tags/1/PropagateAtLaunch", (True, None), [], [NAME, TEAM], "unverified false"),
        ("/Tags/1/PropagateAtLaunch", (True, None), [], [tag("Team", "web", False), NAME], "unverified real"),
        ("/Tags/Name", ("web", None), [TEAM], [NAME], "unverified false"),
        ("/Tags/Name/Value", ("web", None), [TEAM], [TEAM], "unverified real"),
        ("/Tags", ("a", "b"), [NAME, TEAM], [NAME, TEAM], "real real"),
        ("/Tags/2", (None, ECS), [NAME, TEAM, ECS], [ECS, NAME, TEAM], "expected expected"),
        ("/Tags/0", (NAME, ECS), [ECS, NAME, TEAM], [ECS, NAME, TEAM], "expected expected"),
        ("/Tags/0", (NAME, ECS), [ECS, TEAM], [ECS, TEAM], "real real"),
        ("/Tags/2/Key", (None, ECS["Key"]), [NAME, TEAM, ECS], [ECS, NAME, TEAM], "expected expected"),
        ("/Tags", ([NAME, TEAM], [NAME, TEAM, ECS]), [], [ECS, NAME, TEAM], "expected expected"),
        ("/Tags", ([NAME, TEAM], [NAME, TEAM, ECS]), [], [ECS, NAME, TEAM, EXTRA], "expected real"),
        ("/Tags", ([NAME, TEAM], [NAME, TEAM, ECS, EXTRA]), [], [ECS, NAME, TEAM, EXTRA], "real real"),
        ("/Tags", ([NAME, TEAM], [NAME, ECS]), [], [NAME, ECS], "real real"),
        ("/Tags/2", (None, EXTRA), [NAME, TEAM, EXTRA, ECS], [NAME, TEAM, EXTRA, ECS], "real real"),
    ],
)
def test_tag_verdicts_without_and_with_live_data(drift, path, values, actual, now, verdicts):
    group = tagged(path, values, [NAME, TEAM], actual)
    assert drift(group).verdicts + drift(group, live=live_tags(*now)).verdicts == verdicts.split()


@pytest.mark.parametrize("other", [tag("AmazonECSManaged2"), tag("amazonecsmanaged"), tag("A", ECS["Key"])])
def test_a_tag_that_only_resembles_the_ecs_tag_is_real_drift(drift, other):
    assert drift(tagged("/Tags/0", (None, other), [], [other])).verdicts == ["real"]


def test_losing_the_ecs_tag_is_not_expected(drift):
    assert drift(tagged("/Tags/0", (ECS, None), [ECS], []), live=live_tags()).verdicts == ["real"]


def test_live_data_without_tags_does_not_show_that_an_added_tag_is_gone(drift):
    assert drift(tagged("/Tags/0", (None, EXTRA), [], [EXTRA]), live=live()).verdicts == ["real"]


def test_tag_values_are_compared_as_strings(drift):
    group = tagged("/Tags/0/Value", ("1.0", "1"), [tag("V", "1.0")], [tag("V", "1")])
    assert drift(group, live=live_tags(tag("V", "1"))).verdicts == ["real"]
