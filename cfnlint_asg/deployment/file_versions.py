"""Defines one version of a file, and the record of a change whose two versions cannot be compared."""

from typing import NamedTuple

from cfnlint_asg.deployment.file_skip_reason import SkipReason
from cfnlint_asg.inputs import InputError
from cfnlint_asg.inputs.text_file_reader import MAX_TEMPLATE_BYTES, decode, decode_leniently, name_of


class GitPlaceholderFileError(InputError):
    """git holds a placeholder instead of the file's content, such as a Git LFS pointer."""


class FileVersion(NamedTuple):
    """The text of one version of a file, or the error that reading it gave."""

    path: str
    """For a file at a git revision, this is `REVISION:PATH`."""
    text: str
    """If there is an `error`, this is as much of the text as could be decoded."""
    error: InputError | None = None

    @classmethod
    def of(cls, content: bytes, path: str) -> "FileVersion":
        try:
            return cls(path, decode(content, name_of(path), MAX_TEMPLATE_BYTES))
        except InputError as error:
            return cls(path, decode_leniently(content), error)

    @classmethod
    def unusable(cls, path: str, cause: str) -> "FileVersion":
        return cls(path, "", InputError(path, cause))

    @property
    def is_placeholder(self) -> bool:
        return isinstance(self.error, GitPlaceholderFileError)

    def called(self, file: str) -> "FileVersion":
        """Return the same content under another path."""
        return FileVersion(file, self.text, self.error and type(self.error)(file, self.error.cause))

    def readable_text(self) -> str:
        if self.error:
            raise self.error
        return self.text

    def has_text_of(self, other: "FileVersion | None") -> bool:
        return other is not None and self.text == other.text and not (self.error or other.error)


class UncomparableFile(NamedTuple):
    """A file that has changed, or may have changed, and that cannot be compared."""

    file: str
    kind: SkipReason
    reason: str

    @classmethod
    def of_old_version(cls, file: str, error: InputError) -> "UncomparableFile":
        return cls(file, SkipReason.OLD_VERSION, f"the old version, {error.source}, {error.cause}")
