"""The pictures in the manual show the current output of the commands."""

import re
from xml.etree import ElementTree

from scripts.generate_pictures import FOLDER, pictures


def test_the_pictures_are_current(snapshot):
    generated = pictures()
    assert set(generated) == set(FOLDER.iterdir())
    for path, svg in generated.items():
        snapshot(path, svg)


def test_the_pictures_are_valid_svg_without_external_resources():
    for path in FOLDER.iterdir():
        svg = path.read_text(encoding="utf-8")
        assert ElementTree.fromstring(svg).tag == "{http://www.w3.org/2000/svg}svg"
        assert re.findall(r"href=|url\(|@import", svg) == []
