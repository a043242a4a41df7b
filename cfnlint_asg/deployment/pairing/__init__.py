"""Finds the old version of each file, stack and group. The entry point is `deployments.py`."""
