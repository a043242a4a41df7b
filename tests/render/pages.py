"""Renders Markdown in the same way as GitHub."""

from xml.etree import ElementTree

import cmarkgfm
from cmarkgfm.cmark import Options


def rendered(text):
    page = cmarkgfm.github_flavored_markdown_to_html(text, options=Options.CMARK_OPT_UNSAFE)
    return ElementTree.fromstring(f"<page>{page.replace('&NoBreak;', '')}</page>")


def words_in(element):
    return "".join(element.itertext()).replace("\u2060", "")
