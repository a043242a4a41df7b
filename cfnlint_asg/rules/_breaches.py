"""How the rules that hold values against a schema word a breach."""

from cfnlint_asg.model.limits.breaches import Breach
from cfnlint_asg.rules import Finding


def finding_of(breach: Breach, *, about_shape: bool = False) -> Finding:
    problem, fix = f"{breach.found}, which AWS does not allow", f"Use {breach.allowed}"
    return Finding(breach.at, problem, fix, about_shape=about_shape or breach.about_shape)
