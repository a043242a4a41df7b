import os
import subprocess

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from cfnlint_asg.render.line_wrapping import LabelledLine, display_width, wrap_line
from tests.support.cli import cfn_asg
from tests.support.commands import executable
from tests.support.linting import ROOT

EXAMPLES = ROOT / "examples"
COMMANDS = {
    "check": ("check", "faulty.yaml"),
    "plan": ("plan", "web-new-image.yaml", "--against", "web.yaml"),
    "next image": ("plan", "refresh.yaml"),
    "drift": ("drift", "drift/drifts.json", "--groups", "drift/groups.json"),
    "rules": ("rule",),
}


@pytest.mark.parametrize("width", [60, 80])
@pytest.mark.parametrize("name", COMMANDS)
def test_lines_fit_and_words_stay_whole(name, width, monkeypatch):
    monkeypatch.chdir(EXAMPLES)
    whole = cfn_asg(*COMMANDS[name]).out
    monkeypatch.setenv("COLUMNS", str(width))
    narrow = cfn_asg(*COMMANDS[name]).out
    assert max(map(len, whole.splitlines())) > width >= max(map(len, narrow.splitlines()))
    if "Lowest capacity" in whole and "Stack" not in narrow:  # a narrow table puts "in" before the stack
        whole, narrow = whole.replace("Stack", "", 1), narrow.replace("\n  in ", "\n", 1)
    assert narrow.split() == whole.split()


@pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")
def test_lines_wrap_at_the_width_of_the_terminal():
    import fcntl
    import struct
    import termios

    screen, terminal = os.openpty()
    fcntl.ioctl(terminal, termios.TIOCSWINSZ, struct.pack("4H", 24, 72, 0, 0))
    environment = {**os.environ, "NO_COLOR": "1"}
    subprocess.run(
        [executable("cfn-asg"), *COMMANDS["check"]], cwd=EXAMPLES, stdout=terminal, env=environment
    )
    lines = os.read(screen, 65536).decode().splitlines()
    os.close(screen)
    os.close(terminal)
    assert 60 < max(map(len, lines)) <= 72


@given(
    st.sampled_from(["  label  ", " " * 9]),
    st.lists(st.text("ab大/ ", max_size=15), max_size=12),
    st.integers(30, 60),
)
@example(" " * 9, ["a" * 28], 30)
def test_nothing_is_lost_and_wide_characters_count_twice(label, pieces, width):
    line = LabelledLine([label, *((f"{piece} ", "bold") for piece in pieces)])
    lines = ["".join(text for text, _ in one).rstrip() for one in wrap_line(line, width, str)]
    assert " ".join(lines).split() == " ".join([label, *pieces]).split()
    assert max(map(display_width, lines)) <= width


def test_a_path_longer_than_the_line_is_split_at_its_slashes():
    lines = [
        "".join(text for text, _ in one).strip() for one in wrap_line(["folder/" * 9 + "a.yaml"], 40, str)
    ]
    assert lines == ["folder/" * 5, "folder/" * 4 + "a.yaml"]
