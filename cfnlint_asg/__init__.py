"""cfn-lint rules for EC2 Auto Scaling groups: `cfn-lint web.yaml --append-rules cfnlint_asg`."""

import importlib
from typing import Any

__version__ = "0.3.0"


# cfn-lint finds the rule classes with dir() and getattr(). They are loaded on demand, because `cfn-asg` does
# not need them and importing cfn-lint is slow.
def __dir__() -> list[str]:
    return [*globals(), *filter(_is_rule_id, vars(importlib.import_module("cfnlint_asg.plugin")))]


def __getattr__(name: str) -> Any:
    if _is_rule_id(name):
        return getattr(importlib.import_module("cfnlint_asg.plugin"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def _is_rule_id(name: str) -> bool:
    return name[:1] in "EWI" and name[1:].isdigit()
