"""What the runner tells the action: the inputs of `action.yml`, and the event."""

import json
import os
import re
from typing import Any

from cfnlint_asg.inputs import ArgumentError


def text(name: str) -> str | None:
    return os.environ.get(f"INPUT_{name.upper()}", "").strip() or None


def lines(name: str) -> list[str]:
    return [line.strip() for line in (text(name) or "").splitlines() if line.strip()]


def words(name: str) -> list[str]:
    return re.findall(r"[^,\s]+", text(name) or "")


def flag(name: str) -> bool:
    value = (text(name) or "false").lower()
    if value not in ("true", "false"):
        raise ArgumentError(name, "must be true or false")
    return value == "true"


def event() -> dict[str, Any]:
    with open(os.environ["GITHUB_EVENT_PATH"], encoding="utf-8") as file:
        payload: dict[str, Any] = json.load(file)
    return payload
