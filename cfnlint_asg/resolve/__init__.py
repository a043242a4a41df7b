"""CloudFormation semantics, with nothing about Auto Scaling: values, conditions and scenarios."""
