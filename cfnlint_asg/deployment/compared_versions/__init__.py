"""Holds the old and the new version of a project, and finds the files that differ between them."""
