"""Plans a change that is written once, with `<<old|new>>` wherever the two versions differ.

A file whose text is empty in one version does not exist in that version. The files are written to the current
folder.
"""

import re
from pathlib import Path

import pytest

from cfnlint_asg import api
from cfnlint_asg.plan import message_kinds
from cfnlint_asg.render.documents import as_document
from tests.support.git import commit_files, write_files

NEW_IMAGE = "ami-<<1|2>>"


def numbered(name, cases):
    """Parametrize a test with `name` and `expected`. Templates are too long for ids, so use numbers."""
    return pytest.mark.parametrize((name, "expected"), cases, ids=range(len(cases)))


def _versions(files):
    for side in (r"\1", r"\2"):
        texts = {name: re.sub(r"(?s)<<(.*?)\|(.*?)>>", side, text) for name, text in files.items()}
        yield {name: text for name, text in texts.items() if text}


def plan_template(text, **options):
    for name, files in zip(("old.yaml", "new.yaml"), _versions({"": text}), strict=True):
        Path(name).write_text(files[""], encoding="utf-8")
    return api.plan("new.yaml", against="old.yaml", **options)


def plan_next_image(text, **options):
    Path("new.yaml").write_text(text, encoding="utf-8")
    return api.plan("new.yaml", **options)


def plan_folders(files, **options):
    for folder, version in zip((Path("old"), Path("new")), _versions(files), strict=True):
        folder.mkdir()
        write_files(folder, version)
    return api.plan("new", against="old", **options)


def plan_in_git(files, *named, **options):
    old, new = _versions(files)
    commit_files(Path.cwd(), old)
    write_files(Path.cwd(), new)
    for name in old.keys() - new.keys():
        Path(name).unlink()
    return api.plan(named, against="HEAD", **options)


def digest(result):
    """Describe each outcome by its action, the kinds of its reasons and notes, and the ids of its findings."""

    def describe(outcome):
        kinds = (message.kind for message in (*outcome.reasons, *outcome.notes))
        names = (kind.name for kind in kinds if kind.__module__ == message_kinds.__name__)
        return " ".join((outcome.action.value, *names, *(finding.id for finding in outcome.findings)))

    return "; ".join(map(describe, result.outcomes))


def first_outcome(result):
    """Return the first outcome in the form of the JSON output."""
    return as_document(result)["groups"][0]["outcomes"][0]


def file_digest(result):
    """List the changed files, marked `+` if examined, `?` if not examined, and `-` if skipped."""
    lists = {
        "+": result.examined,
        "?": [entry.file for entry in result.not_examined],
        "-": [entry.file for entry in result.passed_over],
    }
    names = (mark + file.removeprefix("new/") for mark, files in lists.items() for file in files)
    return " ".join(dict.fromkeys(names))
