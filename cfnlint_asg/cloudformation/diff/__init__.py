"""Compares two versions of a template by their evaluated values, and not by their text.

The comparison follows references. For example, if an edit replaces a security group, every value that refers
to the security group counts as changed.
"""
