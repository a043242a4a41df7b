"""Decides what an update does to one group in one scenario."""
