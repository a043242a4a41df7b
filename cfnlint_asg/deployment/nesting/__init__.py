"""Finds the template of each nested stack in the project. `trees.py` is the way in."""
