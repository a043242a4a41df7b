"""Reads the stacks that the `manifest.json` of a CDK cloud assembly lists."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import as_dict, text_of, value_at
from cfnlint_asg.deployment.cdk.construct_metadata import CdkConstructMetadata, JsonReader, name_beside
from cfnlint_asg.inputs import InputError

_STACK, _STAGE = "aws:cloudformation:stack", "cdk:cloud-assembly"
_ENVIRONMENT = re.compile(r"aws://(?:unknown-account|([^/]+))/(?:unknown-region|([^/]+))")
# A cycle through a symbolic link has a new path each time round, so only a depth limit can stop it.
_MAX_STAGE_DEPTH = 100


class CdkAssemblyStack(NamedTuple):
    """A top-level stack of an assembly.

    `path` is its construct path, and `template` its file in the project.
    """

    path: str
    deployed_name: str
    template: str
    region: str | None
    account: str | None
    parameters: dict[str, str]
    constructs: CdkConstructMetadata
    missing_lookups: frozenset[str] = frozenset()


def is_assembly(document: Any) -> bool:
    """Return whether a parsed `manifest.json` belongs to the CDK. Many other tools use that file name."""
    kinds = (value_at(each, ("type",)) for each in as_dict(value_at(document, ("artifacts",))).values())
    return isinstance(value_at(document, ("version",)), str) and any(
        isinstance(kind, str) and kind.startswith((_STACK, "cdk:")) for kind in kinds
    )


def stacks_in(manifest: str, read: JsonReader) -> list[CdkAssemblyStack]:
    """Return the stacks of an assembly in the order of its manifest, including the stacks of its stages."""
    return list(_stacks_in(manifest, read, {manifest}, 0))


def _stacks_in(manifest: str, read: JsonReader, seen: set[str], depth: int) -> Iterator[CdkAssemblyStack]:
    document = read(manifest)
    if document is None:
        raise InputError(manifest, "the cloud assembly lacks this manifest; synthesise it again")
    artifacts = as_dict(document).get("artifacts", {})
    if not isinstance(value_at(document, ("version",)), str) or not isinstance(artifacts, dict):
        raise InputError(manifest, "not the manifest of a cloud assembly")
    missing = document.get("missing")
    lookups = (
        frozenset(str(value_at(lookup, ("key",))) for lookup in missing)
        if isinstance(missing, list)
        else None
    )
    for key, artifact in artifacts.items():
        kind = value_at(artifact, ("type",))
        if not isinstance(kind, str):
            raise _malformed(manifest, key, "type")
        if kind == _STACK:
            yield _stack(manifest, key, artifacts, read)._replace(missing_lookups=lookups or frozenset())
        elif kind == _STAGE:
            folder = value_at(artifact, ("properties", "directoryName"))
            stage = name_beside(manifest, f"{folder}/manifest.json")
            if not (stage and folder and isinstance(folder, str)):
                raise _malformed(manifest, key, "directoryName")
            if stage in seen or depth == _MAX_STAGE_DEPTH:
                raise InputError(manifest, f"stage {key} is part of a cycle, or uses another stage's folder")
            seen.add(stage)
            yield from _stacks_in(stage, read, seen, depth + 1)


def _stack(manifest: str, key: Any, artifacts: dict[Any, Any], read: JsonReader) -> CdkAssemblyStack:
    def text(node: dict[Any, Any], field: str, default: Any) -> str:
        value = node.get(field, default)
        if not isinstance(value, str) or not value:
            raise _malformed(manifest, key, field)
        return value

    artifact = artifacts[key]
    properties = as_dict(artifact.get("properties"))
    if (template := name_beside(manifest, properties.get("templateFile"))) is None:
        raise _malformed(manifest, key, "templateFile")
    where = _ENVIRONMENT.fullmatch(text(artifact, "environment", "aws://unknown-account/unknown-region"))
    if where is None:
        raise _malformed(manifest, key, "environment")
    given = properties.get("parameters", {})
    parameters = {str(k): value for k, v in as_dict(given).items() if (value := text_of(v)) is not None}
    if not isinstance(given, dict) or len(parameters) < len(given):
        raise _malformed(manifest, key, "parameters")
    path, deployed_name = text(artifact, "displayName", key), text(properties, "stackName", key)
    constructs = CdkConstructMetadata(read, manifest, path, artifact, artifacts)
    return CdkAssemblyStack(path, deployed_name, template, where[2], where[1], parameters, constructs)


def _malformed(manifest: str, key: Any, field: str) -> InputError:
    return InputError(manifest, f"artifact {key} has no valid {field}")
