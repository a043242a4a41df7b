"""Compares the working tree with a git revision. The entry point is `versions_from_revision.py`.

In this package a *name* is relative to the repository's root, a *path* is a name with its symbolic links
resolved, and a *file* is the path that is shown to the user.
"""
