"""The command-line interfaces of `cfn-asg` and `cfn-lint-asg`."""
