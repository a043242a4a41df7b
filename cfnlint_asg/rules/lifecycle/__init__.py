"""Lifecycle hooks, notifications and warm pools."""
