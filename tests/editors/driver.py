"""Runs a real editor in a terminal, configured by the snippets of docs/editors.md."""

import contextlib
import fcntl
import json
import os
import re
import select
import shutil
import struct
import subprocess
import sysconfig
import termios
import time
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.support.git import write_files

PROBES = Path(__file__).parent / "probes"
PAGE = Path(__file__).parents[2] / "docs" / "editors.md"
ON_SAVE, WHILE_TYPING = "On save", "While typing"
TIMEOUT_SECONDS = 60  # an editor that takes longer is treated as hung


@dataclass(frozen=True)
class Editor:
    """How to start, configure and control one editor."""

    heading: str
    command: tuple[str, ...]
    settings_file: str
    other_files: dict[str, str]
    # The settings to write before and after the snippets, and the keystrokes to append text and to save.
    before: str = ""
    after: str = ""
    append_keys: str = "{line}GA{text}"
    save_keys: str = (
        "\x1c\x0e:write\r"  # CTRL-\ CTRL-N leaves Insert mode without the wait that follows Escape
    )


def _probe(name):
    return (PROBES / name).read_text(encoding="utf-8")


EDITORS = {
    "vim": Editor("Vim: ALE", ("vim",), ".vimrc", {}, "packadd! ale\n", _probe("ale.vim")),
    "emacs": Editor(
        "Emacs: flycheck",
        ("emacs", "--no-window-system", "--no-splash"),
        ".emacs.d/init.el",
        # In a new home folder, Emacs would compile every package in the background.
        {
            ".emacs.d/early-init.el": "(setq native-comp-deferred-compilation nil native-comp-jit-compilation nil)"
        },
        after=_probe("flycheck.el"),
        append_keys="\x1bgg{line}\r\x05{text}",
        save_keys="\x18\x13",
    ),
    "nvim": Editor(
        "Neovim: nvim-lint",
        ("nvim",),
        ".config/nvim/init.lua",
        {".config/nvim/lua/lint.lua": _probe("nvim_lint.lua")},
    ),
}


def snippets(editor, recipes):
    """Return the code from the editor's section of the page: the shared part, followed by these recipes."""
    section = PAGE.read_text(encoding="utf-8").split(f"\n## {editor.heading}\n")[1].split("\n## ")[0]
    shared, *rest = section.split("\n### ")
    parts = dict(part.split("\n", 1) for part in rest)
    texts = [shared, *(parts[recipe] for recipe in recipes)]
    return "".join(re.search(r"```\w+\n(.*?)```", text, re.DOTALL)[1] for text in texts)


@dataclass(frozen=True)
class Check:
    """The findings that the editor shows after a check.

    A finding is (id, level, (line, column, end line, end column)).
    """

    command: str
    findings: list
    messages: dict


class Session:
    """An editor running in `folder` with one file open. Only the recipes' own triggers start a check."""

    def __init__(self, editor, recipes, home, folder, file):
        if not shutil.which(editor.command[0]):
            pytest.fail(f"{editor.command[0]} is not on PATH; docs/editors.md lists the packages")
        settings = editor.before + snippets(editor, recipes) + editor.after
        write_files(home, {editor.settings_file: settings, **editor.other_files, "reports": ""})
        self._editor, self._reports, self._seen, self._screen = editor, home / "reports", 0, b""
        self._text = (folder / file).read_text(encoding="utf-8")
        self._terminal, device = os.openpty()
        fcntl.ioctl(device, termios.TIOCSWINSZ, struct.pack("4H", 50, 400, 0, 0))
        self._process = subprocess.Popen(
            [*editor.command, file],
            cwd=folder,
            env={
                "HOME": str(home),
                "PATH": sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"],
                "LANG": "C.UTF-8",
                "SHELL": "/bin/sh",
                "TERM": "vt100",
                "EDITOR_REPORTS": str(self._reports),
            },
            stdin=device,
            stdout=device,
            stderr=device,
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        os.close(device)

    def append(self, line, text):
        """Type at the end of a line. Vim and Neovim stay in Insert mode."""
        lines = self._text.split("\n")
        lines[line - 1] += text
        self._text = "\n".join(lines)
        os.write(self._terminal, self._editor.append_keys.format(line=line, text=text).encode())

    def save(self):
        os.write(self._terminal, self._editor.save_keys.encode())

    def check(self):
        """Wait for the editor to finish a check of the current text, and return the result."""
        deadline = time.monotonic() + TIMEOUT_SECONDS
        while time.monotonic() < deadline and self._process.poll() is None:
            for line in self._reports.read_bytes().split(b"\n")[self._seen : -1]:
                self._seen += 1
                report = json.loads(line)
                assert report["complaints"] == []
                if report["text"] == self._text:
                    findings = sorted(report["findings"], key=lambda it: (it["range"], it["id"]))
                    return Check(
                        report["command"],
                        [(it["id"], it["level"], tuple(it["range"])) for it in findings],
                        {it["id"]: it["message"] for it in findings},
                    )
            if select.select([self._terminal], [], [], 0.05)[0]:
                with contextlib.suppress(OSError):  # the editor has exited
                    self._screen += os.read(self._terminal, 65536)
        shown = re.sub(r"(\x1b\[[0-9;?]*\w|\s)+", " ", self._screen.decode(errors="replace"))
        return pytest.fail(f"The editor finished no check. It showed: {shown[-3000:]}")

    def close(self):
        self._process.terminate()
        os.close(self._terminal)
        try:
            self._process.wait(10)
        except subprocess.TimeoutExpired:
            self._process.kill()
            self._process.wait()
