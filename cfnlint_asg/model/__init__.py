"""The model: what the settings of an Auto Scaling group and its related resources mean in one scenario.

The rules and the planner read the model. The model itself reports no findings.

A result of type `bool | None` is None when the template does not give enough information. Use `is False` to
test that something is certainly not the case.
"""
