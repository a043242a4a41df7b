"""Instance refresh."""
