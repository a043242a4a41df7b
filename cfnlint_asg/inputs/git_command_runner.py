"""Runs git commands. No shell is used, user input cannot become an option, and nothing is fetched."""

import os
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from typing import IO, NamedTuple, cast

from cfnlint_asg.inputs import InputError

_GIT = ("git", "--no-optional-locks", "--literal-pathspecs")
_REPOSITORY_VARIABLES = (
    "GIT_DIR",
    "GIT_WORK_TREE",
    "GIT_INDEX_FILE",
    "GIT_COMMON_DIR",
    "GIT_OBJECT_DIRECTORY",
)
# A partial clone fetches missing objects on demand. The first variable turns that off. For releases of git
# that do not know it, the second variable forbids every protocol.
_OFFLINE = {"GIT_NO_LAZY_FETCH": "1", "GIT_ALLOW_PROTOCOL": "none"}
_CHUNK_BYTES = 1024 * 1024

LINK_MODE = "120000"
SUBMODULE_MODE = "160000"


class GitFileEntry(NamedTuple):
    """A file as listed in a commit's tree or in the index."""

    path: str
    mode: str
    object_id: str
    is_skip_worktree: bool = False
    """Whether the file may be absent from the working tree, as it is outside a sparse checkout."""
    may_hide_edits: bool = False
    """Whether git skips checking the file for edits."""


class GitRepository:
    """A git repository. Paths are relative to `root`, and `processes` ends the long-running git commands."""

    def __init__(
        self, root: str, processes: ExitStack, *, is_current: bool = False, git_folder: str | None = None
    ) -> None:
        self.root, self._processes = root, processes
        # In a git hook these variables name the current repository, and would override any other repository.
        hidden = () if is_current else _REPOSITORY_VARIABLES
        self._environment = {name: value for name, value in os.environ.items() if name not in hidden}
        self._environment |= _OFFLINE
        if git_folder is not None:
            self._environment |= {"GIT_DIR": git_folder, "GIT_WORK_TREE": root}
        self._reader: subprocess.Popen[bytes] | None = None
        self._listed_commits: list[str] = []
        self._missing: set[str] | None = None

    @classmethod
    def around(cls, folder: str, processes: ExitStack, *, is_current: bool = False) -> "GitRepository | None":
        top = cls(folder, processes, is_current=is_current)._line("rev-parse", "--show-toplevel")
        return cls(os.path.realpath(top), processes, is_current=is_current) if top else None

    def _run(self, *arguments: str, given: bytes = b"") -> "subprocess.CompletedProcess[bytes]":
        return subprocess.run(
            [*_GIT, *arguments], cwd=self.root, env=self._environment, input=given, capture_output=True
        )

    def _line(self, *arguments: str) -> str | None:
        """Return the output of a git command, or None if the command fails."""
        done = self._run(*arguments)
        return os.fsdecode(done.stdout.removesuffix(b"\n")) if done.returncode == 0 else None

    def _records(self, *arguments: str, given: bytes = b"") -> list[str]:
        done = self._run(*arguments, given=given)
        if done.returncode:
            cause = done.stderr.decode(errors="replace").strip().rpartition("\n")[2]
            raise InputError(self.root, f"git {arguments[0]} failed: {cause}")
        return os.fsdecode(done.stdout).split("\0")[:-1]

    def commit_of(self, revision: str) -> str | None:
        if revision.startswith(("-", "^")):
            return None
        return self._line("rev-parse", "--verify", "--quiet", f"{revision}^{{commit}}")

    def merge_base(self, commit: str) -> str | None:
        """Return the merge base of a commit and HEAD."""
        return self._line("merge-base", commit, "HEAD")

    def is_shallow(self) -> bool:
        return self._line("rev-parse", "--is-shallow-repository") == "true"

    def tree(self, commit: str) -> Iterator[GitFileEntry]:
        self._listed_commits.append(commit)
        for record in self._records("ls-tree", "-r", "-z", "--full-tree", commit):
            details, _, path = record.partition("\t")
            mode, _, object_id = details.split()
            yield GitFileEntry(path, mode, object_id)

    def index(self) -> Iterator[GitFileEntry]:
        for record in self._records("ls-files", "-z", "--stage", "-v"):
            details, _, path = record.partition("\t")
            tag, mode, object_id, _ = details.split()
            yield GitFileEntry(path, mode, object_id, is_skip_worktree=tag in "Ss", may_hide_edits=tag != "H")

    def edited_files(self) -> list[str]:
        """Return the files that differ from the index, including deleted files."""
        return self._records("ls-files", "-z", "--modified")

    def untracked_files(self) -> list[str]:
        """Return the untracked files, except ignored files and the files of nested repositories."""
        paths = self._records("ls-files", "-z", "--others", "--exclude-standard")
        return [path for path in paths if not path.endswith("/")]

    def ignored_files(self) -> list[str]:
        return self._records("ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory")

    def would_ignore(self, paths: Iterable[str]) -> list[str]:
        """Return the paths that git would ignore. The files do not have to exist."""
        given = b"".join(os.fsencode(f"./{path}") + b"\0" for path in paths)
        done = self._run("--no-literal-pathspecs", "check-ignore", "--no-index", "-z", "--stdin", given=given)
        return [path.removeprefix("./") for path in os.fsdecode(done.stdout).split("\0")[:-1]]

    def filtered(self, paths: Iterable[str]) -> list[str]:
        """Return the paths that have a filter, so that git stores other content than the working tree has."""
        given = b"".join(os.fsencode(path) + b"\0" for path in paths)
        records = self._records("check-attr", "-z", "--stdin", "filter", given=given)
        responses = zip(records[::3], records[2::3], strict=True)
        return [path for path, value in responses if value not in ("unspecified", "unset")]

    def checked_out(self, path: str) -> "GitRepository | None":
        """Return the submodule that is checked out at this path, if there is one."""
        folder = os.path.normpath(os.path.join(self.root, path))
        git_folder = os.path.join(folder, ".git")
        if os.path.realpath(folder) != folder or not os.path.exists(git_folder):
            return None
        return GitRepository(folder, self._processes, git_folder=git_folder)

    def stored_submodule(self, path: str, commit: str) -> "GitRepository | None":
        """Return the submodule that a commit has at this path.

        git keeps the history of a submodule even after the submodule is moved or removed.
        """
        settings = self._line("config", "-z", "--blob", f"{commit}:.gitmodules", "--list") or ""
        for key, _, value in (setting.partition("\n") for setting in settings.split("\0")):
            name = key.removeprefix("submodule.").removesuffix(".path")
            if value == path and key == f"submodule.{name}.path" and ".." not in name:
                folder = self._line("rev-parse", "--git-path", f"modules/{name}")
                if folder and os.path.isdir(folder := os.path.join(self.root, folder)):
                    return GitRepository(folder, self._processes, git_folder=folder)
        return None

    def content(self, object_id: str, limit: int) -> bytes | None:
        """Read a blob, up to one byte more than the limit. Return None if this clone lacks the object."""
        if object_id in (self._missing or ()):
            return None
        requests, responses = self._pipes()
        requests.write(f"{object_id}\n".encode())
        requests.flush()
        header = responses.readline().split()
        if not header:
            self._reader = None
            self._record_missing(object_id)
        if len(header) != 3:
            return None
        size = int(header[2])
        content = responses.read(min(size, limit + 1))
        left = size - len(content) + len("\n")
        while left and (chunk := responses.read(min(left, _CHUNK_BYTES))):
            left -= len(chunk)
        if left:
            raise InputError(self.root, f"git cat-file failed in the middle of {object_id}")
        return content

    def _pipes(self) -> tuple[IO[bytes], IO[bytes]]:
        if self._reader is None:
            self._reader = self._processes.enter_context(
                subprocess.Popen(
                    [*_GIT, "cat-file", "--batch"],
                    cwd=self.root,
                    env=self._environment,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                )
            )
        return cast(IO[bytes], self._reader.stdin), cast(IO[bytes], self._reader.stdout)

    def _record_missing(self, object_id: str) -> None:
        """Record a missing object, and list all other missing objects the first time.

        In a partial clone, git exits at each object that it may not fetch, so one listing saves many
        restarts.
        """
        if self._missing is None:
            listing = ("rev-list", "--objects", "--no-walk", "--missing=print", *self._listed_commits, "HEAD")
            lines = (self._line(*listing, "--") or "").split("\n")
            self._missing = {line[1:] for line in lines if line.startswith("?")}
        self._missing.add(object_id)


def ignored_in(folder: str) -> set[str]:
    """Return the paths that git ignores, relative to a folder.

    Return none if the folder itself is ignored.
    """
    try:
        paths = set(map(os.path.normpath, GitRepository(folder, ExitStack()).ignored_files()))
    except (OSError, InputError):
        return set()  # without git or a repository, nothing is ignored
    return set() if os.curdir in paths else paths
