"""A validation plugin for the CDK: `Validations.of(app).add_plugins(CfnAsgPlugin())`.

cfn-lint's directory mode runs every file whose name begins with a letter, so none of those may import the
CDK. `examples/cdk/cfn-asg-plugin.ts` is the same plugin in TypeScript; change them together.
"""

import os
from collections.abc import Iterable, Iterator
from typing import cast

from cfnlint_asg import __version__, api

try:
    import aws_cdk as cdk
    import jsii
    from constructs import IConstruct
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"cfnlint_asg.cdk needs the extra 'cdk' ({error}). Install it from your clone, with "
        "pip install '/path/to/cfnlint_asg[cdk]', or with pip install 'cfnlint-asg[cdk] @ git+URL'",
        name=error.name,
    ) from error

__all__ = ["CfnAsgPlugin"]

_NAME = "cfn-asg"


@jsii.implements(cdk.IPolicyValidationPlugin)
class CfnAsgPlugin:
    """Runs `cfn-asg check` on the assembly. Make it before the stacks, so that findings have their line."""

    def __init__(
        self,
        *,
        fail_on_warnings: bool = False,
        include_checks: str | Iterable[str] = (),
        ignore_checks: str | Iterable[str] = (),
    ) -> None:
        # The CDK judges by severity once anything is acknowledged, so what fails must be called an error.
        self._severities = {"E": "error", "W": "error" if fail_on_warnings else "warning", "I": "info"}
        self._included, self._ignored = _kept(include_checks), _kept(ignore_checks)
        # Otherwise jsii does not tell the CDK which line of Python makes a construct.
        os.environ.setdefault("JSII_HOST_STACK_TRACES", "1")

    @property
    def name(self) -> str:
        return _NAME

    @property
    def version(self) -> str:
        return __version__

    @property
    def rule_ids(self) -> list[str] | None:
        """The CDK wants them only for its analytics."""
        return None

    def validate(self, context: cdk.IPolicyValidationContext) -> cdk.PolicyValidationPluginReport:
        # The `cdk` command passes a plugin that raises, since it has no violations.
        try:
            violations = list(self._violations(context))
        except api.InputError as error:
            violations = [_failure(str(error))]
        except Exception as error:
            # Its text could quote a template.
            violations = [_failure(f"internal error ({type(error).__name__}); try cfn-asg check cdk.out")]
        success = not any(one.severity in ("error", "fatal") for one in violations)
        return cdk.PolicyValidationPluginReport(success=success, violations=violations)

    def _violations(self, context: cdk.IPolicyValidationContext) -> Iterator[cdk.PolicyViolation]:
        app = cast(cdk.App, context.app_construct)
        outdir = os.path.realpath(app.outdir)
        # The assembly is complete by now. Unlike the context it has the nested stacks, and its manifest,
        # which is named in case git ignores it, tells the templates from those of an earlier run.
        result = api.check(
            [outdir, os.path.join(outdir, "manifest.json")],
            include_checks=self._included,
            ignore_checks=self._ignored,
        )
        if result.failures:
            raise api.InputError(result.failures[0].file, result.failures[0].reason)
        # A plugin that is added to a stage is given only the stacks of that stage.
        folders = {one.stack_construct_path: _folder(one.template_path) for one in context.stack_templates}
        top_level = tuple(f"{path}/" for path, folder in folders.items() if folder == outdir)

        def is_given(file: str) -> bool:
            return outdir in folders.values() or _folder(file) in folders.values()

        for found in result.findings:
            if not is_given(found.file) or _is_acknowledged(found, app):
                continue
            severity = self._severities[found.id[0]]
            if found.construct_path and found.construct_path.startswith(top_level):
                yield _violation(found.id, severity, found.message, found.construct_path)
            else:
                # `cdk synth` drops what belongs to a construct in a stage, unless that stage is named.
                place = found.construct_source or f"{_shown(found.file)}:{found.line}"
                yield _violation(found.id, severity, f"{place}: {found.message}")
        for entry in result.not_examined:
            if is_given(entry.file):
                words = f"Not examined: {_shown(entry.file)}: {entry.reason}"
                yield _violation("not-examined", "warning", words)


def _kept(ids: str | Iterable[str]) -> tuple[str, ...]:
    return (ids,) if isinstance(ids, str) else tuple(ids)


def _folder(file: str) -> str:
    return os.path.realpath(os.path.dirname(file))


def _shown(file: str) -> str:
    return file.removeprefix(os.getcwd() + os.sep)


def _is_acknowledged(found: api.Diagnostic, app: IConstruct) -> bool:
    """The assembly lacks what is acknowledged on a stage or on the app."""
    ids = {f"{_NAME}::{found.id}", f"Annotation::{found.id}"}
    scopes = [app]
    for name in (found.construct_path or found.stack or "").split("/"):
        if (child := scopes[-1].node.try_find_child(name)) is None:
            break
        scopes.append(child)
    return any(
        entry.type == cdk.Validations.ACKNOWLEDGED_RULES_METADATA_KEY and not ids.isdisjoint(entry.data)
        for scope in scopes
        for entry in scope.node.metadata
    )


def _violation(rule: str, severity: str, words: str, path: str | None = None) -> cdk.PolicyViolation:
    # One without a resource is not printed.
    resource = cdk.PolicyViolatingResource(construct_path=path, locations=[])
    return cdk.PolicyViolation(
        rule_name=rule, severity=severity, description=words, violating_resources=[resource]
    )


def _failure(cause: str) -> cdk.PolicyViolation:
    """What is fatal cannot be acknowledged."""
    return _violation("failed", "fatal", f"The app was not checked: {cause}")
