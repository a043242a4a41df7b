"""Combinations of update policies, and replacing updates."""
