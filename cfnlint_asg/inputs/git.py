"""Files at a git revision, and those that git ignores.

No shell is involved, and nothing from the user can pass for an option.
"""

import os
import subprocess

from cfnlint_asg.inputs import InputError

_REPOSITORY_VARIABLES = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE")


def _run_git(folder: str, *arguments: str, environment: dict[str, str] | None = None) -> bytes | None:
    """The output, or None if git refuses."""
    command = ["git", "--no-optional-locks", "--literal-pathspecs", *arguments]
    done = subprocess.run(command, cwd=folder, env=environment, stdin=subprocess.DEVNULL, capture_output=True)
    return done.stdout if done.returncode == 0 else None


def _split_paths(output: bytes) -> list[str]:
    return [os.fsdecode(path) for path in output.split(b"\0") if path]


def ignored_in(folder: str) -> set[str]:
    """The files and folders that git ignores, as seen from the folder: none if it ignores all of it."""
    listing = ("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")
    # In a hook these name one repository, but the folder's own is meant.
    environment = {name: value for name, value in os.environ.items() if name not in _REPOSITORY_VARIABLES}
    try:
        output = _run_git(folder, *listing, environment=environment)
    except OSError:
        return set()  # without git, nothing is ignored
    paths = set(map(os.path.normpath, _split_paths(output or b"")))
    return set() if os.curdir in paths else paths


class Revision:
    def __init__(self, name: str, folder: str) -> None:
        self.name = name
        self.root = folder
        top = self._git("rev-parse", "--show-toplevel")
        if top is None:
            raise InputError(name, f"is not a file, and {folder} is not in a git repository")
        self.root = os.path.realpath(os.fsdecode(top.removesuffix(b"\n")))
        wanted = ("rev-parse", "--verify", "--quiet", f"{name}^{{commit}}")
        commit = None if name.startswith(("-", "^")) else self._git(*wanted)
        if commit is None:
            raise InputError(
                name, "is neither a file nor a git revision (in a shallow clone, fetch it first)"
            )
        self._commit = commit.decode().strip()

    def _git(self, *arguments: str) -> bytes | None:
        try:
            return _run_git(self.root, *arguments)
        except OSError as error:
            raise InputError(self.name, f"is not a file, and git cannot be run: {error.strerror}") from error

    def _output(self, *arguments: str) -> bytes:
        output = self._git(*arguments)
        if output is None:
            raise InputError(self.name, f"git {arguments[0]} failed in {self.root}")
        return output

    def _paths(self, *arguments: str) -> list[str]:
        return _split_paths(self._output(*arguments))

    def content(self, path: str, limit: int) -> bytes | None:
        """A file by its path from the root, or None if the revision has no such file."""
        entry = self._output("ls-tree", "-l", "-z", self._commit, "--", path).split(maxsplit=4)
        if not entry or not entry[0].startswith(b"100"):
            return None
        if int(entry[3]) > limit:
            return bytes(limit + 1)  # enough for the reader to refuse it by size
        return self._output("cat-file", "blob", entry[2].decode())

    def changed_files(self) -> list[str]:
        """The tracked files that differ in the working tree, deleted ones included."""
        return self._paths("diff", "--name-only", "-z", "--no-renames", "--no-ext-diff", self._commit, "--")

    def untracked_files(self) -> list[str]:
        return self._paths("ls-files", "-z", "--others", "--exclude-standard")
