"""Runs cfn-lint in this process with the pack added."""

import os
import sys

from cfnlint import runner, version
from cfnlint.config import ConfigMixIn

from cfnlint_asg.inputs import InputError

PLUGIN = "cfnlint_asg.plugin"
CFN_LINT_VERSION: str = version.__version__
_EXTRAS: dict[str | None, str] = {"sarif_om": "sarif", "jschema_to_python": "sarif", "junit_xml": "junit"}


def run_with_pack(arguments: list[str]) -> None:
    sys.argv[1:] = [*(f"--append-rules={pack}" for pack in _packs_to_add(arguments)), *arguments]
    try:
        runner.main()
    except ImportError as error:
        if (extra := _EXTRAS.get(getattr(error.__cause__ or error, "name", None))) is None:
            raise
        remedy = f"pip install 'cfn-lint[{extra}]' beside the pack, or use pipx inject or uvx --with"
        raise InputError(f"--format {extra}", f"needs an extra of cfn-lint: {remedy}") from error


def _packs_to_add(arguments: list[str]) -> list[str]:
    try:
        config = ConfigMixIn(arguments)
        packs = config.append_rules[1:]  # the first holds the built-in rules
    except Exception:
        return [PLUGIN]  # cfn-lint reads the same configuration next, and reports the fault in its own way
    if any(map(_is_this_pack, packs)):
        return []
    # A pack on the command line replaces those in the configuration file.
    replaced = not config.cli_args.append_rules and not config.merge_configs
    return [*(packs if replaced else []), PLUGIN]


def _is_this_pack(name: str) -> bool:
    folder = os.path.realpath(os.path.expanduser(name))
    if name and os.path.isdir(folder):
        return os.path.basename(folder) == "cfnlint_asg" and os.path.isfile(os.path.join(folder, "plugin.py"))
    return name in ("cfnlint_asg", PLUGIN)
