"""Records a baseline in the current folder, and compares edited files with it."""

from pathlib import Path

from cfnlint_asg import api
from tests.support.git import write_files
from tests.support.templates import group_template

FILE = "baseline.json"
LISTED, FREE = "AllowedValues: [dev, test, prod]", "Default: sandbox"
IN_DEV, BUT_PROD = "!If [IsDev, 9, 3]", "!If [IsProd, 3, 9]"
"""Values of DesiredCapacity for `staged`. The value 9 is a fault, because it is above MaxSize."""


def run(files, **options):
    write_files(Path.cwd(), {"web.yaml": files} if isinstance(files, str) else files)
    result = api.check(**options)
    assert result.failures == ()
    return result


def record(files, **options):
    """Write the files, and record their findings as the baseline."""
    assert run(files, write_baseline=FILE, **options).baselined


def new(files=None, **options):
    """Write the files, and return the id and the resource of each finding that is not in the baseline."""
    result = run(files or {}, baseline=FILE, **options)
    assert result.findings or result.baselined
    return [f"{found.id} {found.logical_id}" for found in result.findings]


def staged(desired, env=LISTED, attributes="", head=""):
    """Return a template with an `Env` parameter, and a condition for each of dev, test and prod."""
    conditions = ", ".join(f"Is{one.title()}: !Equals [!Ref Env, {one}]" for one in ("dev", "test", "prod"))
    parameters = f"Env: {{Type: String, {env}}}, Build: {{Type: String}}"
    head += f"\nParameters: {{{parameters}}}\nConditions: {{{conditions}}}"
    return group_template(head, attributes=attributes, DesiredCapacity=desired)
