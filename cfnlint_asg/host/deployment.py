"""What the user has told cfn-lint about the deployment: parameter values and regions."""

import inspect
import os
from typing import Any

from cfnlint.config import ConfigMixIn

from cfnlint_asg.cloudformation.syntax import as_dict, text_of


def parameter_sets(cfn: Any) -> list[dict[str, str]]:
    """At least one set. cfn-lint takes parameter values from 1.37.0 on."""
    sets = getattr(cfn.context, "parameter_sets", None) or []
    return [_as_text(as_dict(entry.parameters)) for entry in sets] or [{}]


def _as_text(parameters: dict[Any, Any]) -> dict[str, str]:
    texts = {}
    for name, value in parameters.items():
        items = [text_of(item) for item in (value if isinstance(value, list) else [value])]
        if None not in items:
            texts[str(name)] = ",".join(item or "" for item in items)
    return texts


def stated_regions(cfn: Any) -> list[str]:
    """The regions that the user named, or none: the host fills in one when nobody has."""
    regions = list(cfn.regions)
    filled_in = os.environ.get("AWS_REGION", os.environ.get("AWS_DEFAULT_REGION", "us-east-1"))
    return regions if regions != [filled_in] or _configuration_names_regions() else []


def _configuration_names_regions() -> bool:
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
