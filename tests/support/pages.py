"""Reads the examples out of Markdown."""

import re


def examples(page, heading):
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```yaml\n(.*?)```", section, re.DOTALL)
