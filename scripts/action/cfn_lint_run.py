"""Runs cfn-lint on the texts of templates, with the user's settings."""

import glob
import json
import os
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from cfnlint_asg.check.catalogue import lint_rule_ids, rule_index
from cfnlint_asg.cloudformation.syntax import Path as TemplatePath
from cfnlint_asg.deployment.project.folder import nearest_with

_CONFIG_NAMES = (".cfnlintrc", ".cfnlintrc.yaml", ".cfnlintrc.yml")
# The other settings choose the files or the output, or would run code from the checkout.
_RULE_SETTINGS = (
    "configure_rules",
    "custom_rules",
    "ignore_bad_template",
    "ignore_checks",
    "include_checks",
    "include_experimental",
    "mandatory_checks",
    "merge_configs",
    "override_spec",
    "regions",
    "registry_schemas",
)
_PATH_SETTINGS = {"custom_rules", "override_spec", "registry_schemas"}
_COMMAND = (sys.executable, "-I", str(Path(__file__).with_name("cfn_lint_offline.py")))
_COMPLETED_EXIT_CODES = range(0, 16, 2)
_TIMEOUT_SECONDS = 600
_RULE_CRASHED = "E0002"
_CONFIG_ERROR = "E0003"


class CfnLintError(Exception):
    """cfn-lint has given no result. What it has printed is not passed on, since that can quote a template."""


class Match(NamedTuple):
    """An error as cfn-lint reports it. The message and the path can hold secrets."""

    rule_id: str
    title: str
    message: str
    path: TemplatePath
    line: int
    column: int


class CfnLint:
    def __init__(self, region: str | None) -> None:
        """The project's `.cfnlintrc` is the nearest one in the checkout, and its paths start from there."""
        folder = nearest_with(os.getcwd(), *_CONFIG_NAMES, ".git") or os.getcwd()
        settings = _read_settings(Path.home()) | _read_settings(Path(folder))
        self._settings = {key: settings[key] for key in _RULE_SETTINGS if key in settings}
        for key in self._settings.keys() & _PATH_SETTINGS:
            self._settings[key] = _from_folder(folder, self._settings[key])
        self._settings |= {"regions": [region]} if region else {}
        patterns = settings.get("ignore_templates") or []
        self._ignored_files = {
            os.path.realpath(os.path.join(folder, file))
            for pattern in (patterns if isinstance(patterns, list) else [patterns])
            for file in glob.glob(str(pattern), root_dir=folder, recursive=True)
        }

    def ignores(self, file: str) -> bool:
        return os.path.realpath(file) in self._ignored_files

    def errors_in(self, texts: Sequence[str]) -> list[list[Match]]:
        """For each text. Each is alone in a folder, so no result depends on the files around a template."""
        errors: list[list[Match]] = [[] for _ in texts]
        if not texts:
            return errors
        pack_ids = {one for rule_id in lint_rule_ids() for one in rule_index()[rule_id].ids}
        with tempfile.TemporaryDirectory() as folder:
            for number, text in enumerate(texts):
                Path(folder, str(number)).mkdir()
                Path(folder, str(number), "template").write_text(text, encoding="utf-8")
            for entry in self._run(folder, pack_ids):
                match = _match_of(entry)
                if match.rule_id == _CONFIG_ERROR:
                    raise CfnLintError("it does not accept its configuration")
                if entry["Level"] == "Error" and match.rule_id not in (*pack_ids, _RULE_CRASHED):
                    errors[int(Path(entry["Filename"]).parent.name)].append(match)
        return errors

    def _run(self, folder: str, pack_ids: set[str]) -> list[dict[str, Any]]:
        """The pack is loaded with its rules off, because it teaches cfn-lint the instance refresh policy."""
        ignored = self._settings.get("ignore_checks") or []
        settings = self._settings | {"templates": [os.path.join(glob.escape(folder), "*", "template")]}
        settings["ignore_checks"] = [*ignored, *sorted(pack_ids)] if isinstance(ignored, list) else ignored
        config = Path(folder, "config.json")
        config.write_text(json.dumps(settings, default=str), encoding="utf-8")
        options = [f"--config-file={config}", "--append-rules=cfnlint_asg.plugin", "--format=json"]
        try:
            done = subprocess.run(
                [*_COMMAND, *options],
                cwd=folder,  # cfn-lint would run a folder of the checkout that has the plugin's name
                stdin=subprocess.DEVNULL,
                capture_output=True,
                timeout=_TIMEOUT_SECONDS,
            )
        except subprocess.TimeoutExpired:
            raise CfnLintError(f"it took more than {_TIMEOUT_SECONDS // 60} minutes") from None
        if done.returncode not in _COMPLETED_EXIT_CODES or not done.stdout.startswith(b"["):
            raise CfnLintError(f"it stopped with exit code {done.returncode}; run cfn-lint to see why")
        entries: list[dict[str, Any]] = json.loads(done.stdout)
        return entries


def _match_of(entry: dict[str, Any]) -> Match:
    rule, place = entry["Rule"], entry["Location"]
    line, column = (max(place["Start"][key], 1) for key in ("LineNumber", "ColumnNumber"))
    path = tuple(place["Path"] or ())
    return Match(rule["Id"], rule["ShortDescription"], entry["Message"], path, line, column)


def _from_folder(folder: str, setting: Any) -> Any:
    if isinstance(setting, list):
        return [_from_folder(folder, path) for path in setting]
    return os.path.join(folder, os.path.expanduser(setting)) if isinstance(setting, str) else setting


def _read_settings(folder: Path) -> dict[str, Any]:
    file = next((folder / name for name in _CONFIG_NAMES if (folder / name).is_file()), None)
    if file is None:
        return {}
    try:
        settings = yaml.safe_load(file.read_bytes()) or {}
    except (OSError, ValueError, yaml.YAMLError):
        raise CfnLintError(f"{file.name} cannot be read as YAML") from None
    if not isinstance(settings, dict):
        raise CfnLintError(f"{file.name} does not hold an object with settings")
    return settings
