"""From the two versions of a project, its `Sides`, to those of its stacks. `pairs.py` is the way in."""
