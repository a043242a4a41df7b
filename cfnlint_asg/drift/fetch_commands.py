"""The AWS CLI commands that fetch a live value. They are printed, never run."""

import re
import shlex
from collections.abc import Iterable

from cfnlint_asg.drift.report import Entry, PropertyDifference
from cfnlint_asg.drift.result import Fetch
from cfnlint_asg.drift.vocabulary import READ_ELSEWHERE, WRITE_ONLY

DESCRIBE_GROUPS = "describe-auto-scaling-groups"
_MAX_NAMES = 50
_REGION = re.compile(r"[a-z]+(-[a-z0-9]+)+")


def fetch_for(difference: PropertyDifference, group: Entry) -> Fetch | None:
    """None for a property that no command returns."""
    name = str(difference.path[0]) if difference.path else ""
    if name in WRITE_ONLY:
        return None
    return Fetch(READ_ELSEWHERE.get(name, DESCRIBE_GROUPS), group.stack.region, group.physical_id)


def commands(fetches: Iterable[Fetch]) -> list[str]:
    """The groups of a region share a command, since `--groups` takes one file."""
    batches: dict[Fetch, list[str]] = {}
    for fetch in dict.fromkeys(fetches):
        batch = fetch._replace(name="") if fetch.operation == DESCRIBE_GROUPS else fetch
        batches.setdefault(batch, []).append(fetch.name)
    return [_command(batch, names) for batch, names in batches.items()]


def _command(batch: Fetch, names: list[str]) -> str:
    words = ["aws", "autoscaling", batch.operation]
    if len(names) <= _MAX_NAMES and all(map(_is_literal, names)):
        plural = "" if batch.operation == "describe-lifecycle-hooks" else "s"
        words += [f"--auto-scaling-group-name{plural}", *names]
    elif batch.operation == "describe-lifecycle-hooks":  # the others list every group if none is named
        words += ["--auto-scaling-group-name", "NAME"]
    if _REGION.fullmatch(batch.region):
        words += ["--region", batch.region]
    return shlex.join(words)


def _is_literal(name: str) -> bool:
    """Quotes do not stop the AWS CLI from reading a word as an option, as JSON or as a file to load."""
    return name[:1] not in "-[{" and name.isprintable() and "://" not in name
