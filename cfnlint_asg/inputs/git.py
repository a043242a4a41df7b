"""Files at a git revision. No shell is involved, and nothing from the user can pass for an option."""

import os
import subprocess

from cfnlint_asg.inputs import InputError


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
        """The output, or None if git refuses."""
        command = ["git", "--no-optional-locks", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(command, cwd=self.root, stdin=subprocess.DEVNULL, capture_output=True)
        except OSError as error:
            raise InputError(self.name, f"is not a file, and git cannot be run: {error.strerror}") from error
        return done.stdout if done.returncode == 0 else None

    def _output(self, *arguments: str) -> bytes:
        output = self._git(*arguments)
        if output is None:
            raise InputError(self.name, f"git {arguments[0]} failed in {self.root}")
        return output

    def _paths(self, *arguments: str) -> list[str]:
        return [os.fsdecode(path) for path in self._output(*arguments).split(b"\0") if path]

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
