"""What a change to a template does to the running instances."""
