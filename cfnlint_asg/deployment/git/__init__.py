"""Compares the working tree with a git revision. `search.py` is the way in.

A *name* runs from the repository's root, a *path* is where its links lead, and a *file* is what users see.
"""
