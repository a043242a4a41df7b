"""Finds the template of each nested stack in the project. The entry point is `stack_trees.py`."""
