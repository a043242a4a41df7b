"""Each template in the instance refresh guide has exactly the findings that the guide lists below it."""

import re

import pytest

from cfnlint_asg.check.catalogue import all_rules
from tests.support.linting import CFN_LINT_RELEASE, ROOT, ids, lint, ours

GUIDE = (ROOT / "docs" / "moving-to-instance-refresh.md").read_text(encoding="utf-8")
EXAMPLES = re.findall(
    r"^### ([^\n]+)\n.*?```yaml\n(.*?)```\n\nFindings: ([^\n]+)", GUIDE, re.DOTALL | re.MULTILINE
)
RULE_LINK = r"\[(\w+)\]\(rules/(\w+)\.md\)"


def test_every_template_is_followed_by_a_list_of_findings():
    assert len(EXAMPLES) == GUIDE.count("```yaml") > 0


@pytest.mark.parametrize(("template", "stated"), [pytest.param(*rest, id=title) for title, *rest in EXAMPLES])
def test_template_gives_the_stated_findings(template, stated):
    matches = lint(template)
    expected = [rule_id for rule_id, _ in re.findall(RULE_LINK, stated)]
    assert expected or stated == "none."
    assert sorted(ids(matches if CFN_LINT_RELEASE >= (1, 64) else ours(matches))) == sorted(expected)


def test_links_point_to_existing_rules():
    links = re.findall(RULE_LINK, GUIDE)
    assert [text for text, _ in links] == [page for _, page in links]
    assert {page for _, page in links} <= {rule.id for rule in all_rules()}
