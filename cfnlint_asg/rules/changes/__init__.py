"""Changes (`cfn-asg plan` only)."""
