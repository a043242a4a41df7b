"""Compares the plan with a simulated deployment of both versions, on random projects with one edit."""

import os
import re
from pathlib import Path

import pytest

from cfnlint_asg import api
from tests.support.git import commit_files, write_files
from tests.support.plain_deployment import Account
from tests.support.random_projects import EDITS, PLACES_FOR_GROUPS, POLICIES, ROUTES, random_change
from tests.support.value_files import DECLARING

SEEDS, QUICK_SEEDS = range(len(EDITS) * 6), range(len(EDITS))
ALL_CLEAR = {"unchanged", "in-place"}


def true_actions(old, new):
    """Return the true action of each group, keyed by root stack and logical id."""
    before, after = (Account(project.documents, project.stacks) for project in (old, new))
    # Every export is imported, so CloudFormation rejects a change to any export.
    is_rejected = before.exports != after.exports
    actions = {}
    for key, group in after.groups.items():
        if group == before.groups[key]:
            actions[key] = "unchanged"
        elif is_rejected:
            actions[key] = "unknown"
        elif group.launch_data == before.groups[key].launch_data:
            actions[key] = "in-place"
        else:
            actions[key] = next(action for action, policy in POLICIES.items() if policy == group.policy)
    return actions


def plan_of(before, after, is_from_git):
    if is_from_git:
        commit_files(Path.cwd(), before)
        write_files(Path.cwd(), after)
        return api.plan(against="HEAD")
    write_files(Path("old"), before)
    write_files(Path("new"), after)
    return api.plan("new", against="old")


def planned_outcomes(result, logical_id, stack):
    """Return the outcomes of a group. A stack that the project does not declare has no name in the plan."""
    return [
        outcome
        for group in result.groups
        if group.logical_id == logical_id
        if stack.form not in DECLARING or (group.stack or stack.name).split("/")[0] == stack.name
        for outcome in group.outcomes
    ]


def mistakes_about_groups(result, value, stacks, truth):
    for (name, logical_id), action in truth.items():
        outcomes = planned_outcomes(result, logical_id, stacks[name])
        planned = {outcome.action.value for outcome in outcomes}
        is_in_doubt = "unknown" in planned or bool(result.not_examined)
        allowed = {action, "unknown"}
        if logical_id == value.group:
            is_definite = stacks[name].form in DECLARING and not any(outcome.when for outcome in outcomes)
            if value.is_opaque or not is_definite:
                allowed |= {"unchanged", value.effect}  # the plan covers stacks with other values, too
            if is_in_doubt:
                allowed.add("unchanged")  # as far as the change was examined
        if value.is_opaque or (logical_id == value.group and value.effect == "in-place"):
            allowed.add("in-place")  # a size that may or may not change touches no instance either way
        if action not in ALL_CLEAR and planned <= ALL_CLEAR and not is_in_doubt:
            yield f"false all-clear: {logical_id} of {name} is {action}"
        elif planned - allowed or not (action in planned or action == "unchanged" or is_in_doubt):
            yield f"wrong action: {logical_id} of {name} is {action}, and the plan says {sorted(planned)}"


def needless_alarms(result, value):
    if value.group is None and not value.is_opaque:
        yield from (f"noise: {entry.file}: {entry.reason}" for entry in result.not_examined)
        yield from (f"noise: {found.id} {found.message}" for found in result.findings)
        yield from (f"noise: {one.action.value}" for one in result.outcomes if one.action != "unchanged")


def mistakes_about_files(result, changed_file):
    def names(files):
        return [re.sub("^(old|new)/", "", Path(os.path.relpath(file)).as_posix()) for file in files]

    examined, passed_over = names(result.examined), names(one.file for one in result.passed_over)
    not_examined = {*names(one.file for one in result.not_examined)}
    if [*examined, *passed_over, *not_examined & {changed_file}] != [changed_file]:
        yield f"files: {changed_file} has changed, but {examined=}, {passed_over=} and {not_examined=}"


@pytest.mark.parametrize(
    "seed", [pytest.param(seed, marks=() if seed in QUICK_SEEDS else pytest.mark.search) for seed in SEEDS]
)
def test_the_plan_agrees_with_the_deployment_and_accounts_for_the_file(seed, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    old, new, value = random_change(seed)
    before, after = old.files(), new.files()
    (changed_file,) = [name for name in after if after[name] != before[name]]
    truth = true_actions(old, new)
    assert all(
        action == "unchanged" or (logical_id == value.group and action in (value.effect, "unknown"))
        for (_, logical_id), action in truth.items()
    ), "the generator is wrong about where the value ends up"
    result = plan_of(before, after, is_from_git=seed % 7 == 3)
    mistakes = [
        *mistakes_about_groups(result, value, {stack.name: stack for stack in new.stacks}, truth),
        *needless_alarms(result, value),
        *mistakes_about_files(result, changed_file),
    ]
    assert not mistakes, "\n".join([f"{value} changes in {tmp_path}", *mistakes])


@pytest.mark.search
def test_the_random_changes_cover_every_place_and_every_route():
    changes = [(value, {*true_actions(old, new).values()}) for old, new, value in map(random_change, SEEDS)]
    effective = [value for value, actions in changes if actions != {"unchanged"}]
    assert {value.place for value in effective} == {*PLACES_FOR_GROUPS}
    assert {step for value in effective for step in value.route} == {*ROUTES}
    assert {action for _, actions in changes for action in actions} == {*POLICIES, *ALL_CLEAR, "unknown"}
