"""Finds out whether a changed file is an input of a program that generates a group, such as a CDK app."""

import posixpath
import re
from functools import cache, cached_property

from cfnlint_asg.deployment.project.project_files_base_class import folders_above, is_in
from cfnlint_asg.deployment.version_pairing.old_and_new_deployments import OldAndNewDeployment
from cfnlint_asg.inputs.changed_variable_detection import (
    VariableAssignmentFinder,
    changes_image_ids,
    variables_in,
)
from cfnlint_asg.inputs.deploy_command_detection import changes_deployment, commands_naming
from cfnlint_asg.inputs.parameter_source_detection import is_script_or_settings, may_give_values
from cfnlint_asg.inputs.template_generator_detection import (
    calls_module,
    changes_cdk_settings,
    declares_auto_scaling,
    generates_group,
    is_cdk_code,
    may_be_code,
    may_be_generator,
    refers_to,
)

_CDK_FILES = ("cdk.json", "cdk.context.json")
_SNAPSHOT = ".snap"


class TemplateGeneratorDetector:
    """The programs in a project that generate Auto Scaling groups.

    A CDK app is a folder with a `cdk.json`. Other generators include troposphere scripts and Jinja templates.
    """

    def __init__(self, deployments: OldAndNewDeployment) -> None:
        self._deployments, self._sides = deployments, deployments.sides
        self._code_of = cache(self._cdk_code)
        self._is_app = cache(lambda folder: self._sides.new.has(posixpath.join(folder, _CDK_FILES[0])))

    def is_cdk_source(self, name: str, before: str, after: str) -> bool:
        """Return whether the file uses the CDK, is referred to by CDK code, or changes the app's inputs."""
        sides, app = self._sides, self._app_of(name)
        is_selected = sides.asks_about([name]) or any(
            is_in(path, [app or ""]) for path in (*sides.folders, *sides.named)
        )
        if app is None or not is_selected or not (code := self._code_of(app)):
            return False
        if (
            posixpath.basename(name) in _CDK_FILES
            or is_cdk_code(name, before + after)
            or refers_to(code, name)
        ):
            return True
        if posixpath.basename(name).startswith(".env") and re.search(r"dotenv|process\.env|environ", code):
            return True
        # If the app has snapshot tests, they show the effect of a new CDK version.
        has_snapshots = any(path.endswith(_SNAPSHOT) and is_in(path, [app]) for path in sides.new.names)
        is_changed = changes_image_ids(before, after) or changes_cdk_settings(
            before, after, not has_snapshots
        )
        return is_changed and may_give_values(name, after)

    def has_changed_assembly(self, name: str) -> bool:
        """Return whether a selected cloud assembly of the file's CDK app has changed too."""
        assemblies = self._deployments.selection.assemblies
        own = [assembly for assembly in assemblies if self._app_of(f"{assembly}/") == self._app_of(name)]
        return any(is_in(path, own) and self._sides.asks_about([path]) for path in self._sides.changed)

    def generator_using(self, name: str, before: str, after: str) -> str | None:
        """Return a non-CDK generator that the file runs, or that uses the file or its variables."""
        for generator, (text, variables) in self._other_generators.items():
            has_new_variable = not may_be_code(name) and variables.changed_names(before, after)
            gives_value = (has_new_variable or changes_image_ids(before, after)) and may_give_values(
                name, after
            )
            is_read = refers_to(text, name) and self._is_nearest(name, generator)
            if gives_value or is_read or self._calls(name, before, after, generator):
                return generator
        return None

    def _calls(self, name: str, before: str, after: str, generator: str) -> bool:
        """Return whether the file imports the generator, or runs it with different arguments than before."""
        if not is_script_or_settings(name):
            lines = f"{before}\n{after}".split("\n") if may_be_generator(name) else ()
            imports = "\n".join(
                line for line in lines if re.search(r"\b(import|include|extends|require)", line)
            )
            return refers_to(imports, generator) and self._is_nearest(generator, name)
        base = posixpath.basename(generator)
        is_ambiguous = len(self._sides.new.called(base, "")) > 1
        word = "/".join(generator.split("/")[-2:]) if is_ambiguous else base
        old, new = ({*commands_naming(word, text)} for text in (before, after))
        return changes_deployment(old, new) or calls_module(before + after, name, generator)

    def _is_nearest(self, name: str, program: str) -> bool:
        """Return whether `name` is the closest to `program` among the files with the same base name."""
        others = self._sides.new.called(posixpath.basename(name), "")
        shared = [len(posixpath.commonpath([path, program])) for path in (name, *others)]
        return shared[0] == max(shared)

    def _app_of(self, name: str) -> str | None:
        return next(filter(self._is_app, folders_above(name)), None)

    def _cdk_code(self, app: str) -> str:
        """Return the app's code that uses the CDK, or "" if no code, snapshot or template of the app has a
        group.
        """
        names = (name for name in self._sides.new.names if self._app_of(name) == app)
        texts = {
            name: self._text(name)
            for name in names
            if may_be_code(name) or name.endswith((_SNAPSHOT, ".template.json"))
        }
        has_group = any(map(declares_auto_scaling, texts.values()))
        return "\n".join(text for name, text in texts.items() if has_group and is_cdk_code(name, text))

    @cached_property
    def _other_generators(self) -> dict[str, tuple[str, VariableAssignmentFinder]]:
        """Return the text and the variables of each generator other than the CDK.

        A template that cannot be parsed until it is rendered counts as a generator too.
        """
        sides, found = self._sides, {}
        candidates = (
            path for path in sides.new.names if may_be_generator(path) and path not in sides.new.kinds
        )
        for name in (*candidates, *self._deployments.unusable):
            text = self._text(name) if sides.asks_about([name]) and not sides.excludes(name) else ""
            if generates_group(name, text):
                found[name] = (text, finder := VariableAssignmentFinder(()))
                for variable in variables_in("" if may_be_code(name) else text):
                    finder.add_variable(variable, variable)
        return found

    def _text(self, name: str) -> str:
        return version.text if (version := self._sides.new.peek(name)) else ""
