"""List items and resources that each have their own condition are all checked, however many there are."""

from tests.support.checking import check
from tests.support.templates import group_template

NUMBERS = range(20)
SWITCHES = "Parameters:\n" + "".join(f"  P{n}: {{Type: String, Default: ''}}\n" for n in NUMBERS)
SWITCHES += "Conditions:\n" + "".join(f"  C{n}: !Equals [!Ref P{n}, 'on']\n" for n in NUMBERS)


def results(text):
    document = check(text)
    assert document["not_examined"] == []
    return [finding["id"] for finding in document["findings"]]


def with_overrides(types):
    overrides = ", ".join(
        f"!If [C{n}, {{InstanceType: {name}}}, !Ref 'AWS::NoValue']" for n, name in enumerate(types)
    )
    launch = "{LaunchTemplateId: lt-0123456789abcdef0, Version: '1'}"
    policy = f"{{LaunchTemplate: {{LaunchTemplateSpecification: {launch}, Overrides: [{overrides}]}}}}"
    return group_template(SWITCHES, LaunchTemplate=None, MixedInstancesPolicy=policy)


def with_schedules(sizes):
    schedules = "\n".join(
        f"At{n}: {{Type: 'AWS::AutoScaling::ScheduledAction', Condition: C{n}, Properties: "
        f"{{AutoScalingGroupName: !Ref Web, Recurrence: '{n} 7 * * *', DesiredCapacity: {size}}}}}"
        for n, size in enumerate(sizes)
    )
    return group_template(SWITCHES, resources=schedules)


TYPES = [
    f"{family}.{size}large" for family in ("m5", "c5", "r5", "m6i", "c6i") for size in ("", "x", "2x", "4x")
]


def test_optional_overrides():
    assert results(with_overrides(TYPES)) == []


def test_two_optional_overrides_that_clash_only_together():
    assert results(with_overrides(["m5.large", "m6g.large"])) == ["E9930"]
    assert results(with_overrides(["m6g.large", "m5.large", "c5.large"])) == ["E9930", "E9930"]


def test_optional_schedules():
    assert results(with_schedules([3] * 20)) == []
    assert results(with_schedules([3] * 19 + [5])) == ["W9559"]


def test_two_optional_schedules_that_clash_only_together():
    assert results(with_schedules([3] * 20).replace("'19 7 ", "'4 7 ")) == ["W9558"]
