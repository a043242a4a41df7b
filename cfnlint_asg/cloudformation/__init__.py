"""Evaluates and compares CloudFormation templates. Nothing in this package is specific to Auto Scaling."""
