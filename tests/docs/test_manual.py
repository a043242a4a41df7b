"""The manual shows the real output of the commands, and its links point to pages and headings that exist."""

import doctest
import re
import shlex

import pytest

from tests.support.commands import run
from tests.support.linting import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
CONSOLE_BLOCK = re.compile(r"```console\n\$ (.+)\n[^`]*?(?:`(?!``)[^`]*?)*```")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_console_blocks_show_real_output(page, snapshot, tmp_path):
    def rerun(block):
        settings = {"HOME": str(tmp_path), "CFN_ASG_NOW": "2026-12-25T08:00:11Z", "PYTHONUTF8": "1"}
        done = run(*shlex.split(block[1]), cwd=ROOT, env=settings)
        assert done.stderr == ""
        return f"```console\n$ {block[1]}\n{done.stdout.rstrip()}\n```"

    snapshot(page, CONSOLE_BLOCK.sub(rerun, page.read_text(encoding="utf-8")))


def anchors_in(page):
    """Return the anchors that GitHub generates for the headings of a Markdown file."""
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def test_links_point_to_existing_files_and_headings():
    broken = []
    for page in (*PAGES, ROOT / "CHANGELOG.md", *ROOT.glob("docs/rules/*.md")):
        links = re.findall(r"\]\((?!<?https?:)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8"))
        for path, anchor in links:
            target = page.parent / path if path else page
            if not target.exists() or (anchor and anchor not in anchors_in(target)):
                broken.append(f"{page.name}: {path}#{anchor}")
    assert broken == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_api_examples_give_the_output_shown(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0))
    assert (results.failed, results.attempted) == (0, text.count(">>> "))
