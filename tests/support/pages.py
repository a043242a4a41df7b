"""Reads the examples out of Markdown."""

import re


def examples(page, heading):
    section = page.partition(f"\n## {heading}\n")[2].partition("\n## ")[0]
    return re.findall(r"```yaml\n(.*?)```", section, re.DOTALL)


def assert_examples_hold(rule, in_failing, in_passing):
    """Takes the ids that the pack reports for each of the two examples."""
    assert rule.id in in_failing
    assert [found for found in in_passing if found[0] != "I" or found == rule.id] == []
