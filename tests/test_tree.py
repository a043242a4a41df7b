import re
from collections import Counter

from tests.support.linting import ROOT


def test_no_name_stands_for_two_classes():
    texts = (path.read_text(encoding="utf-8") for path in ROOT.glob("cfnlint_asg/**/*.py"))
    names = Counter(name for text in texts for name in re.findall(r"^class ([A-Z]\w+)", text, re.MULTILINE))
    assert [name for name, count in names.items() if count > 1] == []
