"""Health and lifecycle."""
