"""The formats and ranges of single values."""
