"""Which findings count as the same findings that a baseline has recorded."""

import json
import os
import shutil
import signal
import threading
from pathlib import Path

import pytest

from cfnlint_asg import api
from cfnlint_asg.check import rule_runner
from cfnlint_asg.check.baseline_when_clauses import digest_of
from cfnlint_asg.check.catalogue import load_rule
from cfnlint_asg.model.attachments import ScalingPolicy
from tests.support.baselines import BUT_PROD, FILE, FREE, IN_DEV, LISTED, new, record, run, staged
from tests.support.checking import CROSSED
from tests.support.projects import SIZED, nested, parent, values
from tests.support.templates import group_template

pytestmark = pytest.mark.usefixtures("in_empty_folder")

RELEASED = Path(__file__).with_name("released_baseline")
"""A project whose baseline release 0.2.0 wrote: once for the folder, and once for sized.yaml with dev.json."""
SHARED = (RELEASED / "shared.yaml").read_text()


def policy(settings):
    properties = f"AutoScalingGroupName: !Ref Web, PolicyType: StepScaling, {settings}"
    return group_template(
        resources=f"Scale: {{Type: AWS::AutoScaling::ScalingPolicy, Properties: {{{properties}}}}}"
    )


DEFAULT_SIZE = "Parameters: {Size: {Type: Number, Default: 9}}"
WITH_TYPE, WITH_STEPS = (
    policy("AdjustmentType: ChangeInCapacity"),
    policy("StepAdjustments: [{MetricIntervalLowerBound: 0, ScalingAdjustment: 1}]"),
)
ONE_GROUP = SHARED.replace("  Api: *group\n", "")
AT_DEFAULT_IN_PROD = staged("!If [IsProd, !Ref Size, 9]").replace(
    "Build:", "Size: {Type: Number, Default: 9}, Build:"
)


@pytest.mark.parametrize(
    ("less", "more", "finding"),
    [
        (staged(IN_DEV), staged(9), "E9550 Web"),
        (staged(IN_DEV), staged(BUT_PROD), "E9550 Web"),
        (staged(BUT_PROD, FREE), staged(9, FREE), "E9550 Web"),
        (staged(IN_DEV, FREE), staged(BUT_PROD, FREE), "E9550 Web"),
        (staged(9, attributes="Condition: IsDev"), staged(9), "E9550 Web"),
        (staged(BUT_PROD), staged(BUT_PROD, LISTED.replace("dev", "dev, live")), "E9550 Web"),
        (staged(IN_DEV, "NoEcho: true"), staged(9, "NoEcho: true"), "E9550 Web"),
        (AT_DEFAULT_IN_PROD, staged(9), "E9550 Web"),
        (group_template(DEFAULT_SIZE, DesiredCapacity="!Ref Size"), staged(9), "E9550 Web"),
        (WITH_TYPE, policy(""), "E9900 Scale"),
        (ONE_GROUP, SHARED, "W9956 Api"),
        (SHARED.replace("  Api: *group\n", "").replace("Web:", "Api:"), SHARED, "W9956 Web"),
    ],
    ids=lambda text: text if len(text) < 20 else "",
)
def test_a_fault_that_grows_is_new_and_one_that_shrinks_is_known(less, more, finding):
    record(less)
    assert (new(), new(more)) == ([], [finding])
    record(more)
    assert (new(), new(less)) == ([], [])


@pytest.mark.parametrize(
    ("before", "after"),
    [(staged(IN_DEV), staged("!If [IsProd, 9, 3]")), (WITH_TYPE, WITH_STEPS)],
    ids=["scenario", "setting"],
)
def test_a_fault_that_replaces_another_is_new(before, after):
    record(before)
    assert [one for one in new(after) if one.startswith("E")]


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (staged(IN_DEV), staged("!If [IsDev, 77, 2]").replace("IsDev", "Small")),
        (staged(IN_DEV), staged(IN_DEV, LISTED.replace("dev", "live, dev") + ", Default: prod")),
        (staged(IN_DEV), staged(9, "AllowedValues: [dev]")),
        (staged(BUT_PROD), staged(9, "AllowedValues: [dev, test]")),
        (staged(9), staged(9, LISTED.replace("dev", "dev, live"))),
        (staged("!If [IsDev, 8, 9]"), staged(9)),
        (staged(BUT_PROD, FREE), staged(BUT_PROD, "Default: other")),
        (staged(BUT_PROD, FREE), staged(BUT_PROD, FREE).replace("Env, test", "Env, sandbox")),
    ],
    ids=[
        "renamed",
        "another value",
        "only value",
        "fewer values",
        "everywhere",
        "one branch",
        "default",
        "other condition",
    ],
)
def test_a_finding_stays_known_after_an_unrelated_edit(before, after):
    record(before)
    assert new(after) == []


def test_the_remaining_one_of_two_faults_in_a_list_is_known():
    text = staged(3).replace("DesiredCapacity: 3", "TerminationPolicies: [{}]")
    in_dev, in_prod = "!If [IsDev, Oldest, Default]", "!If [IsProd, Newest, Default]"
    record(text.replace("{}", f"{in_dev}, {in_prod}"))
    assert new(text.replace("{}", in_prod)) == []


def test_a_reworded_message_is_known(monkeypatch):
    record(policy(""))
    rule = load_rule("E9900")

    def check(subject: ScalingPolicy):
        for finding in rule.check(subject):
            finding.problem, finding.fix = "lacks a Setting", "See PolicyType"
            yield finding

    monkeypatch.setattr(
        rule_runner, "load_rule", lambda one: rule._replace(check=check) if one == rule.id else load_rule(one)
    )
    assert new() == []


@pytest.mark.parametrize(
    ("text", "first", "second"),
    [
        (CROSSED, {"region": "eu-west-1"}, {"region": "us-east-1"}),
        (CROSSED, {"region": "eu-west-1"}, {}),
        (SIZED, {"parameter_file": "dev.json"}, {"parameter_file": "prod.json"}),
        (SIZED, {"parameters": {"Min": 5}}, {"parameters": {"Min": 6}}),
        (staged(9), {"parameters": {"Env": "dev"}}, {"parameters": {"Env": "prod"}}),
        (staged(9, FREE), {"parameters": {"Env": "mine"}}, {"parameters": {"Env": "prod"}}),
    ],
    ids=["region", "any region", "file", "number", "listed value", "other value"],
)
def test_different_options_count_as_a_different_stack(text, first, second):
    record({"web.yaml": text, "dev.json": values(Min="5"), "prod.json": values(Min="6")}, **first)
    assert (new(**first), len(new(**second))) == ([], 1)
    record({}, **second)
    assert (new(**first), new(**second)) == ([], [])


def test_a_value_that_is_unrelated_to_the_fault_may_change():
    record(staged(9), parameters={"Env": "dev", "Build": 1})
    assert new(parameters={"Env": "dev", "Build": 2}) == []


def test_an_entry_recorded_without_options_accepts_given_values_within_its_cases():
    record(staged(IN_DEV))
    assert new(staged(9), parameters={"Env": "dev"}, region="eu-west-1") == []
    assert new(parameters={"Env": "prod"}) == ["E9550 Web"]


def test_an_entry_for_the_defaults_does_not_accept_a_fault_from_a_given_value():
    record({"web.yaml": SIZED.replace("Default: 2", "Default: 5"), "prod.json": values(Min="9")})
    assert new(parameter_file="prod.json") == ["W9551 Web"]


def test_sets_of_values_in_the_metadata_are_distinguished():
    head = "Metadata: {cfn-lint: {config: {parameters: [{Env: dev}, {Env: prod}]}}}"
    record(staged(IN_DEV, head=head))
    assert (new(), new(staged(9, head=head))) == ([], ["E9550 Web"])


def test_only_the_stack_that_is_new_is_named():
    stack = '[[stack]]\nname = "{0}"\ntemplate = "web.yaml"\nparameters = {{Env = "{0}"}}\n'
    record({"web.yaml": staged(IN_DEV), "cfn-asg.toml": stack.format("dev") + stack.format("prod")})
    (found,) = run(staged(9), baseline=FILE).findings
    assert found.message.endswith("(in stack prod)")


def test_the_hook_sees_a_fault_spread_in_a_nested_stack():
    head = "Parameters: {Stage: {Type: String, AllowedValues: [dev, prod]}}"
    root = parent(nested("Child", "web.yaml", "Env: !Ref Stage, Build: a"), head=head)
    record({"root.yaml": root, "web.yaml": staged(IN_DEV)})
    hook = {"paths": "web.yaml", "only_templates": True}
    assert (new(**hook), new(staged(9), **hook)) == ([], ["E9550 Web"])


SCRIPTED = (
    SHARED.replace("Fn::Base64: |", "Fn::Base64: !Sub |")
    .replace("nginx", "${Secret}")
    .replace('"2"', "!Ref Secret")
)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        (
            group_template("Parameters: {Secret: {Type: Number, NoEcho: true}}", MinSize="!Ref Secret"),
            "31337",
        ),
        (staged(IN_DEV, "NoEcho: true").replace("dev", "hunter2").replace("Env", "Secret"), "hunter2"),
        ("Parameters: {Secret: {Type: String}}\n" + SCRIPTED, "31337"),
    ],
    ids=["number", "condition", "script"],
)
def test_a_baseline_contains_no_secret_and_no_digest_of_a_secret(text, value):
    record(text, parameters={"Secret": value})
    written = Path(FILE).read_text()
    assert [one for one in (value, digest_of(value), "digest") if one in written] == []
    assert new(parameters={"Secret": value}) == []


def test_a_baseline_contains_no_value_that_a_secret_is_compared_with():
    record(staged(IN_DEV, "NoEcho: true").replace("dev", "hunter2"))
    assert "hunter2" not in Path(FILE).read_text()


def entries():
    templates = json.loads(Path(FILE).read_text())["templates"]
    return {name: template["findings"] for name, template in templates.items()}


def test_a_baseline_from_0_2_0_accepts_its_findings():
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    shutil.copy("dev.json", "prod.json")
    assert (new(), new(parameter_file="dev.json"), api.check(baseline=FILE).fixed) == ([], [], ())
    assert new(parameter_file="prod.json") == ["E9551 Web"]


def test_entries_from_0_2_0_are_kept_until_they_are_written_again():
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    before = entries()
    record({}, paths="shared.yaml")
    assert entries()["sized.yaml"] == before["sized.yaml"]
    assert new({"shared.yaml": SHARED + "  Batch: *group\n"}) == ["W9956 Batch"]
    record({})
    assert [one for one in entries()["sized.yaml"] if "place" not in one] == [
        one for one in before["sized.yaml"] if "given" in one
    ]
    assert new(parameter_file="dev.json") == []


def released_entry(fingerprint, rule_id, **fields):
    """Return a baseline in the form of release 0.2.0, with a fingerprint that the release printed."""
    entry = {"logical_id": "Web", "id": rule_id, **fields, "fingerprint": fingerprint}
    return json.dumps({"format": 1, "templates": {"web.yaml": {"findings": [entry]}}})


UNKNOWN_KEY = (
    "UpdatePolicy: {AutoScalingRollingUpdate: {MinInstancesInService: 1, PauseTime: PT5M, Bogus: 1}}"
)
TOO_LARGE = released_entry("e9e3de654e1d078a1777f83c397c8ba2", "E9550")


@pytest.mark.parametrize(
    ("baseline", "text", "known"),
    [
        (
            released_entry("b2dc7e77762fa8594c61273507265486", "E9502"),
            group_template(attributes=UNKNOWN_KEY),
            "W9502",
        ),
        (TOO_LARGE, group_template(DEFAULT_SIZE, DesiredCapacity="!Ref Size"), "W9550"),
        (TOO_LARGE, staged("!If [IsDev, 8, 9]"), "E9550"),
    ],
    ids=["lower severity in this release", "literal becomes default", "branches"],
)
def test_an_entry_from_0_2_0_accepts_its_fault_in_another_form(baseline, text, known):
    result = run({FILE: baseline, "web.yaml": text}, baseline=FILE)
    assert (result.findings, result.fixed, {one.id for one in result.baselined}) == ((), (), {known})
    record({})
    assert {(one["id"], "place" in one) for one in entries()["web.yaml"]} == {(known, True)}


def test_a_warning_entry_from_0_2_0_does_not_accept_the_error():
    at_default = group_template(DEFAULT_SIZE, DesiredCapacity="!Ref Size")
    assert (
        new({FILE: released_entry("5f59e993a92bfd2254b98e45836eb69c", "W9550"), "web.yaml": at_default}) == []
    )
    assert new(staged(9)) == ["E9550 Web"]


def test_an_entry_from_0_2_0_matches_when_the_region_leaves_the_stack_label():
    stack = '[[stack]]\nname = "a"\ntemplate = "web.yaml"\nregion = "{}"'
    baseline = released_entry("e9e3de654e1d078a1777f83c397c8ba2", "E9550", stack="a (us-east-1)")
    assert new({FILE: baseline, "web.yaml": staged(9), "cfn-asg.toml": stack.format("us-east-1")}) == []
    assert new({"cfn-asg.toml": stack.format("eu-west-1")}) == ["E9550 Web"]


@pytest.mark.skipif(not hasattr(signal, "pthread_kill"), reason="Windows has no SIGTERM")
def test_sigterm_waits_until_the_temporary_file_is_gone(monkeypatch):
    seen = []
    monkeypatch.setattr(os, "fsync", lambda _: signal.pthread_kill(threading.get_ident(), signal.SIGTERM))
    previous = signal.signal(signal.SIGTERM, lambda *_: seen.append(sorted(os.listdir())))
    try:
        record(CROSSED)
    finally:
        signal.signal(signal.SIGTERM, previous)
    assert seen == [[FILE, "web.yaml"]]
