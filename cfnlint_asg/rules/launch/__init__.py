"""Launch source."""
