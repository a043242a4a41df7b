"""Checks single values against AWS's limits, which are stored as JSON Schemas in `schemas/`."""
