"""What a group launches: launch templates, launch configurations and mixed instances policies."""
