"""Tests of the package when the optional `cdk` extra is not installed."""

import subprocess
import sys

from tests.support.linting import ROOT


def without_the_cdk(code):
    hidden = "import sys; sys.modules.update(aws_cdk=None, constructs=None, jsii=None)"
    command = [sys.executable, "-c", f"{hidden}\n{code}"]
    return subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8", timeout=300)


def test_the_import_error_explains_how_to_install_the_extra():
    last_line = without_the_cdk("import cfnlint_asg.cdk").stderr.splitlines()[-1]
    assert last_line.startswith("ModuleNotFoundError: cfnlint_asg.cdk needs the extra 'cdk'")
    assert "pip install '/path/to/cfnlint_asg[cdk]'" in last_line


def test_cfn_lint_can_load_the_package_folder_without_the_cdk():
    arguments = ["cfn-lint", "examples/faulty.yaml", "--append-rules", "cfnlint_asg"]
    done = without_the_cdk(f"sys.argv = {arguments}; from cfnlint.runner import main; main()")
    assert "E9510" in done.stdout, done.stderr
