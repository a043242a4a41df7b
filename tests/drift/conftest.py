import json
from typing import NamedTuple

import pytest
from jsonschema import Draft202012Validator

from cfnlint_asg.schemas import load_schema
from tests.support.cli import cfn_asg


class DriftRun(NamedTuple):
    code: int
    document: dict

    @property
    def verdicts(self):
        return [item["verdict"] for item in self.document["differences"]]

    @property
    def reason(self):
        return self.document["differences"][0]["reason"]


@pytest.fixture(autouse=True)
def _fixed_clock(monkeypatch):
    monkeypatch.setenv("CFN_ASG_NOW", "2026-12-25T08:00:11Z")


@pytest.fixture
def save(tmp_path):
    def write(name, content):
        path = tmp_path / name
        if not isinstance(content, bytes):
            content = (content if isinstance(content, str) else json.dumps(content)).encode()
        path.write_bytes(content)
        return path

    return write


@pytest.fixture
def drift(save):
    """Return a function that runs `cfn-asg drift`, and checks the JSON schema and the exit code every time."""

    def run(*entries, live=None, template=None):
        arguments = [save("drifts.json", {"StackResourceDrifts": entries})]
        if live is not None:
            arguments += ["--groups", save("groups.json", live)]
        if template is not None:
            arguments += ["--template", save("template.yaml", template)]
        result = cfn_asg("drift", *arguments, "--format", "json")
        assert result.error == ""
        judged = DriftRun(result.code, json.loads(result.out))
        Draft202012Validator(load_schema("drift_output")).validate(judged.document)
        needs_attention = {"real", "unverified"} & set(judged.verdicts)
        assert result.code == 2 * any(
            (needs_attention, judged.document["not_examined"], judged.document["incomplete"])
        )
        return judged

    return run
