"""Fixtures that synthesise apps with the real CDK, without credentials, telemetry, notices or lookups."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest

from tests.support.linting import ROOT

SOURCES = Path(__file__).with_name("plugin")
CONTEXT = {"@aws-cdk/aws-autoscaling:generateLaunchTemplateInsteadOfLaunchConfig": True}


class CdkProject:
    """A temporary CDK project in Python or TypeScript that uses the validation plugin."""

    def __init__(self, folder, language, tools):
        self.folder, self.language, self.app = folder, language, folder / f"app.{language}"
        self.command = [sys.executable, "app.py"] if language == "py" else ["tsx", "app.ts"]
        paths = [sysconfig.get_path("scripts"), str(tools / "node_modules" / ".bin"), os.environ["PATH"]]
        # No other variable is inherited, so the CDK finds no credentials and cannot look up an account.
        self.environment = {
            "PATH": os.pathsep.join(paths),
            "HOME": str(tools),
            "AWS_EC2_METADATA_DISABLED": "true",
            "CDK_DISABLE_CLI_TELEMETRY": "true",
            "CDK_DISABLE_VERSION_CHECK": "true",
        }
        for file in (
            SOURCES / self.app.name,
            SOURCES / "included.json",
            ROOT / "examples/cdk/cfn-asg-plugin.ts",
        ):
            shutil.copy(file, folder)
        (folder / "node_modules").symlink_to(tools / "node_modules")
        settings = {"app": subprocess.list2cmdline(self.command), "context": CONTEXT}
        (folder / "cdk.json").write_text(json.dumps(settings))

    def run(self, *command, **environment):
        """Run a command in the project. The result's `stdout` also contains standard error."""
        return subprocess.run(
            command,
            cwd=self.folder,
            env=self.environment | environment,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            timeout=300,
        )

    def cdk_synth(self, *arguments, **environment):
        options = ["--quiet", "--no-notices", "--no-lookups", "--no-color"]
        return self.run("cdk", "synth", *options, *arguments, **environment)


@pytest.fixture(scope="session")
def cdk_tools(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cdk-tools")
    shutil.copy(SOURCES / "package.json", folder)
    options = ["--ignore-scripts", "--no-audit", "--no-fund", "--no-update-notifier"]
    subprocess.run(["npm", "install", *options], cwd=folder, check=True, timeout=600)
    return folder


@pytest.fixture(params=["py", "ts"])
def project(request, tmp_path, cdk_tools):
    return CdkProject(tmp_path.resolve(), request.param, cdk_tools)
