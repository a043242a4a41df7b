"""Creates temporary git repositories, and writes and commits files in them."""

import shutil
import subprocess

import pytest

_IDENTITY = ("-c", "user.name=tests", "-c", "user.email=tests@example.invalid", "-c", "commit.gpgsign=false")


def git(folder, *arguments):
    if shutil.which("git") is None:
        pytest.skip("needs git")
    done = subprocess.run(
        ["git", *_IDENTITY, *arguments], cwd=folder, check=True, capture_output=True, text=True
    )
    return done.stdout.strip()


def commit_all(folder):
    if not (folder / ".git").exists():
        git(folder, "init", "--quiet")
    git(folder, "add", "--all")
    git(folder, "commit", "--quiet", "--allow-empty", "--message", "A version")
    return git(folder, "rev-parse", "HEAD")


def write_files(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")


def commit_files(folder, files):
    write_files(folder, files)
    return commit_all(folder)
