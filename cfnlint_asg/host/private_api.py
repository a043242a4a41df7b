"""All that the pack uses of cfn-lint's internals. On a release that looks different, each use does nothing.

The host attaches rules outside its exception guard, so nothing here may raise.
"""

import inspect
from collections.abc import Callable
from typing import Any

from cfnlint.config import CliArgs, ConfigMixIn

from cfnlint_asg.cloudformation.syntax import as_dict


def schema_of(host_rule: Any) -> Any:
    """The JSON Schema that a rule validates with, and reads again for each template."""
    return getattr(host_rule, "__dict__", {}).get("_schema")


def set_schema(host_rule: Any, schema: dict[str, Any]) -> None:
    """Only for a rule that has one."""
    host_rule._schema = schema


def match_override_of(host_rule: Any) -> Any:
    return getattr(host_rule, "__dict__", {}).get("match")


def override_match(host_rule: Any, match: Callable[[Any], list[Any]] | None) -> None:
    """Put a function in front of the `match` method of one rule object, or with None take it away."""
    attributes = getattr(host_rule, "__dict__", {})
    attributes.pop("match", None)
    if match is not None:
        attributes["match"] = match


def functions_before_transform(cfn: Any) -> dict[Any, Any]:
    """By function, the path and argument of each use; and under `Transform`, that section."""
    return as_dict(getattr(cfn, "transform_pre", None))


def configuration_names_regions() -> bool:
    # Rules are not handed the configuration, but the host's runner holds it further up the stack.
    frame = inspect.currentframe()
    while frame is not None:
        if frame.f_globals.get("__name__", "").startswith("cfnlint."):
            config = frame.f_locals.get("config")
            if isinstance(config, ConfigMixIn):
                layers = (
                    getattr(config, name, None) for name in ("_manual_args", "template_args", "file_args")
                )
                on_command_line = getattr(getattr(config, "cli_args", None), "regions", None)
                return bool(on_command_line) or any(as_dict(layer).get("regions") for layer in layers)
        frame = frame.f_back
    return False


def takes_a_value(option: str) -> bool:
    """Whether this is one of cfn-lint's options, written so that its value is the next argument."""
    action = getattr(CliArgs([]).parser, "_option_string_actions", {}).get(option)
    return action is not None and action.nargs != 0
