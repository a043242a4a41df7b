"""Policies, and the limits on single values."""
