"""Runs the installed executables as a user would."""

import os
import subprocess
import sysconfig
from pathlib import Path


def executable(name):
    return str(Path(sysconfig.get_path("scripts"), name))


def run(name, *arguments, cwd, stdin="", env=None):
    return subprocess.run(
        [executable(name), *map(str, arguments)],
        cwd=cwd,
        input=stdin,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "HOME": str(cwd), **(env or {})},
        timeout=300,
    )
