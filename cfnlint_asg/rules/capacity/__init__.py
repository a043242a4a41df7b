"""Capacity and scheduled actions."""
