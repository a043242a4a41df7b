"""The manual shows real output, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

from tests.support.commands import run
from tests.support.linting import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
SESSION = re.compile(r"```console\n\$ (.+)\n[^`]*?(?:`(?!``)[^`]*?)*```")
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


@each_page
def test_sessions_show_real_output(page, snapshot, tmp_path):
    def rerun(session):
        settings = {"HOME": str(tmp_path), "CFN_ASG_NOW": "2026-12-25T08:00:11Z", "PYTHONUTF8": "1"}
        done = run(*shlex.split(session[1]), cwd=ROOT, env=settings)
        assert done.stderr == ""
        return f"```console\n$ {session[1]}\n{done.stdout.rstrip()}\n```"

    snapshot(page, SESSION.sub(rerun, page.read_text(encoding="utf-8")))


@each_page
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text(encoding="utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_examples_of_the_api_hold(monkeypatch):
    monkeypatch.chdir(ROOT)
    text = (ROOT / "docs" / "api.md").read_text(encoding="utf-8").replace("```", "")
    results = doctest.DocTestRunner().run(doctest.DocTestParser().get_doctest(text, {}, "api.md", None, 0))
    assert (results.failed, results.attempted) == (0, text.count(">>> "))
