"""Finds simple mistakes, called faults, for which CloudFormation rejects a template or an update."""
