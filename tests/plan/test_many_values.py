"""Tests templates that have too many combinations of inputs to try one by one."""

from tests.support.fleet import fleet, rolling
from tests.support.planning import NEW_IMAGE, outcome, outcomes

TYPES = [f"{family}.{size}xlarge" for family in ("m6i", "m6g") for size in range(2, 22)]
REGIONS = [f"eu-west-{number}" for number in range(1, 21)]


def by_region_and_processor(arm_image):
    processors = ", ".join(f"{name}: {{Arch: {'arm' if 'g.' in name else 'x86'}}}" for name in TYPES)
    images = ", ".join(f"{region}: {{x86: ami-1, arm: {arm_image}}}" for region in REGIONS)
    head = (
        f"Parameters: {{Size: {{Type: String, AllowedValues: [{', '.join(TYPES)}]}}}}\n"
        f"Mappings: {{Processors: {{{processors}}}, Images: {{{images}}}}}"
    )
    return fleet(
        head, image="!FindInMap [Images, !Ref AWS::Region, !FindInMap [Processors, !Ref Size, Arch]]"
    )


def test_equivalent_values_are_tried_once_and_all_described():
    results = outcomes(by_region_and_processor("ami-2"), by_region_and_processor("ami-3"))
    assert [(result["action"], result["when"], result["notes"]) for result in results] == [
        ("rolling-update", "Size is m6g.2xlarge, m6g.3xlarge, m6g.4xlarge or 17 more", []),
        ("unchanged", "Size is m6i.2xlarge, m6i.3xlarge, m6i.4xlarge or 17 more", []),
    ]


def test_equivalent_values_are_not_merged_if_they_are_also_used_as_numbers():
    head = (
        f"Parameters: {{Count: {{Type: Number, AllowedValues: {list(range(1, 11))}}}}}\n"
        "Conditions: {Single: !Equals [!Ref Count, 1]}"
    )
    policy = rolling("MinInstancesInService: !If [Single, 0, 1]")
    results = outcomes(None, fleet(head, attributes=policy, MinSize="!Ref Count", MaxSize=20))
    assert sorted(result["capacity"] for result in results) == list(range(1, 11))


def test_an_edit_that_replaces_nothing_adds_no_scenarios():
    numbers = range(40)
    head = "Parameters: {%s}\nConditions: {%s}" % (  # noqa: UP031
        ", ".join(f"P{n}: {{Type: String}}" for n in numbers),
        ", ".join(f"C{n}: !Equals [!Ref P{n}, '']" for n in numbers),
    )
    data = f"UserData: !Join ['', [{', '.join(f'!If [C{n}, a, !Ref Queue]' for n in numbers)}]]"
    queue = "Queue: {Type: AWS::SQS::Queue, Properties: {DelaySeconds: %d}}"
    result = outcome(*(fleet(head, data=data, resources=queue % delay) for delay in (1, 2)))
    assert (result["action"], result["notes"]) == ("unchanged", [])


def test_a_conditional_group_says_when_it_exists():
    head = "Parameters: {Env: {Type: String}}\nConditions: {Prod: !Equals [!Ref Env, prod]}"
    attributes = rolling("PauseTime: PT5M") + "\nCondition: Prod"
    result = outcome(fleet(head, attributes=attributes), fleet(head, attributes=attributes, image=NEW_IMAGE))
    assert (result["action"], result["when"]) == ("rolling-update", "Env is prod")


def test_outcomes_that_depend_on_a_noecho_value_have_distinct_descriptions():
    head = "Parameters: {Key: {Type: String, NoEcho: true}}\nConditions: {On1: !Equals [!Ref Key, hunter2]}"
    results = outcomes(*(fleet(head, image=f"!If [On1, {image}, ami-0]") for image in ("ami-1", "ami-2")))
    assert {result["when"] for result in results} == {"Key has a certain value", "Key has another value"}
