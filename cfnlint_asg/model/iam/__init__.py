"""Describes what IAM roles allow, and which permissions a group's instances need."""
