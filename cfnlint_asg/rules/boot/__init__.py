"""User data, and what the image needs in order to run it."""
