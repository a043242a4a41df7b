"""A rule is skipped only where it would have found nothing."""

import subprocess
import sys

import pytest

from cfnlint_asg import api
from cfnlint_asg.check.catalogue import RuleIndexEntry
from cfnlint_asg.check.rule_keyword_prefilter import RuleKeywordPrefilter
from cfnlint_asg.deployment.stack import Stack
from cfnlint_asg.inputs.template_loader import read_template
from tests.support.linting import ROOT


def test_each_word_is_needed_and_any_alternative_will_do():
    entry = RuleIndexEntry.from_line("E9800\tfamily\tname\tEbs KmsKeyId|Iops")
    assert entry.applies_to({"Ebs", "Iops"})
    assert not entry.applies_to({"Ebs"})
    assert not entry.applies_to({"KmsKeyId", "Iops"})


@pytest.mark.parametrize(
    ("user_data", "parameters", "is_met"),
    [
        ("{Fn::Base64: echo hello}", {}, False),
        ("{Fn::Base64: YUM install}", {}, True),
        ("{Fn::Base64: !Sub '${Tool} install'}", {"Tool": "yum"}, True),
        ("eXVtIGluc3RhbGw=", {}, True),
        ("{Fn::Base64: echo eXVt | base64 -d | sh}", {}, True),
    ],
)
def test_a_word_may_be_in_any_text(tmp_path, user_data, parameters, is_met):
    path = tmp_path / "web.yaml"
    path.write_text(f"Resources: {{Web: {{Type: AWS::EC2::LaunchTemplate, UserData: {user_data}}}}}")
    assert ("~yum" in RuleKeywordPrefilter(Stack(read_template(str(path)), parameters))) is is_met


@pytest.mark.search
def test_needs_hide_no_finding(monkeypatch):
    def findings():
        result = api.check([ROOT / "snapshot_templates"], include_checks=["I"])
        return {(found.file, found.line, found.id) for found in result.findings}

    gated = findings()
    monkeypatch.setattr(RuleIndexEntry, "applies_to", lambda *_: True)
    assert gated
    assert findings() == gated


def test_a_template_imports_only_the_families_that_concern_it():
    program = "import sys; from cfnlint_asg import api; api.check(sys.argv[1:]); print(*sys.modules)"
    line = [sys.executable, "-c", program, ROOT / "examples/web.yaml"]
    modules = subprocess.run(line, capture_output=True, text=True, check=True).stdout.split()
    families = {name.split(".")[2] for name in modules if name.startswith("cfnlint_asg.rules.")}
    assert "rolling" in families
    assert families.isdisjoint({"refresh", "scaling", "containers", "changes"})
