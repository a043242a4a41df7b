"""Rules about user data, and about what an image needs in order to run the user data."""
