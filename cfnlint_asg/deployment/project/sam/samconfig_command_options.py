"""Reads the options that one environment of a `samconfig` file gives to each SAM command."""

from typing import Any

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, value_at


def options_of(environment: Any, command: str) -> dict[str, Any]:
    """Return the options of a command. Each one completely replaces the `global` option of the same name."""
    shared, own = (as_dict(value_at(environment, (section, "parameters"))) for section in ("global", command))
    return {**shared, **own}


def malformed_section(environment: Any) -> str | None:
    """Return the first section that `sam deploy` reads and that is not a table, if there is one."""
    for command in ("global", "deploy"):
        section = as_dict(environment).get(command, {})
        if not isinstance(section, dict) or not isinstance(section.get("parameters", {}), dict):
            return command
    return None
