"""Auto Scaling semantics: what a group's settings mean in one scenario. Nothing here reports.

An answer typed `bool | None` is None when the template does not tell, so test it with `is False`.
"""
