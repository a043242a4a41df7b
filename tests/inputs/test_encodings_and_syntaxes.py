"""Tests that a template gives the same result in every encoding and syntax."""

import json
import re

import pytest

from tests.support.checking import check_files
from tests.support.linting import CFN_LINT_RELEASE, ROOT, lint_file, ours
from tests.support.planning import plan_groups
from tests.support.templates import dump, parse

CLEAN = (ROOT / "examples" / "faulty.yaml").read_text(encoding="utf-8")
LONG_FORM = json.loads(json.dumps(parse(CLEAN)))
SAME_LINES = {
    "crlf": CLEAN.replace("\n", "\r\n").encode(),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "quoted": CLEAN.replace(", 4, 1]", ", '4', '1']").replace(": true", ": 'True'").encode(),
    "unquoted": re.sub(r'"(\d)"', r"\1", CLEAN).encode(),
    "non-ascii": CLEAN.replace("The web group", "Größe 网络 🚀").replace("nginx\n", "nginx # é\n").encode(),
    "anchors": CLEAN.replace('MinSize: "2"', '<<: &small {MinSize: "2"}').encode(),
}
if CFN_LINT_RELEASE >= (1, 40):  # 1.20.2 rejects a key that overrides a merged key
    SAME_LINES["overridden anchors"] = CLEAN.replace(
        'MinSize: "2"', '<<: &small {MinSize: "2", MaxSize: "9"}'
    ).encode()
OTHER_LINES = {
    "long form": dump(LONG_FORM).encode(),
    "json": json.dumps(LONG_FORM).encode(),
    "json with tabs": json.dumps(LONG_FORM, indent="\t", sort_keys=True).encode(),
}
UTF_16 = {name: CLEAN.encode(name) for name in ("utf-16", "utf-16-le", "utf-16-be")}


@pytest.fixture
def saved(tmp_path):
    def save(content, name="saved.yaml"):
        (tmp_path / name).write_bytes(content)
        return tmp_path / name

    return save


@pytest.mark.parametrize("form", [*SAME_LINES, *OTHER_LINES])
def test_cfn_lint_gives_the_same_findings(saved, form):
    def findings(content):
        found = ours(lint_file(saved(content)))
        return sorted((match.message, match.linenumber if form in SAME_LINES else None) for match in found)

    assert len(findings(CLEAN.encode())) == 2
    assert findings({**SAME_LINES, **OTHER_LINES}[form]) == findings(CLEAN.encode())


@pytest.mark.parametrize("form", sorted({*SAME_LINES, *OTHER_LINES, *UTF_16} - {"non-ascii"}))
def test_plan_gives_the_same_outcomes(saved, form):
    path, clean = saved({**SAME_LINES, **OTHER_LINES, **UTF_16}[form]), saved(CLEAN.encode(), "clean.yaml")
    assert [outcome["action"] for outcome in plan_groups(path, "--against", clean)[0]["outcomes"]] == [
        "unchanged"
    ]

    def forecast(file):
        outcomes = plan_groups(file)[0]["outcomes"]
        return [{**one, "findings": [found["message"] for found in one["findings"]]} for one in outcomes]

    assert forecast(path) == forecast(clean)


@pytest.mark.parametrize("form", [*SAME_LINES, *OTHER_LINES, *UTF_16])
def test_check_gives_the_same_findings(saved, form):
    def findings(content):
        found = check_files(saved(content).parent)["findings"]
        return sorted((one["message"], None if form in OTHER_LINES else one["line"]) for one in found)

    assert findings({**SAME_LINES, **OTHER_LINES, **UTF_16}[form]) == findings(CLEAN.encode()) != []
