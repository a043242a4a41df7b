"""One version of a project: its files, and the stacks that they declare.

A *name* runs from the project's root with `/` between its parts, and a *file* is what users see.
"""
