"""What an assembly knows of a stack's constructs. All of it is optional, so odd data is no error."""

import posixpath
import re
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import Any
from urllib.parse import unquote

from cfnlint_asg.cloudformation.syntax import as_dict, strings_in, value_at

# From a posix path below the project's root to the parsed JSON, or None if there is no such file.
Read = Callable[[str], Any]

# The CDK stores an id that has no prefix under `Annotation::`.
_RULE = re.compile(r"(?:(?:cfn-asg|cfnlint[-_]asg|[Aa]nnotation)::)?([EWI][0-9]{4})")
_ASSET_HASH = re.compile(r"([0-9a-f]{64})\.\w+$", re.MULTILINE)
_PLACE = re.compile(r"(.+?):([0-9]+)(?::[0-9]+)?")
# Under Python and the other jsii languages, node runs `lib/program.js` in a temporary folder.
_LIBRARY = re.compile(
    r"^(?:node:|internal/)|<anonymous>|(?:^|/)(?:node_modules|site-packages|dist-packages)/"
    r"|/(?:tmp|jsii)[^/]*/lib/program\.js$"
)


class Constructs:
    """One top-level stack and the stacks nested in it. A file is read when first needed, and only once."""

    def __init__(self, read: Read, manifest: str, path: str, artifact: Any, artifacts: Any) -> None:
        self._read, self._manifest, self._path = read, manifest, path
        self._artifact, self._artifacts = as_dict(artifact), as_dict(artifacts)

    def path_of(self, stack_path: str, logical_id: str) -> str | None:
        """What `aws:cdk:path` would say of a resource in the top-level or nested stack at `stack_path`."""
        return self._paths.get((stack_path, logical_id))

    def source_of(self, construct_path: str) -> str | None:
        """FILE:LINE where the user's code made the construct, or else the nearest above it in its stack."""
        for scope in _scopes(construct_path):
            if scope != construct_path and self._is_stack(scope):
                break
            frames = self._field(scope, "aws:cdk:creationStack", "data")
            frames += self._field(scope, "aws:cdk:logicalId", "trace")  # Where older releases keep it.
            for frame in (frame for trace in frames for frame in _as_list(trace)):
                if isinstance(frame, str) and (place := _users_place(frame)):
                    return place
        return None

    def acknowledged(self, construct_path: str) -> frozenset[str]:
        """Our rules that are acknowledged on the construct or above it, up to the top-level stack.

        The CDK writes nothing into the assembly of what is acknowledged on a stage or on the app.
        """
        return frozenset(
            match[1]
            for scope in _scopes(construct_path)
            for reasons in self._field(scope, "aws:cdk:acknowledged-rules", "data")
            for rule in as_dict(reasons)
            if (match := _RULE.fullmatch(str(rule)))
        )

    def nested_template(self, resource: dict[Any, Any]) -> str | None:
        """The name of the template of an `AWS::CloudFormation::Stack`."""
        if name := name_beside(self._manifest, value_at(resource, ("Metadata", "aws:asset:path"))):
            return name
        digest = template_hash(resource)
        return self._assets.get(digest) if digest else None

    @cached_property
    def _entries(self) -> dict[str, list[Any]]:
        file = name_beside(self._manifest, self._artifact.get("additionalMetadataFile"))
        entries: dict[str, list[Any]] = {}
        for metadata in (self._artifact.get("metadata"), self._read(file) if file else None):
            for path, listed in as_dict(metadata).items():
                entries.setdefault(str(path).removeprefix("/"), []).extend(_as_list(listed))
        return entries

    @cached_property
    def _paths(self) -> dict[tuple[str | None, str], str]:
        return {
            (next(filter(self._is_stack, _scopes(path)), None), logical_id): path
            for path in self._entries
            for logical_id in self._field(path, "aws:cdk:logicalId", "data")
            if isinstance(logical_id, str)
        }

    @cached_property
    def _assets(self) -> dict[Any, str | None]:
        """The name of each file asset, by its hash."""
        names = {}
        needed = [key for key in _as_list(self._artifact.get("dependencies")) if isinstance(key, str)]
        for artifact in map(self._artifacts.get, dict.fromkeys(needed)):
            file = name_beside(self._manifest, value_at(artifact, ("properties", "file")))
            if file and value_at(artifact, ("type",)) == "cdk:asset-manifest":
                for key, asset in as_dict(value_at(self._read(file), ("files",))).items():
                    names[key] = name_beside(file, value_at(asset, ("source", "path")))
        return names

    def _field(self, path: str, kind: str, field: str) -> list[Any]:
        entries = map(as_dict, self._entries.get(path, ()))
        return [entry.get(field) for entry in entries if entry.get("type") == kind]

    def _is_stack(self, path: str) -> bool:
        # Old and new releases alike put the resource of a nested stack beside it, under this name.
        resource = f"{path}.NestedStack/{posixpath.basename(path)}.NestedStackResource"
        return path == self._path or resource in self._entries


def template_hash(resource: dict[Any, Any]) -> str | None:
    """The CDK uploads the template of a nested stack under the hash of its content."""
    match = _ASSET_HASH.search(strings_in(value_at(resource, ("Properties", "TemplateURL"))))
    return match[1] if match else None


def name_beside(name: str, relative: Any) -> str | None:
    """The name of a file that the file `name` refers to. As in the CDK, a leading slash changes nothing."""
    if not isinstance(relative, str) or not relative or not relative.isprintable():
        return None
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative.lstrip("/")))


def _as_list(node: Any) -> list[Any]:
    return node if isinstance(node, list) else []


def _scopes(path: str) -> Iterator[str]:
    """A construct path, and then those above it."""
    while path:
        yield path
        path = path.rpartition("/")[0]


def _users_place(frame: str) -> str | None:
    """FILE:LINE of a frame, `[at] FUNCTION (PLACE)` or `[at] PLACE`, unless it is in a library."""
    frame = frame.strip().removeprefix("at ").removeprefix("async ")
    match = _PLACE.fullmatch(frame[:-1].partition(" (")[2] if frame.endswith(")") else frame)
    if match is None:
        return None
    file = match[1]
    if file.startswith("file://"):
        file = re.sub(r"^file://(?:/(?=[A-Za-z]:)|(?=/))|^file:", "", unquote(file))
    return None if _LIBRARY.search(file.replace("\\", "/")) else f"{file}:{match[2]}"
