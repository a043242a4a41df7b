"""Compares the plan with a direct evaluation of both versions for every input, on random templates."""

import itertools
import json
import random
from functools import cache

import pytest

from cfnlint_asg.cloudformation.scenarios import constraint_solver, input_combination_search
from tests.support.git import write_files
from tests.support.plain_values import plain
from tests.support.planning import outcomes, plan_groups
from tests.support.random_pairs import DOMAINS, POLICIES, REGION, random_pair

SEEDS = range(150)
STACKS = [dict(zip(DOMAINS, values, strict=True)) for values in itertools.product(*DOMAINS.values())]
ALL_CLEAR = {"unchanged", "in-place"}
REJECTED, NO_GROUP = "refused", "no group"


def deployed(body, inputs):
    """Return the group's launch data and update policy for these inputs."""
    launch, group = body["Resources"].values()
    if inputs["Env"] not in body["Parameters"]["Env"]["AllowedValues"]:
        return REJECTED
    if not all(plain(entry["Assert"], body, inputs) for entry in body["Rules"]["Only"]["Assertions"]):
        return REJECTED
    try:
        holds, data = plain(body["Conditions"], body, inputs), plain(launch["Properties"], body, inputs)
    except LookupError:
        return REJECTED
    return (
        (data, plain(group["UpdatePolicy"], body, inputs))
        if holds.get(group.get("Condition"), True)
        else NO_GROUP
    )


def action_of(old, new):
    """Return the true action, or None if the instances stay or there is no update."""
    if REJECTED in (old, new) or old == new:
        return None
    if NO_GROUP in (old, new):
        return "create" if old == NO_GROUP else "delete"
    if old[0] == new[0]:
        return None
    return next(action for action, policy in POLICIES.items() if plain(policy, {}, {}) == new[1])


@cache
def true_actions(seed):
    """Map each true action to the stacks that get it."""
    before, after = random_pair(seed)
    found = {}
    for stack in STACKS:
        if action := action_of(deployed(before, stack), deployed(after, stack)):
            found.setdefault(action, []).append(stack)
    return found


def planned_actions(seed, *arguments):
    return {result["action"] for result in outcomes(*map(json.dumps, random_pair(seed)), *arguments)}


@pytest.mark.search
@pytest.mark.parametrize("seed", SEEDS)
def test_the_outcomes_include_the_true_action_of_every_stack(seed):
    assert planned_actions(seed) >= true_actions(seed).keys()


@pytest.mark.parametrize("seed", SEEDS)
def test_low_limits_give_no_false_all_clear(seed, monkeypatch):
    monkeypatch.setattr(input_combination_search, "MAX_COMBINATIONS", seed % 3)
    monkeypatch.setattr(input_combination_search, "RUNS_PER_ENTRY", 0)
    monkeypatch.setattr(constraint_solver, "MAX_STEPS", -10)
    assert not true_actions(seed) or planned_actions(seed) - ALL_CLEAR


@pytest.mark.parametrize("seed", SEEDS)
def test_given_values_limit_the_plan_to_the_true_action(seed):
    for action, stacks in true_actions(seed).items():
        stack = random.Random(seed).choice(stacks)
        values = [f"{name}={value}" for name, value in stack.items() if name != REGION]
        assert planned_actions(seed, "--region", stack[REGION], "--parameters", *values) == {action}


def in_three_stacks(body):
    """Split a template into a root with the parameters, a launch template stack and a group stack."""
    launch, group = body["Resources"].values()
    shared = {"Mappings": body["Mappings"], "Conditions": body["Conditions"]}
    declared = {name: {"Type": "String"} for name in body["Parameters"]}
    passed = {name: {"Ref": name} for name in declared}
    outputs = {key: {"Value": node} for key, node in group["Properties"]["LaunchTemplate"].items()}
    read = {key: {"Fn::GetAtt": f"Images.Outputs.{key}"} for key in outputs}
    group = group | {
        "Properties": group["Properties"] | {"LaunchTemplate": {key: {"Ref": key} for key in read}}
    }
    nested = {
        name: {
            "Type": "AWS::CloudFormation::Stack",
            "Properties": {"TemplateURL": f"{name}.json", "Parameters": values},
        }
        for name, values in (("Images", passed), ("Web", passed | read))
    }
    if "Condition" in group:
        nested["Web"]["Condition"] = group.pop("Condition")
    inputs = declared | {key: {"Type": "String"} for key in read}
    return {
        "root.json": body | {"Resources": nested},
        "Images.json": {
            "Parameters": declared,
            **shared,
            "Resources": {"Launch": launch},
            "Outputs": outputs,
        },
        "Web.json": {"Parameters": inputs, **shared, "Resources": {"Web": group}},
    }


@pytest.mark.search
@pytest.mark.parametrize("seed", [*SEEDS[:50], 163, 360])
def test_nested_stacks_get_the_same_actions_as_a_single_template(seed, tmp_path):
    for version, body in zip(("old", "new"), random_pair(seed), strict=True):
        write_files(
            tmp_path / version, {name: json.dumps(part) for name, part in in_three_stacks(body).items()}
        )

    def actions(*arguments):
        (group,) = plan_groups(tmp_path / "new", "--against", tmp_path / "old", *arguments)
        return {result["action"] for result in group["outcomes"]}

    assert actions() >= true_actions(seed).keys()
    assert actions() <= ALL_CLEAR or not planned_actions(seed) <= ALL_CLEAR
    for action, stacks in true_actions(seed).items():
        values = [f"{name}={value}" for name, value in stacks[0].items() if name != REGION]
        assert actions("--region", stacks[0][REGION], "--parameters", *values) == {action}


def test_the_random_pairs_cover_every_action():
    assert {action for seed in SEEDS for action in true_actions(seed)} == {*POLICIES, "create", "delete"}
