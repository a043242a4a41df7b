"""Compares the lazy scenario engine with a brute-force evaluation of all inputs, on random templates."""

import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cfnlint_asg.check.catalogue import find_rule
from cfnlint_asg.cloudformation.scenarios import equivalent_input_values
from cfnlint_asg.cloudformation.scenarios.input_combination_search import ExploredScenarioResults
from cfnlint_asg.cloudformation.scenarios.inputs_and_values_to_try import ScenarioSpace
from cfnlint_asg.model.group import Group
from tests.support.plain_values import plain
from tests.support.templates import runner_of, session_of

PARAMETERS = {
    "Env": {"Type": "String", "AllowedValues": ["a", "b", "c"], "Default": "b"},
    "Flag": {"Type": "String", "AllowedValues": [True, False]},
    "Free": {"Type": "String"},
    "Mode": {"Type": "String", "Default": "a"},
    "Size": {"Type": "Number", "Default": 2},
}
# "x" and "y" represent values that no template mentions.
DOMAINS = {
    "Env": "abc",
    "Flag": ["true", "false"],
    "Free": "abcxy",
    "Mode": "abcxy",
    "AWS::Region": ["us-east-1", "eu-west-1", "sa-east-1"],
}
DEPLOYMENTS = [dict(zip(DOMAINS, values, strict=True)) for values in itertools.product(*DOMAINS.values())]
MAPPINGS = {
    "ByEnv": {"a": {"N": 1, "Tier": "a"}, "b": {"N": "2", "Tier": "a"}, "c": {"N": 3, "Tier": "c"}},
    "ByRegion": {"us-east-1": {"N": 1}, "eu-west-1": {"N": 3}, "sa-east-1": {"N": 2}},
    # The only entry that differs is in neither the row nor the column of the default scenario.
    "ByBoth": {
        "us-east-1": {"a": 1, "b": 1, "c": 1},
        "eu-west-1": {"a": 1, "b": 1, "c": 1},
        "sa-east-1": {"a": 1, "b": 1, "c": 3},
    },
}
NO_VALUE = {"Ref": "AWS::NoValue"}


def ref(name):
    return {"Ref": name}


letters = st.sampled_from("abc")
texts = st.sampled_from(["Env", "Free", "Mode"])
comparisons = st.one_of(
    st.tuples(texts.map(ref), letters),
    st.tuples(letters, texts.map(ref)),
    st.tuples(texts.map(ref), texts.map(ref)),
    st.tuples(st.just(ref("Flag")), st.sampled_from([True, "true", "false"])),
    st.tuples(st.just(ref("AWS::Region")), st.sampled_from(["us-east-1", "eu-west-1"])),
    st.tuples(texts.map(lambda name: {"Fn::Sub": f"${{{name}}}-web"}), letters.map("{}-web".format)),
    st.tuples(texts.map(lambda name: {"Fn::Join": ["-", ["web", ref(name)]]}), letters.map("web-{}".format)),
    st.tuples(st.just({"Fn::FindInMap": ["ByEnv", ref("Env"), "Tier"]}), letters),
    st.tuples(letters, letters),
).map(lambda sides: {"Fn::Equals": list(sides)})


def logic(atoms):
    return st.recursive(
        atoms,
        lambda inner: st.one_of(
            inner.map(lambda test: {"Fn::Not": [test]}),
            st.lists(inner, min_size=2, max_size=2).map(lambda tests: {"Fn::And": tests}),
            st.lists(inner, min_size=2, max_size=2).map(lambda tests: {"Fn::Or": tests}),
        ),
        max_leaves=3,
    )


conditions = st.sampled_from("ABC")


def branches(leaves):
    return st.recursive(
        leaves,
        lambda inner: st.tuples(conditions, inner, inner).map(lambda call: {"Fn::If": list(call)}),
        max_leaves=4,
    )


numbers = st.sampled_from(
    [
        *(1, "2", 3),
        ref("Size"),
        {"Fn::Sub": "${Size}"},
        {"Fn::FindInMap": ["ByEnv", ref("Env"), "N"]},
        {"Fn::FindInMap": ["ByRegion", ref("AWS::Region"), "N"]},
        {"Fn::FindInMap": ["ByBoth", ref("AWS::Region"), ref("Env")]},
        {"Fn::Select": [1, {"Fn::Split": [",", "1,3"]}]},
    ]
)
memberships = st.tuples(st.lists(letters, min_size=1, max_size=2), texts.map(ref)).map(
    lambda call: {"Fn::Contains": list(call)}
)


@st.composite
def templates(draw):
    rolling = {
        "AutoScalingRollingUpdate": {"MinInstancesInService": draw(branches(numbers | st.just(NO_VALUE)))}
    }
    group = {
        "Type": Group.TYPE,
        "UpdatePolicy": draw(branches(st.sampled_from([rolling, rolling, NO_VALUE]))),
        "Properties": {"MaxSize": draw(branches(numbers))},
        **draw(st.just({}) | conditions.map(lambda name: {"Condition": name})),
    }
    earlier = st.sampled_from("AB").map(lambda name: {"Condition": name})
    assertions = draw(st.lists(logic(comparisons | memberships), max_size=2))
    return {
        "Parameters": PARAMETERS,
        "Mappings": MAPPINGS,
        "Conditions": {
            "A": draw(logic(comparisons)),
            "B": draw(logic(comparisons)),
            "C": draw(logic(comparisons | earlier)),
        },
        "Rules": {"Only": {"Assertions": [{"Assert": test} for test in assertions]}},
        "Resources": {"Web": group},
    }


def is_permitted(body, inputs):
    return all(plain([entry["Assert"] for entry in body["Rules"]["Only"]["Assertions"]], body, inputs))


def sizes(body, inputs):
    """Return MinInstancesInService and MaxSize, or None if this deployment has no group."""
    group = body["Resources"]["Web"]
    tests = [{"Condition": group["Condition"]}] if "Condition" in group else []
    if not (is_permitted(body, inputs) and all(plain(tests, body, inputs))):
        return None
    policy = plain(group["UpdatePolicy"], body, inputs)
    keep = policy and policy["AutoScalingRollingUpdate"]["MinInstancesInService"]
    return keep, plain(group["Properties"]["MaxSize"], body, inputs)


def is_faulty(found):
    return bool(found and found[0] and int(found[0]) >= int(found[1]))


@pytest.mark.search
@settings(max_examples=150)
@given(templates())
def test_the_engine_finds_exactly_the_results_of_the_possible_deployments(body):
    template = session_of(body)

    def read(choices):
        group = template.scenario(choices).view(Group, "Web")
        return (
            (group.rolling_settings["MinInstancesInService"].text, group.max_size.text)
            if group.exists
            else None
        )

    runs = ExploredScenarioResults(ScenarioSpace(template), read).deployable_runs()
    lazy = {run.result for run in runs}
    assert lazy - {None} == {sizes(body, {**inputs, "Size": "2"}) for inputs in DEPLOYMENTS} - {None}


@pytest.mark.search
@settings(max_examples=150)
@given(templates())
def test_merging_equivalent_values_loses_no_result(body):
    session = session_of({**body, "Rules": {}})

    def read(choices):
        group = session.scenario(choices).view(Group, "Web")
        return group.exists and (group.rolling_settings["MinInstancesInService"].text, group.max_size.text)

    merged = equivalent_input_values.DeduplicatedScenarioSpace(
        ScenarioSpace(session), on_demand=True
    ).explore(read)
    whole = ExploredScenarioResults(ScenarioSpace(session), read)
    assert {run.result for run in merged.deployable_runs()} == {run.result for run in whole.deployable_runs()}


@pytest.mark.search
@settings(max_examples=150)
@given(templates())
def test_a_fault_is_an_error_unless_it_depends_on_a_default_value(body):
    reported = {report.id for report in runner_of(body).lint(find_rule("E9510"))}
    if not any(is_permitted(body, inputs) for inputs in DEPLOYMENTS):
        assert not reported or (reported == {"E9510"} and _holds_for_any_values(body))
        return
    assert bool(reported) == any(is_faulty(sizes(body, {**inputs, "Size": "2"})) for inputs in DEPLOYMENTS)
    assert ("E9510" in reported) == any(_is_certain(body, inputs) for inputs in DEPLOYMENTS)


def _holds_for_any_values(body):
    """Return whether the group has the fault in every deployment that creates it, ignoring the `Rules`
    section.

    Only such an error may be reported for a stack that the `Rules` section rejects.
    """
    body = {**body, "Rules": {"Only": {"Assertions": []}}}
    created = [inputs for inputs in DEPLOYMENTS if sizes(body, {**inputs, "Size": "2"})]
    return bool(created) and all(_is_certain(body, inputs) for inputs in created)


def _is_certain(body, inputs):
    keep, most = sizes(body, {**inputs, "Size": "Size"}) or (None, None)
    return keep == most == "Size" or ("Size" not in (keep, most) and is_faulty((keep, most)))


@settings(max_examples=100)
@given(templates(), st.sampled_from(DEPLOYMENTS))
def test_supplied_values_leave_one_deployment(body, inputs):
    inputs = {**inputs, "Size": "3"}
    supplied = {name: value for name, value in inputs.items() if name in PARAMETERS}
    reports = runner_of(body, supplied, [inputs["AWS::Region"]]).lint(find_rule("E9510"))
    ids = [report.id for report in reports]
    if is_permitted(body, inputs):
        assert ids == ["E9510"] * is_faulty(sizes(body, inputs))
    else:
        assert not ids or (set(ids) == {"E9510"} and _holds_for_any_values(body))
