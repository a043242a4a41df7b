"""A finding is new if its fault spreads to more deployments, and stays known after other edits."""

from pathlib import Path

import pytest

from tests.support.baselines import BUT_PROD, FILE, FREE, IN_DEV, LISTED, new, record, run, staged
from tests.support.projects import nested, parent

pytestmark = pytest.mark.usefixtures("in_empty_folder")

ONLY_DEV = "AllowedValues: [dev]"
DEV_RULE = "Rules: {Only: {Assertions: [{Assert: !Equals [!Ref Env, dev]}]}}"
MAPPED, DEV_ENTRY = "!FindInMap [Sizes, !Ref Env, Size]", "Mappings: {Sizes: {dev: {Size: 9}}}"
TWO_ENTRIES = DEV_ENTRY.replace("dev:", "prod: {Size: 9}, dev:")
SECRET = f"{LISTED}, NoEcho: true"


def passing(value, child, name="Env"):
    head = f"Parameters: {{{name}: {{Type: String, {LISTED}}}}}" if "Ref" in value else ""
    root = parent(nested("Child", "web.yaml", f"Env: {value}, Build: a"), head=head)
    return {"root.yaml": root, "web.yaml": child}


def declared(*regions, name="a", template="web.yaml"):
    stack = f'[[stack]]\nname = "{name}"\ntemplate = "{template}"\n'
    return {"cfn-asg.toml": "".join(stack + (f'region = "{one}"\n' if one else "") for one in regions)}


def stacks(files):
    """Return the stacks that have a new finding, and the stacks that have a fixed entry."""
    result = run(files, baseline=FILE)
    assert result.findings or result.baselined
    return [one for found in result.findings for one in found.extent.stacks], [
        one.stack for one in result.fixed
    ]


SPREADS = {
    "allowed values": (staged(IN_DEV, ONLY_DEV), staged(9)),
    "other branch": (staged(BUT_PROD, ONLY_DEV), staged(BUT_PROD)),
    "pattern": (staged(IN_DEV, "AllowedPattern: dev"), staged(9, FREE)),
    "rules": (staged(IN_DEV, head=DEV_RULE), staged(9)),
    "condition": (staged(9, ONLY_DEV, attributes="Condition: IsDev"), staged(9)),
    "mapping": (staged(MAPPED, FREE, head=DEV_ENTRY), staged(MAPPED, FREE, head=TWO_ENTRIES)),
    "passed": (passing("dev", staged(IN_DEV)), passing("!Ref Env", staged(9))),
    "passed instead": (passing("dev", staged(MAPPED, head=TWO_ENTRIES)), passing("prod", staged(9))),
    "made secret too": (staged(IN_DEV), staged(BUT_PROD, SECRET)),
    "secret": (staged(IN_DEV, f"{ONLY_DEV}, NoEcho: true"), staged(9, SECRET)),
}
HARMLESS = {
    "plain, one allowed value": (staged(9, ONLY_DEV), staged(9)),
    "plain, rules": (staged(9, head=DEV_RULE), staged(9)),
    "plain, passed": (passing("dev", staged(9)), passing("!Ref Env", staged(9))),
    "both branches": (staged("!If [IsDev, 8, 9]", ONLY_DEV), staged(9)),
    "new parameter": (
        staged(IN_DEV, ONLY_DEV),
        staged(IN_DEV, ONLY_DEV).replace("Build:", "Kind: {Type: String, AllowedValues: [a, b]}, Build:"),
    ),
    "still one allowed value": (staged(IN_DEV, ONLY_DEV), staged(9, ONLY_DEV)),
    "still the rule": (staged(IN_DEV, head=DEV_RULE), staged(9, head=DEV_RULE)),
    "still the rule, unlisted": (staged(IN_DEV, FREE, head=DEV_RULE), staged(9, FREE, head=DEV_RULE)),
    "unnamed value passed": (passing("one", staged(BUT_PROD, FREE)), passing("two", staged(BUT_PROD, FREE))),
    "made secret": (staged(IN_DEV), staged(IN_DEV, SECRET)),
    "made secret, unlisted": (staged(BUT_PROD, FREE), staged(BUT_PROD, f"{FREE}, NoEcho: true")),
    "no longer secret": (staged(IN_DEV, SECRET), staged(IN_DEV)),
    "branches": (staged(9), staged("!If [IsDev, 8, !If [IsProd, 7, 9]]")),
    "branches on a secret": (staged(9, SECRET), staged("!If [IsDev, 8, 9]", SECRET)),
}


@pytest.mark.parametrize(("before", "after"), SPREADS.values(), ids=SPREADS)
def test_a_fault_that_spreads_from_the_only_possible_value_is_new(before, after):
    record(before)
    assert (new(), new(after)) == ([], ["E9550 Web"])


@pytest.mark.parametrize(("before", "after"), HARMLESS.values(), ids=HARMLESS)
def test_a_finding_stays_known_if_an_edit_does_not_spread_its_fault(before, after):
    record(before)
    assert (new(), new(after)) == ([], [])


def test_a_value_that_the_parent_is_given_and_passes_on_is_known():
    record(passing("dev", staged(IN_DEV)))
    assert new(passing("!Ref Stage", staged(IN_DEV), "Stage"), parameters={"Stage": "dev"}) == []


def test_a_given_value_that_is_made_secret_is_known():
    record(staged(IN_DEV), parameters={"Env": "dev"})
    assert new(staged(IN_DEV, SECRET), parameters={"Env": "dev"}) == []


@pytest.mark.parametrize(
    "child",
    [staged(IN_DEV, "NoEcho: true").replace("dev", "hunter2"), staged(BUT_PROD, FREE)],
    ids=["secret", "unnamed"],
)
def test_a_passed_value_that_is_secret_or_unnamed_is_not_recorded(child):
    record(passing("hunter2", child))
    assert ("hunter2" in Path(FILE).read_text(), new()) == (False, [])


def test_faults_in_a_list_are_counted_in_each_scenario():
    text = staged(3).replace("DesiredCapacity: 3", "TerminationPolicies: [{}]")
    in_dev, in_prod = "!If [IsDev, Oldest, Default]", "!If [IsProd, Newest, Default]"
    record(text.replace("{}", f"{in_dev}, {in_prod}"))
    assert len(new(text.replace("{}", f"{in_dev}, {in_prod.replace('Prod', 'Dev')}"))) == 2


@pytest.mark.parametrize(
    ("before", "after", "expected"),
    [
        (["us-east-1"], ["eu-west-1"], (["a"], ["a"])),
        (["us-east-1"], ["us-east-1", "eu-west-1"], (["a (eu-west-1)"], [])),
        (["us-east-1", "eu-west-1"], ["us-east-1"], ([], ["a (eu-west-1)"])),
        ([None], ["us-east-1"], ([], [])),
        (["us-east-1"], [None], ([], [])),
    ],
    ids=["moved", "second added", "second removed", "stated", "no longer stated"],
)
def test_a_declared_stack_is_known_by_its_name_and_region(before, after, expected):
    record({"web.yaml": staged(9), **declared(*before)})
    assert stacks(declared(*after)) == expected
    record({})
    assert (stacks({}), Path(FILE).read_text().count("fingerprint")) == (([], []), len(after))


def test_a_nested_stack_has_the_region_of_its_root():
    record(passing("dev", staged(9)) | declared("us-east-1", template="root.yaml"))
    assert stacks(declared("us-east-1", "eu-west-1", template="root.yaml")) == (["a (eu-west-1)/Child"], [])


def test_a_second_environment_with_the_same_stack_name_is_the_only_new_one():
    table = '[{}.deploy.parameters]\ntemplate_file = "web.yaml"\nstack_name = "a"\n'
    record({"web.yaml": staged(9), "samconfig.toml": table.format("dev")})
    assert stacks({"samconfig.toml": table.format("dev") + table.format("prod")}) == (["a (prod)"], [])


def test_parentheses_in_a_folder_name_distinguish_stacks():
    root = parent(nested("Child", "../web.yaml", "Env: dev, Build: a"))
    record({"web.yaml": staged(9), "app/root.yaml": root})
    assert stacks({"app (copy)/root.yaml": root}) == (["app (copy)/root.yaml/Child"], [])
