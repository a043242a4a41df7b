"""Rolling updates."""
