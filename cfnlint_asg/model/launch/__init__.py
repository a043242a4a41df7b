"""Describes a group's launch template, launch configuration or mixed instances policy."""
