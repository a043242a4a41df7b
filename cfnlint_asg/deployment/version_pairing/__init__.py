"""Finds the old version of each file, stack and group. The entry point is `old_and_new_deployments.py`."""
