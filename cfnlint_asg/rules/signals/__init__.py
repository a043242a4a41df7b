"""Signals and the CloudFormation helper scripts."""
