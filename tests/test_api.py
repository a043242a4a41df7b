"""The Python API, `cfnlint_asg.api`."""

import dataclasses
import gc
import json
import logging
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest

from cfnlint_asg import api
from cfnlint_asg.render.documents import as_document
from tests.support.checking import CROSSED
from tests.support.cli import cfn_asg
from tests.support.linting import ROOT
from tests.support.templates import group_template

EXAMPLES = ROOT / "examples"
WEB, NEW, FAULTY = (EXAMPLES / f"{name}.yaml" for name in ("web", "web-new-image", "faulty"))
DRIFTS, GROUPS = EXAMPLES / "drift" / "drifts.json", EXAMPLES / "drift" / "groups.json"
CALLS = {
    ("check", FAULTY): partial(api.check, [FAULTY]),
    ("plan", NEW, "--against", WEB): partial(api.plan, NEW, against=WEB),
    ("drift", DRIFTS, "--groups", GROUPS): partial(api.drift, DRIFTS, groups=GROUPS),
}


@pytest.mark.parametrize("arguments", CALLS, ids=lambda arguments: arguments[0])
def test_a_call_prints_nothing_and_returns_a_frozen_result_equal_to_the_commands_json(
    arguments, capfd, monkeypatch
):
    monkeypatch.setenv("CFN_ASG_NOW", "2026-12-25T08:00:00Z")
    settings = sys.getrecursionlimit(), gc.get_threshold(), len(logging.getLogger("cfnlint").handlers)
    result = CALLS[arguments]()
    assert capfd.readouterr() == ("", "")
    assert settings == (
        sys.getrecursionlimit(),
        gc.get_threshold(),
        len(logging.getLogger("cfnlint").handlers),
    )
    assert hash(result) == hash(CALLS[arguments]())
    name = dataclasses.fields(result)[0].name
    assert isinstance(getattr(result, name), tuple)
    with pytest.raises(dataclasses.FrozenInstanceError):
        setattr(result, name, ())
    assert as_document(result) == json.loads(cfn_asg(*arguments, "--format=json").out)


@pytest.mark.parametrize(
    "call",
    [
        partial(api.check, WEB, region="mars"),
        partial(api.check, WEB, parameter_file="gone.json"),
        partial(api.check, WEB, parameters={"Subnets": {"a": 1}}),
        partial(api.check, WEB, ignore_checks="w9514"),
        partial(api.plan),
        partial(api.plan, WEB, against="a\0b"),
        partial(api.plan, "gone.yaml"),
        partial(api.plan, WEB, capacity={"WebGroup": -1}),
        partial(api.plan, WEB, capacity={"Other": 1}),
        partial(api.drift, WEB),
        partial(api.drift, "nul\0"),
    ],
)
def test_all_bad_input_raises_input_error(call):
    with pytest.raises(api.InputError) as caught:
        call()
    assert str(caught.value) == f"{caught.value.source}: {caught.value.cause}".replace("\0", r"\x00")


def test_check_lists_unreadable_files():
    result = api.check(["gone.yaml", "gone.json", FAULTY])
    assert [(entry.file, entry.skip_reason) for entry in result.failures] == [
        (name, api.SkipReason.BAD_INPUT) for name in ("gone.yaml", "gone.json")
    ]
    assert result.findings == api.check(FAULTY).findings != ()
    assert api.check([]) == api.CheckResult()


def test_concurrent_calls_give_the_same_results_as_sequential_calls():
    calls = [*CALLS.values(), partial(api.check, ROOT / "snapshot_templates" / "signals" / "W9542")] * 10
    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    try:
        with ThreadPoolExecutor(8) as pool:
            results = list(pool.map(lambda call: call(), calls))
    finally:
        sys.setswitchinterval(interval)
    assert results == [call() for call in calls[:4]] * 10


def test_calls_do_not_leak_memory(tmp_path):
    def memory_after(numbers):
        for number in numbers:
            (tmp_path / "web.yaml").write_text(CROSSED.replace("Web", f"Web{number}"))
            assert api.check(tmp_path / "web.yaml").findings[0].logical_id == f"Web{number}"
            assert api.plan(tmp_path / "web.yaml").groups
        gc.collect()
        return tracemalloc.get_traced_memory()[0]

    memory_after(range(2))
    tracemalloc.start()
    try:
        early, late = memory_after(range(2, 10)), memory_after(range(10, 110))
    finally:
        tracemalloc.stop()
    assert late - early < 50_000  # one template's session is larger


def test_deep_nesting_is_a_result_or_an_input_error_at_any_recursion_limit(tmp_path):
    (tmp_path / "deep.yaml").write_text(group_template(Tags="[" * 190 + "]" * 190))
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(300)
    try:
        assert "nested too deeply" in api.check(tmp_path / "deep.yaml").failures[0].reason
        with pytest.raises(api.InputError, match="nested too deeply"):
            api.plan(tmp_path / "deep.yaml")
        sys.setrecursionlimit(1000)
        assert api.check(tmp_path / "deep.yaml").failures == ()
    finally:
        sys.setrecursionlimit(limit)


def test_no_result_holds_a_secret(tmp_path):
    head = "Parameters: {Key: {Type: String, NoEcho: true, Default: hunter2}}\nConditions: {Has: !Equals [!Ref Key, hunter2]}"
    (tmp_path / "web.yaml").write_text(group_template(head, MinSize="!If [Has, 5, 1]"))
    (found,) = api.check(tmp_path / "web.yaml").findings
    assert "hunter2" not in repr((found, found.scenarios, api.plan(tmp_path / "web.yaml")))
