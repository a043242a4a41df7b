"""Generate tests/cdk/assemblies from tests/cdk/app with the real CDK. Needs node, and calls no AWS API."""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
from pathlib import Path

CDK = Path(__file__).resolve().parents[1] / "tests" / "cdk"
VARIANTS = ("base", "image", "rename", "bare")
# No other variables are inherited, because CDK_* variables and NODE_OPTIONS change the result.
ENVIRONMENT = {
    "PATH": os.environ.get("PATH", os.defpath),
    "AWS_EC2_METADATA_DISABLED": "true",
    "CDK_DISABLE_CLI_TELEMETRY": "true",
    "CDK_VALIDATION": "false",
}


def tidied(file: Path, app: Path) -> str:
    """Return the text of a file, without the app's absolute path and the long report on feature flags."""
    text = file.read_text(encoding="utf-8").replace(f"{app}/", "")
    if file.name == "manifest.json":
        manifest = json.loads(text)
        manifest["artifacts"].pop("aws-cdk-lib/feature-flag-report", None)
        text = json.dumps(manifest, indent=2)
    return text + "\n"


def synthesise(variant: str, app: Path) -> None:
    """Synthesise one variant of the app, and replace the stored assembly of that variant."""
    made, kept = app / variant, CDK / "assemblies" / variant
    subprocess.run(["node", "app.js", variant, made], cwd=app, env=ENVIRONMENT, check=True)
    shutil.rmtree(kept, ignore_errors=True)
    for file in made.rglob("*.json"):
        if file.name != "validation-report.json":
            target = kept / file.relative_to(made)
            target.parent.mkdir(parents=True, exist_ok=True)
            target.write_text(tidied(file, app), encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "node_modules", nargs="?", type=Path, help="use this folder instead of running npm install"
    )
    installed = parser.parse_args().node_modules
    with tempfile.TemporaryDirectory() as folder:
        app = shutil.copytree(CDK / "app", Path(folder).resolve() / "app")
        if installed:
            (app / "node_modules").symlink_to(installed.resolve())
        else:
            options = ["--ignore-scripts", "--no-audit", "--no-fund"]
            subprocess.run(["npm", "install", *options], cwd=app, check=True)
        for variant in VARIANTS:
            synthesise(variant, app)


if __name__ == "__main__":
    main()
