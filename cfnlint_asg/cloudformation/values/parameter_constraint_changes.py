"""Decides whether a parameter's new constraints certainly allow every value that its old constraints did."""

from cfnlint_asg.cloudformation.values.deployment_inputs import ParameterOrPseudoParameter

_INFINITY = float("inf")


def keeps_pattern(before: ParameterOrPseudoParameter, after: ParameterOrPseudoParameter) -> bool:
    if after.pattern in (None, ".*", before.pattern):
        return True
    from cfnlint_asg.cloudformation.values.allowed_pattern_widening import includes  # few changes need it

    return includes(after.pattern or "", before.pattern or ".*")


def keeps_limits(before: ParameterOrPseudoParameter, after: ParameterOrPseudoParameter) -> bool:
    """Compare the `AllowedValues`, and the bounds on a number or a length."""
    if before.from_ssm or after.from_ssm:
        return True
    if before.allowed is not None:
        return all(map(after.may_admit, before.allowed))
    measure, lowest = ("Value", -_INFINITY) if "Number" in after.type else ("Length", 0)
    return (
        after.allowed is None
        and after.bound(f"Min{measure}", lowest) <= before.bound(f"Min{measure}", lowest)
        and after.bound(f"Max{measure}", _INFINITY) >= before.bound(f"Max{measure}", _INFINITY)
    )
