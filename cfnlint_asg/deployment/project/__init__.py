"""Represents one version of a project: its files, and the stacks that they declare.

In this package a *name* is relative to the project's root, with `/` between its parts, and a *file* is the
path that is shown to the user.
"""
