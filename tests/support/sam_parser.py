"""Prints, as JSON, what the SAM CLI reads from the `samconfig` file of each folder on standard input.

It runs as a script, with the SAM CLI on its path. Only the parser is imported, and no command is run.
"""

import json
import os
import sys
from pathlib import Path
from unittest import mock


def main():
    # The real module would import the telemetry client, and most of the SAM CLI's dependencies.
    sys.modules["samcli.lib.telemetry.event"] = mock.Mock()
    from ruamel.yaml import YAML
    from samcli.cli.types import CfnParameterOverridesType
    from samcli.lib.config.file_manager import YamlFileManager
    from samcli.lib.config.samconfig import SamConfig

    def values_in(folder):
        os.chdir(folder)
        YamlFileManager.yaml = YAML()  # a new parser, because a parser remembers a %YAML directive
        # If the SAM CLI does not look for this file name by default, pass the name as --config-file would.
        named = None if Path(SamConfig.get_default_file(folder)).exists() else next(Path().glob("samconfig*"))
        try:
            options = SamConfig(folder, named).get_all(["deploy"], "parameters")
            return CfnParameterOverridesType().convert(options.get("parameter_overrides"), None, None)
        except Exception:  # any exception here makes the SAM CLI fail
            return None

    print(json.dumps([values_in(folder) for folder in json.load(sys.stdin)]))


if __name__ == "__main__":
    main()
