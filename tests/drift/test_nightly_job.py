"""Runs the nightly job script from docs/drift.md, with a shell function in place of the AWS CLI."""

import json
import os
import shutil
import subprocess
import sysconfig

import pytest

from tests.drift.builders import DRIFTS, GROUPS, ROOT, sample

FAKE_COMMANDS = """
sleep() { :; }
aws() {
  case "$2 $*" in
    "detect-stack-drift "*) echo 1234 ;;
    describe-stack-drift-detection-status*1234*)
      if [ -e polled ]; then echo "$ENDING"; else touch polled; echo DETECTION_IN_PROGRESS; fi ;;
    describe-stack-resource-drifts*"--next-token next"*) cat second.json ;;
    describe-stack-resource-drifts*) cat first.json ;;
    describe-auto-scaling-groups*) cat live.json ;;
    *) return 9 ;;
  esac
}
"""


@pytest.mark.skipif(not (shutil.which("bash") and shutil.which("jq")), reason="needs bash and jq")
@pytest.mark.parametrize(("ending", "code"), [("DETECTION_COMPLETE", 0), ("DETECTION_FAILED", 2)])
def test_the_script_waits_merges_pages_and_fails_if_detection_fails(tmp_path, save, ending, code):
    web, _, ecs, _ = sample(DRIFTS)["StackResourceDrifts"]
    save("first.json", {"StackResourceDrifts": [web], "NextToken": "next"})
    save("second.json", {"StackResourceDrifts": [ecs]})
    save("live.json", sample(GROUPS))
    page = (ROOT / "docs" / "drift.md").read_text(encoding="utf-8")
    script = page.partition("```bash\n")[2].partition("```")[0]
    path = os.pathsep.join([sysconfig.get_path("scripts"), os.environ["PATH"]])
    result = subprocess.run(
        ["bash", "-c", FAKE_COMMANDS + script],
        cwd=tmp_path,
        env={**os.environ, "PATH": path, "ENDING": ending},
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert result.returncode == code, result.stderr
    assert result.stdout.endswith("Nothing to act on: 2 expected, 1 false.\n")
    assert json.loads((tmp_path / "drifts.json").read_text()) == {"StackResourceDrifts": [web, ecs]}
