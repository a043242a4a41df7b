"""Reads the hooks that a template configures for `cfn-hup`.

The `cfn-hup` daemon polls CloudFormation, and runs a hook's `action` when the value at the hook's `path` has
changed. Without a hook, the daemon does nothing.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from cfnlint_asg.cloudformation.raw_template_inspection import strings_in
from cfnlint_asg.cloudformation.values.evaluated_value import Value
from cfnlint_asg.cloudformation.values.sub_and_join_flattening import LiteralTextPart, parts_in_all_branches
from cfnlint_asg.model.boot.boot_scripts import BootScripts
from cfnlint_asg.userdata.boot_content_rendering import RenderedBootContent
from cfnlint_asg.userdata.invoked_programs import invocation, program_of
from cfnlint_asg.userdata.script_syntax_nodes import STACK, ScriptCommand, is_unknown

_HOOK_FILE = re.compile(r"hooks\.(?:d|conf)\b", re.IGNORECASE)
_MAIN_FILE = "cfn-hup.conf"
# An archive or a folder that is copied to one of these folders can add hook files without naming them.
_CONFIG_FOLDER = re.compile(r"(?:/etc|:\\+)[/\\]*cfn[/\\]*(?![^\s\"'])|^/(?:etc/?)?$", re.I | re.MULTILINE)
_PROGRAMS_THAT_WRITE_NOTHING = ("mkdir", "chmod", "chown")
_LINE_END = re.compile(r"\n|\\n")
_CONTINUATION = re.compile(r"\\?\r?\n[ \t]+(?=-)")
_LINE = re.compile(
    r"""\s*(?:(?:echo|printf)\s+(?:-e\s+)?["']?)?(?:\[[^]]+\]|(path|triggers|stack|action)\s*[=:]([^"'>]*))"""
)
_SETTING = re.compile(r"\[|path\s*[=:]|action\s*[=:]|triggers|hooks\.")


class CfnHupHook(NamedTuple):
    """The settings of one `cfn-hup` hook. A setting is None if the template does not show its value."""

    path: str | None = None
    triggers: str | None = None
    action: str | None = None
    """The command line as it is written, but without quotes."""


class CfnHupHooks:
    """All `cfn-hup` hooks in the user data and in the `AWS::CloudFormation::Init` metadata."""

    def __init__(self, scripts: BootScripts) -> None:
        self._scripts, self._scenario = scripts, scripts.scenario
        self.found: list[CfnHupHook] = []
        """A hook without settings marks a place that may define hooks which cannot be read."""
        self.files: dict[CfnHupHook, Value] = {}
        """The metadata entry that defines each hook. Hooks that the user data writes are not listed."""
        self.may_watch_other_stack = False
        for document in scripts.user_data:
            self._read_user_data(document)
        for resource in scripts.init_resources:
            if not scripts.init_of(resource).is_map:
                self.found.append(CfnHupHook())
            for config in scripts.configs(resource):
                self._read_config(config)

    def _read_user_data(self, document: RenderedBootContent) -> None:
        self._read_conditions(document, only_about_hooks=True)
        if _MAIN_FILE in document.text:
            self._read_stack(document)
        if mentions := len(_HOOK_FILE.findall(document.text)):
            self.found += (hook for hook in self._hooks_in(document) if hook != CfnHupHook())
            if mentions != sum(self._understood_mentions(document)):
                self.found.append(CfnHupHook())
        if any(map(_may_fill_config_folder, document.parsed.commands)):
            self.found.append(CfnHupHook())

    def _understood_mentions(self, document: RenderedBootContent) -> Iterator[int]:
        """Yield the number of hook file names in each command that writes nothing, or only known text."""
        for command in document.parsed.commands:
            words = invocation(command)
            program, texts = program_of(words), [word.text for word in words] + command.files
            bodies = [body.text for body in command.inputs] if program in ("cat", "tee") else []
            if program in _PROGRAMS_THAT_WRITE_NOTHING or (
                bodies and not any(map(_has_unknown_line, bodies))
            ):
                yield len(_HOOK_FILE.findall(" ".join(texts)))

    def _read_config(self, config: Value) -> None:
        files = config["files"]
        if not (files.is_map or files.absent):
            self.found.append(CfnHupHook())
            return
        written: list[Any] = [config.data.get(key) for key in ("commands", "sources") if config.is_map]
        for name in self._scenario.independently(files.keys()):
            if _HOOK_FILE.search(name):
                self._read_hook_file(files[name], name)
            elif name.lower().endswith(_MAIN_FILE):
                if document := self._content(files[name], name):
                    self._read_stack(document)
            else:
                written.append(files.data[name])
        text = strings_in(written)
        if _HOOK_FILE.search(text) or _CONFIG_FOLDER.search(text):
            self.found.append(CfnHupHook())

    def _read_hook_file(self, entry: Value, name: str) -> None:
        if entry.absent:
            return
        document = self._content(entry, name)
        hooks = list(self._hooks_in(document)) if document else []
        self.files.update(dict.fromkeys(hooks, entry.key))
        is_complete = document and hooks and not _has_unknown_line(document.text)
        self.found += hooks if is_complete else [*hooks, CfnHupHook()]

    def _content(self, entry: Value, name: str) -> RenderedBootContent | None:
        document = next(iter(self._scripts.entry_documents(entry, "content", name)), None)
        if document:
            self._read_conditions(document, only_about_hooks=False)
        return document

    def _read_conditions(self, document: RenderedBootContent, only_about_hooks: bool) -> None:
        """Read the conditions that can change a hook, which rendering the document has not read."""
        for _, fork in self._scenario.independently(document.forks):
            texts = (leaf.text for leaf in parts_in_all_branches([fork]) if isinstance(leaf, LiteralTextPart))
            if not only_about_hooks or any(
                _HOOK_FILE.search(text) or (_HOOK_FILE.search(document.text) and _SETTING.search(text))
                for text in texts
            ):
                self._scenario.condition(fork.condition)

    def _read_stack(self, document: RenderedBootContent) -> None:
        stacks = (section["stack"] for section in _sections(document.text) if "stack" in section)
        self.may_watch_other_stack |= any(stack != STACK for stack in stacks)

    def _hooks_in(self, document: RenderedBootContent) -> Iterator[CfnHupHook]:
        for section in _sections(document.text):
            path, triggers = (self._resolve(document, section.get(key)) for key in ("path", "triggers"))
            yield CfnHupHook(path, triggers, section.get("action"))

    def _resolve(self, document: RenderedBootContent, text: str | None) -> str | None:
        """Return None for a value that contains a shell variable or a `{{name}}` that `cfn-init` fills in."""
        return None if text is None or re.search("[$`%{]", text) else document.resolve(text, self._scenario)


def _sections(text: str) -> list[dict[str, str]]:
    """Parse the sections of an INI file, whose lines may also be the arguments of `echo` or `printf`."""
    sections: list[dict[str, str]] = []
    for line in filter(None, map(_LINE.match, _LINE_END.split(_CONTINUATION.sub(" ", text)))):
        if line[1] is None:
            sections.append({})
        elif sections:
            value = re.sub("[\"'>]", " ", line.string[line.start(2) :]) if line[1] == "action" else line[2]
            sections[-1].setdefault(line[1], value.strip())
    return sections


def _has_unknown_line(text: str) -> bool:
    starts = (line.lstrip()[:1] for line in text.split("\n"))
    return any(start in ("$", "`", "{") or is_unknown(start) for start in starts)


def _may_fill_config_folder(command: ScriptCommand) -> bool:
    words = invocation(command)
    is_named = any(word.text != "/" and _CONFIG_FOLDER.search(word.text) for word in words)
    return is_named and program_of(words) not in (*_PROGRAMS_THAT_WRITE_NOTHING, "cfn-hup")
