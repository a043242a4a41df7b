"""Looks up IAM actions and AWS managed policies in the file that `scripts/generate_permissions.py` writes."""

import json
import os
from functools import cache
from typing import Any

PERMISSIONS_FILE = os.path.join(os.path.dirname(__file__), "permissions.json")  # pathlib is slow to import

_MANAGED = ":iam::aws:policy/"


@cache
def _digest() -> Any:
    with open(PERMISSIONS_FILE, encoding="utf-8") as file:
        return json.load(file)


def managed_policy_actions(arn: str) -> list[str] | None:
    """Return the action patterns that an AWS managed policy allows, or None if the policy is not listed.

    Only the actions of the services in the file are included.
    """
    patterns = _digest()["policies"].get(arn.rpartition("/")[2]) if _MANAGED in arn else None
    return None if patterns is None else patterns.split()


def action_of(service: str, command: str, is_waiter: bool = False) -> str | None:
    """Return the IAM action for an AWS CLI command, if the action is named after the API operation."""
    known, name = _digest()["services"].get(service), command.replace("-", "")
    if known is None:
        return None
    if is_waiter:
        operation = known["waiters"].get(name)
    else:
        operation = next((one for one in known["operations"].split() if one.lower() == name), None)
    return f"{known['prefix']}:{operation}" if operation else None
