import json
from typing import NamedTuple

import pytest
from jsonschema import Draft202012Validator

from cfnlint_asg.schemas import load_schema
from tests.support.cli import cfn_asg


class Judged(NamedTuple):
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
    """Judges entries. Every result is held against the published schema and the rule for exit codes."""

    def run(*entries, live=None, template=None):
        arguments = [save("drifts.json", {"StackResourceDrifts": entries})]
        if live is not None:
            arguments += ["--groups", save("groups.json", live)]
        if template is not None:
            arguments += ["--template", save("template.yaml", template)]
        result = cfn_asg("drift", *arguments, "--format", "json")
        assert result.error == ""
        judged = Judged(result.code, json.loads(result.out))
        Draft202012Validator(load_schema("drift_output")).validate(judged.document)
        is_open = {"real", "unverified"} & set(judged.verdicts)
        assert result.code == 2 * any(
            (is_open, judged.document["not_examined"], judged.document["incomplete"])
        )
        return judged

    return run
