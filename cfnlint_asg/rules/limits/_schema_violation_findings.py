"""Converts a violation of a limit schema into a finding."""

from cfnlint_asg.model.property_limits.schema_violations import AwsValueLimitViolation
from cfnlint_asg.rules import Finding


def violation_finding(violation: AwsValueLimitViolation, *, about_shape: bool = False) -> Finding:
    verdict = "probably does not allow" if violation.is_inferred else "does not allow"
    return Finding(
        at=violation.at,
        problem=f"{violation.found}, which AWS {verdict}",
        fix=f"Use {violation.allowed}",
        about_shape=about_shape or violation.about_shape,
        is_less_severe=violation.is_inferred,
    )
