"""Runs plans against a git revision, and reduces them to the values that the git tests compare."""

from pathlib import Path

from cfnlint_asg import api
from tests.support.fleet import fleet
from tests.support.planning import NEW_IMAGE

OLD, NEW = fleet(), fleet(image=NEW_IMAGE)
ROLLS = "rolling-update"


def summary(*files, against="HEAD", **options):
    """Map each file to the action of its group, or to the reason why the file was not examined."""
    result = api.plan(files, against=against, keep_going=True, **options)
    found = {entry.file: entry.skip_reason.value for entry in result.not_examined}
    found |= {group.file: group.outcomes[0].action.value for group in result.groups}
    return {Path(file).as_posix(): word for file, word in found.items()}


def former_files(*files):
    groups = api.plan(files, against="HEAD").groups
    return {Path(one.file).as_posix(): one.former_file and Path(one.former_file).as_posix() for one in groups}
