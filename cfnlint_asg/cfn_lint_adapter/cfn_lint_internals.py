"""Every use of cfn-lint's internals. On a release whose internals differ, each function does nothing.

cfn-lint attaches rules outside of its exception handling, so nothing here may raise.
"""

import inspect
from collections.abc import Callable
from typing import Any

from cfnlint.config import CliArgs, ConfigMixIn

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict


def schema_of(cfn_lint_rule: Any) -> Any:
    """Return the JSON Schema that a cfn-lint rule validates with. The rule reads it for each template."""
    return getattr(cfn_lint_rule, "__dict__", {}).get("_schema")


def set_schema(cfn_lint_rule: Any, schema: dict[str, Any]) -> None:
    """Replace the schema of a cfn-lint rule that has one."""
    cfn_lint_rule._schema = schema


def match_override_of(cfn_lint_rule: Any) -> Any:
    return getattr(cfn_lint_rule, "__dict__", {}).get("match")


def override_match(cfn_lint_rule: Any, match: Callable[[Any], list[Any]] | None) -> None:
    """Replace the `match` method of one rule object, or restore the method if `match` is None."""
    attributes = getattr(cfn_lint_rule, "__dict__", {})
    attributes.pop("match", None)
    if match is not None:
        attributes["match"] = match


def functions_before_transform(cfn: Any) -> dict[Any, Any]:
    """Return the path and argument of each call by function name, and the `Transform` section."""
    return as_dict(getattr(cfn, "transform_pre", None))


def configuration_names_regions() -> bool:
    # Rules do not receive the configuration, but cfn-lint's runner holds it further up the call stack.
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
    """Return whether this is a cfn-lint option whose value is the next argument."""
    action = getattr(CliArgs([]).parser, "_option_string_actions", {}).get(option)
    return action is not None and action.nargs != 0
