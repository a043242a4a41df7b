"""Reads the inputs of the GitHub action, and the event that started the workflow, from the environment."""

import json
import os
import re
from typing import Any

from cfnlint_asg.inputs import ArgumentError


def text(name: str) -> str | None:
    """Return the value of an input, or None if the input is empty."""
    return os.environ.get(f"INPUT_{name.upper()}", "").strip() or None


def lines(name: str) -> list[str]:
    """Return the non-empty lines of an input."""
    return [line.strip() for line in (text(name) or "").splitlines() if line.strip()]


def words(name: str) -> list[str]:
    """Return the items of an input that are separated by commas or white space."""
    return re.findall(r"[^,\s]+", text(name) or "")


def flag(name: str) -> bool:
    """Return the value of an input that must be true or false."""
    value = (text(name) or "false").lower()
    if value not in ("true", "false"):
        raise ArgumentError(name, "must be true or false")
    return value == "true"


def event() -> dict[str, Any]:
    """Return the payload of the GitHub event that started the workflow."""
    with open(os.environ["GITHUB_EVENT_PATH"], encoding="utf-8") as file:
        payload: dict[str, Any] = json.load(file)
    return payload
