"""Reads a cloud assembly, which is the folder that the CDK synthesises."""
